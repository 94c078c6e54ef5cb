import type { Node2D } from '../../core/tree/node.js';
import { sharesOf, WHITE } from '../../math/color.js';

/** The premultiplied tint for a node's children as one picture: whatever the node does not cascade to each of them. */
export function groupTintOf(node: Node2D): number[] {
  const opacity = node.cascadeOpacity ? 1 : node.displayedOpacity;
  return [...sharesOf(node.cascadeColor ? WHITE : node.displayedColor), 1].map((channel) => channel * opacity);
}
