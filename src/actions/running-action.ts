import { checkNonNegative } from '../base/checks.js';
import { serviceOf } from '../core/director/service.js';
import type { RunningAction } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { ASLEEP, PLACED_ON_ENTER } from '../core/tree/node-state.js';
import { Subscription, subscribeNode } from '../core/tree/subscription.js';
import type { Start } from './action.js';
import { ActionRunner, NOT_LISTED } from './action-runner.js';
import { type LeafSpan, type Player, TOLERANCE } from './player.js';

/** Catching up on more repeats than this in one frame would hang the game. */
const MOST_CYCLES_IN_A_FRAME = 1_000_000;
const NOT_BEGUN = -1;
const NO_LISTENER = (): void => {};

/** @internal An action on a node. As a subscription it sleeps, wakes and ends with that node. */
export class ActionRun extends Subscription {
  speed = 1;
  /** Seconds played. During a span it is out of date, and the runner's table has the current value. */
  elapsed = NOT_BEGUN;
  /** The runner that plays this run while it is awake. `row` is its place in that runner's table. */
  runner: ActionRunner | null = null;
  row = NOT_LISTED;
  /** Whether the action played to its end. Null until it is done. */
  completed: boolean | null = null;
  settle: ((completed: boolean) => void) | null = null;
  /** Whether `removeSelf` ended the run, in which case the instant actions that follow still happen. */
  removedItsNode = false;
  /** While a `blink` is playing, the visibility to which the node returns. */
  restingVisibility: boolean | null = null;
  readonly handle: RunningAction = new Handle(this);
  #seeking = false;
  #cutShort = false;
  #cycles = 0;
  #failure: { readonly error: unknown } | null = null;
  readonly #duration: number;
  readonly #start: Start<Node2D>;
  /** Null while the start values have not been read. */
  #player: Player | null;

  constructor(
    readonly node: Node2D,
    duration: number,
    start: Start<Node2D>,
  ) {
    super('action', node.$state, NO_LISTENER, 0);
    this.#duration = duration;
    this.#start = start;
    const { stage, flags } = node.$state;
    this.#player = stage === null && flags & PLACED_ON_ENTER ? null : start(node, this, false);
    subscribeNode(node.$state, this);
  }

  /** Reads the start values now, unless the action has begun to play. */
  restart(): void {
    if (this.elapsed === NOT_BEGUN) this.#player = this.#start(this.node, this, false);
  }

  /** Composite actions ask this before each part, because a callback may have stopped the run. */
  mayPlay(duration: number): boolean {
    if (this.ended && !(this.removedItsNode && duration === 0)) this.#cutShort = true;
    return !this.#cutShort;
  }

  /** Calls game code. If that throws, the error is held until the run has played the rest of this frame. */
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

  override refresh(): void {
    const { stage, flags } = this.node.$state;
    const runner = stage === null || flags & ASLEEP || this.ended ? null : serviceOf(stage.director, ActionRunner);
    if (runner === this.runner) return;
    this.runner?.remove(this);
    this.runner = runner;
    runner?.add(this);
  }

  /** The span in which the current leaf plays alone. Its `leaf` is null if there is no such span. */
  span(): LeafSpan {
    const span = { leaf: null, start: 0, rate: 1, until: this.#duration - 2 * TOLERANCE };
    this.#player?.narrow?.(span);
    return span;
  }

  override end(): void {
    super.end();
    this.refresh();
    // If a callback ends the run, `tick` decides whether it completed once the rest of the frame has been played.
    if (!this.#seeking) this.#conclude(false);
  }

  /** Plays one frame by walking the action's whole tree. */
  tick(dt: number): void {
    const elapsed = this.elapsed === NOT_BEGUN ? 0 : this.elapsed + dt * this.speed;
    const isLast = elapsed >= this.#duration - TOLERANCE;
    this.elapsed = elapsed;
    this.#cycles = 0;
    this.#seeking = true;
    try {
      this.#player ??= this.#start(this.node, this, false);
      this.#player.seek(isLast ? this.#duration : elapsed);
    } catch (error) {
      // Stop the action, because it would throw again in every frame.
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
    this.end();
    this.settle?.(completed);
    if (!completed) this.#player?.stop?.();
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
    const run = this.#run;
    run.speed = checkNonNegative('speed', value);
    run.runner?.endSpan(run);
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
