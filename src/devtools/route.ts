// Finds a node's counterpart in another run of the same game.

import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { nodeAtPlaces, placesOf } from '../replay/node-edits.js';
import { nameOf } from './words.js';

export interface Route {
  /** At each step down from the scene, the place among siblings. */
  readonly places: readonly number[];
  readonly name: string;
}

export const routeTo = (node: Node2D): Route => ({ places: placesOf(node), name: nameOf(node) });

export function nodeAt(director: Director, { places, name }: Route): Node2D | null {
  const node = nodeAtPlaces(director, places);
  return node !== null && nameOf(node) === name ? node : null;
}
