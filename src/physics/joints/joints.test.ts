import { Camera } from 'cacao2d';
import { enableDragging } from 'cacao2d/physics';
import { expect, test } from 'vitest';
import { FRAME, steps, touch } from '../../../tests/support/game.js';
import { at, near, runningWorld, WEIGHTLESS } from '../../../tests/support/physics.js';

/** Seconds between the first and the third time that the value passes through 0. */
function periodOf(director, read) {
  const crossings = [];
  for (let frame = 0, last = read(); crossings.length < 3 && frame < 1000; frame++) {
    director.step(FRAME);
    if (read() * last < 0) crossings.push(frame + last / (last - read()));
    last = read();
  }
  return (crossings[2] - crossings[0]) * FRAME;
}

test('a rod makes a pendulum of period 2π√(l/g), and bears its weight', () => {
  const { director, world, add } = runningWorld();
  const body = add(5, -160, { density: 2 });
  const joint = world.addJoint({ type: 'distance', body, baseAnchor: at(0, 0) });
  expect(joint.force).toEqual(at(0, 0));
  expect(periodOf(director, () => body.position.x)).toBeCloseTo(2 * Math.PI * Math.sqrt(160 / 320), 1);
  expect(joint.force.y).toBeCloseTo(640, -1);
  joint.length = 200;
  steps(director, 30);
  expect(Math.hypot(body.position.x, body.position.y)).toBeCloseTo(200, 0);
});

test('a spring swings at its frequency whatever the mass, and a rope only pulls', () => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const body = add(120, 0);
  world.addJoint({ type: 'spring', body, baseAnchor: at(0, 0), length: 100, frequency: 1, dampingRatio: 0 });
  body.mass = 50;
  expect(periodOf(director, () => body.position.x - 100)).toBeCloseTo(1, 1);
  const tied = add(0, 550, { velocity: at(0, -100) });
  world.addJoint({ type: 'distance', body: tied, baseAnchor: at(0, 500), limits: { min: 0, max: 80 } });
  steps(director, 120);
  expect(tied.position).toEqual(near(0, 420, 0));
});

test('a hinge turns clockwise at its motor’s speed, as far as its limits and its torque allow', () => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const base = add(0, 0, { type: 'static' }, { rotation: 20 });
  const body = add(0, 100, {}, { rotation: 50 });
  const joint = world.addJoint({ type: 'revolute', body, base, anchor: at(0, 0), motorSpeed: 90 });
  steps(director, 60);
  expect([Math.round(joint.angle), body.position, joint.anchor]).toEqual([90, near(100, 0, -0.5), near(0, 0, 0)]);
  Object.assign(joint, { limits: { min: -10, max: 100 }, motorSpeed: -90, maxTorque: 1e5 });
  steps(director, 180);
  expect(joint.angle).toBeCloseTo(-10, -0.7);

  const weak = add(500, 0);
  world.addJoint({ type: 'revolute', body: weak, motorSpeed: 1000, maxTorque: 2048 / 12 });
  steps(director, 60);
  expect(weak.angularVelocity).toBeCloseTo(180 / Math.PI);
});

test('a rail slides along its axis, and a weld holds a body as it stood', () => {
  const { director, world, add } = runningWorld();
  const [lift, load] = [add(0, 0, {}, { rotation: 10 }), add(60, 0, {}, { rotation: 40 })];
  const rail = world.addJoint({ type: 'prismatic', body: lift, axis: at(3, 4), motorSpeed: 50 });
  world.addJoint({ type: 'weld', body: load, base: lift });
  steps(director, 60);
  expect([rail.translation, load.position, load.rotation]).toEqual([
    expect.closeTo(50, 0),
    near(90, 40, 0),
    expect.closeTo(40, 0),
  ]);
  Object.assign(rail, { motorSpeed: null, limits: { min: -20, max: 90 } });
  steps(director, 180);
  expect(rail.translation).toBeCloseTo(-20, 0);
});

test('a car drives to the right on its wheels, which give under its weight', () => {
  const { director, world, add, floor } = runningWorld();
  floor({ friction: 1 });
  const base = add(0, 40, {}, { width: 120, height: 16 });
  const wheels = [-45, 45].map((x) => add(x, 16, { friction: 1, shapes: [{ type: 'circle' }] }));
  const axles = wheels.map((body) => world.addJoint({ type: 'wheel', body, base, motorSpeed: 360 }));
  steps(director, 180);
  expect(base.velocity).toEqual(near(2 * Math.PI * 16, 0, -0.3));
  expect(axles[0].translation).toBeGreaterThan(0.3);
});

test('a motor joint takes a body to its offset, if it is strong enough', () => {
  const { director, world, add } = runningWorld();
  const [strong, weak] = [add(0, 0), add(500, 0)];
  const joint = world.addJoint({ type: 'motor', body: strong });
  world.addJoint({ type: 'motor', body: weak, maxForce: 160 });
  Object.assign(joint, { offset: at(100, 50), rotation: 45 });
  steps(director, 60);
  expect([strong.position, strong.rotation, weak.velocity]).toEqual([near(100, 50), expect.closeTo(45), near(0, -160)]);
});

test('a joint waits while either node is away, and ends with either body', () => {
  const { director, scene, world, add } = runningWorld();
  const [base, body] = [add(0, 0, { type: 'static' }), add(0, -100)];
  const joint = world.addJoint({ type: 'distance', body, base });
  for (const order of [
    [base, body],
    [body, base],
  ]) {
    for (const { node } of [base, body]) node.removeFromParent();
    for (const { node } of order) scene.addChild(node);
    steps(director, 30);
    expect(body.position).toEqual(near(0, -100));
  }
  base.destroy();
  steps(director, 30);
  expect([joint.destroyed, body.position.y < -130]).toEqual([true, true]);
  expect(() => Object.assign(joint, { length: 5 })).toThrow('Cannot use the joint');
  joint.destroy();
});

test('wrong joints are refused', () => {
  const { world, add } = runningWorld();
  const body = add(0, 0);
  const wrong = [
    [{ type: 'weld', body, base: body }, 'joined to itself'],
    [{ type: 'weld', body: body.node }, 'body must be a RigidBody'],
    [{ type: 'weld', body, base: runningWorld().add(0, 0) }, 'base is in another world'],
    [{ type: 'weld', bodyA: body }, 'A weld joint has no option "bodyA"'],
    [{ type: 'spring', body }, 'needs a base or a baseAnchor'],
    [{ type: 'prismatic', body, axis: at(0, 0) }, 'axis must have a direction'],
    [{ type: 'revolute', body, limits: { min: 5, max: 1 } }, 'limits.max must be at least'],
    [{ type: 'wheel', body, frequency: Number.NaN }, 'frequency must be'],
  ];
  for (const [options, message] of wrong) expect(() => world.addJoint(options)).toThrow(message);
  expect(world.$simulation.joints.size).toBe(0);
});

test('a finger drags a body, also under a camera, and lets go', () => {
  const { director, scene, world, add } = runningWorld();
  scene.addChild(new Camera({ x: 0, y: 0, zoom: 2 }));
  const body = add(0, 0);
  const missed = [];
  director.input.onTouch({ priority: 1, began: ({ x }) => missed.push(x) });
  const stop = enableDragging(world);
  touch(director, 'began', [480, 320], [100, 100, 1]);
  touch(director, 'moved', [680, 420]);
  steps(director, 60);
  expect([body.position, missed]).toEqual([near(100, 50, 0), [100]]);
  stop();
  steps(director, 60);
  expect(body.position.y).toBeLessThan(-100);
});
