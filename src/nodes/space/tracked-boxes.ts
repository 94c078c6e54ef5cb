import type { NodeState } from '../../core/tree/node-state.js';
import { isWithin } from '../../core/tree/siblings.js';
import { freeCornersOf, localMatrix, matrixWithin } from '../../core/tree/transform.js';
import { watchNode, watchPlaceOnce } from '../../core/tree/watch-node.js';
import { enclose } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { GridBox, LooseGrid } from './loose-grid.js';

/** A node's box in the space of a `TrackedBoxes`. */
export class NodeBox extends GridBox {
  isStale = false;
  /** Null if the node's parent is the space itself. */
  branch: Branch | null = null;
  /** Null once the node is no longer tracked. */
  stopWatching: (() => void) | null = null;

  constructor(
    readonly state: NodeState,
    /** Numbers the boxes in the order of their adding. */
    readonly sequence: number,
  ) {
    super();
  }
}

/** A parent other than the space, as it stood when it was last looked at. It is dropped when it or an ancestor changes. */
interface Branch {
  readonly parent: NodeState;
  /** From the parent's space to the space. Null if the parent is not inside the space. */
  readonly matrix: Matrix | null;
  readonly boxes: Set<NodeBox>;
  readonly stopWatching: () => void;
}

/** Keeps nodes' boxes in a grid. A change only marks a box, and `refresh` measures the marked ones. */
export class TrackedBoxes {
  readonly grid: LooseGrid<NodeBox>;
  readonly #stale: NodeBox[] = [];
  readonly #branches = new Map<NodeState, Branch>();
  readonly #matrix = new Matrix();
  #nextSequence = 0;

  constructor(
    readonly space: NodeState,
    cellSize: number,
  ) {
    this.grid = new LooseGrid(cellSize);
  }

  track(state: NodeState): NodeBox {
    const box = new NodeBox(state, this.#nextSequence++);
    box.stopWatching = watchNode(state, () => this.#markStale(box));
    this.#markStale(box);
    return box;
  }

  untrack(box: NodeBox): void {
    box.stopWatching?.();
    box.stopWatching = null;
    this.#setBranch(box, null);
    this.grid.remove(box);
    // An index that is filled and emptied but never asked must not keep its old nodes.
    if (box.isStale && this.#stale.length > 2 * this.grid.count) this.refresh();
  }

  refresh(): void {
    const stale = this.#stale;
    for (let box = stale.pop(); box !== undefined; box = stale.pop()) {
      box.isStale = false;
      if (box.stopWatching === null) continue;
      const { parent } = box.state;
      const branch = parent === null || parent === this.space ? null : this.#branchOf(parent);
      this.#setBranch(box, branch);
      if (parent !== null && branch?.matrix !== null && this.#measure(box, branch?.matrix)) this.grid.place(box);
      else this.grid.remove(box);
    }
  }

  /** The box of any node, or null if the node is not inside the space. */
  boxOf(state: NodeState): NodeBox | null {
    const { parent } = state;
    if (parent === null || !isWithin(parent, this.space)) return null;
    const box = new NodeBox(state, 0);
    return this.#measure(box, parent === this.space ? undefined : matrixWithin(parent, this.space)) ? box : null;
  }

  #markStale(box: NodeBox): void {
    if (box.isStale) return;
    box.isStale = true;
    this.#stale.push(box);
  }

  #branchOf(parent: NodeState): Branch {
    const known = this.#branches.get(parent);
    if (known !== undefined) return known;
    const boxes = new Set<NodeBox>();
    const stopWatching = watchPlaceOnce(parent, this.space, () => {
      this.#branches.delete(parent);
      for (const box of boxes) {
        box.branch = null;
        this.#markStale(box);
      }
    });
    const matrix = isWithin(parent, this.space) ? matrixWithin(parent, this.space) : null;
    const branch = { parent, matrix, boxes, stopWatching };
    this.#branches.set(parent, branch);
    return branch;
  }

  #setBranch(box: NodeBox, branch: Branch | null): void {
    const old = box.branch;
    if (old === branch) return;
    box.branch = branch;
    branch?.boxes.add(box);
    if (!old?.boxes.delete(box) || old.boxes.size > 0) return;
    old.stopWatching();
    this.#branches.delete(old.parent);
  }

  /** Sets the box's edges, and returns whether they are finite. `outer` maps the parent's space to the space. */
  #measure(box: NodeBox, outer: Matrix | undefined): boolean {
    const { state } = box;
    const matrix = localMatrix(state, this.#matrix);
    if (outer !== undefined) matrix.setProduct(outer, matrix);
    const { a, b, c, d, tx, ty } = matrix;
    const { width, height } = state;
    const corners = freeCornersOf(state);
    if (corners === null) {
      box.left = tx + Math.min(0, a * width) + Math.min(0, c * height);
      box.right = tx + Math.max(0, a * width) + Math.max(0, c * height);
      box.bottom = ty + Math.min(0, b * width) + Math.min(0, d * height);
      box.top = ty + Math.max(0, b * width) + Math.max(0, d * height);
    } else {
      const rect = enclose(corners.map((corner) => matrix.apply(corner)));
      [box.left, box.bottom, box.right, box.top] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
    }
    return Number.isFinite(box.left + box.right + box.bottom + box.top);
  }
}
