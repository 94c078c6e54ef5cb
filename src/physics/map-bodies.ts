import { checkFunction, wrongValue } from '../base/checks.js';
import { Node2D } from '../core/tree/node.js';
import { looseDecimalOf } from '../formats/text.js';
import type { MapProperties } from '../formats/tiled/map-data.js';
import { distance } from '../math/geometry.js';
import type { MapObject } from '../nodes/tiles/map-object.js';
import type { ObjectLayer } from '../nodes/tiles/object-layer.js';
import type { RigidBody } from './body.js';
import type { BodyOptions } from './create-body.js';
import { MATERIAL_KEYS } from './shapes/outline.js';
import type { ShapeOptions } from './shapes/shape-options.js';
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

/** Older versions of Tiled save every property as text. */
function typed(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value === 'true' || value === 'false' ? value === 'true' : looseDecimalOf(value);
}

function optionsIn(properties: MapProperties): BodyOptions {
  const entries = [...MATERIAL_KEYS.map((key) => [key, typed(properties[key])]), ['type', properties.bodyType]];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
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
): Map<MapObject, RigidBody> {
  if (!Array.isArray(layer?.objects)) throw wrongValue('layer', 'an ObjectLayer', layer);
  checkFunction('world.addBody', world?.addBody);
  checkFunction('choose', choose);
  const bodies = new Map<MapObject, RigidBody>();
  const made: Node2D[] = [];
  for (const object of layer.objects.filter(({ points, shape }) => points.length > 1 && shape !== 'text')) {
    try {
      const chosen = choose(object);
      if (chosen === null) continue;
      const { name, x, y } = object;
      const node = object.node ?? layer.addChild(new Node2D({ name, x, y }));
      if (object.node === null) made.push(node);
      const shapes = object.node === null ? [shapeOf(object)] : undefined;
      bodies.set(
        object,
        world.addBody(node, {
          type: 'static',
          shapes,
          ...optionsIn(layer.properties),
          ...optionsIn(object.properties),
          ...chosen,
        }),
      );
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
