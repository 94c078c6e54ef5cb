// Actions that take no time, and the one that only takes time.
import { checkFunction, checkPoint } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import type { Point } from '../math/geometry.js';
import { RecipeAction } from './action.js';
import { customAction } from './custom-action.js';
import type { Player } from './player.js';
import type { ActionRun } from './running-action.js';

/** Waits for `duration` seconds. */
export function delay(duration: number): Action {
  return customAction(duration, () => () => {}, { name: 'delay', reverse: () => delay(duration) });
}

function setVisible(name: string, valueFor: (node: Node2D) => boolean, reverse: () => Action): Action {
  const begin = (node: Node2D): (() => void) => {
    const visible = valueFor(node);
    return () => {
      node.visible = visible;
    };
  };
  return customAction(0, begin, { name, reverse });
}

/** Sets `visible` to true at once. */
export function show(): Action {
  return setVisible('show', () => true, hide);
}

/** Sets `visible` to false at once. */
export function hide(): Action {
  return setVisible('hide', () => false, show);
}

/** Inverts `visible` at once. */
export function toggleVisibility(): Action {
  return setVisible('toggleVisibility', (node) => !node.visible, toggleVisibility);
}

/** Sets the position at once, in the parent's space. */
export function place(point: Point): Action {
  const { x, y } = checkPoint('point', point);
  return customAction(0, (node) => () => node.setPosition(x, y), { name: 'place', reverse: () => place({ x, y }) });
}

/** An instant action that happens only the first time, although an easing may pass its moment again. */
function once<T extends Node2D>(name: string, act: (node: T, run: ActionRun) => void): Action<T> {
  const start = (node: T, run: ActionRun): Player => {
    let acted = false;
    return {
      seek: () => {
        if (acted) return;
        acted = true;
        run.guard(() => act(node, run));
      },
    };
  };
  return new RecipeAction<T>({ name, duration: 0, start, reverse: () => once(name, act) });
}

/** Calls the function with the node. If it throws, the action goes on and the frame reports the error. */
export function call<T extends Node2D = Node2D>(callback: (node: T) => void): Action<T> {
  checkFunction('callback', callback);
  return once<T>('call', (node) => callback(node));
}

/** Removes the node from its parent, which ends its actions. Instant actions that come straight after still happen. */
export function removeSelf(): Action {
  return once('removeSelf', (node, run) => {
    run.removedItsNode = true;
    node.removeFromParent();
  });
}
