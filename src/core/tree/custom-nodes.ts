// What a subclass of `Node2D` needs in order to draw itself. These are functions and not methods, so that they can never
// collide with a method of the game's own.
import { checkNonNegative } from '../../base/checks.js';
import { checkNode, type Node2D } from './node.js';
import { addChild } from './tree.js';

/**
 * Adds a node of which `owner` is built, and returns it. A part draws and runs as a child does, but it is not among the
 * owner's `children`, so `removeAllChildren` leaves it alone.
 */
export function addPart<T extends Node2D>(owner: Node2D, part: T): T {
  addChild(checkNode('owner', owner).$state, checkNode('part', part).$state, { isPart: true });
  return part;
}

/**
 * Sets a node's natural size in points, as a sprite takes its picture's. A `width` or `height` that the game sets
 * overrides it, and `resetSize` returns to it. Anchors, hit tests and layouts all use the resulting size.
 */
export function setNaturalSize(node: Node2D, width: number, height: number): void {
  const state = checkNode('node', node).$state;
  checkNonNegative('width', width);
  checkNonNegative('height', height);
  if (state.naturalSize?.width === width && state.naturalSize.height === height) return;
  state.naturalSize = { width, height };
  node.$fit();
}
