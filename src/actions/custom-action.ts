import { checkFunction, checkNonNegative, checkObject, checkString } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { checkAction, RecipeAction } from './action.js';
import type { Easing } from './easings.js';
import { Leaf } from './leaf-players.js';

export interface CustomActionOptions<T extends Node2D = Node2D> {
  /** For error messages. */
  readonly name?: string;
  /** Makes the action that undoes this one. Without it, `reverse` refuses the action. */
  readonly reverse?: () => Action<T>;
  /** Throws if the action cannot run on that node. `runAction` calls it at once, even for a late part of a sequence. */
  readonly check?: (node: T) => void;
}

/**
 * An action of your own, which lasts `duration` seconds. `start` runs when the action begins, once for each node and each
 * round: it reads the start values, and returns the function that sets the node from the progress. Progress runs from
 * 0 to exactly 1. Under an easing it may go back, or beyond either end.
 */
export function customAction<T extends Node2D = Node2D>(
  duration: number,
  start: (node: T) => (progress: number) => void,
  options: CustomActionOptions<T> = {},
): Action<T> {
  const { name = 'customAction', reverse, check } = checkObject('options', options);
  checkNonNegative('duration', duration);
  checkFunction('start', start);
  if (reverse !== undefined) checkFunction('reverse', reverse);
  if (check !== undefined) checkFunction('check', check);
  const startEased = (node: T, easing: Easing | null): Leaf =>
    new Leaf(checkFunction('The result of start', start(node)), duration, easing);
  return new RecipeAction<T>({
    name: checkString('name', name),
    duration,
    start: (node) => startEased(node, null),
    startEased,
    check,
    reverse: reverse && (() => checkAction('The result of reverse', reverse())),
  });
}
