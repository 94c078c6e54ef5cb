import { wrongValue } from '../base/checks.js';
import { Action, type RunningAction } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import type { Easing } from './easings.js';
import type { Player } from './player.js';
import { ActionRun } from './running-action.js';

/**
 * @internal Starts an action on a node, reading its start values. `rewinds` says that an enclosing easing may run time
 * backwards.
 */
export type Start<T> = (node: T, run: ActionRun, rewinds: boolean) => Player;

/** @internal */
export interface Recipe<T extends Node2D> {
  /** The name of the function that made the action, for error messages. */
  readonly name: string;
  readonly duration: number;
  readonly start: Start<T>;
  readonly reverse?: () => Action<T>;
  /** The actions that this one is made of. */
  readonly parts?: readonly Action<T>[];
  /** Throws if the action cannot run on that node. */
  readonly check?: (node: T) => void;
  /** Starts the action with an easing built in, so that it stays one leaf and the runner can play it from its table. */
  readonly startEased?: (node: T, easing: Easing) => Player;
}

const MAX_DEPTH = 256;

/** @internal The one implementation of `Action`. Its recipe says what it does. */
export class RecipeAction<T extends Node2D> extends Action<T> {
  readonly duration: number;
  readonly #depth: number;
  /** The checks of this action and of its parts, each once. */
  readonly #checks = new Set<(node: T) => void>();

  constructor(readonly recipe: Recipe<T>) {
    super();
    const parts = (recipe.parts ?? []).map((part) => checkAction('part', part));
    this.duration = recipe.duration;
    this.#depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, part.#depth), 0);
    if (this.#depth > MAX_DEPTH) throw new RangeError(`Actions are nested more than ${MAX_DEPTH} deep`);
    if (recipe.check !== undefined) this.#checks.add(recipe.check);
    for (const part of parts) for (const each of part.#checks) this.#checks.add(each);
  }

  $runOn(node: T): RunningAction {
    for (const check of this.#checks) check(node);
    return new ActionRun(node, this.duration, this.recipe.start as Start<Node2D>).handle;
  }
}

/** @internal */
export function checkAction<T extends Node2D>(name: string, action: Action<T>): RecipeAction<T> {
  if (!(action instanceof RecipeAction)) throw wrongValue(name, 'an action', action);
  return action;
}
