import type { Point } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { FIXED, HIDDEN, type NodeState } from '../tree/node-state.js';
import { isWithin } from '../tree/siblings.js';
import { containsUnder, localMatrix, parentSpaceMatrix, pivotX, pivotY, placeX, placeY } from '../tree/transform.js';

/** The nearest of a node and its ancestors that is hidden, or that clips a point of world space away. */
function coverOf(state: NodeState | null, point: Point): NodeState | null {
  if (state === null || state.flags & HIDDEN || state.scope?.effect?.hides?.(point)) return state;
  return coverOf(state.parent, point);
}

/** A quick test with no sine: whether a point in the parent's space is outside the node at every rotation. */
function isOutOfReach(state: NodeState, { x, y }: Point): boolean {
  if (state.corners !== null || state.quads?.contains || state.skewX !== 0 || state.skewY !== 0) return false;
  const halfWidth = state.width / 2;
  const halfHeight = state.height / 2;
  const reach =
    Math.abs(state.scaleX) * (halfWidth + Math.abs(halfWidth - pivotX(state))) +
    Math.abs(state.scaleY) * (halfHeight + Math.abs(halfHeight - pivotY(state)));
  return Math.abs(x - placeX(state)) > reach || Math.abs(y - placeY(state)) > reach;
}

/** Tests one point against many nodes. Siblings come one after another, and share the work on their ancestors. */
export class HitTest {
  #parent: NodeState | null | undefined;
  /** The point in the parent's space. Null when the parent is hidden, is scaled to nothing, or clips the point. */
  #inParent: Point | null = null;
  /** The ancestor that hid the point from the last node. The rows of a list share it, and need no more work. */
  #cover: NodeState | null = null;
  readonly #matrix = new Matrix();
  readonly #point: Point;

  constructor(point: Point) {
    this.#point = point;
  }

  /** A listener without a node is hit everywhere. */
  hits(state: NodeState | null): boolean {
    if (state === null) return true;
    if (state.parent !== this.#parent || state.flags & FIXED) this.#enter(state);
    const inParent = this.#inParent;
    if (inParent === null || state.flags & HIDDEN || isOutOfReach(state, inParent)) return false;
    const hit = containsUnder(state, localMatrix(state, this.#matrix), inParent);
    // A hit calls game code, which may move anything.
    if (hit) this.forget();
    return hit;
  }

  forget(): void {
    this.#parent = undefined;
    this.#cover = null;
  }

  #enter(state: NodeState): void {
    // A fixed node is not in its siblings' space.
    this.#parent = state.flags & FIXED ? undefined : state.parent;
    this.#inParent = null;
    if (this.#cover === null || !isWithin(state.parent, this.#cover)) this.#cover = coverOf(state.parent, this.#point);
    if (this.#cover !== null) return;
    const matrix = parentSpaceMatrix(state);
    if (matrix.determinant !== 0) this.#inParent = matrix.applyInverse(this.#point);
  }
}
