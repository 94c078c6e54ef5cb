// An outline as a tree of bounding circles, so that a sweep looks only at the nearby links of a long chain.
import { distance, enclose, type Point } from '../../math/geometry.js';
import type { Outline } from '../shapes/outline.js';
import { areaOf } from '../shapes/split-polygon.js';
import { ORIGIN } from '../units.js';

/** Metres. Box2D surrounds polygons and lines with a skin of this thickness. */
const SKIN = 0.01;

/** All that lies within `radius` of a point, a line or a convex polygon. It is in the body's space, in points. */
export interface Convex {
  readonly points: readonly Point[];
  readonly radius: number;
}

/** One of Box2D's convex shapes: an index into the shape's fixtures, and the link of a chain or else 0. */
export interface Leaf extends Convex {
  readonly fixture: number;
  readonly link: number;
}

/** A circle round its two children. */
export interface Branch extends Convex {
  readonly children: readonly [PieceTree, PieceTree];
}

export type PieceTree = Leaf | Branch;

export interface Extent {
  /** Points. It is at most the outline's least breadth, and for a convex outline at least half of that. */
  readonly thickness: number;
  /** Points from the body's position to the furthest point. Turning moves only the centre of a circle. */
  readonly turningReach: number;
  readonly reach: number;
}

const perimeterOf = (points: readonly Point[]): number =>
  points.reduce((sum, point, index) => sum + distance(point, points[(index + 1) % points.length]), 0);

export function extentOf(outline: Outline, pointsPerMeter: number): Extent {
  if (outline.kind === 'circle') {
    const turningReach = distance(ORIGIN, outline.center);
    return { thickness: 2 * outline.radius, turningReach, reach: turningReach + outline.radius };
  }
  const skin = SKIN * pointsPerMeter;
  const turningReach = outline.points.reduce((most, point) => Math.max(most, distance(ORIGIN, point)), 0);
  const total = (measure: (part: readonly Point[]) => number): number =>
    outline.kind === 'solid' ? outline.parts.reduce((sum, part) => sum + measure(part), 0) : 0;
  const core = (2 * total(areaOf)) / total(perimeterOf) || 0;
  return { thickness: core + 2 * skin, turningReach, reach: turningReach + skin };
}

export function pieceTreeOf(outline: Outline, pointsPerMeter: number): PieceTree {
  if (outline.kind === 'circle') return { points: [outline.center], radius: outline.radius, fixture: 0, link: 0 };
  const radius = SKIN * pointsPerMeter;
  if (outline.kind === 'solid')
    return treeOf(outline.parts.map((points, fixture) => ({ points, radius, fixture, link: 0 })));
  const { points, loop } = outline;
  const starts = loop ? points : points.slice(0, -1);
  return treeOf(
    starts.map((from, link) => ({ points: [from, points[(link + 1) % points.length]], radius, fixture: 0, link })),
  );
}

/** Neighbours in the list lie near each other, so halving the list gives tight circles. */
function treeOf(leaves: readonly Leaf[]): PieceTree {
  if (leaves.length === 1) return leaves[0];
  const half = leaves.length >> 1;
  const { x, y, width, height } = enclose(leaves.flatMap(({ points }) => points));
  const middle = { x: x + width / 2, y: y + height / 2 };
  return {
    points: [middle],
    radius: distance(middle, { x, y }) + leaves[0].radius,
    children: [treeOf(leaves.slice(0, half)), treeOf(leaves.slice(half))],
  };
}

/** The pairs to look at next, after opening the larger branch. Null if both are leaves. */
export function descend(a: PieceTree, b: PieceTree): [PieceTree, PieceTree][] | null {
  if ('children' in a && (!('children' in b) || a.radius >= b.radius)) return a.children.map((child) => [child, b]);
  return 'children' in b ? b.children.map((child) => [a, child]) : null;
}
