// An object of the file, placed in points with y up.

import type { Node2D } from '../../core/tree/node.js';
import { mergeProperties } from '../../formats/tiled/fields.js';
import type { MapItem, MapObjectData, MapObjectShape } from '../../formats/tiled/map-data.js';
import { cornersOf, enclose, type Point, type Rect } from '../../math/geometry.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { labelOf } from './object-label.js';
import { boxOf, spriteOf } from './object-sprite.js';
import type { TileCatalog } from './tile-catalog.js';

/** An object that the designer put on a map, in its layer's space. A tile's class and properties count as its own. */
export interface MapObject extends MapItem {
  readonly id: number;
  readonly shape: MapObjectShape;
  /** The middle of its `bounds`. */
  readonly x: number;
  readonly y: number;
  /** The upright box round its `points`. */
  readonly bounds: Rect;
  /** Its outline, turned and projected as Tiled shows it. A point has one, and an ellipse many. */
  readonly points: readonly Point[];
  /** Degrees clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  /** The global tile id of a tile object, or else 0. */
  readonly gid: number;
  /** The sprite of a tile or the label of a text. Other shapes are not drawn. */
  readonly node: Node2D | null;
}

const QUARTER_STEPS = 6;

/** Four quarter ellipses in the corners of a box. */
function roundedOutline(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  const points = Array.from({ length: 4 * (QUARTER_STEPS + 1) }, (_, index) => {
    const quarter = Math.floor(index / (QUARTER_STEPS + 1));
    const degrees = 90 * (quarter + (index % (QUARTER_STEPS + 1)) / QUARTER_STEPS);
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    return { x: centreX + radiusX * cosDegrees(degrees), y: centreY + radiusY * sinDegrees(degrees) };
  });
  return points.filter(({ x, y }, index) => x !== points.at(index - 1)?.x || y !== points.at(index - 1)?.y);
}

/** The outline relative to the object's position, in the file's coordinates. */
function outlineOf({ shape, width, height, points }: MapObjectData): readonly Point[] {
  const radius = Math.min(width, height) / 2;
  if (points.length > 0) return points;
  if (shape === 'point' || (width === 0 && height === 0)) return [{ x: 0, y: 0 }];
  if (shape === 'ellipse') return roundedOutline(width, height, width / 2, height / 2);
  return shape === 'capsule' ? roundedOutline(width, height, radius, radius) : cornersOf({ x: 0, y: 0, width, height });
}

/** @internal */
export function placeObject(object: MapObjectData, catalog: TileCatalog): MapObject {
  const { id, name, shape, rotation, visible, gid } = object;
  const { grid, density } = catalog;
  const kind = catalog.kindOf(gid);
  const node = kind === null ? labelOf(object, density) : spriteOf(object, kind, catalog);
  const origin = catalog.toNode(grid.project(object));
  const upright = ({ x, y }: Point): Point => ({ x: x / density, y: -y / density });
  // Pictures and texts are not projected.
  const arms =
    kind !== null
      ? cornersOf(boxOf(object, kind, catalog))
      : outlineOf(object).map((point) => upright(node === null ? grid.project(point) : point));
  const [sin, cos] = [sinDegrees(rotation), cosDegrees(rotation)];
  const points = arms.map(({ x, y }) => ({ x: origin.x + cos * x + sin * y, y: origin.y + cos * y - sin * x }));
  const bounds = enclose(points);
  if (node !== null) {
    node.setPosition(origin.x, origin.y);
    node.name = name;
    node.rotation = rotation;
    node.visible = visible;
    node.opacity = object.opacity * (object.text?.opacity ?? 1);
  }
  return Object.freeze({
    id,
    name,
    className: object.className || (kind?.className ?? ''),
    properties: mergeProperties(kind?.properties, object.properties),
    shape,
    x: bounds.x + bounds.width / 2,
    y: bounds.y + bounds.height / 2,
    bounds,
    points,
    rotation,
    visible,
    gid,
    node,
  });
}
