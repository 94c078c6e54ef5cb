// Cuts shapes into the figures that `figure-shader.ts` draws.
import earcut, { deviation } from 'earcut';
import { type QuadList, writeTwelve } from '../../core/draw/quad-list.js';
import { distance, type Point, type Rect, turn } from '../../math/geometry.js';
import {
  BOX,
  FRINGE,
  figureShader,
  figureStyle,
  LONGEST_MITRE,
  SEGMENT,
  TRIANGLE,
} from '../../render/extensions/figure-shader.js';
import { ONE_PIXEL, WHITE_PIXEL } from '../sprites/white-pixel.js';

export interface Figure {
  readonly kind: number;
  /** The twelve numbers of the quad's shape record. Their meaning depends on `kind`. */
  readonly numbers: readonly number[];
}

const NO_MITRE: Point = { x: 0, y: 0 };
/** The share of its area by which a polygon's triangles may differ from it. More means that it crosses itself. */
const AREA_TOLERANCE = 1e-6;

const lengthOf = (vector: Point): number => distance(NO_MITRE, vector);

/** Repeated points have no direction between them. */
function withoutRepeats(points: readonly Point[], closed: boolean): Point[] {
  const same = (a: Point, b: Point): boolean =>
    Math.fround(a.x) === Math.fround(b.x) && Math.fround(a.y) === Math.fround(b.y);
  const kept = points.filter((point, index) => index === 0 || !same(point, points[index - 1]));
  return closed && kept.length > 1 && same(kept[0], kept[kept.length - 1]) ? kept.slice(0, -1) : kept;
}

function leftOf(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}

/** From a corner to the place that is one unit to the left of both its edges. */
function mitreAt(previous: Point, corner: Point, next: Point): Point {
  const [a, b] = [leftOf(previous, corner), leftOf(corner, next)];
  const straightness = Math.max(1 + a.x * b.x + a.y * b.y, Number.EPSILON);
  return { x: (a.x + b.x) / straightness, y: (a.y + b.y) / straightness };
}

/** A rounded rectangle. With a `strokeWidth` of 0 it is filled. */
export function boxFigure({ x, y, width, height }: Rect, radius: number, strokeWidth: number): Figure {
  const [halfWidth, halfHeight] = [width / 2, height / 2];
  const fitted = Math.min(radius, halfWidth, halfHeight);
  return {
    kind: BOX,
    numbers: [x + halfWidth, y + halfHeight, halfWidth, halfHeight, fitted, strokeWidth, 0, 0, 0, 0, 0, 0],
  };
}

export const squareRound = ({ x, y }: Point, radius: number): Rect => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});

/** Ends and joins are round. Segments meet edge to edge where they can, so a see-through line has no dark joints. */
export function strokeFigures(path: readonly Point[], closed: boolean, width: number): Figure[] {
  const points = withoutRepeats(path, closed);
  const count = points.length;
  const reach = width / 2;
  if (count === 1) return [boxFigure(squareRound(points[0], reach), reach, 0)];
  const mitres = points.map((corner, index) => {
    if (!closed && (index === 0 || index === count - 1)) return NO_MITRE;
    const [previous, next] = [points[(index + count - 1) % count], points[(index + 1) % count]];
    const mitre = mitreAt(previous, corner, next);
    const length = lengthOf(mitre);
    const cutBack = Math.sqrt(Math.max(0, length * length - 1)) * reach;
    const room = Math.min(distance(previous, corner), distance(corner, next)) / 2;
    return length > LONGEST_MITRE || cutBack > room ? NO_MITRE : mitre;
  });
  return points.slice(0, closed ? count : -1).map((from, index) => {
    const next = (index + 1) % count;
    const [to, first, second] = [points[next], mitres[index], mitres[next]];
    return {
      kind: SEGMENT,
      numbers: [from.x, from.y, to.x, to.y, first.x, first.y, second.x, second.y, reach, 0, 0, 0],
    };
  });
}

/** The outline may be concave, and may run either way round. */
export function fillFigures(outline: readonly Point[]): Figure[] {
  const points = withoutRepeats(outline, true);
  const count = points.length;
  const area = points.reduce((sum, point, index) => sum + turn(points[0], point, points[(index + 1) % count]), 0);
  // Make the outline clockwise, so that the left of each edge is the outside.
  if (area > 0) points.reverse();
  const flat = points.flatMap(({ x, y }) => [x, y]);
  const corners = earcut(flat);
  if (deviation(flat, null, 2, corners) > AREA_TOLERANCE)
    throw new RangeError('The polygon crosses itself, so it cannot be filled');
  if (corners.length === 0) return [];
  const mitres = points.map((corner, index) => {
    const mitre = mitreAt(points[(index + count - 1) % count], corner, points[(index + 1) % count]);
    const shortening = Math.min(1, LONGEST_MITRE / lengthOf(mitre));
    return [mitre.x * shortening, mitre.y * shortening];
  });
  const numbersOf = (indices: number[]): number[] => [
    ...indices.flatMap((index) => [points[index].x, points[index].y]),
    ...indices.flatMap((index) => mitres[index]),
  ];
  const triangles = Array.from({ length: corners.length / 3 }, (_, index) => corners.slice(3 * index, 3 * index + 3));
  return [
    ...triangles.map((indices) => ({ kind: TRIANGLE, numbers: numbersOf(indices) })),
    ...points.map((_, index) => ({ kind: FRINGE, numbers: [...numbersOf([index, (index + 1) % count]), 0, 0, 0, 0] })),
  ];
}

export function addFigures(
  quads: QuadList,
  figures: readonly Figure[],
  color: number,
  opacity: number,
  style: number,
): void {
  const { records } = quads;
  records.use(figureShader);
  for (const { kind, numbers } of figures) {
    writeTwelve(records.shapes, quads.add(WHITE_PIXEL, ONE_PIXEL, figureStyle(kind) | style, color, opacity), numbers);
  }
}
