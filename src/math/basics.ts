// The arithmetic that every game needs. These check their arguments. The engine's hot paths use the unchecked forms.
import { checkFinite, checkNonNegative, checkPoint, wrongValue } from '../base/checks.js';
import {
  clamp as clampUnchecked,
  distance as distanceUnchecked,
  lerp as lerpUnchecked,
  type Point,
} from './geometry.js';
import { atan2 } from './portable-math.js';
import { cosDegrees, sinDegrees } from './trig.js';

function checkNumber(name: string, value: number): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw wrongValue(name, 'a number', value);
  return value;
}

/** The nearest number to `value` from `min` to `max`. Either limit may be infinite. */
export function clamp(value: number, min: number, max: number): number {
  if (checkNumber('max', max) < checkNumber('min', min)) throw wrongValue('max', `at least min (${min})`, max);
  return clampUnchecked(checkNumber('value', value), min, max);
}

/** Gives `from` for a `share` of 0, and exactly `to` for 1. A share outside that range goes on beyond the ends. */
export function lerp(from: number, to: number, share: number): number {
  return lerpUnchecked(checkFinite('from', from), checkFinite('to', to), checkFinite('share', share));
}

/** The length of the straight line between two points. A node counts as a point in its parent's space. */
export function distance(from: Point, to: Point): number {
  // Games call this for many pairs in each frame, so the points are copied by `checkPoint` only to name a fault.
  const length = from && to ? distanceUnchecked(from, to) : Number.NaN;
  return Number.isFinite(length) ? length : distanceUnchecked(checkPoint('from', from), checkPoint('to', to));
}

/**
 * The `rotation` that aims a picture at `to`, if the picture is at `from` and faces right: degrees clockwise, from −180
 * to 180. Straight up is −90. It is the same to the last bit in every browser, so it is safe in a replay.
 */
export function angleTo(from: Point, to: Point): number {
  const [start, end] = [checkPoint('from', from), checkPoint('to', to)];
  return (atan2(start.y - end.y, end.x - start.x) / Math.PI) * 180;
}

/** The point that lies `length` points from `from`, at an angle as `angleTo` gives it: 0 is to the right, and 90 is down. */
export function pointAt(from: Point, degrees: number, length: number): Point {
  const { x, y } = checkPoint('from', from);
  checkFinite('degrees', degrees);
  checkFinite('length', length);
  return { x: x + length * cosDegrees(degrees), y: y - length * sinDegrees(degrees) };
}

/** The point that lies `length` points along the way from `from` to `to`. It never goes past `to`. */
export function pointTowards(from: Point, to: Point, length: number): Point {
  const whole = distance(from, to);
  if (checkNonNegative('length', length) >= whole) return { x: to.x, y: to.y };
  const share = length / whole;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
