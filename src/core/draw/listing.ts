import { type NodeState, UNKNOWN_COUNT } from '../tree/node-state.js';

/** Notes that the order inside the parent's subtree has changed, and so inside its ancestors' too. */
export function forgetListing(innermost: NodeState | null): void {
  // The owner of a scope never has a count, so this ends there.
  for (let state = innermost; state !== null && state.listedCount !== UNKNOWN_COUNT; state = state.parent) {
    state.listedCount = UNKNOWN_COUNT;
  }
}
