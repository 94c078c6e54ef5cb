// From a game's options to checked geometry, in points from the node's anchor.
import { checkArray, checkBoolean, checkChoice, checkObject } from '../../base/checks.js';
import { cornersOf, distance, type Point, type Rect } from '../../math/geometry.js';
import { checkAmount, checkMagnitude, checkOptions, checkVector, fromBodySpace } from '../units.js';
import type { BoxOptions, CircleOptions, ShapeOptions } from './shape-options.js';
import { findCrossing, splitPolygon } from './split-polygon.js';

export type LineOutline = Extract<Outline, { kind: 'line' }>;

export type Outline =
  | { readonly kind: 'circle'; readonly center: Point; readonly radius: number }
  /** `parts` are convex, run anticlockwise, and have at most 8 points. */
  | { readonly kind: 'solid'; readonly points: readonly Point[]; readonly parts: readonly (readonly Point[])[] }
  | {
      readonly kind: 'line';
      readonly points: readonly Point[];
      readonly loop: boolean;
      /** Stops only what comes from its right. It is part of the boundary of a solid on its left. */
      readonly oneSided?: boolean;
      /** The next points of a surface that goes on past the first point, and past the last. */
      readonly before?: Point;
      readonly after?: Point;
    };

export const MATERIAL_KEYS = [
  'density',
  'friction',
  'restitution',
  'sensor',
  'category',
  'mask',
  'group',
  'oneWay',
] as const;

const KEYS: Readonly<Record<ShapeOptions['type'], readonly string[]>> = {
  box: ['width', 'height', 'center', 'rotation'],
  circle: ['radius', 'center'],
  polygon: ['points'],
  edge: ['from', 'to'],
  chain: ['points', 'loop'],
};

export function reversed(line: LineOutline): LineOutline {
  return { ...line, points: line.points.toReversed(), before: line.after, after: line.before };
}

/** `box` is the node's rectangle. Points that are closer together than `grain` count as one. */
export function outlineOf(name: string, options: ShapeOptions, box: Rect, grain: number): Outline {
  const type = checkChoice(`${name}.type`, checkObject(name, options).type, Object.keys(KEYS) as (keyof typeof KEYS)[]);
  checkOptions(name, options, ['type', 'name', ...KEYS[type], ...MATERIAL_KEYS]);
  switch (options.type) {
    case 'box':
      return boxOutline(name, options, box);
    case 'circle': {
      const radius = checkSide(`${name}.radius`, options.radius, Math.min(box.width, box.height) / 2);
      return { kind: 'circle', center: centerOf(name, options, box), radius };
    }
    case 'polygon':
      return polygonOutline(name, checkPath(name, options.points, true, grain), grain);
    case 'edge': {
      const ends = [checkVector(`${name}.from`, options.from), checkVector(`${name}.to`, options.to)];
      return { kind: 'line', points: ends, loop: false };
    }
    case 'chain': {
      const loop = checkBoolean(`${name}.loop`, options.loop ?? false);
      return { kind: 'line', points: checkPath(name, options.points, loop, grain), loop };
    }
  }
}

function checkSide(name: string, given: number | undefined, natural: number): number {
  if (checkMagnitude(name, given ?? natural) > 0) return given ?? natural;
  const cause = given === undefined ? 'is not given, and the node has no size to take it from' : 'is 0';
  throw new RangeError(`${name} ${cause}: a shape needs a size`);
}

function centerOf(name: string, { center }: BoxOptions | CircleOptions, box: Rect): Point {
  return checkVector(`${name}.center`, center ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 });
}

function boxOutline(name: string, options: BoxOptions, box: Rect): Outline {
  const width = checkSide(`${name}.width`, options.width, box.width);
  const height = checkSide(`${name}.height`, options.height, box.height);
  const place = { ...centerOf(name, options, box), rotation: checkAmount(`${name}.rotation`, options.rotation ?? 0) };
  const points = cornersOf({ x: -width / 2, y: -height / 2, width, height }).map((each) => fromBodySpace(place, each));
  return { kind: 'solid', points, parts: [points] };
}

/** Drops points that repeat their neighbour, as a drawn or exported outline often has. */
function checkPath(name: string, given: readonly Point[], closed: boolean, grain: number): Point[] {
  const points: Point[] = [];
  for (const [index, each] of checkArray(`${name}.points`, given).entries()) {
    const point = checkVector(`${name}.points[${index}]`, each);
    if (index === 0 || distance(point, points[points.length - 1]) >= grain) points.push(point);
  }
  while (closed && points.length > 1 && distance(points[0], points[points.length - 1]) < grain) points.pop();
  const fewest = closed ? 3 : 2;
  if (points.length >= fewest) return points;
  throw new RangeError(`${name}.points must have ${fewest} or more different points, but has ${points.length}`);
}

function polygonOutline(name: string, points: Point[], grain: number): Outline {
  const parts = splitPolygon(points, grain);
  const crossing = findCrossing(points);
  if (crossing !== null) {
    const [first, second] = crossing.map(({ x, y }) => `(${x}, ${y})`);
    throw new RangeError(`${name} crosses itself: its side from ${first} meets the one from ${second}`);
  }
  if (parts.length === 0) throw new RangeError(`${name} has no area: its points lie on a line`);
  return { kind: 'solid', points, parts };
}
