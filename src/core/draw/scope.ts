import type { Point } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { CHILDREN_UNSORTED, HIDDEN, NO_SLOT, type NodeState } from '../tree/node-state.js';
import { firstSorted } from '../tree/siblings.js';

const INITIAL_ENTRIES = 16;
/** An entry whose quad has gone. No nested scope has so high an index. */
const HOLE = -0x80000000;
/** How far from the end a new quad may be inserted. Further back, a rebuild is cheaper than many insertions. */
const LONGEST_TAIL = 64;

/** Changes how a scope is drawn. The renderer's `PassEffect` adds the drawing itself. */
export interface ScopeEffect {
  /** Whether the effect cuts the children away at that point of world space. */
  hides(point: Point): boolean;
}

/** A leaf that is drawn in tree order, in front of its parent. */
const isPlainLeaf = (state: NodeState): boolean =>
  state.group === null && state.slot !== NO_SLOT && state.globalZ === 0 && state.zIndex >= 0 && !(state.flags & HIDDEN);

/**
 * The children of one node, drawn as a unit: under one view matrix, with an order that is rebuilt on its own, and with
 * global z acting only inside. Every scene has one, and so has each clip and shaded subtree. The owning node's own
 * picture is drawn just before its scope.
 */
export class Scope {
  /** Applied to the children before the owner's own transform. A camera is this matrix. */
  readonly view = new Matrix();
  /** From the owner's space to the space of the scope around it. */
  readonly placement = new Matrix();
  effect: ScopeEffect | null = null;
  /** Back to front: a slot, or `~index` of a scope in `nested`. */
  entries = new Int32Array(INITIAL_ENTRIES);
  length = 0;
  readonly nested: NodeState[] = [];
  stale = true;
  #holes = 0;
  /** Members with a global z, met during a rebuild. */
  readonly #withGlobalZ: NodeState[] = [];

  /**
   * Brings `entries` up to date with the subtrees of `first` and its later siblings, and writes each slot's index in
   * `entries` to `places`.
   */
  update(first: NodeState | null, places: Int32Array): void {
    if (this.stale) {
      this.forget();
      this.stale = false;
      this.#visitSiblings(first, false);
      if (this.#withGlobalZ.length > 0) this.#placeByGlobalZ();
    } else if (this.#holes === 0) {
      return;
    }
    this.#closeHoles(0, places);
  }

  /** Lists a new member. Walking the tree is the costliest part of a frame, so a leaf is patched in if possible. */
  add(state: NodeState, places: Int32Array): void {
    const { previous } = state;
    const after =
      previous !== null && isPlainLeaf(previous) && isPlainLeaf(state) ? this.#placeOf(previous.slot, places) : -1;
    if (after < 0 || this.length - after > LONGEST_TAIL || (state.parent as NodeState).flags & CHILDREN_UNSORTED) {
      this.stale = true;
      return;
    }
    this.#push(HOLE);
    const { entries } = this;
    for (let place = this.length - 1; place > after + 1; place--) entries[place] = entries[place - 1];
    entries[after + 1] = state.slot;
    this.#closeHoles(after + 1, places);
  }

  remove(slot: number, places: Int32Array): void {
    const place = this.#placeOf(slot, places);
    if (place < 0) return;
    this.entries[place] = HOLE;
    // Holes must not pile up while nothing is drawn.
    if (++this.#holes * 2 > this.length) this.stale = true;
  }

  /** Empties the list and marks it stale, so that a removed member can be garbage collected. */
  forget(): void {
    this.length = this.#holes = this.nested.length = 0;
    this.stale = true;
  }

  /** −1 if the slot is not listed, or the list is out of date. */
  #placeOf(slot: number, places: Int32Array): number {
    const place = places[slot];
    return !this.stale && place < this.length && this.entries[place] === slot ? place : -1;
  }

  #closeHoles(start: number, places: Int32Array): void {
    const { entries, length } = this;
    let kept = start;
    for (let index = start; index < length; index++) {
      const entry = entries[index];
      if (entry === HOLE) continue;
      if (entry >= 0) places[entry] = kept;
      entries[kept++] = entry;
    }
    this.#holes -= length - kept;
    this.length = kept;
  }

  /** Returns the sibling at which it stopped. */
  #visitSiblings(first: NodeState | null, onlyBehindParent: boolean): NodeState | null {
    let state = first;
    for (; state !== null && !(onlyBehindParent && state.zIndex >= 0); state = state.next) {
      if (state.flags & HIDDEN) continue;
      if (state.group !== null) this.#visitParent(state);
      else if (state.globalZ !== 0) this.#withGlobalZ.push(state);
      else if (state.slot !== NO_SLOT) this.#push(state.slot);
    }
    return state;
  }

  #visitParent(state: NodeState): void {
    const inFront = state.scope === null ? this.#visitSiblings(firstSorted(state), true) : null;
    if (state.globalZ !== 0) this.#withGlobalZ.push(state);
    else this.#pushMember(state);
    this.#visitSiblings(inFront, false);
  }

  #placeByGlobalZ(): void {
    const sorted = this.#withGlobalZ.sort((a, b) => a.globalZ - b.globalZ);
    const treeOrderCount = this.length;
    let index = 0;
    for (; index < sorted.length && sorted[index].globalZ < 0; index++) this.#pushMember(sorted[index]);
    if (this.length > treeOrderCount) {
      // Members with a negative global z were appended, and belong at the start.
      const behind = this.entries.slice(treeOrderCount, this.length);
      this.entries.copyWithin(behind.length, 0, treeOrderCount);
      this.entries.set(behind);
    }
    for (; index < sorted.length; index++) this.#pushMember(sorted[index]);
    sorted.length = 0;
  }

  #pushMember(state: NodeState): void {
    if (state.slot !== NO_SLOT) this.#push(state.slot);
    if (state.quads !== null) for (const slot of state.quads.slots) this.#push(slot);
    if (state.scope !== null) this.#push(~(this.nested.push(state) - 1));
  }

  #push(entry: number): void {
    if (this.length === this.entries.length) this.#grow();
    this.entries[this.length++] = entry;
  }

  #grow(): void {
    const entries = new Int32Array(this.length * 2);
    entries.set(this.entries);
    this.entries = entries;
  }
}
