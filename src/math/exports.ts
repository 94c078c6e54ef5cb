// What this folder adds to the `cacao2d` entry point.

export { angleTo, clamp, distance, lerp } from './basics.js';
export { pick, type RandomSource, randomBetween, randomInteger, seededRandom, shuffle } from './chance.js';
export type { Insets, Point, Rect, Size } from './geometry.js';
export * as portableMath from './portable-math.js';
