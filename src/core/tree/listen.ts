// Turns the arguments of `on`, `onTouch` and `onTouches` into subscriptions, for nodes and for the director's input.

import { checkBoolean, checkFinite, checkFunction, checkObject, checkString, wrongValue } from '../../base/checks.js';
import type { TapEvent } from '../input/events.js';
import type { TouchesListener, TouchListener } from '../input/touch-types.js';
import type { KeyListenOptions, NodeEvents } from './node-events.js';
import type { NodeState } from './node-state.js';
import { Subscription } from './subscription.js';

/** Refuses what can never match, such as `a` or `Left`. */
export function checkKeyCode(name: string, code: string): string {
  if (/^([^A-Z]|.$|Left|Right|Up|Down)/.test(checkString(name, code))) {
    throw wrongValue(name, 'a key code, such as KeyA or ArrowLeft', code);
  }
  return code;
}

export function listener(
  type: keyof NodeEvents,
  owner: NodeState | null,
  callback: (event: never) => void,
  options: KeyListenOptions = {},
): Subscription {
  checkFunction('listener', callback);
  const { priority = 0, keys } = checkObject('options', options);
  if (type === 'tap') return tapListener(owner, callback as (tap: TapEvent) => void, priority);
  if (keys !== undefined && !Array.isArray(keys)) throw wrongValue('keys', 'an array of key codes', keys);
  const copied = { keys: keys?.map((code) => checkKeyCode('each of keys', code)) };
  return new Subscription(type, owner, callback, checkFinite('priority', priority), copied);
}

export function touchListener(
  type: 'touch' | 'touches',
  owner: NodeState | null,
  handlers: TouchListener | TouchesListener,
): Subscription {
  const { priority = 0, hitTest = false, swallow = false, $held } = checkObject('listener', handlers) as TouchListener;
  // Every listener gets the same object shape, which keeps the loop over thousands of listeners fast.
  const copied: Record<string, unknown> = {
    hitTest: checkBoolean('hitTest', hitTest),
    swallow: checkBoolean('swallow', swallow),
    $held,
  };
  for (const phase of ['began', 'moved', 'ended', 'cancelled'] as const) {
    const handler = handlers[phase];
    copied[phase] = handler === undefined ? handler : checkFunction(phase, handler).bind(handlers);
  }
  return new Subscription(type, owner, () => {}, checkFinite('priority', priority), copied);
}

/** A tap is a targeted listener that swallows nothing, so it takes its turn among the others. */
function tapListener(owner: NodeState | null, callback: (tap: TapEvent) => void, priority: number): Subscription {
  const ended: TouchListener['ended'] = (touch, { time }) => {
    const touches = subscription.list?.stage?.director.input.$router.touches;
    if (!touches?.isTap(touch, owner)) return;
    callback({ ...touch, time, stopPropagation: () => void touches.take(touch.id, 'tap') });
  };
  const subscription = touchListener('touch', owner, { hitTest: true, priority, ended });
  return subscription;
}
