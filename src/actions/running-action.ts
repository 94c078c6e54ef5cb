import { checkNonNegative } from '../math/checks.js';
import type { Node2D } from '../scene/node.js';
import { Subscription, subscribeNode } from '../scene/subscription.js';
import type { Player, Start } from './action.js';

/** What `node.runAction` returns. */
export interface RunningAction {
  /** Whether it has completed or been stopped. */
  readonly done: boolean;
  /** Multiplies its time. 0 holds it still. Default 1. */
  speed: number;
  /** Resolves with true if it completed, and with false if it was stopped or its node was removed. It never rejects. */
  readonly finished: Promise<boolean>;
  /** Leaves the node as it is. Harmless when it is done. */
  stop(): void;
}

/** @internal Seconds. It absorbs the rounding of sums such as 60 × 1/60, so that nothing ends a frame late. */
export const TOLERANCE = 1e-9;
/** Beyond this, catching up would hang the game. */
const MOST_CYCLES_IN_A_FRAME = 1_000_000;
const NOT_BEGUN = -1;

/** @internal An action on a node. As a subscription it sleeps, wakes and ends with that node. */
export class ActionRun extends Subscription {
  speed = 1;
  /** Null until it is done. */
  completed: boolean | null = null;
  settle: ((completed: boolean) => void) | null = null;
  /** `removeSelf` ended it, so the instant actions that follow still happen. */
  removedItsNode = false;
  readonly handle: RunningAction = new Handle(this);
  #elapsed = NOT_BEGUN;
  #seeking = false;
  #cutShort = false;
  #cycles = 0;
  #failure: { readonly error: unknown } | null = null;
  readonly #duration: number;
  readonly #player: Player;

  constructor(node: Node2D, duration: number, start: Start<Node2D>) {
    super('action', node.$state, (dt: number) => this.#tick(dt), 0);
    this.#duration = duration;
    this.#player = start(node, this, false);
    subscribeNode(node.$state, this);
  }

  /** Composite actions ask this before each part, because a callback may have stopped the run. */
  mayPlay(duration: number): boolean {
    if (this.ended && !(this.removedItsNode && duration === 0)) this.#cutShort = true;
    return !this.#cutShort;
  }

  /** Calls game code. If that throws, the frame's share is played to its end before the error goes on. */
  guard(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.#failure ??= { error };
    }
  }

  countCycle(): void {
    if (++this.#cycles <= MOST_CYCLES_IN_A_FRAME) return;
    throw new RangeError(`An action repeated more than ${MOST_CYCLES_IN_A_FRAME} times in one frame, and was stopped`);
  }

  override end(): void {
    super.end();
    // In a callback, whether it completed is known only when the frame's share has been played.
    if (!this.#seeking) this.#conclude(false);
  }

  #tick(dt: number): void {
    const elapsed = this.#elapsed === NOT_BEGUN ? 0 : this.#elapsed + dt * this.speed;
    const isLast = elapsed >= this.#duration - TOLERANCE;
    this.#elapsed = elapsed;
    this.#cycles = 0;
    this.#seeking = true;
    try {
      this.#player.seek(isLast ? this.#duration : elapsed);
    } catch (error) {
      // It would throw again in every frame.
      this.#conclude(false);
      throw error;
    }
    this.#seeking = false;
    if (isLast || this.ended) this.#conclude(isLast && !this.#cutShort);
    if (this.#failure === null) return;
    const { error } = this.#failure;
    this.#failure = null;
    throw error;
  }

  #conclude(completed: boolean): void {
    if (this.completed !== null) return;
    this.completed = completed;
    super.end();
    this.settle?.(completed);
    if (!completed) this.#player.stop?.();
  }
}

class Handle implements RunningAction {
  #finished: Promise<boolean> | null = null;
  readonly #run: ActionRun;

  constructor(run: ActionRun) {
    this.#run = run;
  }

  get done(): boolean {
    return this.#run.ended;
  }

  get speed(): number {
    return this.#run.speed;
  }
  set speed(value: number) {
    this.#run.speed = checkNonNegative('speed', value);
  }

  get finished(): Promise<boolean> {
    const run = this.#run;
    this.#finished ??= new Promise((resolve) => {
      if (run.completed === null) run.settle = resolve;
      else resolve(run.completed);
    });
    return this.#finished;
  }

  stop(): void {
    this.#run.end();
  }
}
