// Box2D's polygons are convex and have at most 8 points.
import earcut from 'earcut';
import { distance, type Point, turn } from '../../math/geometry.js';

const MOST_POINTS = 8;

/** Positive when the points run anticlockwise. */
export function areaOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + turn(points[0], point, points[(index + 1) % points.length]), 0) / 2;
}

/** A polygon's area over its longest side, which is within a factor of two of its least breadth. */
export function thicknessOf(points: readonly Point[]): number {
  const longest = Math.max(...points.map((point, index) => distance(point, points[(index + 1) % points.length])));
  return longest === 0 ? 0 : Math.abs(areaOf(points)) / longest;
}

/** The first points of two sides that meet though they are not neighbours, or null. */
export function findCrossing(points: readonly Point[]): [Point, Point] | null {
  const count = points.length;
  const sides = points
    .map((from, index) => {
      const to = points[(index + 1) % count];
      const [bottom, top] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      return { index, from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x), bottom, top };
    })
    .sort((a, b) => a.left - b.left);
  for (const [at, a] of sides.entries()) {
    for (let next = at + 1; next < count && sides[next].left <= a.right; next++) {
      const b = sides[next];
      const apart = Math.abs(a.index - b.index);
      if (apart === 1 || apart === count - 1 || b.bottom > a.top || b.top < a.bottom) continue;
      const straddles = turn(a.from, a.to, b.from) * turn(a.from, a.to, b.to) <= 0;
      if (straddles && turn(b.from, b.to, a.from) * turn(b.from, b.to, a.to) <= 0) return [a.from, b.from];
    }
  }
  return null;
}

/**
 * Cuts a polygon into triangles, and joins neighbours again wherever they stay convex (Hertel and Mehlhorn's method).
 * Slivers that are thinner than `grain` are dropped.
 */
export function splitPolygon(points: readonly Point[], grain: number): Point[][] {
  const corners = earcut(points.flatMap(({ x, y }) => [x, y]));
  const pointsOf = (part: readonly number[]): Point[] => part.map((index) => points[index]);
  const sideKey = (from: number, to: number): number => from * points.length + to;
  const parts = new Set<number[]>();
  /** By each directed side, the part on its left. */
  const owners = new Map<number, number[]>();
  const add = (part: number[]): void => {
    parts.add(part);
    for (const [at, from] of part.entries()) owners.set(sideKey(from, part[(at + 1) % part.length]), part);
  };
  for (let at = 0; at < corners.length; at += 3) {
    const triangle = corners.slice(at, at + 3);
    add(areaOf(pointsOf(triangle)) < 0 ? triangle.reverse() : triangle);
  }
  for (const key of [...owners.keys()]) {
    const [from, to] = [Math.floor(key / points.length), key % points.length];
    const [left, right] = [owners.get(key), owners.get(sideKey(to, from))];
    if (from > to || left === undefined || right === undefined || left === right) continue;
    const joined = [...startingAt(left, to).slice(0, -1), ...startingAt(right, from).slice(0, -1)];
    if (joined.length > MOST_POINTS || !isConvex(pointsOf(joined))) continue;
    parts.delete(left);
    parts.delete(right);
    add(joined);
  }
  return [...parts].map((part) => withoutStraightCorners(pointsOf(part))).filter((part) => thicknessOf(part) >= grain);
}

function startingAt(part: readonly number[], first: number): number[] {
  const at = part.indexOf(first);
  return [...part.slice(at), ...part.slice(0, at)];
}

const turnAt = (points: readonly Point[], at: number): number =>
  turn(points.at(at - 1) as Point, points[at], points[(at + 1) % points.length]);

const isConvex = (points: readonly Point[]): boolean => points.every((_, at) => turnAt(points, at) >= 0);

const withoutStraightCorners = (points: Point[]): Point[] => points.filter((_, at) => turnAt(points, at) > 0);
