import { Layer, Node2D, Scene } from 'cacao2d';
import { PhysicsOverlay } from 'cacao2d/physics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runningScene } from '../../tests/support/game.js';
import { at, block, CONTACT_EVENTS, physics } from '../../tests/support/physics.js';

const ARROW = [at(-20, -15), at(0, 0), at(20, -15), at(0, 20)];
const SHAPES = [
  [{ type: 'box' }],
  [{ type: 'circle' }],
  [{ type: 'polygon', points: ARROW }],
  [{ type: 'chain', points: ARROW, loop: true }],
  [{ type: 'box' }, { type: 'circle', radius: 25, sensor: true }],
  [{ type: 'box', oneWay: true }],
  [{ type: 'circle', radius: 2, sensor: true }],
  [],
];
const TYPES = ['dynamic', 'dynamic', 'dynamic', 'kinematic', 'static'];
const JOINTS = ['distance', 'spring', 'revolute', 'weld', 'wheel', 'motor'];

/** Returns what went wrong, how many events there were, and a trace of them. */
function play(seed, withOverlay) {
  const { director, scene } = runningScene({ seed });
  const { random } = director;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anywhere = () => at(random() * 160, random() * 160);
  const level = scene.addChild(new Layer());
  const world = physics.createWorld(level);
  const group = level.addChild(new Node2D());
  if (withOverlay) level.addChild(new PhysicsOverlay());
  const [faults, trace, bodies, joints] = [[], [], [], []];
  /** For each listener: the pairs of shapes that have begun and not ended. */
  const ledgers = new Map();
  const numbers = new Map();
  const numberOf = (thing) => numbers.get(thing) ?? numbers.set(thing, numbers.size).get(thing);
  let budget = 0;

  const listen = (target) => {
    const open = new Set();
    ledgers.set(target, open);
    for (const type of CONTACT_EVENTS) {
      target.on(type, (contact) => {
        if (target.destroyed) faults.push(`${type} reached what was destroyed`);
        if (contact !== undefined) {
          const pair = `${[contact.shape, contact.otherShape].map(numberOf).sort()}`;
          if (open.has(pair) === (type === 'beginContact')) faults.push(`${type} out of turn`);
          if (type === 'beginContact') open.add(pair);
          if (type === 'endContact') open.delete(pair);
          trace.push(type, pair, contact.normal.x + contact.points.length + contact.approachSpeed);
        }
        if (random() < (type.endsWith('Contact') ? 0.5 : 0.1)) mutate();
      });
    }
    return target;
  };
  const spawn = () => {
    const { x, y } = anywhere();
    const options = { type: pick(TYPES), shapes: pick(SHAPES), bullet: random() < 0.2 };
    bodies.push(listen(world.addBody(pick([level, group]).addChild(block(x, y)), options)));
  };
  const changes = [
    spawn,
    spawn,
    (body) => body.destroy(),
    (body) => body.node.removeFromParent(),
    (body) => body.node.reparent(pick([level, level, group, scene])),
    (body) => body.node.removeFromParent() || body.node.reparent(level),
    (body) => Object.assign(body.node, anywhere()),
    (body) => Object.assign(body, { position: anywhere(), rotation: random() * 360 }),
    (body) => body.node.setScale(pick([0, 0.5, 1, 1.5]), pick([-1, 1])),
    (body) => body.setShapes(pick(SHAPES)),
    (body) => Object.assign(body, { type: pick(TYPES), velocity: at(random() * 400 - 200, 0) }),
    (body) => Object.assign(body, { mass: 1 + random(), fixedRotation: random() < 0.5, awake: random() < 0.5 }),
    (body) => Object.assign(pick(body.shapes) ?? {}, { sensor: random() < 0.3, mask: pick([0, 1, 1]) }),
    (body) => Object.assign(pick(body.shapes) ?? {}, { oneWay: random() < 0.5 }),
    (body) => Object.assign(body, { velocity: at(random() * 6000 - 3000, random() * 6000 - 3000) }),
    (body) => body.applyImpulse(at(0, 100), anywhere()) || body.applyForce(at(900, 0)),
    (body, base) =>
      body !== base && joints.push(world.addJoint({ type: pick(JOINTS), body, base, collide: random() < 0.5 })),
    (body) => joints.push(world.addJoint({ type: 'drag', body, target: anywhere() })),
    () => pick(joints)?.destroy(),
    () => group.setPosition(random() * 20, 0),
    () => (group.parent === null ? level.addChild(group) : group.removeFromParent()),
    () => Object.assign(world, { gravity: at(random() * 200 - 100, -320) }),
    (body) => {
      const found = [...body.touching, ...world.bodiesIn({ ...anywhere(), width: 50, height: 50 })];
      found.push(...world.bodiesAt(anywhere()), ...world.rayCastAll(anywhere(), anywhere()).map((hit) => hit.body));
      if (found.some(({ destroyed }) => destroyed)) faults.push('a query found a destroyed body');
    },
    () => random() < 0.01 && pick([() => level.removeFromParent(), () => director.replaceScene(new Scene())])(),
    () => {
      throw new Error('planted');
    },
  ];
  function mutate() {
    const alive = bodies.filter(({ destroyed }) => !destroyed);
    if (alive.length > 0 && budget-- > 0) pick(changes)(pick(alive), pick(alive));
  }
  const attempt = (work) => {
    try {
      work();
    } catch (error) {
      // A change can end contacts, whose listeners may destroy the very body that the next statement uses.
      // Joints that contradict each other can fling a body out of the range of numbers.
      if (
        !/^planted|^Cannot use the (body|world|joint)|is too small|is a circle|too far off|too extreme|between -1e12/.test(
          error.message,
        )
      )
        faults.push(error.stack);
    }
  };

  listen(world);
  listen(world.addBounds({ x: -20, y: -20, width: 200, height: 200 }));
  for (let count = 0; count < 12; count++) spawn();
  for (let frame = 0; frame < 40 && !world.destroyed; frame++) {
    budget = 12;
    attempt(mutate);
    attempt(() => director.step(random() / 30));
    budget = 0;
    const members = world.bodies;
    const { box2d, pointer } = world.$simulation;
    if (!world.destroyed && box2d.call.b2World_GetBodyCount_0(pointer) !== members.length + 1)
      faults.push('Box2D has other bodies');
  }
  // With everything taken out, every contact must have ended for all who can still hear.
  for (const body of bodies) body.node.removeFromParent();
  for (const [target, open] of ledgers) if (!target.destroyed && open.size > 0) faults.push('a contact never ended');
  director.end();
  if (trace.some(Number.isNaN)) faults.push('NaN');
  return { faults, trace };
}

test('any change from any callback is safe, begins and ends pair up, and nothing reaches a destroyed body', () => {
  let events = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const { faults, trace } = play(seed, false);
    events += trace.length / 3;
    expect(faults).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 200), endOnFailure: true });
  expect(events).toBeGreaterThan(100_000);
});

test('a run does not depend on what the heap held before, or on the overlay', () => {
  for (const seed of [1, 2, 3, 4, 5]) expect(play(seed, true)).toEqual(play(seed, false));
});
