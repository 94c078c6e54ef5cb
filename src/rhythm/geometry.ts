// The layout of the lanes, which fan out from one origin, in a design area of 960×640.
import type { Point } from '../math/geometry.js';
import { cosDegrees, sinDegrees } from '../math/trig.js';

export const FAN_ORIGIN: Point = { x: 480, y: 480 };
/** Points from the origin to a target. */
export const TRAVEL = 400;
/** Points, at scale 1. */
export const HEAD_SIZE = 128;
export const BODY_WIDTH = 124;
/** A head or a tail of this scale or less is hidden. */
export const SMALLEST_SCALE = 0.05;

const STEP = 22.5;
/** For fewer than nine lanes: which of the nine places they take. */
const PLACES: Readonly<Record<number, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [1, 3, 5, 7],
  5: [2, 3, 4, 5, 6],
  6: [1, 2, 3, 5, 6, 7],
  7: [1, 2, 3, 4, 5, 6, 7],
  8: [0, 1, 2, 3, 5, 6, 7, 8],
};

/** A note's scale is linear in `y`: 1 at the target, and 0 at the origin and behind it. */
export const scaleAt = (y: number): number => (y < 0 ? -y / TRAVEL : 0);

/** Degrees clockwise for a lane's column, whose own y points away from the target. The leftmost has 90. */
export function rotationOf(lane: number, lanes: number): number {
  return lanes < 9 ? 90 - STEP * PLACES[lanes][lane] : 90 - (180 * lane) / (lanes - 1);
}

export function targetAt(rotation: number): Point {
  return { x: FAN_ORIGIN.x - TRAVEL * sinDegrees(rotation), y: FAN_ORIGIN.y - TRAVEL * cosDegrees(rotation) };
}
