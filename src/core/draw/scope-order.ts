import { AWAITS_LISTING, NO_SLOT, type NodeState, UNKNOWN_COUNT } from '../tree/node-state.js';
import { firstSorted } from '../tree/siblings.js';
import { GlobalOrder } from './global-order.js';
import { lastOwnSlot, pushOwnSlots } from './own-slots.js';
import { PageList, type PageTable, type SlotRun } from './pages.js';

/** Patching stops being quicker than listing everything when more than this share of the quads waits. */
const LARGEST_WAITING_SHARE = 1 / 4;
/** Listing everything costs about as much as this many searches through all the members. */
const SEARCHES_FOR_A_LISTING = 4;
/** So many subtrees are patched in however small the scope is. */
const FEW_WAITING = 32;

/**
 * The drawing order of one scope, hidden members included. It is patched: a subtree that is new or has a new place
 * waits, and just before drawing its slots are moved to just in front of the slot that the tree puts before them.
 */
export class ScopeOrder {
  readonly behind = new GlobalOrder();
  /** The members that have no global z. */
  readonly tree = new PageList();
  readonly inFront = new GlobalOrder();
  /** From back to front. */
  readonly lists: readonly PageList[] = [this.behind.list, this.tree, this.inFront.list];
  /** Everything has to be listed again. That stays so in a game that is never drawn, where nothing needs to wait. */
  listsAll = true;
  readonly #waiting: NodeState[] = [];
  /** Nodes that the searches of this update may still look at, before listing everything is the quicker way. */
  #stepsLeft = 0;

  /** The slots on all its lists. */
  get count(): number {
    return this.behind.list.count + this.tree.count + this.inFront.list.count;
  }

  /** The member's subtree is new, or its place or its own slots have changed. */
  patch(member: NodeState): void {
    if (this.listsAll || member.flags & AWAITS_LISTING) return;
    member.flags |= AWAITS_LISTING;
    if (this.#waiting.push(member) > FEW_WAITING + this.count * LARGEST_WAITING_SHARE) this.listAll();
  }

  /** Whether listing everything is the quicker way to give all of the member's children new places. */
  isDominatedBy(member: NodeState): boolean {
    return member.childCount > FEW_WAITING + this.count * LARGEST_WAITING_SHARE;
  }

  listAll(): void {
    this.listsAll = true;
    for (const member of this.#waiting.splice(0)) if (this.#has(member)) member.flags &= ~AWAITS_LISTING;
  }

  clear(pages: PageTable): void {
    this.listAll();
    pages.clear(this.tree);
    this.behind.clear(pages);
    this.inFront.clear(pages);
  }

  /** `run` is working space. */
  update(owner: NodeState, pages: PageTable, run: SlotRun): void {
    if (this.#waiting.length > 0) this.#placeWaiting(pages, run);
    const { listsAll } = this;
    if (listsAll) {
      this.listsAll = false;
      this.behind.clear(pages);
      this.inFront.clear(pages);
      run.length = 0;
      for (let child = firstSorted(owner); child !== null; child = child.next) this.#collect(child, pages, run);
      pages.refill(this.tree, run);
    }
    pages.tidy(this.tree, run);
    this.behind.update(pages, run, listsAll);
    this.inFront.update(pages, run, listsAll);
  }

  /** A node that waited here may since have stopped running, or have moved to another scope. */
  #has(member: NodeState): boolean {
    return member.stage !== null && member.parent?.group?.scope.order === this;
  }

  #placeWaiting(pages: PageTable, run: SlotRun): void {
    const waiting = this.#waiting;
    this.#stepsLeft = FEW_WAITING * waiting.length + SEARCHES_FOR_A_LISTING * this.count;
    for (const member of waiting) if (this.#has(member) && hasWaitingAncestor(member)) member.flags &= ~AWAITS_LISTING;
    for (const member of waiting) {
      if (member.flags & AWAITS_LISTING && this.#has(member)) this.#place(member, pages, run);
      if (this.#stepsLeft >= 0) continue;
      this.listAll();
      return;
    }
    waiting.length = 0;
  }

  /** Places the member, together with the waiting siblings next to it that are on the same side of their parent. */
  #place(member: NodeState, pages: PageTable, run: SlotRun): void {
    firstSorted(member.parent as NodeState);
    const isBehindParent = member.zIndex < 0;
    let first = member;
    while (waitsOnSide(first.previous, isBehindParent)) first = first.previous;
    run.length = 0;
    for (let each: NodeState | null = first; waitsOnSide(each, isBehindParent); each = each.next) {
      each.flags &= ~AWAITS_LISTING;
      this.#collect(each, pages, run);
    }
    if (run.length === 0) return;
    pages.removeAll(run);
    pages.insert(this.tree, this.#slotBefore(first), run);
  }

  /**
   * Appends the subtree's slots to the run, and hands its members with a global z to their own orders. Returns whether
   * it had none of those. A subtree that has not changed inside is copied from the pages without a walk.
   */
  #collect(state: NodeState, pages: PageTable, run: SlotRun): boolean {
    const { group, listedCount } = state;
    if (listedCount !== UNKNOWN_COUNT) {
      if (listedCount > 0) pages.copy(state.firstListed, listedCount, run);
      return true;
    }
    if (group === null && state.globalZ === 0) {
      if (state.slot !== NO_SLOT) run.push(state.slot);
      return true;
    }
    if (group === null || state.scope !== null) return this.#collectOwn(state, pages, run);
    return this.#collectParent(state, pages, run);
  }

  #collectParent(state: NodeState, pages: PageTable, run: SlotRun): boolean {
    const start = run.length;
    let isWhole = true;
    let child = firstSorted(state);
    for (; child !== null && child.zIndex < 0; child = child.next)
      isWhole = this.#collect(child, pages, run) && isWhole;
    isWhole = this.#collectOwn(state, pages, run) && isWhole;
    for (; child !== null; child = child.next) isWhole = this.#collect(child, pages, run) && isWhole;
    if (isWhole) {
      state.listedCount = run.length - start;
      state.firstListed = run.length > start ? run.slots[start] : NO_SLOT;
    }
    return isWhole;
  }

  #collectOwn(state: NodeState, pages: PageTable, run: SlotRun): boolean {
    const start = run.length;
    pushOwnSlots(state, run);
    if (state.globalZ === 0 || run.length === start) return true;
    while (run.length > start) pages.remove(run.slots[--run.length]);
    (state.globalZ < 0 ? this.behind : this.inFront).arrivals.push(state);
    return false;
  }

  /** The last slot in tree order before the member's subtree, of those that are in their right places. */
  #slotBefore(member: NodeState): number {
    for (let state = member; ; state = state.parent as NodeState) {
      const parent = state.parent as NodeState;
      firstSorted(parent);
      const slot = this.#lastSlotAmong(state.previous, parent.scope === null && state.zIndex >= 0 ? parent : null);
      if (slot !== NO_SLOT || parent.scope !== null) return slot;
    }
  }

  /** Searches back from that sibling. `parent` is given if its own slots are to be searched too, in their turn. */
  #lastSlotAmong(last: NodeState | null, parent: NodeState | null): number {
    let slot = NO_SLOT;
    let sibling = last;
    if (parent !== null) {
      for (; slot === NO_SLOT && sibling !== null && sibling.zIndex >= 0; sibling = sibling.previous) {
        slot = this.#lastSlotOf(sibling);
      }
      if (slot === NO_SLOT && parent.globalZ === 0) slot = lastOwnSlot(parent);
    }
    for (; slot === NO_SLOT && sibling !== null; sibling = sibling.previous) slot = this.#lastSlotOf(sibling);
    return slot;
  }

  #lastSlotOf(state: NodeState): number {
    this.#stepsLeft--;
    if (state.flags & AWAITS_LISTING) return NO_SLOT;
    if (state.group === null || state.scope !== null) return state.globalZ === 0 ? lastOwnSlot(state) : NO_SLOT;
    firstSorted(state);
    return this.#lastSlotAmong(state.lastChild, state);
  }
}

function waitsOnSide(state: NodeState | null, isBehindParent: boolean): state is NodeState {
  return state !== null && (state.flags & AWAITS_LISTING) !== 0 && state.zIndex < 0 === isBehindParent;
}

function hasWaitingAncestor(member: NodeState): boolean {
  for (let state = member.parent; state !== null && state.scope === null; state = state.parent) {
    if (state.flags & AWAITS_LISTING) return true;
  }
  return false;
}
