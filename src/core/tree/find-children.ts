import { wrongValue } from '../../base/checks.js';
import type { Node2D } from './node.js';

/** A class of nodes, such as `Sprite`. */
export type NodeClass<T extends Node2D> = abstract new (...parameters: never) => T;

/** @internal A name, a class of nodes, or a test. */
export type NodeFilter = string | NodeClass<Node2D> | ((node: Node2D) => unknown);

/** @internal `base` is `Node2D` itself. It is needed to tell a filter that is a class from one that is a function. */
export function descendantsMatching(root: Node2D, filter: NodeFilter, base: NodeClass<Node2D>): Node2D[] {
  if (typeof filter !== 'string' && typeof filter !== 'function') {
    throw wrongValue('filter', 'a name, a class of nodes or a function', filter);
  }
  const matches = (node: Node2D): unknown => {
    if (typeof filter === 'string') return node.name === filter;
    const isClass = filter === base || filter.prototype instanceof base;
    return isClass ? node instanceof filter : (filter as (node: Node2D) => unknown)(node);
  };
  const found: Node2D[] = [];
  const visit = (parent: Node2D): void => {
    for (const child of parent.children) {
      if (matches(child)) found.push(child);
      if (child.childCount > 0) visit(child);
    }
  };
  visit(root);
  return found;
}
