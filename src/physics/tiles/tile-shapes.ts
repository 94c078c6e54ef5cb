// The collision shapes of one kind of tile, with the options that its properties and the game give them.

import type { Node2D } from '../../core/tree/node.js';
import type { MapObjectData } from '../../formats/tiled/map-data.js';
import type { Point } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { TileKind } from '../../nodes/tiles/tile-catalog.js';
import { TileMap } from '../../nodes/tiles/tile-map.js';
import { checkOneWay, UP } from '../shapes/body-shape.js';
import type { ShapeBaseOptions } from '../shapes/shape-options.js';
import { type CollisionShape, collisionShapeOf } from './collision-shapes.js';

export interface TileShape {
  readonly geometry: CollisionShape;
  readonly options: ShapeBaseOptions;
}

export function mapAround(layer: Node2D): TileMap {
  for (let node = layer.parent; node !== null; node = node.parent) if (node instanceof TileMap) return node;
  throw new Error(`Layer ${JSON.stringify(layer.name)} must be inside its TileMap to get its tiles' collision shapes`);
}

/** A one-way side flips and turns with the picture, whose y runs down. */
function turnedSide(side: true | Point, { a, b, c, d }: Matrix): Point {
  const { x, y } = side === true ? UP : side;
  const turned = { x: a * x - c * y, y: b * x - d * y };
  const length = Math.sqrt(turned.x * turned.x + turned.y * turned.y) || 1;
  return { x: turned.x / length + 0, y: turned.y / length + 0 };
}

/** `optionsFor` returns null to leave a shape out. */
export function shapesOfTile(
  tile: TileKind,
  matrix: Matrix,
  optionsFor: (object: MapObjectData) => ShapeBaseOptions | null,
): TileShape[] {
  return tile.objects.flatMap((object) => {
    const geometry = collisionShapeOf(object, tile, matrix);
    const options = geometry && optionsFor(object);
    if (geometry === null || options === null) return [];
    const name = object.name || object.className || tile.className;
    const oneWay = options.oneWay ? { oneWay: turnedSide(checkOneWay(options.oneWay) || true, matrix) } : {};
    return { geometry, options: { name, ...options, ...oneWay } };
  });
}
