// Layout goes by a node's size and scale. It ignores rotation, so a spinning icon does not jostle its neighbours.

import type { Node2D } from '../core/tree/node.js';
import { subscriptionsOf } from '../core/tree/subscription.js';
import { pivotX, pivotY } from '../core/tree/transform.js';
import { enclose, type Point, type Rect } from '../math/geometry.js';

/** A node that lays itself out, and whose size may change in doing so. */
interface Arranging {
  $arrange?(): void;
}

/** The node's box in its parent's space, measured from its position. */
export function boxOf(node: Node2D): Rect {
  (node as Arranging).$arrange?.();
  const state = node.$state;
  const { scaleX, scaleY, width, height, corners } = state;
  const pivotLeft = pivotX(state);
  const pivotBottom = pivotY(state);
  const own = corners === null ? { x: -pivotLeft, y: -pivotBottom, width, height } : enclose(corners);
  const x = Math.min(own.x * scaleX, (own.x + own.width) * scaleX);
  const y = Math.min(own.y * scaleY, (own.y + own.height) * scaleY);
  const { ignoreAnchor } = node;
  return {
    x: ignoreAnchor ? x + pivotLeft : x,
    y: ignoreAnchor ? y + pivotBottom : y,
    width: own.width * Math.abs(scaleX),
    height: own.height * Math.abs(scaleY),
  };
}

/** Moves a node so that its box, as `boxOf` gave it, has its bottom left corner at (`left`, `bottom`). */
export function placeBox(node: Node2D, box: Rect, left: number, bottom: number): void {
  node.setPosition(left - box.x, bottom - box.y);
}

/** Remembers a list of values, to tell when work that depends on them must be done again. */
export class ChangeDetector {
  #last: readonly unknown[] | null = null;

  hasChanged(values: readonly unknown[]): boolean {
    const last = this.#last;
    this.#last = values;
    return last === null || last.length !== values.length || values.some((value, index) => value !== last[index]);
  }
}

/**
 * Positions nodes for a layout or a pin. A node that an action has moved keeps its offset from its resting position, so a
 * shake ends where the layout wants the node.
 */
export class Positioner {
  readonly #restingPositions = new WeakMap<Node2D, Point>();

  restingPosition(node: Node2D): Point {
    const hasActions = subscriptionsOf(node.$state, 'action').length > 0;
    return (hasActions && this.#restingPositions.get(node)) || { x: node.x, y: node.y };
  }

  place(node: Node2D, x: number, y: number): void {
    const old = this.restingPosition(node);
    node.setPosition(x + (node.x - old.x), y + (node.y - old.y));
    this.#restingPositions.set(node, { x, y });
  }
}
