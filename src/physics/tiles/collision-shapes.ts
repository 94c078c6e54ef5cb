// A tile's collision shapes, placed on its picture as Tiled shows them.
import type { MapObjectData } from '../../formats/tiled/map-data.js';
import { cornersOf, enclose, type Point, type Size } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { TileKind } from '../../nodes/tiles/tile-catalog.js';
import { areaOf } from '../shapes/split-polygon.js';
import { isEven, scaleOf } from '../shapes/transform-outline.js';
import { rotated } from '../units.js';

/** Pixels. Shapes are often drawn without snapping, and a gap or a step smaller than this was not meant. */
export const SLOPPINESS = 0.5;
const QUARTER_STEPS = 6;

/** A polygon runs anticlockwise. */
export type CollisionShape =
  | { readonly type: 'polygon' | 'chain'; readonly points: readonly Point[] }
  | { readonly type: 'circle'; readonly center: Point; readonly radius: number };

/** A box whose corners are quarter ellipses with those radii. */
function roundedBox({ width, height }: Size, radiusX: number, radiusY: number): Point[] {
  const centers = cornersOf({ x: radiusX, y: radiusY, width: width - 2 * radiusX, height: height - 2 * radiusY });
  return centers.flatMap(({ x, y }, corner) =>
    Array.from({ length: QUARTER_STEPS + 1 }, (_, step) => {
      const degrees = 90 * (2 + corner + step / QUARTER_STEPS);
      return { x: x + radiusX * cosDegrees(degrees), y: y + radiusY * sinDegrees(degrees) };
    }),
  );
}

function pointsOf(object: MapObjectData): readonly Point[] {
  const { shape, width, height } = object;
  const radius = Math.min(width, height) / 2;
  if (shape === 'polygon' || shape === 'polyline') return object.points;
  if (shape === 'ellipse') return roundedBox(object, width / 2, height / 2);
  if (shape === 'capsule') return roundedBox(object, radius, radius);
  return shape === 'rectangle' ? cornersOf({ x: 0, y: 0, width, height }) : [];
}

function snapToBorder(value: number, size: number): number {
  return [0, size].find((border) => Math.abs(value - border) < SLOPPINESS) ?? value;
}

/** Both axes of an isometric grid are measured in cell heights. */
const projected = ({ x, y }: Point, { width, height }: Size): Point => ({
  x: ((x - y) * width) / (2 * height),
  y: (x + y) / 2,
});

/** `matrix` starts from pixels of the tile's picture, with y down. Null for an object with no extent, such as a point. */
export function collisionShapeOf(object: MapObjectData, tile: TileKind, matrix: Matrix): CollisionShape | null {
  const { shape, width, height } = object;
  const { frame } = tile;
  const grid = tile.tileset.$isometricGrid;
  const project = (point: Point): Point => (grid === null ? point : projected(point, grid));
  // An isometric grid's cell stands at the bottom left of the picture, and has its origin at its top corner.
  const origin = grid === null ? { x: 0, y: 0 } : { x: grid.width / 2, y: frame.rect.height - grid.height };
  const place = project(object);
  const inTile = (point: Point): Point => {
    // With y down, a clockwise turn has the other sign.
    const { x, y } = rotated(project(point), -object.rotation);
    return { x: origin.x + place.x + x, y: origin.y + place.y + y };
  };
  if (shape === 'ellipse' && width === height && width > 0 && grid === null && isEven(matrix)) {
    const center = matrix.apply(inTile({ x: width / 2, y: height / 2 }));
    return { type: 'circle', center, radius: (width / 2) * scaleOf(matrix) };
  }
  const drawn = pointsOf(object).map(inTile);
  if (drawn.length < 2) return null;
  const box = enclose(drawn);
  if (Math.max(box.width, box.height) < SLOPPINESS) return null;
  const isRound = shape === 'ellipse' || shape === 'capsule';
  const snap = ({ x, y }: Point): Point => ({
    x: snapToBorder(x, frame.rect.width),
    y: snapToBorder(y, frame.rect.height),
  });
  const points = (isRound ? drawn : drawn.map(snap)).map((point) => matrix.apply(point));
  const area = areaOf(points);
  if (shape === 'polyline') return { type: 'chain', points };
  // Tiled shows a rectangle with no height or no width as a line.
  if (area === 0) return shape === 'rectangle' ? { type: 'chain', points: [points[0], points[2]] } : null;
  return { type: 'polygon', points: area > 0 ? points : points.reverse() };
}
