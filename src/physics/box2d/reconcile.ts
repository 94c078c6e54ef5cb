// Tells Box2D what the game has changed about a body. Calls that end contacts run the game's listeners, and whatever
// those change in turn is marked, and waits for another round.
import {
  type BodyState,
  DENSITIES,
  FILTERS,
  LEFT,
  LISTENED,
  MATERIALS,
  PLACED,
  SETTINGS,
  SHAPES,
  SIZES,
  TYPE,
} from '../body-state.js';
import { driveOf } from '../drives.js';
import { ORIGIN, toRadians } from '../units.js';
import {
  contactsOf,
  createFixtures,
  dropFixtures,
  resizeFixtures,
  wakeNeighbours,
  writeFilter,
  writeMaterial,
} from './fixtures.js';
import { NULL } from './instance.js';

const TYPE_NUMBERS = { static: 0, kinematic: 1, dynamic: 2 };
/** Changes that may leave a sleeping neighbour in the air, or inside the body. */
const DISTURBING = PLACED | SHAPES | SIZES | FILTERS | TYPE;
const AFFECTING_MASS = SHAPES | SIZES | MATERIALS | DENSITIES | TYPE | SETTINGS;

export function reconcile(body: BodyState): void {
  const { changes } = body;
  body.changes = 0;
  if (body.pointer !== NULL && changes & LEFT) removeBody(body);
  if (!body.wanted || body.destroyed) return;
  if (body.pointer === NULL) addBody(body);
  else update(body, changes);
  if (body.changes !== 0) return;
  const { deferredCalls } = body;
  body.deferredCalls = null;
  for (const deferredCall of deferredCalls ?? []) deferredCall(body.pointer);
}

function removeBody(body: BodyState): void {
  const { simulation, pointer, builtShapes } = body;
  body.readVelocities();
  body.pointer = NULL;
  body.builtShapes = [];
  simulation.setMover(body, false);
  for (const joint of [...(body.joints ?? [])]) joint.$reconcile();
  simulation.box2d.call.b2World_DestroyBody_1(simulation.pointer, pointer);
  for (const shape of builtShapes) dropFixtures(simulation, NULL, shape);
}

function addBody(body: BodyState): void {
  const { simulation } = body;
  const { box2d, metersPerPoint } = simulation;
  const { call } = box2d;
  const definition = call.b2BodyDef_b2BodyDef_0();
  call.b2BodyDef_set_type_1(definition, TYPE_NUMBERS[body.type]);
  call.b2BodyDef_set_position_1(definition, box2d.vector(body, metersPerPoint));
  call.b2BodyDef_set_angle_1(definition, toRadians(body.rotation));
  body.pointer = call.b2World_CreateBody_1(simulation.pointer, definition);
  call.b2BodyDef___destroy___0(definition);
  // A listener may have changed the body while it was being removed. The new Box2D body includes those changes.
  body.changes = 0;
  body.previousX = body.x;
  body.previousY = body.y;
  body.previousRotation = body.rotation;
  simulation.setMover(body, body.type !== 'static');
  update(body, SHAPES | SETTINGS);
  call.b2Body_SetLinearVelocity_1(body.pointer, box2d.vector(body.velocity, metersPerPoint));
  call.b2Body_SetAngularVelocity_1(body.pointer, toRadians(body.angularVelocity));
}

function update(body: BodyState, changes: number): void {
  const { simulation, pointer } = body;
  const { box2d, metersPerPoint } = simulation;
  const { call } = box2d;
  if (changes & LISTENED) simulation.contacts.trackExisting(contactsOf(simulation, pointer));
  if (changes & DISTURBING) wakeNeighbours(simulation, body.builtShapes);
  if (changes & SIZES) for (const shape of body.builtShapes) resizeFixtures(simulation, shape);
  if (changes & (PLACED | SIZES)) {
    call.b2Body_SetTransform_2(pointer, box2d.vector(body, metersPerPoint), toRadians(body.rotation));
  }
  if (changes & TYPE) {
    simulation.setMover(body, body.type !== 'static');
    call.b2Body_SetType_1(pointer, TYPE_NUMBERS[body.type]);
  }
  if (changes & SHAPES) rebuildShapes(body);
  if (changes & (SHAPES | FILTERS)) for (const shape of body.builtShapes) writeFilter(simulation, shape);
  if (changes & (SHAPES | MATERIALS | DENSITIES))
    for (const shape of body.builtShapes) writeMaterial(simulation, shape);
  if (changes & MATERIALS) remixContacts(body);
  if (changes & SETTINGS) writeSettings(body);
  if (changes & AFFECTING_MASS) updateMass(body);
  // A dynamic body wakes whatever it comes to touch.
  if (changes & DISTURBING && body.type !== 'dynamic') wakeNeighbours(simulation, body.builtShapes);
  if (changes & AFFECTING_MASS && body.type === 'kinematic') driveOf(body);
  if (changes & (DISTURBING | AFFECTING_MASS)) call.b2Body_SetAwake_1(pointer, true);
}

function rebuildShapes(body: BodyState): void {
  const { simulation, pointer, shapes, builtShapes } = body;
  const kept = new Set(shapes);
  body.builtShapes = shapes;
  for (const shape of builtShapes) if (!kept.has(shape)) dropFixtures(simulation, pointer, shape);
  for (const shape of shapes) if (shape.$fixtures.length === 0) createFixtures(simulation, pointer, shape);
}

/** A contact mixes its two materials only when it is made. */
function remixContacts({ simulation, pointer }: BodyState): void {
  const { call } = simulation.box2d;
  for (const contact of contactsOf(simulation, pointer)) {
    call.b2Contact_ResetFriction_0(contact);
    call.b2Contact_ResetRestitution_0(contact);
  }
}

function writeSettings({ simulation, pointer, settings }: BodyState): void {
  const { call } = simulation.box2d;
  call.b2Body_SetLinearDamping_1(pointer, settings.linearDamping);
  call.b2Body_SetAngularDamping_1(pointer, settings.angularDamping);
  call.b2Body_SetGravityScale_1(pointer, settings.gravityScale);
  call.b2Body_SetFixedRotation_1(pointer, settings.fixedRotation);
  call.b2Body_SetBullet_1(pointer, settings.bullet);
  call.b2Body_SetSleepingAllowed_1(pointer, settings.allowSleep);
}

function updateMass(body: BodyState): void {
  const { simulation, pointer } = body;
  const { box2d } = simulation;
  const { call } = box2d;
  call.b2Body_ResetMassData_0(pointer);
  // With no mass the body would neither fall nor be pushed.
  if (body.type === 'dynamic' && call.b2Body_GetMass_0(pointer) === 0) {
    const data = call.b2MassData_b2MassData_0();
    call.b2MassData_set_mass_1(data, body.fallbackMass);
    call.b2MassData_set_center_1(data, box2d.vector(ORIGIN, 1));
    call.b2MassData_set_I_1(data, 0);
    call.b2Body_SetMassData_1(pointer, data);
    call.b2MassData___destroy___0(data);
  }
  // A spring's stiffness depends on the masses.
  for (const joint of [...(body.joints ?? [])]) joint.$reconcile();
}
