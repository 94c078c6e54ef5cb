// Gives an outline the scale and skew of its node and of that node's parents.
import { distance, type Point } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { type Outline, reversed } from './outline.js';
import { areaOf, thicknessOf } from './split-polygon.js';

/** The smallest size, in metres. Box2D's 32-bit sums lose anything finer, and its tolerance is ten times this. */
export const GRAIN = 0.0005;
/** Metres from the body's position. */
const FURTHEST = 100_000;
const ROUNDING = 1e-6;

/** Whether the matrix keeps angles: a scale that is the same on both axes, with any turn or mirroring. */
export function isEven({ a, b, c, d }: Matrix): boolean {
  const size = a * a + b * b;
  return Math.abs(size - c * c - d * d) <= ROUNDING * size && Math.abs(a * c + b * d) <= ROUNDING * size;
}

export const scaleOf = ({ determinant }: Matrix): number => Math.sqrt(Math.abs(determinant));

/** Returns the transformed outline, or the reason as text if Box2D cannot take the result. */
export function transformOutline(outline: Outline, matrix: Matrix, pointsPerMeter: number): Outline | string {
  const apply = (points: readonly Point[]): Point[] => points.map((point) => matrix.apply(point));
  // Half a grain, so that a part which was only just kept when its polygon was split still passes.
  const least = (GRAIN * pointsPerMeter) / 2;
  const tooSmall = 'is too small: with its scale, it has next to no size';
  const tooLarge = `reaches more than ${FURTHEST} metres from its body`;
  const isFar = ({ x, y }: Point, more = 0): boolean =>
    Math.max(Math.abs(x), Math.abs(y)) + more > FURTHEST * pointsPerMeter;
  if (outline.kind === 'circle') {
    const circle = { ...outline, center: matrix.apply(outline.center), radius: outline.radius * scaleOf(matrix) };
    if (circle.radius < least) return tooSmall;
    if (isFar(circle.center, circle.radius)) return tooLarge;
    return isEven(matrix) ? circle : 'is a circle, which cannot be skewed or scaled unevenly: use a polygon';
  }
  const points = apply(outline.points);
  if (points.some((point) => isFar(point))) return tooLarge;
  if (outline.kind === 'line') {
    const isShort = (point: Point, at: number): boolean =>
      (at > 0 || outline.loop) && distance(point, points.at(at - 1) as Point) < least;
    if (points.some(isShort)) return tooSmall;
    const { before, after } = outline;
    const line = { ...outline, points, before: before && matrix.apply(before), after: after && matrix.apply(after) };
    return outline.oneSided && matrix.determinant < 0 ? reversed(line) : line;
  }
  const parts = outline.parts.map((part) => (matrix.determinant < 0 ? apply(part).reverse() : apply(part)));
  return parts.some((part) => thicknessOf(part) < least) ? tooSmall : { kind: 'solid', points, parts };
}

/** Square points. */
export function surfaceOf(outline: Outline): number {
  if (outline.kind === 'circle') return Math.PI * outline.radius * outline.radius;
  return outline.kind === 'line' ? 0 : outline.parts.reduce((sum, part) => sum + areaOf(part), 0);
}
