// Results against closed forms.
import { moveBy } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { FRAME, steps } from '../../tests/support/game.js';
import { at, near, runningWorld, WEIGHTLESS } from '../../tests/support/physics.js';

const BALL = [{ type: 'circle' }];

test.each([32, 100])('free fall is ½gt² at %i points a metre, give or take half a step', (pointsPerMeter) => {
  const { director, add } = runningWorld({ pointsPerMeter });
  const body = add(0, 0);
  const gravity = 10 * pointsPerMeter;
  steps(director, 120);
  expect(body.velocity).toEqual(near(0, -gravity * 2));
  // Each step adds to the velocity and then moves, which gives ½gt(t + dt).
  expect(body.position).toEqual(near(0, (-gravity * 2 * (2 + FRAME)) / 2));
});

test.each([0.5, 0.8, 1])('with restitution %f, a bounce reaches its square of the height', (restitution) => {
  const { director, add, floor } = runningWorld();
  floor();
  const ball = add(0, 16 + 320, { shapes: BALL, restitution });
  while (ball.velocity.y <= 0) director.step(FRAME);
  while (ball.velocity.y > 0) director.step(FRAME);
  expect(Math.abs((ball.position.y - 16) / 320 / restitution ** 2 - 1)).toBeLessThan(0.03);
});

test.each([false, true])("a collision's impulse is each body's change of momentum (bullet: %s)", (bullet) => {
  const { director, add } = runningWorld(WEIGHTLESS);
  const light = add(0, 0, { shapes: BALL, mass: 2, restitution: 0.5, velocity: at(600, 0), bullet });
  const heavy = add(100, 0, { shapes: BALL, mass: 6 });
  const impulses = [0, 0];
  for (const [index, body] of [light, heavy].entries()) {
    body.on('postSolve', (contact) => {
      impulses[index] += contact.normalImpulse;
    });
  }
  steps(director, 30);
  // (1 + e) × the reduced mass × the closing speed.
  const expected = expect.closeTo(1.5 * 1.5 * 600, 1);
  expect([...impulses, 2 * (600 - light.velocity.x), 6 * heavy.velocity.x]).toEqual(Array(4).fill(expected));
});

test("a resting body's impulse is its weight for one step, and friction stops it in v²/2μg", () => {
  const { director, add, floor } = runningWorld();
  floor({ friction: 0.5 });
  const box = add(0, 16.4, { friction: 0.5, density: 3, velocity: at(160, 0), allowSleep: false });
  const impulses = [];
  box.on('postSolve', (contact) => impulses.push([contact.normalImpulse, contact.tangentImpulse]));
  steps(director, 120);
  expect(impulses[30]).toEqual([expect.closeTo(3 * 320 * FRAME), expect.closeTo(-0.5 * 3 * 320 * FRAME)]);
  expect(box.position.x).toBeCloseTo(80 - (160 * FRAME) / 2, 0);
});

test('forces, impulses and torques are in kilograms, points and degrees clockwise', () => {
  const { director, scene, add } = runningWorld(WEIGHTLESS);
  const [pushed, kicked, turned, spun] = [0, 1000, 2000, 3000].map((y) => add(0, y, { density: 2 }));
  const inertia = (2 * (32 * 32 + 32 * 32)) / 12;
  const degrees = (radians) => (radians * 180) / Math.PI;
  scene.on('fixedUpdate', () => {
    pushed.applyForce(at(100, 0));
    turned.applyTorque(inertia);
  });
  kicked.applyImpulse(at(10, 0), at(0, 1016));
  spun.applyAngularImpulse(inertia);
  steps(director, 60);
  expect([pushed.mass, pushed.velocity, kicked.velocity]).toEqual([2, near(50, 0), near(5, 0)]);
  expect(kicked.angularVelocity).toBeCloseTo(degrees((10 * 16) / inertia));
  for (const body of [turned, spun]) expect(body.angularVelocity).toBeCloseTo(degrees(1));
  expect(spun.rotation).toBeCloseTo(degrees(1));
});

test('damping, gravity scale, fixed rotation and kinematic bodies', () => {
  const { director, add } = runningWorld();
  const damped = add(0, 0, {
    gravityScale: 0,
    linearDamping: 1,
    angularDamping: 2,
    velocity: at(100, 0),
    angularVelocity: 100,
  });
  const upright = add(0, 500, { fixedRotation: true, gravityScale: -0.5 });
  const lift = add(500, 0, { type: 'kinematic', velocity: at(0, 30) });
  const rider = add(500, 33);
  upright.applyImpulse(at(1, 0), at(0, 600));
  steps(director, 60);
  expect(damped.velocity.x).toBeCloseTo(100 / (1 + FRAME) ** 60);
  expect(damped.angularVelocity).toBeCloseTo(100 / (1 + 2 * FRAME) ** 60);
  expect([upright.rotation, upright.velocity, lift.position]).toEqual([0, near(1, 160), near(500, 30)]);
  expect(rider.velocity).toEqual(near(0, 30));
});

test('bounds stop a body at any speed, and only a bullet is sure to hit a thin dynamic wall', () => {
  const outcomes = [false, true].map((bullet) => {
    const { director, world, add } = runningWorld(WEIGHTLESS);
    world.addBounds({ x: -100, y: -500, width: 1000, height: 1000 });
    const wall = add(100, 0, {}, { width: 2, height: 200 });
    const shot = add(0, 0, { bullet, velocity: at(1e6, 0) }, { width: 4, height: 4 });
    steps(director, 60);
    return [wall.position.x > 100, shot.position.x < 900];
  });
  expect(outcomes).toEqual([
    [false, true],
    [true, true],
  ]);
});

describe('time', () => {
  function play(rate) {
    const { director, scene, world, add } = runningWorld();
    world.addBounds({ x: 0, y: 0, width: 400, height: 900 });
    const bodies = Array.from({ length: 30 }, (_, index) =>
      add(150 + index * 3, 30 + index * 28, { restitution: 0.3 }),
    );
    const log = [];
    let tick = 0;
    world.on('beginContact', (contact) => log.push([tick, contact.body.node?.x, contact.points]));
    scene.on('fixedUpdate', () => {
      const body = bodies[tick++ % bodies.length];
      body.applyImpulse(at(200 - body.node.x, 0));
      if (tick % 7 === 0) body.node.y += 5;
    });
    steps(director, 5 * rate, 1 / rate);
    return { log, poses: bodies.map(({ position, rotation, velocity }) => [position, rotation, velocity]) };
  }

  test('a run is the same to the bit at 30, 60 and 144 frames a second, even if it reads its nodes', () => {
    const [slow, usual, fast] = [30, 60, 144].map(play);
    expect(usual.log.length).toBeGreaterThan(100);
    expect(slow).toEqual(usual);
    expect(fast).toEqual(usual);
  });

  test('the node moves evenly in every frame, a step behind its body', () => {
    const { director, add } = runningWorld(WEIGHTLESS);
    const { node } = add(0, 0, { velocity: at(144, 0), angularVelocity: 144 });
    steps(director, 3, 1 / 144);
    for (let frame = 4; frame < 30; frame++) {
      director.step(1 / 144);
      expect([node.x, node.rotation]).toEqual(Array(2).fill(expect.closeTo(frame - 144 / 60, 3)));
    }
  });

  test('it keeps up with slow frames, as far as 8 steps in one', () => {
    const { director, add } = runningWorld(WEIGHTLESS);
    const body = add(0, 0, { velocity: at(60, 0) });
    steps(director, 10, 0.1);
    expect(body.position.x).toBeCloseTo(60);
    director.step(5);
    expect(body.position.x).toBeCloseTo(68);
  });

  test('a move along one axis leaves the other to fall', () => {
    const { director, add } = runningWorld();
    const [free, acted, updated] = [0, 200, 400].map((x) => add(x, 0));
    acted.node.runAction(moveBy(0.5, at(100, 0)));
    updated.node.on('update', () => updated.node.x++);
    steps(director, 100, 1 / 100);
    expect([acted.position, updated.position]).toEqual([near(300, free.position.y), near(500, free.position.y)]);
  });
});

test.each([30, 60, 144])('clamping and steering a node in its update leave its body moving, at %i Hz', (rate) => {
  const { director, add } = runningWorld();
  const [clamped, steered] = [add(0, 0, { velocity: at(100, 0) }), add(0, 500, { velocity: at(100, 0) })];
  clamped.node.on('update', () => clamped.node.setPosition(Math.min(clamped.node.x, 900), clamped.node.y));
  steered.node.on('update', (dt) => steered.node.setPosition(steered.node.x + 50 * dt, steered.node.y));
  steps(director, 2 * rate, 1 / rate);
  expect([clamped.position, steered.position]).toEqual([near(200, -645.33, 1), near(300, -145.33, 1)]);
});

test('forces for steps that are skipped do not pile up', () => {
  const { director, add } = runningWorld();
  const body = add(0, 0);
  body.node.on('fixedUpdate', () => body.applyForce(at(0, 320)));
  for (const dt of [FRAME, 0.25, FRAME]) director.step(dt);
  expect(body.velocity).toEqual(near(0, 0));
});

test('a slow impact bounces only with a lower threshold', () => {
  const speeds = [undefined, 0].map((bounceThreshold) => {
    const { director, add, floor } = runningWorld({ ...WEIGHTLESS, bounceThreshold });
    floor();
    const ball = add(0, 20, { shapes: BALL, restitution: 1, velocity: at(0, -20) });
    steps(director, 30);
    return Math.round(ball.velocity.y) + 0;
  });
  expect(speeds).toEqual([0, 20]);
});
