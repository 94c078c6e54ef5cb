import { checkBoolean, checkInteger, checkRect } from '../base/checks.js';
import { cornersOf, distance, grow, type Point, type Rect } from '../math/geometry.js';
import type { RigidBody } from './body.js';
import { fixturesIn } from './box2d/fixtures.js';
import { piecesOf, withShape } from './box2d/geometry.js';
import type { Pointer } from './box2d/instance.js';
import type { BodyShape } from './shapes/body-shape.js';
import { GRAIN } from './shapes/transform-outline.js';
import type { Simulation } from './simulation.js';
import { checkOptions, checkVector } from './units.js';

export interface QueryOptions {
  /** The categories of shape that count. Default: all. */
  readonly mask?: number;
  /** Whether sensors count. Default false. */
  readonly sensors?: boolean;
}

export interface RayHit {
  readonly body: RigidBody;
  readonly shape: BodyShape;
  readonly point: Point;
  /** A unit vector that points out of the shape. */
  readonly normal: Point;
  /** Points from the start of the ray. */
  readonly distance: number;
}

/** Returns a function that gives a fixture's shape, or null if the options exclude the shape. */
function beginQuery(simulation: Simulation, options: QueryOptions): (fixture: Pointer) => BodyShape | null {
  const { mask, sensors = false } = checkOptions('A query', options, ['mask', 'sensors']);
  if (mask !== undefined) checkInteger('mask', mask, 0);
  checkBoolean('sensors', sensors);
  return (fixture) => {
    const shape = simulation.shapes.get(fixture) as BodyShape;
    const counts = (mask === undefined || shape.category & mask) && (sensors || !shape.sensor);
    return counts && shape.$owner.present ? shape : null;
  };
}

/** @internal The first hit on each shape, nearest first. */
export function castRay(simulation: Simulation, start: Point, end: Point, options: QueryOptions): RayHit[] {
  const { box2d, metersPerPoint, pointer } = simulation;
  const [from, to] = [checkVector('from', start), checkVector('to', end)];
  const shapeOf = beginQuery(simulation, options);
  const length = distance(from, to);
  if (length * metersPerPoint < GRAIN || simulation.destroyed) return [];
  const hits = new Map<BodyShape, RayHit>();
  const idle = box2d.onFixture;
  box2d.onFixture = (fixture, normal, share) => {
    const shape = shapeOf(fixture);
    if (shape === null || (hits.get(shape)?.distance ?? Number.POSITIVE_INFINITY) <= share * length) return;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    hits.set(shape, { body: shape.body, shape, point, normal: box2d.pointAt(normal, 1), distance: share * length });
  };
  const ends = [box2d.vector(from, metersPerPoint), box2d.vector(to, metersPerPoint, 1)];
  box2d.call.b2World_RayCast_3(pointer, box2d.rayCallback, ...ends);
  box2d.onFixture = idle;
  // From inside a split polygon, the ray would hit the seams.
  const holdsStart = ({ shape }: RayHit): boolean => shape.$fixtures.some((each) => contains(simulation, each, from));
  return [...hits.values()].filter((hit) => !holdsStart(hit)).sort((a, b) => a.distance - b.distance);
}

function contains({ box2d, metersPerPoint }: Simulation, fixture: Pointer, point: Point): boolean {
  return box2d.call.b2Fixture_TestPoint_1(fixture, box2d.vector(point, metersPerPoint)) !== 0;
}

function bodiesNear(
  simulation: Simulation,
  rect: Rect,
  options: QueryOptions,
  passes: (fixture: Pointer) => boolean,
): RigidBody[] {
  const shapeOf = beginQuery(simulation, options);
  if (simulation.destroyed) return [];
  const bodies = new Set<RigidBody>();
  for (const fixture of fixturesIn(simulation, rect)) {
    const shape = shapeOf(fixture);
    if (shape !== null && !bodies.has(shape.body) && passes(fixture)) bodies.add(shape.body);
  }
  return [...bodies];
}

/** @internal */
export function bodiesAt(simulation: Simulation, given: Point, options: QueryOptions): RigidBody[] {
  const point = checkVector('point', given);
  const passes = (fixture: Pointer): boolean => contains(simulation, fixture, point);
  return bodiesNear(simulation, { ...point, width: 0, height: 0 }, options, passes);
}

/** @internal */
export function bodiesIn(simulation: Simulation, given: Rect, options: QueryOptions): RigidBody[] {
  const { box2d, metersPerPoint, pointsPerMeter } = simulation;
  const { call } = box2d;
  // A side of no length would have no normal.
  const rect = grow(checkRect('rect', given), GRAIN * pointsPerMeter);
  const points = cornersOf(rect).map((corner) => checkVector('rect', corner));
  const [piece] = piecesOf(box2d, { kind: 'solid', points, parts: [points] }, metersPerPoint);
  const overlaps = (fixture: Pointer): boolean =>
    withShape(box2d, piece, (box) => {
      const shape = call.b2Fixture_GetShape_0(fixture);
      const place = call.b2Body_GetTransform_0(call.b2Fixture_GetBody_0(fixture));
      const origin = call.b2Body_GetTransform_0(simulation.ground);
      const links = Array.from({ length: call.b2Shape_GetChildCount_0(shape) }, (_, link) => link);
      return links.some((link) => call.b2TestOverlap_6(shape, link, box, 0, place, origin));
    });
  return bodiesNear(simulation, rect, options, overlaps);
}
