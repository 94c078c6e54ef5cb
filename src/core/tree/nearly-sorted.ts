import { type NodeState, type Pose, SORTS_BY_Y } from './node-state.js';

/** Past this many shifts for each child, insertion sort would be slower than the general sort. */
const MOST_SHIFTS_FOR_A_CHILD = 100;

/**
 * Sorts all of a parent's children. From one frame to the next each moves only a few places, so this is an insertion
 * sort, on copies of the sort keys that lie side by side in memory.
 */
export class NearlySorted {
  /** The children in some fixed order, or null if they have changed. An array lets the processor fetch many at once. */
  #children: NodeState[] | null = null;
  /** The poses of `#children`, for a sort by y. */
  #poses: Pose[] | null = null;
  /** Indices into `#children` in the order of the last sort, and in the same places the two keys of this sort. */
  #indices = new Int32Array(0);
  #zIndices = new Float64Array(0);
  #tieBreakers = new Float64Array(0);
  readonly #compare: (a: NodeState, b: NodeState) => number;

  constructor(compare: (a: NodeState, b: NodeState) => number) {
    this.#compare = compare;
  }

  forgetChildren(): void {
    this.#children = this.#poses = null;
  }

  sortChildren(parent: NodeState): void {
    this.#children ??= this.#listChildren(parent);
    const children = this.#children;
    this.#copyKeys(children, (parent.flags & SORTS_BY_Y) !== 0);
    if (!this.#insertEach(children)) {
      children.sort(this.#compare);
      this.#poses = null;
      this.#resetIndices(children.length);
    }
    this.#relink(parent, children);
  }

  #listChildren(parent: NodeState): NodeState[] {
    const children = new Array<NodeState>(parent.childCount);
    for (let child = parent.firstChild, index = 0; child !== null; child = child.next) children[index++] = child;
    this.#resetIndices(children.length);
    return children;
  }

  #resetIndices(count: number): void {
    if (count > this.#indices.length || count * 4 < this.#indices.length) {
      this.#indices = new Int32Array(2 * count);
      this.#zIndices = new Float64Array(2 * count);
      this.#tieBreakers = new Float64Array(2 * count);
    }
    for (let index = 0; index < count; index++) this.#indices[index] = index;
  }

  #copyKeys(children: readonly NodeState[], isByY: boolean): void {
    const indices = this.#indices;
    const zIndices = this.#zIndices;
    const tieBreakers = this.#tieBreakers;
    this.#poses = isByY ? (this.#poses ?? children.map((child) => child.pose)) : null;
    const poses = this.#poses;
    for (let place = 0; place < children.length; place++) {
      const index = indices[place];
      zIndices[place] = children[index].zIndex;
      tieBreakers[place] = poses === null ? children[index].arrival : -poses[index].y;
    }
  }

  /** Returns false if it gave up, because the children were far from sorted. */
  #insertEach(children: readonly NodeState[]): boolean {
    const indices = this.#indices;
    const zIndices = this.#zIndices;
    const tieBreakers = this.#tieBreakers;
    let shiftsLeft = MOST_SHIFTS_FOR_A_CHILD * children.length;
    for (let count = 0; count < children.length; count++) {
      const index = indices[count];
      const zIndex = zIndices[count];
      const tieBreaker = tieBreakers[count];
      let place = count;
      for (; place > 0; place--) {
        const otherZ = zIndices[place - 1];
        const otherTieBreaker = tieBreakers[place - 1];
        if (otherZ < zIndex) break;
        if (otherZ === zIndex) {
          if (otherTieBreaker < tieBreaker) break;
          if (otherTieBreaker === tieBreaker && children[indices[place - 1]].arrival < children[index].arrival) break;
        }
        zIndices[place] = otherZ;
        tieBreakers[place] = otherTieBreaker;
        indices[place] = indices[place - 1];
      }
      zIndices[place] = zIndex;
      tieBreakers[place] = tieBreaker;
      indices[place] = index;
      shiftsLeft -= count - place;
      if (shiftsLeft < 0) return false;
    }
    return true;
  }

  #relink(parent: NodeState, children: readonly NodeState[]): void {
    const indices = this.#indices;
    let previous: NodeState | null = null;
    for (let place = 0; place < parent.childCount; place++) {
      const child = children[indices[place]];
      child.previous = previous;
      if (previous === null) parent.firstChild = child;
      else previous.next = child;
      previous = child;
    }
    if (previous !== null) previous.next = null;
    parent.lastChild = previous;
  }
}
