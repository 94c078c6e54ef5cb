// Finds a node's counterpart in another run of the same game.
import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { childrenOf } from '../core/tree/siblings.js';
import { nameOf } from './words.js';

export interface Route {
  /** At each step down from the scene, the place among siblings. */
  readonly places: readonly number[];
  readonly name: string;
}

export function routeTo(node: Node2D): Route {
  const places: number[] = [];
  for (let state = node.$state; state.parent !== null; state = state.parent) {
    places.unshift(childrenOf(state.parent).indexOf(state));
  }
  return { places, name: nameOf(node) };
}

export function nodeAt({ scene }: Director, { places, name }: Route): Node2D | null {
  let state = scene?.$state;
  for (const place of places) state &&= childrenOf(state)[place];
  return state !== undefined && nameOf(state.node) === name ? state.node : null;
}
