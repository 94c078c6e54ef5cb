// Children are a doubly linked list, so that removal takes constant time. It is sorted only when its order is read.

import { ChildrenLog, SHORTEST_LOGGED_LIST } from './children-log.js';
import type { Node2D } from './node.js';
import { CHILDREN_UNSORTED, type NodeState, PART, SORTED_BY_Y, SORTS_BY_Y, setFlag } from './node-state.js';
import { compareSiblings, insertAfter, sorterOf, takeOut } from './sibling-order.js';
import { tellWatchers } from './watch-node.js';

const frameOf = ({ stage }: NodeState): number | undefined => stage?.director.frameCount;

/** Drops the parent's snapshot of its children. Returns the log that must hear of the change, if there is one. */
function logForChange(parent: NodeState): ChildrenLog | null {
  const { childrenView: view, childrenLog: log } = parent;
  if (log !== null && !(log.isWorthKeeping && log.frame === frameOf(parent))) parent.childrenLog = null;
  if (view !== null && view.length >= SHORTEST_LOGGED_LIST) parent.childrenLog ??= new ChildrenLog(frameOf(parent));
  if (view !== null) parent.childrenLog?.noteTurn(view);
  parent.childrenView = null;
  return parent.childrenLog;
}

export function link(parent: NodeState, child: NodeState, isPart = false): void {
  const last = parent.lastChild;
  insertAfter(parent, last, child);
  child.parent = parent;
  child.arrival = parent.nextArrival++;
  if (parent.flags & SORTS_BY_Y) child.flags |= SORTED_BY_Y;
  parent.childCount++;
  if (isPart) {
    child.flags |= PART;
    parent.partCount++;
  }
  tellWatchers(child);
  parent.childWatcher?.(child);
  // In an unsorted list, the last child may not be the frontmost.
  if (parent.flags & CHILDREN_UNSORTED || (last !== null && compareSiblings(last, child) > 0)) displace(parent, child);
  else if (!isPart) logForChange(parent)?.append(child.node);
}

export function unlink(parent: NodeState, child: NodeState): void {
  takeOut(parent, child);
  child.parent = child.previous = child.next = null;
  parent.childCount--;
  if (child.flags & PART) parent.partCount--;
  else logForChange(parent)?.remove(child.node);
  child.flags &= ~(PART | SORTED_BY_Y);
  tellWatchers(child);
  parent.childWatcher?.(child);
}

/** Notes that the child's place among its siblings may have changed. It stays where it is until the next sort. */
export function displace(parent: NodeState, child: NodeState): void {
  sorterOf(parent).displace(child);
  parent.childrenView = parent.childrenLog = null;
  parent.childWatcher?.(child);
}

export function setSortsByY(parent: NodeState, isOn: boolean): void {
  setFlag(parent, SORTS_BY_Y, isOn);
  for (let child = parent.firstChild; child !== null; child = child.next) setFlag(child, SORTED_BY_Y, isOn);
  sorterOf(parent).displaceAll();
  parent.childrenView = parent.childrenLog = null;
}

function listFrom(first: NodeState | null): NodeState[] {
  const list: NodeState[] = [];
  for (let child = first; child !== null; child = child.next) list.push(child);
  return list;
}

/** Puts the children in drawing order and returns the first. */
export function firstSorted(parent: NodeState): NodeState | null {
  if (parent.flags & CHILDREN_UNSORTED) parent.sorter?.sort();
  return parent.firstChild;
}

/** A snapshot, in drawing order. */
export function childrenOf(parent: NodeState): NodeState[] {
  return listFrom(firstSorted(parent));
}

/** A snapshot in drawing order, without the parts of which the parent is built. */
export function ownChildrenOf(parent: NodeState): NodeState[] {
  return childrenOf(parent).filter((child) => !(child.flags & PART));
}

/** The value of `children`: a frozen snapshot, which is shared until the next change. */
export function childrenViewOf(parent: NodeState): readonly Node2D[] {
  if (parent.childrenLog !== null && parent.childrenLog.frame !== frameOf(parent)) {
    parent.childrenView = parent.childrenLog = null;
  }
  parent.childrenView ??=
    parent.childrenLog?.snapshot() ?? Object.freeze(ownChildrenOf(parent).map((child) => child.node));
  return parent.childrenView;
}

/** A snapshot of the node and all below it, parents first. */
export function subtreeOf(root: NodeState, into: NodeState[] = []): NodeState[] {
  into.push(root);
  for (let child = firstSorted(root); child !== null; child = child.next) subtreeOf(child, into);
  return into;
}

export function rootOf(state: NodeState): NodeState {
  let root = state;
  while (root.parent !== null) root = root.parent;
  return root;
}

/** The shallowest descendant with that name; among equals, the first drawn. */
export function findByName(root: NodeState, name: string): NodeState | null {
  const parents = [root];
  for (const parent of parents) {
    for (let child = firstSorted(parent); child !== null; child = child.next) {
      if (child.name === name) return child;
      if (child.firstChild !== null) parents.push(child);
    }
  }
  return null;
}

/** Whether the node is `ancestor` or one of its descendants. */
export function isWithin(state: NodeState | null, ancestor: NodeState): boolean {
  return state !== null && (state === ancestor || isWithin(state.parent, ancestor));
}
