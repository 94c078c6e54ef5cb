import { compareDrawingOrder } from '../tree/front-to-back.js';
import { NO_SLOT, type NodeState } from '../tree/node-state.js';
import { lastOwnSlot, pushOwnSlots } from './own-slots.js';
import { PageList, type PageTable, type SlotRun } from './pages.js';

/** The order of a scope's members whose global z has one sign. */
export class GlobalOrder {
  readonly list = new PageList();
  /** Members that have to be placed. Their slots are on no page. */
  readonly arrivals: NodeState[] = [];
  /** The members on the pages, in order. Those that have left since the last update are still here. */
  #members: NodeState[] = [];
  #countAfterUpdate = 0;

  clear(pages: PageTable): void {
    pages.clear(this.list);
    this.#members.length = this.arrivals.length = this.#countAfterUpdate = 0;
  }

  /** With `isInTreeOrder`, the arrivals came in tree order, so a stable sort breaks their ties. */
  update(pages: PageTable, run: SlotRun, isInTreeOrder: boolean): void {
    const { list, arrivals } = this;
    if (arrivals.length === 0 && list.count === this.#countAfterUpdate) return;
    const staying = this.#members.filter((member) => {
      const slot = lastOwnSlot(member);
      return slot !== NO_SLOT && pages.listOf(slot) === list;
    });
    const merged: NodeState[] = [];
    let next = 0;
    for (const arrival of arrivals.sort(isInTreeOrder ? (a, b) => a.globalZ - b.globalZ : compareDrawingOrder)) {
      for (const end = placeAmong(staying, next, arrival); next < end; next++) merged.push(staying[next]);
      run.length = 0;
      pushOwnSlots(arrival, run);
      pages.insert(list, merged.length === 0 ? NO_SLOT : lastOwnSlot(merged[merged.length - 1]), run);
      merged.push(arrival);
    }
    this.#members = merged.concat(staying.slice(next));
    arrivals.length = 0;
    this.#countAfterUpdate = list.count;
    pages.tidy(list, run);
  }
}

/** The index of the first of the sorted members, from `start` on, that is drawn after the arrival. */
function placeAmong(members: readonly NodeState[], start: number, arrival: NodeState): number {
  let low = start;
  for (let high = members.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (compareDrawingOrder(members[middle], arrival) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
