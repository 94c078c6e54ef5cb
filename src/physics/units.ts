// Games use points and degrees clockwise. Box2D uses metres and radians anticlockwise, in 32-bit floats.
import { checkFinite, checkNonNegative, checkObject, wrongValue } from '../base/checks.js';
import type { Point } from '../math/geometry.js';
import { cosDegrees, sinDegrees } from '../math/trig.js';

export const ORIGIN: Point = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 });

export const toRadians = (degrees: number): number => (degrees * -Math.PI) / 180;
export const toDegrees = (radians: number): number => 0 - (radians * 180) / Math.PI;

/** Box2D multiplies the game's numbers together, and the product must still fit a float. */
const LARGEST = 1e12;

export function checkAmount(name: string, value: number): number {
  if (Math.abs(checkFinite(name, value)) > LARGEST) throw wrongValue(name, 'between -1e12 and 1e12', value);
  return value;
}

export function checkMagnitude(name: string, value: number): number {
  return checkAmount(name, checkNonNegative(name, value));
}

/** Returns a frozen copy of the vector. */
export function checkVector(name: string, vector: Point): Point {
  const { x, y } = checkObject(name, vector);
  return Object.freeze({ x: checkAmount(`${name}.x`, x), y: checkAmount(`${name}.y`, y) });
}

/** Turns a point clockwise about the origin. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/** A position, and a rotation in degrees clockwise. */
export interface Placement extends Point {
  readonly rotation: number;
}

export const fits = ({ x, y, rotation }: Placement): boolean =>
  Math.max(Math.abs(x), Math.abs(y), Math.abs(rotation)) <= LARGEST;

export function fromBodySpace(body: Placement, point: Point): Point {
  const { x, y } = rotated(point, body.rotation);
  return { x: body.x + x, y: body.y + y };
}

export function toBodySpace(body: Placement, point: Point): Point {
  return rotated({ x: point.x - body.x, y: point.y - body.y }, -body.rotation);
}

/** A misspelt option would otherwise be ignored, and the game would only behave oddly. */
export function checkOptions<T extends object>(name: string, options: T, known: readonly string[]): T {
  const unknown = Object.keys(checkObject(name, options)).find((key) => !known.includes(key));
  if (unknown === undefined) return options;
  throw new TypeError(`${name} has no option ${JSON.stringify(unknown)}. Its options are ${known.join(', ')}`);
}
