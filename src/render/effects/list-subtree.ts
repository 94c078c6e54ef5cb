import { pushOwnSlots } from '../../core/draw/own-slots.js';
import { SlotRun } from '../../core/draw/pages.js';
import { HIDDEN, type NodeState } from '../../core/tree/node-state.js';
import { firstSorted } from '../../core/tree/siblings.js';

/** The sorted children of a node. */
export function membersOf(owner: NodeState): NodeState[] {
  const members: NodeState[] = [];
  for (let child = firstSorted(owner); child !== null; child = child.next) members.push(child);
  return members;
}

/**
 * The slots that sorted siblings and their subtrees draw, from back to front, with a marker for each nested scope. It
 * walks the tree, and so suits any nodes: also those that are culled, or that a hidden ancestor hides in the scene.
 */
export function listSubtrees(siblings: readonly NodeState[]): Int32Array {
  const inTreeOrder: NodeState[] = [];
  const visit = (state: NodeState): void => {
    if (state.flags & HIDDEN || state.stage === null) return;
    let child = state.scope === null ? firstSorted(state) : null;
    for (; child !== null && child.zIndex < 0; child = child.next) visit(child);
    inTreeOrder.push(state);
    for (; child !== null; child = child.next) visit(child);
  };
  for (const sibling of siblings) visit(sibling);
  const run = new SlotRun();
  for (const state of inTreeOrder.sort((a, b) => a.globalZ - b.globalZ)) pushOwnSlots(state, run);
  return run.slots.subarray(0, run.length);
}
