// The boundary of the area that many small polygons cover. All coordinates here are whole numbers, so that points which
// should be the same are equal.
import { enclose, grow, type Point, polygonContains, type Rect, turn } from '../../math/geometry.js';

/** A polygon runs anticlockwise. `label` is passed on to the edges that come from it. */
export interface Patch<T> {
  readonly points: readonly Point[];
  readonly label: T;
}

/** In a boundary, the covered side is on the left. */
export interface Edge<T> {
  readonly from: Point;
  readonly to: Point;
  readonly label: T;
}

/** A point this near an edge is on the edge. Rounding moves a point by less. */
const ON_EDGE = 1.5;
/** How far beside an edge to look for a polygon that covers it. */
const PROBE = 3;

export const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
const lengthSquared = (a: Point, b: Point): number => (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
const meet = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}

/** Finds what lies near a place, by sorting items into square buckets. */
class Buckets<T extends { readonly box: Rect }> {
  readonly #columns = new Map<number, Map<number, T[]>>();

  constructor(
    items: readonly T[],
    readonly size: number,
  ) {
    for (const item of items) {
      this.#forEach(item.box, (column, row) => {
        const rows = this.#columns.get(column) ?? new Map<number, T[]>();
        this.#columns.set(column, rows);
        append(rows, row, item);
      });
    }
  }

  meeting(box: Rect): Set<T> {
    const found = new Set<T>();
    this.#forEach(box, (column, row) => {
      for (const item of this.#columns.get(column)?.get(row) ?? []) if (meet(item.box, box)) found.add(item);
    });
    return found;
  }

  #forEach({ x, y, width, height }: Rect, visit: (column: number, row: number) => void): void {
    const { size } = this;
    for (let column = Math.floor(x / size); column * size <= x + width; column++) {
      for (let row = Math.floor(y / size); row * size <= y + height; row++) visit(column, row);
    }
  }
}

function isWithinEdge(from: Point, to: Point, point: Point): boolean {
  const [whole, side] = [lengthSquared(from, to), turn(from, to, point)];
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return along > 0 && along < whole && side * side <= ON_EDGE * ON_EDGE * whole;
}

/** Where two edges cross, or null. The result is the same whichever edge is given first. */
function crossingOf(a: Point, b: Point, c: Point, d: Point): Point | null {
  const [sideA, sideB] = [turn(c, d, a), turn(c, d, b)];
  if (sideA * sideB >= 0 || turn(a, b, c) * turn(a, b, d) >= 0) return null;
  // An end that lies on the other edge is a cut already.
  if (isWithinEdge(a, b, c) || isWithinEdge(a, b, d) || isWithinEdge(c, d, a) || isWithinEdge(c, d, b)) return null;
  if ((a.x - c.x || a.y - c.y) > 0) return crossingOf(c, d, a, b);
  const share = sideA / (sideA - sideB);
  return { x: Math.round(a.x + (b.x - a.x) * share), y: Math.round(a.y + (b.y - a.y) * share) };
}

/** The edge's two ends and, in order between them, each place where another polygon's side meets it. */
function cutsOf(from: Point, to: Point, neighbours: readonly Patch<unknown>[]): Point[] {
  const cuts: Point[] = [];
  for (const { points } of neighbours) {
    for (let index = 0; index < points.length; index++) {
      const corner = points[index];
      const cut = isWithinEdge(from, to, corner)
        ? corner
        : crossingOf(from, to, corner, points[(index + 1) % points.length]);
      if (cut !== null) cuts.push(cut);
    }
  }
  return [from, ...cuts.sort((a, b) => lengthSquared(from, a) - lengthSquared(from, b)), to];
}

function isCoveredOnRight(from: Point, to: Point, neighbours: readonly Patch<unknown>[]): boolean {
  const scale = PROBE / Math.sqrt(lengthSquared(from, to));
  const probe = { x: (from.x + to.x) / 2 + (to.y - from.y) * scale, y: (from.y + to.y) / 2 - (to.x - from.x) * scale };
  return neighbours.some(({ points }) => polygonContains(points, probe));
}

/** The polygons may touch and overlap. `spacing` is about the size of one, and affects only the speed. */
export function boundaryOf<T>(patches: readonly Patch<T>[], spacing: number): Edge<T>[] {
  const items = patches.map(({ points, label }) => ({ points, label, box: grow(enclose(points), PROBE) }));
  const buckets = new Buckets(items, 4 * spacing);
  /** By their ends, since polygons that overlap may share an edge. */
  const edges = new Map<string, Edge<T>>();
  for (const { points, label } of items) {
    for (const [index, start] of points.entries()) {
      const end = points[(index + 1) % points.length];
      const cuts = cutsOf(start, end, [...buckets.meeting(enclose([start, end]))]);
      for (let at = 1; at < cuts.length; at++) {
        const [from, to] = [cuts[at - 1], cuts[at]];
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: 0, height: 0 };
        if (isSame(from, to) || isCoveredOnRight(from, to, [...buckets.meeting(middle)])) continue;
        edges.set(`${keyOf(from)} ${keyOf(to)}`, { from, to, label });
      }
    }
  }
  return [...edges.values()];
}
