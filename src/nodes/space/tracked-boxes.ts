import type { NodeState } from '../../core/tree/node-state.js';
import { isWithin } from '../../core/tree/siblings.js';
import { matrixWithin } from '../../core/tree/transform.js';
import { followNode, watchPlaceOnce } from '../../core/tree/watch-node.js';
import { Matrix } from '../../math/matrix.js';
import { BoxNumbers } from './box-numbers.js';
import { LooseGrid } from './loose-grid.js';
import { FRESH, MOVED, NodeBox } from './node-box.js';

export interface Edges {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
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
  /** The branch of each box whose parent is not the space itself. */
  readonly #branchOfBox = new Map<NodeBox, Branch>();
  readonly #numbers = new BoxNumbers();
  readonly #matrix = new Matrix();
  #nextSequence = 0;

  constructor(
    readonly space: NodeState,
    cellSize: number,
  ) {
    this.grid = new LooseGrid(cellSize);
  }

  track(state: NodeState): NodeBox {
    const box = new NodeBox(this.#numbers, this.#stale, state, this.#nextSequence++);
    box.stopWatching = followNode(state, box);
    box.noteChange();
    return box;
  }

  untrack(box: NodeBox): void {
    box.stopWatching?.();
    box.stopWatching = null;
    this.#setBranch(box, null);
    this.grid.remove(box);
    this.#numbers.returnRow(box.row);
    // An index that is filled and emptied but never asked must not keep its old nodes.
    if (box.staleness !== FRESH && this.#stale.length > 2 * this.grid.count) this.refresh();
  }

  refresh(): void {
    const stale = this.#stale;
    for (let box = stale.pop(); box !== undefined; box = stale.pop()) {
      const hasOnlyMoved = box.staleness === MOVED;
      box.staleness = FRESH;
      if (box.stopWatching === null) continue;
      if (hasOnlyMoved || this.#measure(box)) this.grid.place(box);
      else this.grid.remove(box);
    }
  }

  /** The box of any node, or null if the node is not inside the space. */
  edgesOf(state: NodeState): Edges | null {
    const { parent } = state;
    if (parent === null || !isWithin(parent, this.space)) return null;
    const box = new NodeBox(this.#numbers, this.#stale, state, 0);
    box.measure(parent === this.space ? undefined : matrixWithin(parent, this.space), this.#matrix);
    const { left, bottom, right, top } = box;
    this.#numbers.returnRow(box.row);
    return Number.isFinite(left + bottom + right + top) ? { left, bottom, right, top } : null;
  }

  /** Returns whether the node is inside the space. */
  #measure(box: NodeBox): boolean {
    const { parent } = box.state;
    box.isDirect = parent === this.space;
    const branch = parent === null || box.isDirect ? null : this.#branchOf(parent);
    this.#setBranch(box, branch);
    if (parent === null || branch?.matrix === null) return false;
    box.measure(branch?.matrix, this.#matrix);
    return true;
  }

  #branchOf(parent: NodeState): Branch {
    const known = this.#branches.get(parent);
    if (known !== undefined) return known;
    const boxes = new Set<NodeBox>();
    const stopWatching = watchPlaceOnce(parent, this.space, () => {
      this.#branches.delete(parent);
      for (const box of boxes) {
        this.#branchOfBox.delete(box);
        box.noteChange();
      }
    });
    const matrix = isWithin(parent, this.space) ? matrixWithin(parent, this.space) : null;
    const branch = { parent, matrix, boxes, stopWatching };
    this.#branches.set(parent, branch);
    return branch;
  }

  #setBranch(box: NodeBox, branch: Branch | null): void {
    const old = this.#branchOfBox.get(box) ?? null;
    if (old === branch) return;
    if (branch === null) this.#branchOfBox.delete(box);
    else this.#branchOfBox.set(box, branch);
    branch?.boxes.add(box);
    if (!old?.boxes.delete(box) || old.boxes.size > 0) return;
    old.stopWatching();
    this.#branches.delete(old.parent);
  }
}
