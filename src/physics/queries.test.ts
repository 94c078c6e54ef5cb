import { expect, test } from 'vitest';
import { at, near, runningWorld } from '../../tests/support/physics.js';

function range() {
  const { world, add } = runningWorld();
  const cup = [at(0, 50), at(0, -50), at(90, -50), at(90, 50), at(60, 50), at(60, -20), at(30, -20), at(30, 50)];
  return {
    world,
    ball: add(100, 0, { shapes: [{ type: 'circle' }], category: 2 }),
    mist: add(50, 0, { sensor: true }),
    cup: add(200, 0, { shapes: [{ type: 'polygon', points: cup }] }),
    fence: add(400, 0, { type: 'static', shapes: [{ type: 'chain', points: [at(0, -50), at(0, 50), at(100, 50)] }] }),
  };
}

test('a ray gives the first hit on each shape, nearest first', () => {
  const { world, ball, mist, cup, fence } = range();
  const [from, to] = [at(0, 0), at(1000, 0)];
  expect(world.rayCast(from, to)).toEqual({
    body: ball,
    shape: ball.shapes[0],
    point: near(84, 0),
    normal: near(-1, 0),
    distance: expect.closeTo(84),
  });
  const distances = (start, options) =>
    world.rayCastAll(start, to, options).map(({ distance }) => Math.round(distance));
  expect(distances(from)).toEqual([84, 200, 400]);
  expect(distances(from, { sensors: true, mask: 1 })).toEqual([34, 200, 400]);
  expect(distances(at(210, 0))).toEqual([190]);
  expect(world.rayCast(to, from).normal).toEqual(near(1, 0));
  expect([world.rayCast(from, from), world.rayCast(from, at(0, 99))]).toEqual([null, null]);
  for (const body of [mist, cup, fence]) body.node.y = 500;
  expect(distances(from, { sensors: true })).toEqual([84]);
});

test('points and rectangles go by the true shapes, not their bounds', () => {
  const { world, ball, mist, cup, fence } = range();
  const names = (bodies) =>
    Object.entries({ ball, mist, cup, fence }).flatMap(([name, body]) => (bodies.includes(body) ? name : []));
  const within = (x, y, width, height, options) => names(world.bodiesIn({ x, y, width, height }, options));
  expect([at(100, 15), at(114, 14), at(245, 0), at(245, -30)].map((point) => names(world.bodiesAt(point)))).toEqual([
    ['ball'],
    [],
    [],
    ['cup'],
  ]);
  expect(within(0, -5, 1000, 10, { sensors: true })).toEqual(['ball', 'mist', 'cup', 'fence']);
  expect([within(113, 13, 9, 9), within(235, 0, 20, 90), within(410, 0, 50, 40), within(450, 0, 0, 60)]).toEqual([
    [],
    [],
    [],
    ['fence'],
  ]);
  expect(() => world.bodiesAt(at(Number.NaN, 0))).toThrow('point.x');
});
