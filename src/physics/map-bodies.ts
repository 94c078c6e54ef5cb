import { checkBoolean, checkFunction, wrongValue } from '../base/checks.js';
import { Node2D } from '../core/tree/node.js';
import type { MapProperties } from '../formats/tiled/map-data.js';
import { distance } from '../math/geometry.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import type { MapObject } from '../nodes/tiles/map-object.js';
import type { ObjectLayer } from '../nodes/tiles/object-layer.js';
import type { BodyType, RigidBody } from './body.js';
import type { BodyOptions } from './create-body.js';
import { UP } from './shapes/body-shape.js';
import type { ShapeOptions } from './shapes/shape-options.js';
import { materialIn } from './tiles/map-properties.js';
import { matrixInSprite } from './tiles/tile-placement.js';
import { mapAround, shapesOfTile } from './tiles/tile-shapes.js';
import { checkOptions, rotated } from './units.js';
import type { PhysicsWorld } from './world.js';

/** An ellipse is a circle if its points' distances from its middle differ by less than this share. */
const ROUNDNESS = 1e-6;

/** The shape's points are measured from the object's middle. */
function shapeOf({ shape, points: outline, x, y }: MapObject): ShapeOptions {
  const middle = { x: 0, y: 0 };
  const points = outline.map((point) => ({ x: point.x - x, y: point.y - y }));
  const radius = distance(middle, points[0]);
  if (shape === 'polyline') return { type: 'chain', points };
  const isCircle =
    shape === 'ellipse' && points.every((point) => Math.abs(distance(middle, point) - radius) < ROUNDNESS * radius);
  return isCircle ? { type: 'circle', radius, center: middle } : { type: 'polygon', points };
}

function optionsIn(properties: MapProperties, readsOneWay: boolean): BodyOptions {
  const type = properties.bodyType as BodyType | undefined;
  const { oneWay, ...material } = materialIn(properties);
  return { ...material, ...(readsOneWay && oneWay !== undefined && { oneWay }), ...(type !== undefined && { type }) };
}

/** The collision shapes of a tile object, or undefined if it has none. `oneWay` is the object's, as a default. */
function tileShapesOf(
  { gid, node }: MapObject,
  layer: ObjectLayer,
  { oneWay }: BodyOptions,
): ShapeOptions[] | undefined {
  const tile = mapAround(layer).tileKind(gid);
  if (tile === null || !(node instanceof Sprite)) return undefined;
  const shapes = shapesOfTile(tile, matrixInSprite(tile, node), ({ properties }) => ({
    oneWay,
    ...materialIn(properties),
  }));
  return shapes.length === 0 ? undefined : shapes.map(({ geometry, options }) => ({ ...options, ...geometry }));
}

export interface MapBodiesOptions {
  /** A tile object takes the collision shapes that its tile has in Tiled, if any, in place of a box. Default false. */
  readonly tileShapes?: boolean;
  /** A true or false `oneWay` property of an object or the layer sets that option. Default false: the property is the game's own. */
  readonly oneWay?: boolean;
}

/**
 * Gives a body to each object of a layer that has an extent, and returns them by object. They are static unless a
 * `bodyType` property says otherwise, and take `friction` and the other parts of a material from the properties of the
 * object or the layer. `choose` may add options for an object, or skip it by returning null.
 */
export function addMapBodies(
  world: PhysicsWorld,
  layer: ObjectLayer,
  choose: (object: MapObject) => BodyOptions | null | undefined = () => ({}),
  options: MapBodiesOptions = {},
): Map<MapObject, RigidBody> {
  if (!Array.isArray(layer?.objects)) throw wrongValue('layer', 'an ObjectLayer', layer);
  checkFunction('world.addBody', world?.addBody);
  checkFunction('choose', choose);
  const { tileShapes = false, oneWay = false } = checkOptions('addMapBodies', options, ['tileShapes', 'oneWay']);
  checkBoolean('oneWay', oneWay);
  checkBoolean('tileShapes', tileShapes);
  const bodies = new Map<MapObject, RigidBody>();
  const made: Node2D[] = [];
  for (const object of layer.objects.filter(({ points, shape }) => points.length > 1 && shape !== 'text')) {
    try {
      const chosen = choose(object);
      if (chosen === null) continue;
      const { name, x, y } = object;
      const node = object.node ?? layer.addChild(new Node2D({ name, x, y }));
      if (object.node === null) made.push(node);
      const given = { ...optionsIn(layer.properties, oneWay), ...optionsIn(object.properties, oneWay), ...chosen };
      let shapes = object.node === null ? [shapeOf(object)] : undefined;
      if (tileShapes) shapes ??= tileShapesOf(object, layer, given);
      // The object's rotation is in its points and not in its node, so its top must be turned too.
      const top =
        object.node === null && given.oneWay === true && object.rotation !== 0
          ? { oneWay: rotated(UP, object.rotation) }
          : {};
      bodies.set(object, world.addBody(node, { type: 'static', shapes, ...given, ...top }));
    } catch (cause) {
      for (const body of bodies.values()) body.destroy();
      for (const node of made) node.removeFromParent();
      throw new Error(
        `Object ${object.id} ${JSON.stringify(object.name)} of layer ${JSON.stringify(layer.name)}: ${(cause as Error).message}`,
        { cause },
      );
    }
  }
  return bodies;
}
