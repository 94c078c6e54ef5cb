// What this folder adds to the `cacao2d` entry point.

export { angleTo, clamp, distance, lerp, pointAt, pointTowards } from './basics.js';
export {
  pick,
  pickWeighted,
  type RandomSource,
  randomBetween,
  randomInteger,
  seededRandom,
  shuffle,
} from './chance.js';
export type { Insets, Point, Rect, Size } from './geometry.js';
export { forEachNearPair } from './near-pairs.js';
export * as portableMath from './portable-math.js';
