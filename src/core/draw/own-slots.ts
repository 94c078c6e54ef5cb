// A node's own slots, in drawing order: its quad or its quad list, and then the marker of its scope. Its children's
// slots are not among them.
import { NO_SLOT, type NodeState } from '../tree/node-state.js';
import type { SlotRun } from './pages.js';

export function pushOwnSlots({ slot, quads, scope }: NodeState, run: SlotRun): void {
  if (slot !== NO_SLOT) run.push(slot);
  if (quads !== null) for (const each of quads.slots) run.push(each);
  if (scope !== null && scope.marker !== NO_SLOT) run.push(scope.marker);
}

/** `NO_SLOT` if the node has none. */
export function lastOwnSlot({ slot, quads, scope }: NodeState): number {
  if (scope !== null && scope.marker !== NO_SLOT) return scope.marker;
  return quads?.slots.at(-1) ?? slot;
}
