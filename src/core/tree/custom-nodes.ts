// What a subclass of `Node2D` needs in order to draw itself. These are functions and not methods, so that they can never
// collide with a method of the game's own.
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
