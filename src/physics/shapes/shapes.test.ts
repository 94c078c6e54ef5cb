import { DrawNode, Node2D } from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steps } from '../../../tests/support/game.js';
import { at, near, runningWorld, WEIGHTLESS } from '../../../tests/support/physics.js';
import { polygonContains } from '../../math/geometry.js';

const polygon = (...pairs) => ({ type: 'polygon', points: pairs.map(([x, y]) => at(x, y)) });

test('any simple polygon is solid just where it is drawn, and weighs its area', () => {
  const radii = fc.array(fc.integer({ min: 10, max: 100 }), { minLength: 3, maxLength: 60, size: 'max' });
  const property = fc.property(radii, fc.constantFrom(1, -1), (lengths, way) => {
    const { director, world, add } = runningWorld();
    const slice = (2 * Math.PI) / lengths.length;
    const points = lengths.map((radius, index) =>
      at(radius * Math.cos(index * slice), way * radius * Math.sin(index * slice)),
    );
    const body = add(0, 0, { shapes: [{ type: 'polygon', points: [...points, points[0]] }] });
    const area = lengths.reduce(
      (sum, radius, index) => sum + (radius * lengths.at(index - 1) * Math.sin(slice)) / 2,
      0,
    );
    body.applyImpulse(at(area / 1024, 0));
    expect([body.mass, body.velocity.x]).toEqual([expect.closeTo(area / 1024), expect.closeTo(1)]);
    for (let count = 0; count < 50; count++) {
      const point = at(director.random() * 200 - 100, director.random() * 200 - 100);
      expect(world.bodiesAt(point).length === 1).toBe(polygonContains(points, point));
    }
    director.end();
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a box stays one piece, and a round outline takes few', () => {
  const { add } = runningWorld();
  const ring = Array.from({ length: 32 }, (_, index) => [50 * Math.cos(index / 5.1), 50 * Math.sin(index / 5.1)]);
  const { shapes } = add(0, 0, { shapes: [polygon([0, 0], [5, 0], [9, 0], [9, 9], [0, 9]), polygon(...ring)] });
  expect(shapes[0].$fixtures.length).toBe(1);
  expect(shapes[1].$fixtures.length).toBeLessThan(10);
});

test.each([1, -1])('chains and edges are solid from both sides and at their ends (side %i)', (side) => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const shapes = [
    { type: 'chain', points: [at(-100, 0), at(0, 0), at(100, 0)] },
    { type: 'edge', from: at(900, 0), to: at(1100, 0) },
  ];
  world.addBody(null, { type: 'static', shapes });
  const falling = [0, 1000].map((x) => add(x, 50 * side, { velocity: at(0, -500 * side) }));
  const endOn = add(150 * side, 0, { shapes: [{ type: 'circle' }], velocity: at(-500 * side, 0) });
  steps(director, 30);
  expect(falling.map(({ position }) => Math.trunc(position.y))).toEqual([16 * side, 16 * side]);
  expect(endOn.position).toEqual(near(116 * side, 0, 0));
});

test('materials come from the body, and can change under a contact', () => {
  const { director, add, floor } = runningWorld();
  floor();
  const shapes = [{ type: 'box' }, { type: 'box', width: 16, height: 16, density: 8 }];
  const body = add(0, 16.4, { shapes, friction: 0, velocity: at(50, 0) });
  expect(body.shapes.map(({ density, friction }) => [density, friction])).toEqual([
    [1, 0],
    [8, 0],
  ]);
  steps(director, 30);
  expect([body.mass, body.velocity.x]).toEqual([3, expect.closeTo(50)]);
  body.mass = 6;
  body.shapes[0].friction = 1;
  steps(director, 30);
  expect([body.shapes[1].density, body.velocity.x]).toEqual([16, expect.closeTo(0)]);
});

test('a drawn node gives its own box, and a body with no mass still falls', () => {
  const { director, scene, world, add } = runningWorld();
  const drawing = scene.addChild(new DrawNode({ x: 100 }).drawRect({ x: 10, y: 10, width: 64, height: 32 }));
  const drawn = world.addBody(drawing);
  expect([drawn.mass, world.bodiesAt(at(170, 40)).length, world.bodiesAt(at(105, 20)).length]).toEqual([2, 1, 0]);
  const ghost = add(0, 0, { shapes: [] });
  steps(director, 60);
  expect([ghost.mass, ghost.velocity]).toEqual([1, near(0, -320)]);
});

test.each([
  [{ type: 'box', width: 0 }, 'shapes[0].width is 0'],
  [{ type: 'box', height: Number.NaN }, 'shapes[0].height must be a finite number, 0 or more, but is NaN'],
  [{ type: 'box', width: 1e-4 }, 'shapes[0] is too small'],
  [{ type: 'box', width: 1e9 }, 'reaches more than 100000 metres'],
  [{ type: 'circle', radius: -1 }, 'shapes[0].radius must be'],
  [{ type: 'circle', center: at(0, Number.POSITIVE_INFINITY) }, 'shapes[0].center.y must be a finite number'],
  [{ type: 'circle', raduis: 4 }, 'shapes[0] has no option "raduis"'],
  [polygon([0, 0], [9, 9], [9, 0], [0, 9]), 'crosses itself: its side from (0, 0) meets the one from (9, 0)'],
  [polygon([0, 0], [9, 0], [9, 9], [4, 0], [0, 9]), 'crosses itself'],
  [polygon([0, 0], [5, 5], [9, 9]), 'has no area'],
  [polygon([0, 0], [5, 5], [5, 5]), 'must have 3 or more different points, but has 2'],
  [{ type: 'edge', from: at(1, 1), to: at(1, 1) }, 'is too small'],
  [{ type: 'chain', points: [at(1, 1)] }, 'must have 2 or more'],
  [{ type: 'box', density: -1 }, 'density must be'],
  [{ type: 'box', category: 0x10000 }, 'category must be a whole number from 0 to 65535'],
  [{ type: 'star' }, 'shapes[0].type must be one of'],
  [null, 'shapes[0] must be an object'],
])('%j is refused, and nothing changes', (shape, message) => {
  const { world, add } = runningWorld();
  const body = add(0, 0);
  expect(() => add(0, 0, { shapes: [shape] })).toThrow(message);
  expect(() => body.setShapes([shape])).toThrow(message);
  expect([world.bodyCount, body.mass, world.bodiesAt(at(0, 0))]).toEqual([1, 1, [body]]);
});

test('other wrong values are refused by name', () => {
  const { scene, world, add } = runningWorld();
  const body = add(0, 0);
  const bad = at(0, Number.NaN);
  expect(() => world.addBody(scene.addChild(new Node2D()))).toThrow('the node has no size to take it from');
  expect(() => add(0, 0, { shapes: [{ type: 'circle' }] }, { scaleX: 2 })).toThrow(
    'cannot be skewed or scaled unevenly',
  );
  expect(() => add(0, 0, {}, { scaleX: 0 })).toThrow('is too small');
  expect(() => add(0, 0, { velocity: bad })).toThrow('velocity.y must be a finite number');
  expect(() => add(0, 0, { isStatic: true })).toThrow('A body has no option "isStatic"');
  expect(() => add(1e30, 0)).toThrow('too far');
  for (const key of ['position', 'velocity']) expect(() => Object.assign(body, { [key]: bad })).toThrow(`${key}.y`);
  for (const key of ['rotation', 'angularVelocity', 'mass', 'linearDamping', 'gravityScale', 'bullet', 'type']) {
    expect(() => Object.assign(body, { [key]: Number.NaN })).toThrow(`${key} must be`);
  }
  expect(() => body.applyImpulse(at(1e40, 0))).toThrow('impulse.x must be between');
  expect(() => Object.assign(world, { gravity: bad })).toThrow('gravity.y');
  expect(() => world.addBounds({ x: 0, y: 0, width: 0, height: 5 })).toThrow('rect.width');
  expect(world.bodyCount).toBe(1);
});

test('a body whose numbers overflow is destroyed with an error, and the rest go on', () => {
  const { director, add } = runningWorld();
  const [speck, other] = [add(0, 0, { density: 1e-30 }), add(10, 500)];
  speck.applyImpulse(at(1e12, 1e12));
  expect(() => steps(director, 3)).toThrow('too extreme');
  steps(director, 3);
  expect([speck.destroyed, Number.isFinite(speck.node.x), other.position.y < 500]).toEqual([true, true, true]);
});
