import type { NodeState } from './node-state.js';

/**
 * Calls the watcher after each change to the node's place, size, scale, anchor or parent, whether or not the node is
 * running. The watcher may only take note: it must not call the game or change a node. Returns the function that stops.
 */
export function watchNode(state: NodeState, watcher: () => void): () => void {
  state.watchers ??= new Set();
  state.watchers.add(watcher);
  // The quick way of moving a node tells nobody.
  state.pose.writer = null;
  return () => {
    state.watchers?.delete(watcher);
    if (state.watchers?.size === 0) state.watchers = null;
  };
}

/**
 * Calls the watcher once, at the first change to the node or to any of its ancestors below `within`: that is, when the
 * node's place in that space may be another. Returns the function that stops.
 */
export function watchPlaceOnce(state: NodeState, within: NodeState | null, watcher: () => void): () => void {
  const stops: (() => void)[] = [];
  const stopAll = (): void => {
    for (const stop of stops.splice(0)) stop();
  };
  const changed = (): void => {
    stopAll();
    watcher();
  };
  for (let each: NodeState | null = state; each !== null && each !== within; each = each.parent) {
    stops.push(watchNode(each, changed));
  }
  return stopAll;
}

export function tellWatchers({ watchers }: NodeState): void {
  if (watchers !== null) for (const watcher of watchers) watcher();
}
