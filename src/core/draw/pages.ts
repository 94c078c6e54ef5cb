// A drawing order is a linked list of short arrays of slots, as a text editor keeps a long text. Adding or removing a
// quad then touches one page, however many quads there are, and the batcher keeps what it knows about the others.
import type { NodeState } from '../tree/node-state.js';
import { IndexPool, lengthened } from './record-table.js';

const PAGE_SHIFT = 8;
export const PAGE_SIZE = 1 << PAGE_SHIFT;
/** Neighbouring pages are joined if they hold no more than this together. The rest is room for insertions. */
const JOINED_SIZE = (PAGE_SIZE * 3) / 4;
/** An entry whose quad has gone. */
export const HOLE = -1;
/** The place of a slot that is on no page. */
const UNLISTED = 0;

/** A list of slots that grows as needed and is used again and again. */
export class SlotRun {
  slots = new Int32Array(PAGE_SIZE);
  length = 0;

  /** Makes room for that many more. Growing replaces `slots`. */
  reserve(count: number): void {
    if (this.length + count > this.slots.length) this.slots = lengthened(this.slots, 2 * (this.length + count));
  }

  push(slot: number): void {
    this.reserve(1);
    this.slots[this.length++] = slot;
  }
}

export class Page {
  /** Slots from back to front, with holes among them. */
  readonly entries = new Int32Array(PAGE_SIZE);
  length = 0;
  /** The entries that are not holes. */
  count = 0;
  /** Null while the page is not in use. */
  list: PageList | null = null;
  previous: Page | null = null;
  next: Page | null = null;
  /** Set when an entry, its material or whether it is shown has changed. The batcher clears it. */
  stale = true;

  constructor(readonly id: number) {}
}

export class PageList {
  first: Page | null = null;
  /** The slots on all its pages. */
  count = 0;
  /** Some pages may be small enough to be joined. */
  isUntidy = false;
}

/** The pages of all of a director's scopes, and where each slot is on them. */
export class PageTable {
  /** Pages are reused. The first is never in a list, so that a place of 0 can stand for none. */
  readonly byId: Page[] = [];
  /** Set when any page or scope has changed, and cleared by the batcher. */
  stale = true;
  /** The node of each slot that has been listed by its global z. */
  readonly globalMembers = new Map<number, NodeState>();
  /** For each slot, its page's id shifted left by `PAGE_SHIFT`, plus its index on that page. */
  #places = new Int32Array(0);
  readonly #ids = new IndexPool();

  constructor() {
    this.byId.push(new Page(this.#ids.take()));
  }

  reserve(slotCount: number): void {
    this.#places = lengthened(this.#places, slotCount);
  }

  /** Has the slot's page batched again. */
  touch(slot: number): void {
    this.byId[this.#places[slot] >> PAGE_SHIFT].stale = this.stale = true;
  }

  remove(slot: number): void {
    const place = this.#places[slot];
    if (place === UNLISTED) return;
    this.#places[slot] = UNLISTED;
    const page = this.byId[place >> PAGE_SHIFT];
    page.entries[place & (PAGE_SIZE - 1)] = HOLE;
    this.#noteRemovals(page, 1);
  }

  /** Takes the slots out of wherever they are listed. */
  removeAll({ slots, length }: SlotRun): void {
    const places = this.#places;
    for (let index = 0; index < length; ) {
      // Neighbours in the run mostly share a page, whose bookkeeping is then done once.
      const id = places[slots[index]] >> PAGE_SHIFT;
      const page = this.byId[id];
      const { entries } = page;
      const first = index;
      for (; index < length && places[slots[index]] >> PAGE_SHIFT === id; index++) {
        entries[places[slots[index]] & (PAGE_SIZE - 1)] = HOLE;
        places[slots[index]] = UNLISTED;
      }
      if (page.list !== null) this.#noteRemovals(page, index - first);
    }
  }

  clear(list: PageList): void {
    for (let page = list.first; page !== null; page = page.next) {
      for (let index = 0; index < page.length; index++) {
        if (page.entries[index] !== HOLE) this.#places[page.entries[index]] = UNLISTED;
      }
    }
    this.refill(list, null);
  }

  /** Replaces the list's slots with the run's. Every slot that is on the list must be in the run. */
  refill(list: PageList, run: SlotRun | null): void {
    while (list.first !== null) this.#free(list.first);
    list.count = 0;
    this.stale = true;
    if (run !== null) this.insert(list, HOLE, run);
  }

  /** Appends `count` consecutive entries to the run, starting with the slot `first`. */
  copy(first: number, count: number, run: SlotRun): void {
    run.reserve(count);
    const { slots } = run;
    const place = this.#places[first];
    let page = this.byId[place >> PAGE_SHIFT];
    let index = place & (PAGE_SIZE - 1);
    let { length } = run;
    for (const end = length + count; length < end; index++) {
      if (index === page.length) {
        page = page.next as Page;
        index = 0;
      }
      const slot = page.entries[index];
      if (slot !== HOLE) slots[length++] = slot;
    }
    run.length = length;
  }

  /** Lists slots that are on no page, just in front of the slot `after`, or at the back if that is negative. */
  insert(list: PageList, after: number, run: SlotRun): void {
    if (run.length === 0) return;
    list.count += run.length;
    list.isUntidy = this.stale = true;
    const page = after < 0 ? (list.first ?? this.#addPage(list, null)) : this.byId[this.#places[after] >> PAGE_SHIFT];
    this.#cut(page, after < 0 ? 0 : (this.#places[after] & (PAGE_SIZE - 1)) + 1, run);
    this.#append(page, run);
  }

  /** Joins small neighbours, which keeps the number of pages in proportion to the number of slots. */
  tidy(list: PageList, run: SlotRun): void {
    if (!list.isUntidy) return;
    list.isUntidy = false;
    for (let page = list.first; page !== null; page = page.next) {
      for (let { next } = page; next !== null && page.count + next.count <= JOINED_SIZE; { next } = page) {
        run.length = 0;
        this.#cut(page, 0, run);
        this.#cut(next, 0, run);
        this.#free(next);
        this.#append(page, run);
      }
    }
  }

  #noteRemovals(page: Page, count: number): void {
    const list = page.list as PageList;
    page.stale = list.isUntidy = this.stale = true;
    list.count -= count;
    page.count -= count;
    if (page.count === 0) this.#free(page);
  }

  /** Moves the page's entries from `start` on to the end of the run. */
  #cut(page: Page, start: number, run: SlotRun): void {
    for (let index = start; index < page.length; index++) {
      if (page.entries[index] === HOLE) continue;
      run.push(page.entries[index]);
      page.count--;
    }
    page.length = start;
  }

  /** Fills the page up, and then as many new pages behind it as the run needs. */
  #append(firstPage: Page, { slots, length }: SlotRun): void {
    const places = this.#places;
    let page = firstPage;
    for (let taken = 0; taken < length; ) {
      if (page.length === PAGE_SIZE) page = this.#addPage(page.list as PageList, page);
      const count = Math.min(length - taken, PAGE_SIZE - page.length);
      const { entries } = page;
      const firstPlace = page.id << PAGE_SHIFT;
      for (let index = page.length, end = index + count; index < end; index++) {
        const slot = slots[taken++];
        entries[index] = slot;
        places[slot] = firstPlace + index;
      }
      page.length += count;
      page.count += count;
      page.stale = true;
    }
  }

  #addPage(list: PageList, previous: Page | null): Page {
    const id = this.#ids.take();
    this.byId[id] ??= new Page(id);
    const page = this.byId[id];
    page.list = list;
    page.previous = previous;
    page.next = previous === null ? list.first : previous.next;
    if (page.next !== null) page.next.previous = page;
    if (previous === null) list.first = page;
    else previous.next = page;
    return page;
  }

  #free(page: Page): void {
    const { previous, next } = page;
    if (previous === null) (page.list as PageList).first = next;
    else previous.next = next;
    if (next !== null) next.previous = previous;
    page.list = page.previous = page.next = null;
    page.length = page.count = 0;
    this.#ids.give(page.id);
  }
}
