// When two moving shapes first overlap. Box2D has this too, but its WebAssembly build does not export it.
import { clamp, distance, type Point, polygonContains, turn } from '../../math/geometry.js';
import { fromBodySpace, ORIGIN, type Placement } from '../units.js';
import type { Motion } from './motion.js';
import { type Convex, descend, type PieceTree } from './piece-tree.js';

/** Only shapes that spin while they almost touch need this many, and such a near miss counts as a miss. */
const MOST_ADVANCES = 200;

const sidesOf = (points: readonly Point[]): [Point, Point][] =>
  points.map((point, index) => [point, points[(index + 1) % points.length]]);

/** The shortest vector from the point to the side. */
function gapToSide({ x, y }: Point, [from, to]: [Point, Point]): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return { x: from.x + dx * share - x, y: from.y + dy * share - y };
}

/** The shortest vector from the first shape to the second, ignoring their radii. It is zero if they overlap. */
export function gapBetween(a: Convex, poseA: Placement, b: Convex, poseB: Placement): Point {
  const pointsA = a.points.map((point) => fromBodySpace(poseA, point));
  const pointsB = b.points.map((point) => fromBodySpace(poseB, point));
  if (polygonContains(pointsA, pointsB[0]) || polygonContains(pointsB, pointsA[0])) return ORIGIN;
  let [gap, least] = [ORIGIN, Number.POSITIVE_INFINITY];
  const consider = ({ x, y }: Point, sign: number): void => {
    if (x * x + y * y < least) [gap, least] = [{ x: x * sign, y: y * sign }, x * x + y * y];
  };
  const sidesB = sidesOf(pointsB);
  for (const sideA of sidesOf(pointsA)) {
    for (const sideB of sidesB) {
      if (straddles(sideA, sideB) && straddles(sideB, sideA)) return ORIGIN;
      consider(gapToSide(sideA[0], sideB), 1);
      consider(gapToSide(sideB[0], sideA), -1);
    }
  }
  return gap;
}

const straddles = ([from, to]: [Point, Point], [left, right]: [Point, Point]): boolean =>
  turn(from, to, left) * turn(from, to, right) < 0;

/** Conservative advancement (Mirtich): each round moves on by as long as the gap could not possibly close. */
function advance(a: Convex, motionA: Motion, b: Convex, motionB: Motion, tolerance: number): number | null {
  const radii = a.radius + b.radius;
  const margin = Math.min(tolerance, radii / 4);
  const arcs = motionA.arcOf(a.points) + motionB.arcOf(b.points);
  const shift = { x: motionA.shift.x - motionB.shift.x, y: motionA.shift.y - motionB.shift.y };
  for (let round = 0, share = 0; round < MOST_ADVANCES && share <= 1; round++) {
    const gap = gapBetween(a, motionA.poseAt(share), b, motionB.poseAt(share));
    const length = distance(ORIGIN, gap);
    if (length < radii - margin) return share;
    const closing = (shift.x * gap.x + shift.y * gap.y) / length + arcs;
    if (closing <= 0) return null;
    share += (length - radii + 2 * margin) / closing;
  }
  return null;
}

/**
 * The share of their motions after which two shapes first overlap by more than `tolerance` points, or null.
 * The tolerance keeps rounding from reporting a touch that Box2D would not see.
 */
export function timeOfImpact(
  a: PieceTree,
  motionA: Motion,
  b: PieceTree,
  motionB: Motion,
  tolerance: number,
): number | null {
  const share = advance(a, motionA, b, motionB, tolerance);
  const pairs = share === null ? null : descend(a, b);
  if (pairs === null) return share;
  const shares = pairs.flatMap(([partA, partB]) => timeOfImpact(partA, motionA, partB, motionB, tolerance) ?? []);
  return shares.length === 0 ? null : Math.min(...shares);
}
