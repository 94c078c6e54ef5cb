import { checkObject, checkPoint, checkRect } from '../base/checks.js';
import type { Stage } from '../core/director/stage.js';
import type { Action } from '../core/tree/action.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { localMatrix, parentSpaceMatrix, worldPlace } from '../core/tree/transform.js';
import { clampOrCentre, type Point, type Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { RecipeAction } from './action.js';
import type { Player } from './player.js';

export interface FollowOptions {
  /** In the space of the node that runs the action. Nothing outside it is shown. Default: no limit. */
  readonly limits?: Rect;
  /** Points from the target to the middle of the screen, so a positive `x` looks ahead to the right. */
  readonly offset?: Point;
}

/**
 * Scrolls the node that runs it, for ever, so that a descendant stays in the middle of the screen. A `Camera` does the
 * same without a frame's lag, and can zoom, turn and shake.
 */
export function follow(target: Node2D, options: FollowOptions = {}): Action {
  checkNode('target', target);
  const offset = checkPoint('offset', checkObject('options', options).offset ?? { x: 0, y: 0 });
  const limits = options.limits === undefined ? null : checkRect('limits', options.limits);

  const scroll = (node: Node2D): void => {
    const state = node.$state;
    if (target.$state.stage !== state.stage) return;
    const screen = (state.stage as Stage).director.viewport.visibleRect;
    const middle = { x: screen.x + screen.width / 2, y: screen.y + screen.height / 2 };
    const centre = node.toLocal(middle);
    const kept = node.toLocal({ x: middle.x - offset.x, y: middle.y - offset.y });
    const aim = node.toLocal(worldPlace(target.$state));
    let wanted = { x: aim.x + centre.x - kept.x, y: aim.y + centre.y - kept.y };
    if (limits !== null) {
      const corner = node.toLocal(screen);
      const [reachX, reachY] = [Math.abs(centre.x - corner.x), Math.abs(centre.y - corner.y)];
      wanted = {
        x: clampOrCentre(wanted.x, limits.x + reachX, limits.x + limits.width - reachX),
        y: clampOrCentre(wanted.y, limits.y + reachY, limits.y + limits.height - reachY),
      };
    }
    const now = localMatrix(state, new Matrix()).apply(wanted);
    const goal = parentSpaceMatrix(state).applyInverse(middle);
    node.setPosition(node.x + goal.x - now.x, node.y + goal.y - now.y);
  };
  const check = (node: Node2D): void => {
    if (node === target) throw new Error('A node cannot follow itself: run the action on the layer that holds it');
  };
  const start = (node: Node2D): Player => ({ seek: () => scroll(node) });
  const duration = Number.POSITIVE_INFINITY;
  return new RecipeAction({ name: 'follow', duration, start, check, reverse: () => follow(target, options) });
}
