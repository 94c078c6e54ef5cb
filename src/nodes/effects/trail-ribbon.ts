// Turns the points that a trail has passed into a ribbon of triangles.
import { WHITE } from '../../math/color.js';
import { distance, lerp, type Point } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { MeshPainter } from '../sprites/mesh-painter.js';

export interface TrailPoint extends Point {
  /** The trail's own clock when it was here, in seconds. */
  readonly time: number;
}

export interface RibbonLook {
  readonly duration: number;
  readonly thickness: number;
  readonly endThickness: number;
}

const FEWEST_POINTS = 16;
/** At a sharp turn the ribbon's edge reaches at most this many times as far out. */
const LONGEST_MITRE = 2;

/** The arrays double as they grow, so that a trail which gets longer or shorter keeps them. */
function reserve(painter: MeshPainter, pointCount: number): void {
  let room = Math.max(painter.positions.length / 4, FEWEST_POINTS);
  while (room < pointCount) room *= 2;
  if (painter.positions.length === 4 * room) return;
  painter.positions = new Float32Array(4 * room);
  painter.uvs = new Float32Array(4 * room);
  painter.colors = new Uint32Array(2 * room);
  const segment = (_: unknown, index: number): number[] => [0, 1, 2, 2, 1, 3].map((corner) => 2 * index + corner);
  painter.indices = Array.from({ length: room - 1 }, segment).flat();
}

function directionOf(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The way to the ribbon's left edge, for a half thickness of 1. */
function sidewaysAt(points: readonly Point[], index: number): Point {
  const [first, last] = [Math.max(index, 1), Math.min(index, points.length - 2)];
  const arriving = directionOf(points[first - 1], points[first]);
  const leaving = directionOf(points[last], points[last + 1]);
  const [x, y] = [arriving.x + leaving.x, arriving.y + leaving.y];
  // The sum's length is twice the cosine of half the turn, and a mitre is 1 over that cosine.
  const length = Math.sqrt(x * x + y * y);
  if (length < 1e-6) return { x: -arriving.y, y: arriving.x };
  const scale = Math.min(2 / length, LONGEST_MITRE) / length;
  return { x: -y * scale, y: x * scale };
}

/** `points` run from the oldest to the newest, and no two neighbours are the same. */
export function shapeRibbon(
  painter: MeshPainter,
  points: readonly TrailPoint[],
  now: number,
  { duration, thickness, endThickness }: RibbonLook,
  toLocal: Matrix,
): void {
  reserve(painter, points.length);
  const { positions, uvs } = painter;
  painter.triangleCount = 2 * Math.max(points.length - 1, 0);
  if (painter.triangleCount === 0) return;
  for (const [index, point] of points.entries()) {
    const life = Math.max(0, 1 - (now - point.time) / duration);
    const half = lerp(endThickness, thickness, life) / 2;
    const sideways = sidewaysAt(points, index);
    for (const side of [0, 1]) {
      const reach = side === 0 ? -half : half;
      const { x, y } = toLocal.apply({ x: point.x + sideways.x * reach, y: point.y + sideways.y * reach });
      const vertex = 2 * index + side;
      positions[2 * vertex] = x;
      positions[2 * vertex + 1] = y;
      uvs[2 * vertex] = life;
      uvs[2 * vertex + 1] = side;
      (painter.colors as Uint32Array)[vertex] = WHITE | ((life * 255 + 0.5) << 24);
    }
  }
}
