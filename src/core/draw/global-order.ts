import { compareDrawingOrder } from '../tree/front-to-back.js';
import { NO_SLOT, type NodeState } from '../tree/node-state.js';
import { pushOwnSlots } from './own-slots.js';
import { HOLE, type Page, PageList, type PageTable, type SlotRun } from './pages.js';

/** The order of a scope's members whose global z has one sign. */
export class GlobalOrder {
  readonly list = new PageList();
  /** Members that have to be placed. Their slots are on no page. */
  readonly arrivals: NodeState[] = [];

  clear(pages: PageTable): void {
    pages.clear(this.list);
    this.arrivals.length = 0;
  }

  /** With `isInTreeOrder`, the arrivals came in tree order, so a stable sort breaks their ties. */
  update(pages: PageTable, run: SlotRun, isInTreeOrder: boolean): void {
    const { list, arrivals } = this;
    if (arrivals.length > 0) {
      arrivals.sort(isInTreeOrder ? (a, b) => a.globalZ - b.globalZ : compareDrawingOrder);
      const listed: Page[] = [];
      for (let page = list.first; page !== null; page = page.next) listed.push(page);
      // All the places are found before the first insertion changes the pages.
      const places = arrivals.map((arrival) => lastSlotBefore(arrival, listed, pages.globalMembers));
      run.length = 0;
      for (const [index, arrival] of arrivals.entries()) {
        const start = run.length;
        pushOwnSlots(arrival, run);
        for (let each = start; each < run.length; each++) pages.globalMembers.set(run.slots[each], arrival);
        if (places[index + 1] === places[index]) continue;
        pages.insert(list, places[index], run);
        run.length = 0;
      }
      arrivals.length = 0;
    }
    pages.tidy(list, run);
  }
}

/** The last index below `count` for which the test holds, or −1. It must hold up to some index and not after. */
function lastWhere(count: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function lastSlotBefore(arrival: NodeState, pages: readonly Page[], members: ReadonlyMap<number, NodeState>): number {
  // A hole counts as the next slot on its page.
  const isBefore = ({ entries, length }: Page, start: number): boolean => {
    let index = start;
    while (index < length && entries[index] === HOLE) index++;
    return index < length && compareDrawingOrder(members.get(entries[index]) as NodeState, arrival) < 0;
  };
  const pageIndex = lastWhere(pages.length, (index) => isBefore(pages[index], 0));
  if (pageIndex < 0) return NO_SLOT;
  const page = pages[pageIndex];
  return page.entries[lastWhere(page.length, (index) => isBefore(page, index))];
}
