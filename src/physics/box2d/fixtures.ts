// The fixtures that stand for a body's shapes.
import { cornersOf, type Rect } from '../../math/geometry.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { piecesOf, withShape } from './geometry.js';
import { NULL, type Pointer } from './instance.js';

/** The fixtures start with no density, because Box2D would otherwise recompute the body's mass for each one. */
export function createFixtures({ box2d, metersPerPoint, shapes }: Simulation, body: Pointer, shape: BodyShape): void {
  const create = (geometry: Pointer): Pointer => box2d.call.b2Body_CreateFixture_2(body, geometry, 0);
  shape.$fixtures = piecesOf(box2d, shape.$scaled, metersPerPoint).map((piece) => withShape(box2d, piece, create));
  for (const fixture of shape.$fixtures) shapes.set(fixture, shape);
}

/** Pass NULL as the `body` if Box2D has already destroyed the fixtures along with their body. */
export function dropFixtures({ box2d, shapes, contacts }: Simulation, body: Pointer, shape: BodyShape): void {
  contacts.sweep.sensors.delete(shape);
  contacts.oneWay.shapes.delete(shape);
  // Each fixture leaves the list as it is freed, because freeing the next calls listeners, which may read the list.
  for (const fixture of shape.$fixtures.toReversed()) {
    if (body !== NULL) box2d.call.b2Body_DestroyFixture_1(body, fixture);
    shapes.delete(fixture);
    shape.$fixtures.pop();
  }
}

/** Resizes the fixtures in place, so that their contacts continue. */
export function resizeFixtures({ box2d, metersPerPoint }: Simulation, shape: BodyShape): void {
  const pieces = piecesOf(box2d, shape.$scaled, metersPerPoint);
  for (const [index, fixture] of shape.$fixtures.entries())
    pieces[index].write(box2d.call.b2Fixture_GetShape_0(fixture));
}

export function writeMaterial({ box2d: { call }, handle, metersPerPoint }: Simulation, shape: BodyShape): void {
  for (const fixture of shape.$fixtures) {
    call.b2Fixture_SetDensity_1(fixture, shape.density);
    call.b2Fixture_SetFriction_1(fixture, shape.friction);
    call.b2Fixture_SetRestitution_1(fixture, shape.restitution);
    call.b2Fixture_SetRestitutionThreshold_1(fixture, handle.bounceThreshold * metersPerPoint);
  }
}

export function writeFilter({ box2d: { call }, contacts }: Simulation, shape: BodyShape): void {
  contacts.sweep.sensors[shape.sensor ? 'add' : 'delete'](shape);
  contacts.oneWay.shapes[shape.oneWay ? 'add' : 'delete'](shape);
  if (shape.oneWay) contacts.start();
  for (const fixture of shape.$fixtures) {
    const filter = call.b2Fixture_GetFilterData_0(fixture);
    call.b2Filter_set_categoryBits_1(filter, shape.category);
    call.b2Filter_set_maskBits_1(filter, shape.mask);
    call.b2Filter_set_groupIndex_1(filter, shape.group);
    call.b2Fixture_SetFilterData_1(fixture, filter);
    call.b2Fixture_SetSensor_1(fixture, shape.sensor);
  }
}

/** Box2D's contacts of a body: each pair of fixtures that are near, touching or not. */
export function contactsOf({ box2d: { call } }: Simulation, body: Pointer): Pointer[] {
  const contacts: Pointer[] = [];
  for (let edge = call.b2Body_GetContactList_0(body); edge !== NULL; edge = call.b2ContactEdge_get_next_0(edge)) {
    contacts.push(call.b2ContactEdge_get_contact_0(edge));
  }
  return contacts;
}

export function shapesOf({ box2d: { call }, shapes }: Simulation, contact: Pointer): [BodyShape, BodyShape] {
  const first = shapes.get(call.b2Contact_GetFixtureA_0(contact)) as BodyShape;
  return [first, shapes.get(call.b2Contact_GetFixtureB_0(contact)) as BodyShape];
}

/** Visits each fixture whose broad-phase box meets a `b2AABB`. A chain is visited once for each such link. */
function visitFixtures({ box2d, pointer }: Simulation, area: Pointer, visit: (fixture: Pointer) => void): void {
  const idle = box2d.onFixture;
  box2d.onFixture = visit;
  box2d.call.b2World_QueryAABB_2(pointer, box2d.queryCallback, area);
  box2d.onFixture = idle;
}

/** The fixtures whose broad-phase boxes meet a rectangle, which is in points. */
export function fixturesIn(simulation: Simulation, rect: Rect): Set<Pointer> {
  const { box2d, metersPerPoint } = simulation;
  const { call } = box2d;
  const [low, , high] = cornersOf(rect);
  const fixtures = new Set<Pointer>();
  const area = call.b2AABB_b2AABB_0();
  call.b2AABB_set_lowerBound_1(area, box2d.vector(low, metersPerPoint));
  call.b2AABB_set_upperBound_1(area, box2d.vector(high, metersPerPoint));
  visitFixtures(simulation, area, (fixture) => fixtures.add(fixture));
  call.b2AABB___destroy___0(area);
  return fixtures;
}

/** Box2D does not notice a wall that appears round sleeping bodies, or a floor that is moved from under them. */
export function wakeNeighbours(simulation: Simulation, shapes: readonly BodyShape[]): void {
  const { call } = simulation.box2d;
  if (!simulation.hasStepped) return;
  const wake = (fixture: Pointer): void => void call.b2Body_SetAwake_1(call.b2Fixture_GetBody_0(fixture), true);
  for (const fixture of shapes.flatMap((shape) => shape.$fixtures)) {
    const links = call.b2Shape_GetChildCount_0(call.b2Fixture_GetShape_0(fixture));
    for (let link = 0; link < links; link++) visitFixtures(simulation, call.b2Fixture_GetAABB_1(fixture, link), wake);
  }
}
