import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { steps } from '../../../tests/support/game.js';
import { at, logContacts, physics, runningWorld, WEIGHTLESS } from '../../../tests/support/physics.js';

const SMALL = { width: 4, height: 4 };
/** 60 points a step. */
const SHOT = { bullet: true, velocity: at(3600, 0) };
const SHAPES = {
  box: { type: 'box', width: 4, height: 10, rotation: 20 },
  circle: { type: 'circle', radius: 3 },
  polygon: { type: 'polygon', points: [at(-3, -5), at(3, 0), at(-3, 5), at(0, 0)] },
  edge: { type: 'edge', from: at(0, -5), to: at(0, 5) },
  chain: { type: 'chain', points: [at(0, -5), at(1, -1), at(0, 2), at(0, 5)] },
};
const heard = (...names) => names.flatMap((name) => [`${name} beginContact`, `${name} endContact`]);

function range(options = WEIGHTLESS) {
  const game = runningWorld(options);
  const log = [];
  const gate = (name, x, body, width = 2) =>
    logContacts(log, name, game.add(x, 0, { type: 'static', sensor: true, ...body }, { width, height: 200 }));
  return { ...game, log, gate, shoot: (body, x = 0) => game.add(x, 0, { ...SHOT, ...body }, SMALL) };
}

describe.each([true, false])('with bullet %s', (bullet) => {
  test.each(['still', 'fast'])('every pair of shapes begins and ends once when the %s one is the sensor', (which) => {
    for (const fast of Object.values(SHAPES)) {
      for (const still of Object.values(SHAPES)) {
        const { director, world, add } = runningWorld(WEIGHTLESS);
        const logs = [];
        // Some of these starts end a step inside the other shape, which is Box2D's to report.
        for (let lane = 0; lane < 12; lane++) {
          logs.push([]);
          const y = lane * 100;
          logContacts(logs[lane], 'still', add(120, y, { type: 'static', sensor: which === 'still', shapes: [still] }));
          logContacts(
            logs[lane],
            'fast',
            add(lane * 2 - 12, y, { ...SHOT, bullet, sensor: which === 'fast', shapes: [fast] }),
          );
        }
        steps(director, 5);
        const meet = [fast, still].some(({ type }) => type !== 'edge' && type !== 'chain');
        for (const log of logs) {
          for (const name of ['still', 'fast'])
            expect(log.filter((line) => line.startsWith(name))).toEqual(meet ? heard(name) : []);
        }
        world.destroy();
      }
    }
  });
});

test('a row of sensors is heard in order, wherever the steps end', () => {
  const property = fc.property(fc.integer({ min: 300, max: 3800 }), fc.integer({ min: -60, max: 0 }), (speed, x) => {
    const { director, world, log, gate, shoot } = range();
    for (const index of [3, 0, 4, 1, 2]) gate(index, 50 + 20 * index);
    shoot({ velocity: at(speed, 0) }, x);
    steps(director, 3 + 12_000 / speed);
    world.destroy();
    expect(log.filter((line) => line.endsWith('beginContact'))).toEqual(
      [0, 1, 2, 3, 4].map((n) => `${n} beginContact`),
    );
    for (const n of [0, 1, 2, 3, 4]) expect(log.filter((line) => line[0] === `${n}`)).toEqual(heard(n));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a sensor that is left ends before the next is crossed, and begins again if the bullet is put back', () => {
  const { director, log, gate, shoot } = range();
  gate('first', 60);
  gate('second', 90);
  const shot = shoot();
  steps(director, 2);
  expect(log).toEqual(heard('first', 'second'));
  Object.assign(shot, { position: at(60, 0), velocity: at(0, 0) });
  steps(director, 2);
  expect(log.slice(4)).toEqual(['first beginContact']);
});

test.each([
  [{ mask: 2 }, {}, false],
  [{ category: 2 }, { mask: 1 }, false],
  [{ group: -1 }, { group: -1 }, false],
  [{ group: 1, mask: 0 }, { group: 1 }, true],
  [{}, { type: 'kinematic' }, false],
  [{ type: 'dynamic' }, { type: 'kinematic' }, true],
  [{}, { sensor: true }, true],
])('filters hold: a sensor %j and a bullet %j', (sensor, bullet, meet) => {
  const { director, log, gate, shoot } = range();
  gate('gate', 30, sensor);
  shoot(bullet);
  steps(director, 2);
  expect(log).toEqual(meet ? heard('gate') : []);
});

test.each([true, false])('joined bodies follow collide: %s', (collide) => {
  const { director, world, log, gate, shoot } = range();
  world.addJoint({ type: 'distance', body: shoot(), base: gate('gate', 30), limits: { min: 0, max: 999 }, collide });
  steps(director, 2);
  expect(log).toEqual(collide ? heard('gate') : []);
});

describe('at a wall', () => {
  test('a bullet that bounces crosses twice, and is not heard behind the wall', () => {
    const { director, log, gate, shoot } = range();
    gate('gate', 15);
    gate('wall', 30, { sensor: false });
    gate('behind', 45);
    shoot({ restitution: 1 });
    steps(director, 3);
    expect(log).toEqual([...heard('gate'), 'wall beginContact', ...heard('gate'), 'wall endContact']);
  });

  test('a bullet that the wall destroys was heard first', () => {
    const { director, log, gate, shoot } = range();
    gate('gate', 15);
    gate('wall', 30, { sensor: false }).on('beginContact', ({ other }) => other.destroy());
    shoot();
    steps(director, 2);
    expect(log).toEqual(heard('gate', 'wall'));
  });

  test.each([0, 1])('a sensor on the wall hears once, with restitution %d', (restitution) => {
    const { director, add, log, gate, shoot } = range();
    gate('goal', 27);
    add(46, 0, { type: 'static' });
    shoot({ restitution });
    steps(director, 3);
    expect(log).toEqual(heard('goal').slice(0, 1 + restitution));
  });
});

test('a bullet that a sensor destroys goes no further, and its contact can be read', () => {
  const { director, log, gate, shoot } = range();
  let seen;
  gate('first', 20).on('beginContact', ({ other, points, normal, approachSpeed, enabled, friction, surfaceSpeed }) => {
    seen = [points, normal, approachSpeed, enabled, friction, surfaceSpeed];
    other.destroy();
  });
  gate('second', 40);
  shoot();
  steps(director, 2);
  expect([log, seen]).toEqual([heard('first'), [[], at(0, 0), 0, true, 0.3, 0]]);
});

test('two fast bodies meet only if they are in one place at one time', () => {
  const cross = (y) => {
    const { director, add, log, shoot } = range();
    logContacts(log, 'probe', add(30, y, { sensor: true, velocity: at(0, 3600) }, SMALL));
    shoot();
    steps(director, 2);
    return log;
  };
  expect([cross(-30), cross(-10), cross(-50)]).toEqual([heard('probe'), [], []]);
});

test('a spinning blade hears what it sweeps over, and nothing beyond its tip', () => {
  const { director, add, log } = range();
  add(0, 0, { type: 'kinematic', sensor: true, angularVelocity: 4800 }, { width: 2, height: 100, anchorY: 0 });
  logContacts(log, 'near', add(65, 65, {}, SMALL));
  logContacts(log, 'far', add(76, 76, {}, SMALL));
  steps(director, 2);
  expect(log).toEqual(heard('near'));
});

test('a step calls Box2D no more often for having a sensor, while nothing is fast', () => {
  const callsWith = (sensor) => {
    const { director, world, add, floor } = runningWorld({ allowSleep: false });
    floor();
    add(0, 900, { type: 'static', sensor }).on('beginContact', () => {});
    for (let index = 0; index < 20; index++) add(index * 40, 16);
    steps(director, 5);
    const { call } = physics.$box2d;
    const real = { ...call };
    let count = 0;
    for (const name of Object.keys(call)) call[name] = (...values) => ++count && real[name](...values);
    steps(director, 1);
    Object.assign(call, real);
    world.destroy();
    return count;
  };
  // One step, and for each body its state, position and angle.
  expect([callsWith(false), callsWith(true)]).toEqual([1 + 3 * 20, 1 + 3 * 20]);
});
