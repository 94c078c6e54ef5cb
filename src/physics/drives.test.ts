import { describe, expect, test } from 'vitest';
import { steps } from '../../tests/support/game.js';
import { at, runningWorld, WEIGHTLESS } from '../../tests/support/physics.js';

const TEN_SECONDS = 600;

describe('a slow kinematic body keeps its velocity', () => {
  const SLOW = { velocity: at(0.2, 0), angularVelocity: 1.5 };
  const STARTS = {
    'from its options': ({ add }) => add(0, 0, { type: 'kinematic', ...SLOW }),
    'when it was asleep': ({ add }) => Object.assign(add(0, 0, { type: 'kinematic', awake: false }), SLOW),
    'when it was fast': ({ add }) => Object.assign(add(0, 0, { type: 'kinematic', velocity: at(99, 0) }), SLOW),
    'when it was dynamic': ({ add }) => Object.assign(add(0, 0, SLOW), { type: 'kinematic' }),
    'after leaving the world': ({ add, scene, director }) => {
      const body = add(0, 0, { type: 'kinematic', ...SLOW });
      body.node.removeFromParent();
      steps(director, 2);
      scene.addChild(body.node);
      return body;
    },
  };
  test.each(Object.keys(STARTS))('%s', (name) => {
    const game = runningWorld(WEIGHTLESS);
    const body = STARTS[name](game);
    steps(game.director, TEN_SECONDS);
    expect([body.position.x, body.rotation]).toEqual([expect.closeTo(2, 2), expect.closeTo(15, 2)]);
    Object.assign(body, { velocity: at(0, 0), angularVelocity: 0 });
    steps(game.director, 40);
    expect([body.awake, game.world.$simulation.drives.size]).toEqual([false, 0]);
  });
});

test.each([
  ['revolute', { motorSpeed: -1 }, (body) => body.rotation, -10],
  ['revolute', { motorSpeed: 0.001 }, (body) => body.rotation * 1000, 10],
  ['wheel', { motorSpeed: 1 }, (body) => body.rotation, 10],
  ['prismatic', { motorSpeed: 0.2, axis: at(0, 1) }, (body) => body.position.y, 2],
  // The block's inertia is 32² / 6 kg·points², so these torques give it 0.01 rad/s², and 0.5 rad in ten seconds.
  ['revolute', { motorSpeed: 360, maxTorque: 1.7067 }, (body) => body.rotation, 28.7],
  ['motor', { rotation: 90, maxTorque: 1.7067 }, (body) => body.rotation, 28.7],
  ['motor', { offset: at(500, 0), maxForce: 0.2 }, (body) => body.position.x, 10],
  ['drag', { target: at(0, -500), maxForce: 0.2 }, (body) => body.position.y, -10],
])('a %s joint with %j keeps going', (type, options, measure, expected) => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const body = add(0, 0);
  world.addJoint({ type, body, ...options });
  steps(director, TEN_SECONDS);
  expect(measure(body)).toBeCloseTo(expected, 1);
});

test('a weak force or torque in every step keeps adding speed', () => {
  const { director, scene, add } = runningWorld(WEIGHTLESS);
  const [ship, station] = [add(0, 0), add(0, 200)];
  scene.on('fixedUpdate', () => {
    ship.applyForce(at(0.2, 0));
    station.applyTorque(-1.7067);
  });
  steps(director, TEN_SECONDS);
  expect([ship.position.x, station.rotation]).toEqual([expect.closeTo(10, 1), expect.closeTo(-28.7, 1)]);
});

test('a weak force on the rim of a wheel keeps turning it', () => {
  const { director, scene, world, add } = runningWorld(WEIGHTLESS);
  const wheel = add(0, 0);
  world.addJoint({ type: 'revolute', body: wheel });
  scene.on('fixedUpdate', () => wheel.applyForce(at(0.17067, 0), at(0, 10)));
  steps(director, TEN_SECONDS);
  expect(wheel.rotation).toBeCloseTo(28.7, 1);
});

test.each(['kinematic', 'motor', 'conveyor'])('a stack that was asleep rides on a slow %s', (kind) => {
  const { director, world, add, floor } = runningWorld();
  const base = floor({ type: { kinematic: 'kinematic', motor: 'dynamic', conveyor: 'static' }[kind] });
  const rail = kind === 'motor' && world.addJoint({ type: 'prismatic', body: base, axis: at(1, 0), motorSpeed: 0 });
  const [, top] = [add(0, 16), add(0, 48)];
  steps(director, 120);
  expect(top.awake).toBe(false);
  const start = top.position.x;
  if (kind === 'kinematic') base.velocity = at(0.2, 0);
  else if (kind === 'motor') rail.motorSpeed = 0.2;
  else {
    base.on('preSolve', (contact) => Object.assign(contact, { surfaceSpeed: 0.2 }));
    top.awake = true;
  }
  steps(director, TEN_SECONDS);
  expect(top.position.x - start).toBeCloseTo(2, 1);
});

test('a motor that has stalled sleeps, and goes on when its obstacle is gone', () => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const [door, piston, wall] = [add(0, 200), add(0, 0), add(33, 0, { type: 'static' })];
  world.addJoint({ type: 'revolute', body: door, motorSpeed: 1, maxTorque: 999, limits: { min: 0, max: 3 } });
  world.addJoint({ type: 'prismatic', body: piston, axis: at(1, 0), motorSpeed: 0.2, maxForce: 100 });
  steps(director, TEN_SECONDS);
  expect([door.rotation, door.awake, piston.awake]).toEqual([expect.closeTo(3, 1), false, false]);
  wall.destroy();
  steps(director, TEN_SECONDS);
  expect(piston.position.x).toBeGreaterThan(2);
});

test.each([
  ['dynamic', 32],
  ['kinematic', 100],
])('a step slows a %s body to 120 m/s and 5,400 degrees a second, at %d points a metre', (type, pointsPerMeter) => {
  const { director, add } = runningWorld({ ...WEIGHTLESS, pointsPerMeter });
  const body = add(0, 0, { type, velocity: at(3e5, 4e5), angularVelocity: -1e5 });
  steps(director, 1);
  expect([body.velocity.x / pointsPerMeter, body.velocity.y / pointsPerMeter, body.angularVelocity]).toEqual(
    [72, 96, -5400].map((value) => expect.closeTo(value, 2)),
  );
});
