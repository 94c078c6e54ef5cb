import {
  checkFunction,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkPositive,
  checkRect,
} from '../../base/checks.js';
import { checkNode, type Node2D } from '../../core/tree/node.js';
import type { Point, Rect } from '../../math/geometry.js';
import type { NodeBox } from './node-box.js';
import { TrackedBoxes } from './tracked-boxes.js';

export interface SpatialIndexOptions {
  /** Points. About the size of a usual query is quickest. It never changes a result. Default 64. */
  readonly cellSize?: number;
}

export interface NearestOptions<T> {
  /** Points. Default: no limit. */
  readonly maxDistance?: number;
  /** Is asked about the nodes from the nearest on, until it accepts one. */
  readonly filter?: (node: T) => boolean;
}

function squareDistance({ left, bottom, right, top }: NodeBox, { x, y }: Point): number {
  const across = Math.max(left - x, 0, x - right);
  const up = Math.max(bottom - y, 0, y - top);
  return across * across + up * up;
}

/**
 * Finds nodes by their place, among thousands and without physics. It follows its nodes as they move. A node counts as
 * the upright box round its own corners, as `bounds` gives it, so one with no size is a point. Edges count as touching,
 * and hidden nodes count too. Lists are in the order in which the nodes were added.
 */
export class SpatialIndex<T extends Node2D = Node2D> {
  readonly #boxes: TrackedBoxes;
  readonly #members = new Map<T, { readonly box: NodeBox; readonly stopListening: () => void }>();
  readonly #cellSize: number;

  /** Places are measured as those of `space`'s children are, so a camera does not count. */
  constructor(space: Node2D, options: SpatialIndexOptions = {}) {
    this.#cellSize = checkPositive('cellSize', checkObject('options', options).cellSize ?? 64);
    this.#boxes = new TrackedBoxes(checkNode('space', space).$state, this.#cellSize);
  }

  /** How many nodes it holds. */
  get size(): number {
    return this.#members.size;
  }

  /**
   * Adds a node and returns it. The node is found while it is inside the space, at any depth. It leaves the index when
   * it is cleaned up, as by `removeFromParent`. Adding it twice changes nothing.
   */
  add<Added extends T>(node: Added): Added {
    const { $state: state } = checkNode('node', node);
    if (this.#members.has(node)) return node;
    this.#members.set(node, {
      box: this.#boxes.track(state),
      stopListening: node.on('cleanup', () => this.remove(node)),
    });
    return node;
  }

  remove(node: T): void {
    const member = this.#members.get(node);
    if (member === undefined) return;
    this.#members.delete(node);
    member.stopListening();
    this.#boxes.untrack(member.box);
  }

  has(node: T): boolean {
    return this.#members.has(node);
  }

  clear(): void {
    for (const node of this.#members.keys()) this.remove(node);
  }

  /** The nodes that touch the rectangle. */
  inRect(rect: Rect): T[] {
    const { x, y, width, height } = checkRect('rect', rect);
    return this.#inOrder(this.#touching(x, y, x + width, y + height));
  }

  /** The nodes that come within `radius` of the point. With no radius, those that hold the point. */
  near(point: Point, radius = 0): T[] {
    return this.#inOrder(this.#within(checkPoint('point', point), checkNonNegative('radius', radius)));
  }

  /** The other nodes that touch this one, which need not be in the index. None, if it is not inside the space. */
  overlapping(node: Node2D): T[] {
    const { $state: state } = checkNode('node', node);
    const own = this.#boxes.edgesOf(state);
    if (own === null) return [];
    return this.#inOrder(this.#touching(own.left, own.bottom, own.right, own.top).filter((box) => box.state !== state));
  }

  /** The node whose box is nearest to the point, or null. Among equals, it is the one that was added first. */
  nearest(point: Point, options: NearestOptions<T> = {}): T | null {
    const from = checkPoint('point', point);
    const { maxDistance = Number.POSITIVE_INFINITY, filter = () => true } = checkObject('options', options);
    if (maxDistance !== Number.POSITIVE_INFINITY) checkNonNegative('maxDistance', maxDistance);
    checkFunction('filter', filter);
    // The circle doubles, and each round looks at the ring that it has gained.
    for (
      let radius = Math.min(this.#cellSize, maxDistance), searched = -1;
      ;
      radius = Math.min(2 * radius, maxDistance)
    ) {
      const inCircle = this.#within(from, radius);
      const isLast = radius === maxDistance || inCircle.length === this.#boxes.grid.count;
      const ring = inCircle
        .map((box) => ({ box, square: squareDistance(box, from) }))
        .filter(({ square }) => square > searched)
        .sort((a, b) => a.square - b.square || a.box.sequence - b.box.sequence);
      for (const { box } of ring) if (filter(box.state.node as T)) return box.state.node as T;
      if (isLast) return null;
      searched = radius * radius;
    }
  }

  #touching(left: number, bottom: number, right: number, top: number): NodeBox[] {
    this.#boxes.refresh();
    return this.#boxes.grid.touching(left, bottom, right, top);
  }

  #within(point: Point, radius: number): NodeBox[] {
    const { x, y } = point;
    const inSquare = this.#touching(x - radius, y - radius, x + radius, y + radius);
    return inSquare.filter((box) => squareDistance(box, point) <= radius * radius);
  }

  #inOrder(boxes: NodeBox[]): T[] {
    return boxes.sort((a, b) => a.sequence - b.sequence).map(({ state }) => state.node as T);
  }
}
