import type { Node2D } from '../core/tree/node.js';
import type { RecipeAction } from './action.js';
import { type LeafSpan, type Player, TOLERANCE } from './player.js';
import type { ActionRun } from './running-action.js';

/** Actions in a row: a sequence's parts, once, or a repeat's one action, `length` times. */
export class Chain<T extends Node2D> {
  readonly #parts: readonly RecipeAction<T>[];
  readonly #starts = [0];

  constructor(
    parts: readonly RecipeAction<T>[],
    readonly length: number,
  ) {
    this.#parts = parts;
    for (const [index, part] of parts.entries()) this.#starts.push(this.#starts[index] + part.duration);
  }

  actionAt(index: number): RecipeAction<T> {
    return this.#parts[this.#parts.length === 1 ? 0 : index];
  }

  /** When the action at that index starts, in seconds. For an index of `length` it is when the last action ends. */
  startOf(index: number): number {
    return this.#parts.length === 1 && index > 0 ? index * this.#starts[1] : this.#starts[index];
  }
}

export class ChainPlayer<T extends Node2D> implements Player {
  #index = 0;
  /** Null until the turn of the action at `#index` comes. */
  #current: Player | null = null;
  /** Every player started so far, kept if time may run backwards: coming back to an action must not restart it. */
  readonly #history: Player[] | null;
  readonly #chain: Chain<T>;
  readonly #node: T;
  readonly #run: ActionRun;

  constructor(chain: Chain<T>, node: T, run: ActionRun, rewinds: boolean) {
    this.#chain = chain;
    this.#node = node;
    this.#run = run;
    this.#history = rewinds ? [] : null;
  }

  seek(time: number): void {
    const chain = this.#chain;
    const run = this.#run;
    if (this.#history !== null) this.#rewind(time, this.#history);
    for (; this.#index < chain.length; this.#index++) {
      const index = this.#index;
      const { duration, recipe } = chain.actionAt(index);
      if (!run.mayPlay(duration)) return;
      this.#current ??= this.#history?.[index] ?? recipe.start(this.#node, run, this.#history !== null);
      if (this.#history !== null) this.#history[index] = this.#current;
      const beyondEnd = time - chain.startOf(index + 1);
      const isLast = index === chain.length - 1;
      // An instant action at the very start happens even if an easing first dips below 0.
      const isOver = beyondEnd >= -TOLERANCE || duration === 0;
      this.#current.seek(isOver && !(isLast && beyondEnd > TOLERANCE) ? duration : time - chain.startOf(index));
      if (!isOver || isLast) return;
      this.#current = null;
      run.countCycle();
    }
  }

  stop(): void {
    this.#current?.stop?.();
  }

  narrow(span: LeafSpan): void {
    const { start, rate } = span;
    span.start = start + this.#chain.startOf(this.#index) / rate;
    span.until = Math.min(span.until, start + (this.#chain.startOf(this.#index + 1) - 2 * TOLERANCE) / rate);
    this.#current?.narrow?.(span);
  }

  #rewind(time: number, history: Player[]): void {
    const chain = this.#chain;
    while (this.#index > 0 && chain.startOf(this.#index) > Math.max(time, 0) + TOLERANCE) {
      if (chain.actionAt(this.#index).duration > 0) this.#current?.seek(0);
      this.#current = history[--this.#index];
    }
  }
}

export class SpawnPlayer<T extends Node2D> implements Player {
  readonly #players: readonly Player[];
  /** For each part, whether the last seek brought it to its end. */
  readonly #over: boolean[];
  readonly #parts: readonly RecipeAction<T>[];
  readonly #duration: number;
  readonly #run: ActionRun;

  constructor(parts: readonly RecipeAction<T>[], duration: number, node: T, run: ActionRun, rewinds: boolean) {
    this.#players = parts.map((part) => part.recipe.start(node, run, rewinds));
    this.#over = parts.map(() => false);
    this.#parts = parts;
    this.#duration = duration;
    this.#run = run;
  }

  seek(time: number): void {
    for (let index = 0; index < this.#parts.length; index++) {
      const { duration } = this.#parts[index];
      // Only the longest parts follow an easing beyond the end.
      const overshoots = duration === this.#duration && time > duration + TOLERANCE;
      const isOver = (time >= duration - TOLERANCE || duration === 0) && !overshoots;
      if (isOver && this.#over[index]) continue;
      // A part that ends in the frame in which another removes the node has not been cut short.
      if (!this.#run.mayPlay(isOver ? 0 : duration)) return;
      this.#over[index] = isOver;
      this.#players[index].seek(isOver ? duration : time);
    }
  }

  stop(): void {
    for (const [index, player] of this.#players.entries()) if (!this.#over[index]) player.stop?.();
  }
}
