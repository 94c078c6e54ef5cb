import type { PoseWriter } from '../../core/draw/pose-writer.js';
import type { MoveFollower } from '../../core/tree/move-follower.js';
import type { NodeState } from '../../core/tree/node-state.js';
import { freeCornersOf, localMatrix, pivotX, pivotY, placeX, placeY } from '../../core/tree/transform.js';
import { enclose } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { BOTTOM, type BoxNumbers, LEFT, PLACE_X, PLACE_Y, RIGHT, TOP } from './box-numbers.js';
import { GridBox } from './loose-grid.js';

// Values of `NodeBox.staleness`.
export const FRESH = 0;
/** Only its place has changed, and its numbers are up to date. It may belong in another cell. */
export const MOVED = 1;
/** It has to be measured again. */
export const CHANGED = 2;

/** A node's upright box in the space of an index. */
export class NodeBox extends GridBox implements MoveFollower {
  inner!: PoseWriter;
  staleness = FRESH;
  /** Whether the node's parent is the space itself, so that the node's position is the box's place. */
  isDirect = false;
  /** Null once the node is no longer tracked. */
  stopWatching: (() => void) | null = null;

  constructor(
    numbers: BoxNumbers,
    /** The index's list of boxes that are not fresh. */
    readonly stale: NodeBox[],
    readonly state: NodeState,
    /** Numbers the boxes in the order of their adding. */
    readonly sequence: number,
  ) {
    super(numbers);
  }

  setX(slot: number, x: number): void {
    this.inner.setX(slot, x);
    this.#noteMove(PLACE_X, x);
  }

  setY(slot: number, y: number): void {
    this.inner.setY(slot, y);
    this.#noteMove(PLACE_Y, y);
  }

  setRotation(slot: number, degrees: number): void {
    this.inner.setRotation(slot, degrees);
    this.noteChange();
  }

  noteChange(): void {
    if (this.staleness === FRESH) this.stale.push(this);
    this.staleness = CHANGED;
  }

  /** `outer` maps the parent's space to the index's, unless they are the same. `scratch` is written over. */
  measure(outer: Matrix | undefined, scratch: Matrix): void {
    const { state, row } = this;
    const { values } = this.numbers;
    // Measured round the pivot, the edges do not depend on the position, so a move gives the same box either way.
    const { a, b, c, d } =
      outer === undefined ? localMatrix(state, scratch) : scratch.setProduct(outer, localMatrix(state, scratch));
    const place = { x: placeX(state), y: placeY(state) };
    const { x, y } = outer === undefined ? place : outer.apply(place);
    values[row + PLACE_X] = x;
    values[row + PLACE_Y] = y;
    const fromX = -pivotX(state);
    const fromY = -pivotY(state);
    const corners = freeCornersOf(state);
    if (corners === null) {
      const toX = fromX + state.width;
      const toY = fromY + state.height;
      values[row + LEFT] = Math.min(a * fromX, a * toX) + Math.min(c * fromY, c * toY);
      values[row + RIGHT] = Math.max(a * fromX, a * toX) + Math.max(c * fromY, c * toY);
      values[row + BOTTOM] = Math.min(b * fromX, b * toX) + Math.min(d * fromY, d * toY);
      values[row + TOP] = Math.max(b * fromX, b * toX) + Math.max(d * fromY, d * toY);
      return;
    }
    scratch.set(a, b, c, d, a * fromX + c * fromY, b * fromX + d * fromY);
    const rect = enclose(corners.map((corner) => scratch.apply(corner)));
    values.set([rect.x, rect.y, rect.x + rect.width, rect.y + rect.height], row + LEFT);
  }

  #noteMove(offset: number, value: number): void {
    if (!this.isDirect) {
      this.noteChange();
      return;
    }
    this.numbers.values[this.row + offset] = value;
    if (this.staleness !== FRESH) return;
    this.staleness = MOVED;
    this.stale.push(this);
  }
}
