import type { Node2D } from './node.js';

/** Such as `Scene > level > Sprite[3]`: each node's name, or else its class and its place among its siblings. */
export function pathOf(node: Node2D): string {
  const { parent, name } = node;
  if (parent === null) return name || node.constructor.name;
  return `${pathOf(parent)} > ${name || `${node.constructor.name}[${parent.children.indexOf(node)}]`}`;
}
