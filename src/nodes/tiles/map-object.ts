// An object of the file, placed in points with y up.

import type { Node2D } from '../../core/tree/node.js';
import type { MapItem, MapObjectData, MapObjectShape } from '../../formats/tiled/map-data.js';
import { cornersOf, enclose, type Point, type Rect } from '../../math/geometry.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { Sprite } from '../sprites/sprite.js';
import { frameIndexAt } from '../sprites/sprite-animation.js';
import { Label } from '../text/label.js';
import type { TileCatalog, TileKind } from './tile-catalog.js';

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
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (shape === 'ellipse') return roundedOutline(width, height, width / 2, height / 2);
  return shape === 'capsule' ? roundedOutline(width, height, radius, radius) : cornersOf({ x: 0, y: 0, width, height });
}

function spriteOf(
  object: MapObjectData,
  { frame, animation, tileset }: TileKind,
  { map, density }: TileCatalog,
): Sprite {
  const { rect } = frame;
  const anchor = tileset.objectAnchor ?? { x: map.orientation === 'isometric' ? 0.5 : 0, y: 0 };
  const sprite = new Sprite({
    frame: animation?.frames[0] ?? frame,
    width: (object.width || rect.width) / density,
    height: (object.height || rect.height) / density,
    anchorX: anchor.x - tileset.tileOffset.x / rect.width,
    anchorY: anchor.y + tileset.tileOffset.y / rect.height,
    flipX: object.flipX,
    flipY: object.flipY,
  });
  if (animation === null) return sprite;
  let time = 0;
  sprite.on('update', (dt) => {
    const before = frameIndexAt(animation, time);
    time += dt;
    const index = frameIndexAt(animation, time);
    if (index !== before) sprite.frame = animation.frames[index];
  });
  return sprite;
}

function labelOf({ text, width, height }: MapObjectData, density: number): Label | null {
  if (text === null) return null;
  const { fontFamily, italic, align, verticalAlign } = text;
  const style = {
    text: text.text,
    fontFamily,
    italic,
    align,
    verticalAlign,
    fontSize: text.fontSize / density,
    textColor: text.color,
  };
  const label = new Label({
    ...style,
    fontWeight: text.bold ? 'bold' : 'normal',
    height: height / density,
    anchorX: 0,
    anchorY: 1,
  });
  // Setting the width makes a label wrap, so it is set only where wrapping or alignment needs it.
  if (text.wraps || align !== 'left') label.width = width / density;
  return label;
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
    node instanceof Sprite
      ? cornersOf({
          x: -node.anchorX * node.width,
          y: -node.anchorY * node.height,
          width: node.width,
          height: node.height,
        })
      : outlineOf(object).map((point) => upright(node === null ? grid.project(point) : point));
  const [sin, cos] = [sinDegrees(rotation), cosDegrees(rotation)];
  const points = arms.map(({ x, y }) => ({ x: origin.x + cos * x + sin * y, y: origin.y + cos * y - sin * x }));
  const bounds = enclose(points);
  if (node !== null) {
    node.setPosition(origin.x, origin.y);
    node.name = name;
    node.rotation = rotation;
    node.visible = visible;
    node.opacity = object.opacity;
  }
  return Object.freeze({
    id,
    name,
    className: object.className || (kind?.className ?? ''),
    properties: Object.assign(Object.create(null), kind?.properties, object.properties),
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
