import type { Ordering } from './listener-list.js';
import type { NodeState } from './node-state.js';

/** The (z, arrival) of a node among its own children: after those with a negative z, and before the rest. */
const OWN_PLACE = [0, -1];

/**
 * A sort key for drawing order. For each enclosing scope, outermost first, it holds the member's global z, and then (z,
 * arrival) for each step down to that member. It reads only ancestors, so nodes that do not listen cost nothing.
 */
function drawingKey(state: NodeState): number[] {
  const steps: number[] = [];
  let top = state;
  for (; top.parent !== null; top = top.parent) {
    steps.unshift(top.zIndex, top.arrival);
    if (top.parent.scope !== null) break;
  }
  const outer = top.parent === null ? [] : drawingKey(top.parent);
  return outer.concat(state.globalZ, steps, OWN_PLACE);
}

function compareKeys(first: readonly number[], second: readonly number[]): number {
  const shared = Math.min(first.length, second.length);
  for (let index = 0; index < shared; index++) {
    if (first[index] !== second[index]) return first[index] - second[index];
  }
  return first.length - second.length;
}

/** The order of all input: by priority; then nodes from front to back; then listeners without a node. */
export const frontToBack: Ordering = (subscriptions) => {
  const keys = new Map<NodeState | null, number[]>([[null, []]]);
  const keyOf = (state: NodeState | null): number[] => {
    if (!keys.has(state)) keys.set(state, drawingKey(state as NodeState));
    return keys.get(state) as number[];
  };
  // Most neighbours in the list are siblings, which need no keys.
  const inFront = (a: NodeState | null, b: NodeState | null): number =>
    a?.parent && a.parent === b?.parent
      ? a.globalZ - b.globalZ || a.zIndex - b.zIndex || a.arrival - b.arrival
      : compareKeys(keyOf(a), keyOf(b));
  return subscriptions.sort((a, b) => a.priority - b.priority || inFront(b.owner, a.owner) || a.sequence - b.sequence);
};
