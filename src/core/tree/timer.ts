import { checkFunction, checkInteger, checkNonNegative, wrongValue } from '../../base/checks.js';
import type { NodeState } from './node-state.js';
import { Subscription, subscribeNode } from './subscription.js';

export interface TimerOptions {
  /** How many calls to make in all. Default: no end. */
  readonly times?: number;
  /** Seconds until the first call, if above 0. Default: one interval. */
  readonly delay?: number;
}

/** Seconds. It absorbs the rounding of sums such as 120 × 1/60, so that a timer is never a frame late. */
const TOLERANCE = 1e-9;
/** Seconds. Catching up on anything shorter would stall the frame. */
const SHORTEST_INTERVAL = 1e-6;

/** @internal Returns the function that cancels the timer. */
export function startTimer(
  owner: NodeState,
  interval: number,
  callback: (seconds: number) => void,
  { times = Number.POSITIVE_INFINITY, delay = 0 }: TimerOptions,
): () => void {
  if (checkNonNegative('interval', interval) > 0 && interval < SHORTEST_INTERVAL) {
    throw wrongValue('interval', `0 (every frame) or at least ${SHORTEST_INTERVAL}`, interval);
  }
  checkFunction('callback', callback);
  let callsLeft = times === Number.POSITIVE_INFINITY ? times : checkInteger('times', times, 0);
  let wait = checkNonNegative('delay', delay) || interval;
  let elapsed = 0;
  let armed = false;

  const tick = (dt: number): void => {
    // As in Cocos2d-x, the first frame only arms the timer: most of its dt passed before the timer was made.
    if (!armed) {
      armed = true;
      return;
    }
    elapsed += dt;
    while (subscription.awake && elapsed >= wait - TOLERANCE) {
      const seconds = wait > 0 ? wait : dt;
      elapsed = interval > 0 ? elapsed - wait : 0;
      wait = interval;
      if (--callsLeft === 0) subscription.end();
      owner.stage?.errorBoundary.call(callback, seconds);
      if (interval === 0) return;
    }
  };
  const subscription = new Subscription('timer', owner, tick, 0);
  const cancel = subscribeNode(owner, subscription);
  if (callsLeft === 0) cancel();
  return cancel;
}
