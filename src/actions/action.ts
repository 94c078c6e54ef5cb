import { checkNonNegative, wrongValue } from '../math/checks.js';
import type { Node2D } from '../scene/node.js';
import type { Easing } from './easings.js';
import { ActionRun, type RunningAction } from './running-action.js';

/** @internal One playing of an action on one node. */
export interface Player {
  /** Brings the node to that many seconds into the action. Under an easing, time may run backwards or overshoot. */
  seek(time: number): void;
  /** The run was stopped part-way through this action. */
  stop?(): void;
}

/** @internal Where an action's start values are read. `rewinds` says that an easing above may turn time back. */
export type Start<T> = (node: T, run: ActionRun, rewinds: boolean) => Player;

/** @internal */
export interface Recipe<T extends Node2D> {
  /** That of the function which made it, for errors. */
  readonly name: string;
  readonly duration: number;
  readonly start: Start<T>;
  readonly reverse?: () => Action<T>;
  /** The actions that it is made of. */
  readonly parts?: readonly Action<T>[];
  /** Throws if it cannot run on that node. */
  readonly check?: (node: T) => void;
  /** Starts it with an easing built in, which saves a layer on the commonest path. */
  readonly startEased?: (node: T, easing: Easing) => Player;
}

const MAX_DEPTH = 256;

/**
 * A change over time, made by `moveBy`, `sequence` and the like. It is only a description, so one can run on many nodes
 * at once. `T` is the kind of node that it needs.
 */
export class Action<in T extends Node2D = Node2D> {
  /** Seconds. It is `Infinity` for an action that never ends. */
  readonly duration: number;
  /** @internal */
  readonly $recipe: Recipe<T>;
  /** Never set. It lets TypeScript refuse an action on the wrong kind of node. */
  declare protected readonly runsOn?: (node: T) => void;
  readonly #depth: number;
  /** Its own and its parts', each once. */
  readonly #checks = new Set<(node: T) => void>();

  private constructor(given: unknown) {
    const recipe = given as Recipe<T>;
    const { parts = [], check } = recipe;
    this.duration = recipe.duration;
    this.$recipe = recipe;
    this.#depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, part.#depth), 0);
    if (this.#depth > MAX_DEPTH) throw new RangeError(`Actions are nested more than ${MAX_DEPTH} deep`);
    if (check !== undefined) this.#checks.add(check);
    for (const part of parts) for (const each of part.#checks) this.#checks.add(each);
  }

  /** @internal */
  static $from<T extends Node2D>(recipe: Recipe<T>): Action<T> {
    return new Action(recipe);
  }

  /** @internal */
  $runOn(node: T): RunningAction {
    for (const check of this.#checks) check(node);
    return new ActionRun(node, this.duration, this.$recipe.start as Start<Node2D>).handle;
  }
}

/** @internal */
export function checkAction<T extends Node2D>(name: string, action: Action<T>): Action<T> {
  if (!(action instanceof Action)) throw wrongValue(name, 'an action', action);
  return action;
}

/** @internal */
export const progressAt = (time: number, duration: number): number => (duration > 0 ? time / duration : 1);

/** @internal An action that sets something from its progress. `begin` reads the start values. */
export function interval<T extends Node2D>(
  name: string,
  duration: number,
  begin: (node: T) => (progress: number) => void,
  more: Pick<Recipe<T>, 'reverse' | 'check'> = {},
): Action<T> {
  const start = (node: T): Player => {
    const apply = begin(node);
    return { seek: (time) => apply(progressAt(time, duration)) };
  };
  return Action.$from({ name, duration: checkNonNegative('duration', duration), start, ...more });
}

/** @internal Exact at both ends. */
export const mix = (from: number, to: number, progress: number): number =>
  progress === 1 ? to : from + (to - from) * progress;
