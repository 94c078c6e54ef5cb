// Children are a doubly linked list, so that removal takes constant time. It is sorted only when its order is read.
import { CHILDREN_UNSORTED, type NodeState, PART } from './node-state.js';

function append(parent: NodeState, child: NodeState): void {
  const last = parent.lastChild;
  child.previous = last;
  child.next = null;
  if (last === null) parent.firstChild = child;
  else last.next = child;
  parent.lastChild = child;
}

export function link(parent: NodeState, child: NodeState): void {
  if (parent.lastChild !== null && parent.lastChild.zIndex > child.zIndex) parent.flags |= CHILDREN_UNSORTED;
  append(parent, child);
  child.parent = parent;
  child.arrival = parent.nextArrival++;
  parent.childCount++;
  parent.childrenView = null;
}

export function unlink(parent: NodeState, child: NodeState): void {
  const { previous, next } = child;
  if (previous === null) parent.firstChild = next;
  else previous.next = next;
  if (next === null) parent.lastChild = previous;
  else next.previous = previous;
  child.parent = child.previous = child.next = null;
  parent.childCount--;
  if (child.flags & PART) parent.partCount--;
  child.flags &= ~PART;
  parent.childrenView = null;
}

/**
 * Puts the child in front of siblings with the same z. It stays where it is in the list until the next sort, which is
 * quick on a list that is nearly in order.
 */
export function bringToFrontOfEquals(parent: NodeState, child: NodeState): void {
  child.arrival = parent.nextArrival++;
  parent.flags |= CHILDREN_UNSORTED;
  parent.childrenView = null;
}

function listFrom(first: NodeState | null): NodeState[] {
  const list: NodeState[] = [];
  for (let child = first; child !== null; child = child.next) list.push(child);
  return list;
}

/** Puts the children in drawing order and returns the first. */
export function firstSorted(parent: NodeState): NodeState | null {
  if (parent.flags & CHILDREN_UNSORTED) {
    parent.flags &= ~CHILDREN_UNSORTED;
    const children = listFrom(parent.firstChild).sort((a, b) => a.zIndex - b.zIndex || a.arrival - b.arrival);
    parent.firstChild = parent.lastChild = null;
    for (const child of children) append(parent, child);
  }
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
