import { clamp, type Point } from './geometry.js';

/** One coordinate of the cubic Bézier curve with those four control values. */
export function cubicBezier(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  return s * s * s * a + 3 * t * s * s * b + 3 * t * t * s * c + t * t * t * d;
}

export function bezierPoint(from: Point, control1: Point, control2: Point, to: Point, t: number): Point {
  return {
    x: cubicBezier(from.x, control1.x, control2.x, to.x, t),
    y: cubicBezier(from.y, control1.y, control2.y, to.y, t),
  };
}

/**
 * The cardinal spline through two or more points, which gives each segment an equal share of t. A tangent is
 * (next − previous) × (1 − tension) / 2, and the end points stand in for their missing neighbours.
 */
export function splinePoint(points: readonly Point[], tension: number, t: number): Point {
  const last = points.length - 1;
  const segment = clamp(Math.floor(t * last), 0, last - 1);
  const [before, from, to, after] = [-1, 0, 1, 2].map((offset) => points[clamp(segment + offset, 0, last)]);
  // A Bézier control point lies a third of the tangent away.
  const reach = (1 - tension) / 6;
  const control1 = { x: from.x + (to.x - before.x) * reach, y: from.y + (to.y - before.y) * reach };
  const control2 = { x: to.x - (after.x - from.x) * reach, y: to.y - (after.y - from.y) * reach };
  return bezierPoint(from, control1, control2, to, t * last - segment);
}
