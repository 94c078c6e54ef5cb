import { type NodeState, SORTS_BY_Y } from './node-state.js';

/** Past this many shifts for each child, insertion sort would be slower than the general sort. */
const MOST_SHIFTS_FOR_A_CHILD = 100;

/**
 * Sorts all of a parent's children. From one frame to the next each moves only a few places, so this is an insertion
 * sort, on copies of the sort keys that lie side by side in memory.
 */
export class NearlySorted {
  readonly #children: (NodeState | null)[] = [];
  /** Indices into `#children`, and in the same places the two keys by which they are sorted. */
  #indices = new Int32Array(0);
  #zIndices = new Float64Array(0);
  #tieBreakers = new Float64Array(0);
  readonly #compare: (a: NodeState, b: NodeState) => number;

  constructor(compare: (a: NodeState, b: NodeState) => number) {
    this.#compare = compare;
  }

  sortChildren(parent: NodeState): void {
    const count = parent.childCount;
    if (count > this.#indices.length || count * 4 < this.#indices.length) this.#resize(2 * count);
    const children = this.#children as NodeState[];
    if (!this.#insertEach(parent)) {
      children.length = 0;
      for (let child = parent.firstChild; child !== null; child = child.next) children.push(child);
      children.sort(this.#compare);
      for (let index = 0; index < count; index++) this.#indices[index] = index;
    }
    this.#relink(parent);
    // A child that is removed later must not be kept alive from here.
    this.#children.fill(null);
  }

  /** Returns false if it gave up, because the children were far from sorted. */
  #insertEach(parent: NodeState): boolean {
    const children = this.#children as NodeState[];
    const indices = this.#indices;
    const zIndices = this.#zIndices;
    const tieBreakers = this.#tieBreakers;
    const isByY = (parent.flags & SORTS_BY_Y) !== 0;
    let shiftsLeft = MOST_SHIFTS_FOR_A_CHILD * parent.childCount;
    let count = 0;
    for (let child = parent.firstChild; child !== null; child = child.next, count++) {
      const { zIndex } = child;
      const tieBreaker = isByY ? -child.pose.y : child.arrival;
      let place = count;
      for (; place > 0; place--) {
        const otherZ = zIndices[place - 1];
        const otherTieBreaker = tieBreakers[place - 1];
        if (otherZ < zIndex) break;
        if (otherZ === zIndex) {
          if (otherTieBreaker < tieBreaker) break;
          if (otherTieBreaker === tieBreaker && children[indices[place - 1]].arrival < child.arrival) break;
        }
        zIndices[place] = otherZ;
        tieBreakers[place] = otherTieBreaker;
        indices[place] = indices[place - 1];
      }
      zIndices[place] = zIndex;
      tieBreakers[place] = tieBreaker;
      indices[place] = count;
      children[count] = child;
      shiftsLeft -= count - place;
      if (shiftsLeft < 0) return false;
    }
    return true;
  }

  #relink(parent: NodeState): void {
    const children = this.#children as NodeState[];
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

  #resize(capacity: number): void {
    this.#children.length = 0;
    this.#indices = new Int32Array(capacity);
    this.#zIndices = new Float64Array(capacity);
    this.#tieBreakers = new Float64Array(capacity);
  }
}
