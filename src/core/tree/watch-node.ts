import type { MoveFollower } from './move-follower.js';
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

/** Tells the follower what `watchNode` tells a watcher, and keeps the node's moves quick. Returns the function that stops. */
export function followNode(state: NodeState, follower: MoveFollower): () => void {
  if (state.follower !== null) return watchNode(state, () => follower.noteChange());
  const { pose } = state;
  state.follower = follower;
  putFollowerInFront(state);
  return () => {
    state.follower = null;
    if (pose.writer === follower) pose.writer = follower.inner;
  };
}

/** Call it whenever the node has been given a writer. */
export function putFollowerInFront({ follower, pose }: NodeState): void {
  if (follower === null || pose.writer === null) return;
  follower.inner = pose.writer;
  pose.writer = follower;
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

export function tellWatchers({ follower, watchers }: NodeState): void {
  follower?.noteChange();
  if (watchers !== null) for (const watcher of watchers) watcher();
}
