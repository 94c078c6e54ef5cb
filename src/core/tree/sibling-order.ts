// Keeps a parent's linked list of children in drawing order, at a cost that follows what changed. A child whose place
// may be wrong is only marked as displaced. The list is put right when its order is next read.

import { NearlySorted } from './nearly-sorted.js';
import { CHILDREN_UNSORTED, DISPLACED, LANDMARK, type NodeState, SORTED_BY_Y } from './node-state.js';

/** Once more than this share of the children is displaced, sorting them all is quicker than placing each. */
const LARGEST_DISPLACED_SHARE = 1 / 8;
/** So many displaced children are placed one by one however few siblings they have. */
const FEW_CHILDREN = 8;
/** A search that walks past this many siblings leaves a landmark for later searches. */
const LANDMARK_SPACING = 32;

/** Below 0 if `a` is drawn before its sibling `b`. No two siblings are equal. */
export const compareSiblings = (a: NodeState, b: NodeState): number =>
  a.zIndex - b.zIndex || (a.flags & SORTED_BY_Y ? b.pose.y - a.pose.y : 0) || a.arrival - b.arrival;

/** Links the child into its parent's list behind `previous`, or at the start if that is null. */
export function insertAfter(parent: NodeState, previous: NodeState | null, child: NodeState): void {
  const next = previous === null ? parent.firstChild : previous.next;
  parent.sorter?.noteEdit();
  child.previous = previous;
  child.next = next;
  if (previous === null) parent.firstChild = child;
  else previous.next = child;
  if (next === null) parent.lastChild = child;
  else next.previous = child;
}

export function takeOut(parent: NodeState, child: NodeState): void {
  const { previous, next } = child;
  if (previous === null) parent.firstChild = next;
  else previous.next = next;
  if (next === null) parent.lastChild = previous;
  else next.previous = previous;
  parent.sorter?.noteEdit();
  if (child.flags & (DISPLACED | LANDMARK)) parent.sorter?.forget(child);
  child.flags &= ~(DISPLACED | LANDMARK);
}

/** A parent has one from the first time that its children are out of order. */
export class SiblingSorter {
  /** So many children are displaced that they are no longer marked, and all will be sorted. */
  sortsAll = false;
  /** The drawing order has heard that all will be sorted. */
  isReported = false;
  /** Changes of place since the last sort, and whether there were too many before that sort to place one by one. */
  #changeCount = 0;
  #wasBusy = false;
  readonly #displaced = new Set<NodeState>();
  /** Some of the children, in order. A binary search among them starts the walk to a child's new place. */
  readonly #landmarks: NodeState[] = [];
  #nearlySorted: NearlySorted | null = null;
  readonly #parent: NodeState;

  constructor(parent: NodeState) {
    this.#parent = parent;
  }

  displace(child: NodeState): void {
    if (child.flags & DISPLACED) return;
    this.#changeCount++;
    if (this.sortsAll) return;
    const parent = this.#parent;
    parent.flags |= CHILDREN_UNSORTED;
    child.flags |= DISPLACED;
    if (this.#displaced.add(child).size > (this.#wasBusy ? FEW_CHILDREN : this.#mostDisplaced)) this.displaceAll();
  }

  /** Whether a change to a child's place needs no more than this call, which is so once all are to be sorted and listed. */
  takesAnyChange(): boolean {
    const { stage } = this.#parent;
    if (!this.isReported || stage === null) return false;
    stage.orderVersion++;
    this.#changeCount++;
    return true;
  }

  displaceAll(): void {
    const parent = this.#parent;
    parent.flags |= CHILDREN_UNSORTED;
    this.sortsAll = true;
    for (const child of this.#displaced) child.flags &= ~DISPLACED;
    for (const landmark of this.#landmarks) landmark.flags &= ~LANDMARK;
    this.#displaced.clear();
    this.#landmarks.length = 0;
  }

  /** Call it when a child is put into the list or taken out. */
  noteEdit(): void {
    this.#nearlySorted?.forgetChildren();
  }

  forget(child: NodeState): void {
    this.#displaced.delete(child);
    if (child.flags & LANDMARK) this.#landmarks.splice(this.#landmarks.indexOf(child), 1);
  }

  sort(): void {
    const parent = this.#parent;
    parent.flags &= ~CHILDREN_UNSORTED;
    this.#wasBusy = this.#changeCount > this.#mostDisplaced;
    this.#changeCount = 0;
    if (this.sortsAll) {
      this.sortsAll = this.isReported = false;
      this.#nearlySorted ??= new NearlySorted(compareSiblings);
      this.#nearlySorted.sortChildren(parent);
      return;
    }
    // With every displaced child taken out, the rest of the list is in order and can be searched.
    const homeless = [...this.#displaced];
    for (const child of homeless) takeOut(parent, child);
    for (const child of homeless) insertAfter(parent, this.#lastBefore(child), child);
  }

  get #mostDisplaced(): number {
    return FEW_CHILDREN + this.#parent.childCount * LARGEST_DISPLACED_SHARE;
  }

  /** The last child in the list that is drawn before this one. */
  #lastBefore(child: NodeState): NodeState | null {
    const landmarks = this.#landmarks;
    let low = 0;
    for (let high = landmarks.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (compareSiblings(landmarks[middle], child) < 0) low = middle + 1;
      else high = middle;
    }
    let previous = low === 0 ? null : landmarks[low - 1];
    let next = previous === null ? this.#parent.firstChild : previous.next;
    for (let steps = 1; next !== null && compareSiblings(next, child) < 0; steps++) {
      if (steps % LANDMARK_SPACING === 0) {
        next.flags |= LANDMARK;
        landmarks.splice(low++, 0, next);
      }
      previous = next;
      next = next.next;
    }
    return previous;
  }
}

export function sorterOf(parent: NodeState): SiblingSorter {
  parent.sorter ??= new SiblingSorter(parent);
  return parent.sorter;
}
