// Helpers that the built-in widgets share for their hover and press effects.
import { onHover } from '../core/input/gestures/hover.js';
import type { Node2D } from '../core/tree/node.js';
import { exp } from '../math/portable-math.js';

/** In one second, a gliding value covers 1 − e^−GLIDE_RATE of the distance to its goal. */
const GLIDE_RATE = 25;
const GLIDE_END = 0.002;

/** Moves a value towards a goal, quickly at first, and onto it in the end. */
export function glide(value: number, goal: number, dt: number): number {
  const left = (value - goal) * exp(-GLIDE_RATE * dt);
  return Math.abs(left) < GLIDE_END ? goal : goal + left;
}

/** Returns a function that says whether the mouse is over the node. Nodes behind it are not hovered. */
export function trackHover(node: Node2D): () => boolean {
  let hovered = false;
  const setter = (value: boolean) => (): void => {
    hovered = value;
  };
  onHover(node, { began: setter(true), ended: setter(false), swallow: true });
  return () => hovered;
}
