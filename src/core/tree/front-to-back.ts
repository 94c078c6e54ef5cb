import type { Ordering } from './listener-list.js';
import type { NodeState } from './node-state.js';
import { compareSiblings } from './sibling-order.js';

function depthOf(state: NodeState): number {
  let depth = 0;
  for (let ancestor = state.parent; ancestor !== null; ancestor = ancestor.parent) depth++;
  return depth;
}

/** The nearest ancestor that has a scope. */
function scopeOwnerOf(state: NodeState): NodeState | null {
  let owner = state.parent;
  while (owner !== null && owner.scope === null) owner = owner.parent;
  return owner;
}

function scopeDepthOf(state: NodeState): number {
  const owner = scopeOwnerOf(state);
  return owner === null ? 0 : 1 + scopeDepthOf(owner);
}

/** Compares two members of one scope by the tree alone. A parent is in front of its children whose z is below 0. */
function compareInTree(first: NodeState, second: NodeState): number {
  let [a, b] = [first, second];
  for (let lead = depthOf(a) - depthOf(b); lead !== 0; lead -= Math.sign(lead)) {
    if (a.parent === b) return a.zIndex < 0 ? -1 : 1;
    if (b.parent === a) return b.zIndex < 0 ? 1 : -1;
    if (lead > 0) a = a.parent as NodeState;
    else b = b.parent as NodeState;
  }
  while (a.parent !== b.parent) [a, b] = [a.parent as NodeState, b.parent as NodeState];
  return compareSiblings(a, b);
}

/** Below 0 if `first` is drawn before `second`. It reads only their ancestors, however large the scene is. */
export function compareDrawingOrder(first: NodeState, second: NodeState): number {
  if (first.parent === second.parent) return first.globalZ - second.globalZ || compareSiblings(first, second);
  // What is inside a nested scope is drawn as a unit, just after the scope's owner.
  const lead = scopeDepthOf(first) - scopeDepthOf(second);
  const [firstOwner, secondOwner] = [scopeOwnerOf(first), scopeOwnerOf(second)];
  if (firstOwner === secondOwner) return first.globalZ - second.globalZ || compareInTree(first, second);
  const a = lead >= 0 ? (firstOwner as NodeState) : first;
  const b = lead <= 0 ? (secondOwner as NodeState) : second;
  return a === b ? lead : compareDrawingOrder(a, b);
}

function compareOwners(a: NodeState | null, b: NodeState | null): number {
  return a === null || b === null ? Number(a !== null) - Number(b !== null) : compareDrawingOrder(a, b);
}

/** The order of all input: by priority; then nodes from front to back; then listeners without a node. */
export const frontToBack: Ordering = (subscriptions) =>
  subscriptions.sort((a, b) => a.priority - b.priority || compareOwners(b.owner, a.owner) || a.sequence - b.sequence);
