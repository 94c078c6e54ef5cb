// Changes to the shape of the tree. Each checks first, so that a refused call changes nothing.

import { ErrorBoundary } from '../director/error-boundary.js';
import { attachDrawing, detachDrawing, dropEmptyGroup } from '../draw/sync.js';
import { announceArrival, cleanUp, enter, leave, refreshSleep } from './lifecycle.js';
import { BEING_REMOVED, describeNode, LEAVING, type NodeState, STACKED } from './node-state.js';
import { link, rootOf, subtreeOf, unlink } from './siblings.js';
import { renumberSubscriptions } from './subscription.js';

/** Levels in a tree, the root included. It keeps the engine's recursion well inside any call stack. */
const MAX_DEPTH = 1000;

function heightOf(state: NodeState): number {
  let tallest = 0;
  for (let child = state.firstChild; child !== null; child = child.next) tallest = Math.max(tallest, heightOf(child));
  return tallest + 1;
}

/** Returns the root of the parent's tree. */
function checkPlacement(parent: NodeState, child: NodeState): NodeState {
  let root = parent;
  let depth = heightOf(child);
  for (let ancestor: NodeState | null = parent; ancestor !== null; ancestor = ancestor.parent) {
    if (ancestor === child) {
      throw new Error(`Cannot put ${describeNode(child)} inside itself or its own descendant: that makes a cycle`);
    }
    root = ancestor;
    depth++;
  }
  if (child.flags & STACKED) throw new Error('A scene that a director holds cannot be the child of another node');
  if (depth > MAX_DEPTH) throw new RangeError(`The node tree would be ${depth} deep; the limit is ${MAX_DEPTH}`);
  return root;
}

export function addChild(parent: NodeState, child: NodeState, options?: { readonly isPart: boolean }): void {
  if (child.parent !== null) {
    throw new Error(`The child (${describeNode(child)}) already has a parent: use reparent(), or remove it first`);
  }
  const root = checkPlacement(parent, child);
  link(parent, child, options?.isPart);
  if (child.nextSequence > 0) renumberSubscriptions(subtreeOf(child), root);
  if (parent.stage !== null && !(parent.flags & LEAVING)) enter(child, parent.stage);
}

function cutOff(parent: NodeState, child: NodeState): void {
  unlink(parent, child);
  dropEmptyGroup(parent);
}

export function remove(child: NodeState): void {
  const { parent } = child;
  if (parent === null) return;
  if (child.firstChild === null && child.subscriptions === null) {
    // Nobody is listening, so no game code runs.
    leave(child);
    child.flags &= ~BEING_REMOVED;
    cutOff(parent, child);
  } else {
    removeAndAnnounce(parent, child);
  }
}

function removeAndAnnounce(parent: NodeState, child: NodeState): void {
  const errorBoundary = child.stage?.errorBoundary ?? new ErrorBoundary();
  errorBoundary.run(() => {
    child.flags |= BEING_REMOVED;
    leave(child);
    // A listener may have finished the removal itself, and may even have added the node somewhere else.
    if (!(child.flags & BEING_REMOVED)) return;
    child.flags &= ~BEING_REMOVED;
    child.nextSequence = rootOf(parent).nextSequence;
    cutOff(parent, child);
    cleanUp(child, errorBoundary);
  });
}

export function removeAll(parent: NodeState, children: readonly NodeState[]): void {
  const errorBoundary = parent.stage?.errorBoundary ?? new ErrorBoundary();
  errorBoundary.run(() => {
    for (const child of children) {
      if (child.parent === parent) errorBoundary.call(remove, child);
    }
  });
}

export function reparent(child: NodeState, parent: NodeState): void {
  const root = checkPlacement(parent, child);
  const oldParent = child.parent;
  if (oldParent === parent) return;
  const settled = child.stage === parent.stage && !((child.flags | parent.flags) & (LEAVING | BEING_REMOVED));
  if (oldParent !== null && settled && rootOf(child) === root) {
    moveWithinTree(child, oldParent, parent);
    return;
  }
  const errorBoundary = child.stage?.errorBoundary ?? new ErrorBoundary();
  errorBoundary.run(() => {
    remove(child);
    if (child.parent === null) addChild(parent, child);
  });
}

function moveWithinTree(child: NodeState, oldParent: NodeState, parent: NodeState): void {
  const { stage } = child;
  const running = stage === null ? [] : subtreeOf(child).filter((state) => state.stage !== null);
  if (stage !== null) for (const state of running.toReversed()) detachDrawing(state, stage.records);
  cutOff(oldParent, child);
  link(parent, child);
  if (stage === null) return;
  for (const state of running) {
    attachDrawing(state, stage.records);
    state.onMove?.();
  }
  stage.orderVersion++;
  stage.errorBoundary.run(() => {
    refreshSleep(child);
    announceArrival(child, stage);
  });
}
