// Tells the drawing order, and the order of input, about changes of place and of visibility.
import { AWAITS_LISTING, HIDDEN, NO_SLOT, type NodeState, setFlag, UNKNOWN_COUNT, UNSEEN } from '../tree/node-state.js';
import { displace } from '../tree/siblings.js';
import type { DrawRecords } from './draw-records.js';
import { forgetListing } from './listing.js';

/** Has a running node's subtree put into the drawing order afresh, after a change to its place or its own slots. */
export function relist(state: NodeState, records: DrawRecords): void {
  state.listedCount = UNKNOWN_COUNT;
  patchPlace(state, records);
}

function patchPlace(state: NodeState, records: DrawRecords): void {
  const { parent } = state;
  records.pages.stale = true;
  if (parent === null || parent.group === null) return;
  forgetListing(parent);
  const { sorter, scope } = parent;
  const { order } = parent.group.scope;
  const isParentWaiting = scope === null && (parent.flags & AWAITS_LISTING) !== 0;
  if (!sorter?.sortsAll) {
    if (!isParentWaiting) order.patch(state);
    return;
  }
  // Once all the siblings are to be sorted, they are listed together.
  sorter.isReported = true;
  if (scope !== null || order.isDominatedBy(parent)) order.listAll();
  else if (!isParentWaiting) patchPlace(parent, records);
}

/** Call it after a change to anything by which siblings are sorted. */
export function syncPlaceAmongSiblings(state: NodeState): void {
  const { parent, stage } = state;
  if (parent === null || parent.sorter?.takesAnyChange()) return;
  displace(parent, state);
  if (stage === null) return;
  patchPlace(state, stage.records);
  if (state.firstChild !== null || state.subscriptions !== null) stage.orderVersion++;
}

export function syncGlobalZ(state: NodeState): void {
  const { stage } = state;
  if (stage === null) return;
  relist(state, stage.records);
  if (state.subscriptions !== null || state.scope !== null) stage.orderVersion++;
}

/** Whether an ancestor in the same scope is hidden. A hidden scope is left out as a unit. */
export function inheritsUnseen({ parent }: NodeState): boolean {
  return parent !== null && parent.scope === null && (parent.flags & UNSEEN) !== 0;
}

/** Call it after a change of `visible`. Hidden quads keep their places in the order, and are only marked. */
export function syncVisibility(state: NodeState): void {
  const { stage, slot, quads, scope } = state;
  const isUnseen = (state.flags & HIDDEN) !== 0 || inheritsUnseen(state);
  if (stage === null || isUnseen === ((state.flags & UNSEEN) !== 0)) return;
  const { records } = stage;
  setFlag(state, UNSEEN, isUnseen);
  if (slot !== NO_SLOT) records.setHidden(slot, isUnseen);
  if (quads !== null) for (const each of quads.slots) records.setHidden(each, isUnseen);
  if (scope !== null) records.setHidden(scope.marker, isUnseen);
  else for (let child = state.firstChild; child !== null; child = child.next) syncVisibility(child);
}
