// Where two shapes touch. Box2D keeps the points in the spaces of the bodies.
import type { Point } from '../../math/geometry.js';
import type { BodyState } from '../body-state.js';
import type { Pointer } from '../box2d/instance.js';
import { ORIGIN } from '../units.js';
import type { TrackedContact } from './contact-router.js';

export interface Manifold {
  readonly points: readonly Point[];
  /** From the first body to the second. */
  readonly normal: Point;
  /** Metres by which the shapes overlap at the deepest point. */
  readonly depth: number;
}

export const NO_MANIFOLD: Manifold = { points: [], normal: ORIGIN, depth: 0 };

export function readManifold(
  { bodyA, bodyB, shapeA, shapeB }: Omit<TrackedContact, 'pointer'>,
  manifold: Pointer,
): Manifold {
  const { box2d, pointsPerMeter } = bodyA.simulation;
  const { call } = box2d;
  const count = call.b2Manifold_get_pointCount_0(manifold);
  if (count === 0) return NO_MANIFOLD;
  const [radiusA, radiusB] = [shapeA, shapeB].map(({ $fixtures }) =>
    call.b2Shape_get_m_radius_0(call.b2Fixture_GetShape_0($fixtures[0])),
  );
  const [placeA, placeB] = [bodyA, bodyB].map(({ pointer }) => call.b2Body_GetTransform_0(pointer));
  const world = call.b2WorldManifold_b2WorldManifold_0();
  call.b2WorldManifold_Initialize_5(world, manifold, placeA, radiusA, placeB, radiusB);
  const pointAt = (_: unknown, index: number): Point =>
    box2d.pointAt(call.b2WorldManifold_get_points_1(world, index), pointsPerMeter);
  const depthAt = (index: number): number => -call.b2WorldManifold_get_separations_1(world, index);
  const result = {
    points: Array.from({ length: count }, pointAt),
    normal: box2d.pointAt(call.b2WorldManifold_get_normal_0(world), 1),
    depth: Math.max(depthAt(0), depthAt(count - 1)),
  };
  call.b2WorldManifold___destroy___0(world);
  return result;
}

/** Points a second, of the part of the body that is at a point of the world. */
export function velocityAt({ simulation, pointer }: BodyState, point: Point): Point {
  const { box2d, metersPerPoint, pointsPerMeter } = simulation;
  const velocity = box2d.call.b2Body_GetLinearVelocityFromWorldPoint_1(pointer, box2d.vector(point, metersPerPoint));
  return box2d.pointAt(velocity, pointsPerMeter);
}

/** The speed along the normal of the contact point that closes fastest. */
export function closingSpeed({ bodyA, bodyB }: Omit<TrackedContact, 'pointer'>, { points, normal }: Manifold): number {
  const speeds = points.map((point) => {
    const [a, b] = [velocityAt(bodyA, point), velocityAt(bodyB, point)];
    return (a.x - b.x) * normal.x + (a.y - b.y) * normal.y;
  });
  return speeds.length === 0 ? 0 : Math.max(...speeds);
}
