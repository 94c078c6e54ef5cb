import {
  angleTo,
  clamp,
  Director,
  distance,
  lerp,
  Node2D,
  pick,
  pickWeighted,
  pointAt,
  pointTowards,
  randomBetween,
  randomInteger,
  seededRandom,
  shuffle,
} from 'cacao2d';
import { expect, test } from 'vitest';

test('arithmetic', () => {
  expect([clamp(5, 0, 3), clamp(-1, 0, 3), clamp(9, 0, Number.POSITIVE_INFINITY)]).toEqual([3, 0, 9]);
  expect([lerp(0.1, 0.3, 1), lerp(2, 4, 0.25), lerp(2, 4, -1)]).toEqual([0.3, 2.5, 0]);
  expect(distance(new Node2D({ x: 1, y: 1 }), { x: 4, y: 5 })).toBe(5);
  expect(() => clamp(1, 3, 0)).toThrow('max must be at least min (3), but is 0');
  expect(() => clamp(undefined, 0, 1)).toThrow('value must be a number');
  expect(() => distance({ x: 1 }, { x: 1, y: 1 })).toThrow('from.y must be a finite number');
  expect(() => distance({ x: 1, y: 1 }, null)).toThrow('to must be an object');
});

test('angleTo is the rotation that points a node’s x axis at the target', () => {
  for (const to of [
    [9, 2],
    [1, 9],
    [-7, 2],
    [4, -2],
  ].map(([x, y]) => ({ x, y }))) {
    const node = new Node2D({ x: 1, y: 2 });
    node.rotation = angleTo(node, to);
    expect(distance(node.toWorld({ x: distance(node, to), y: 0 }), to)).toBeLessThan(1e-9);
  }
  expect(angleTo({ x: 0, y: 0 }, { x: 0, y: 1 })).toBe(-90);
});

test('seeded choices never change, since recordings depend on them', () => {
  const choose = (source) => [
    shuffle(source, [...'abcdef']).join(''),
    pick(source, [...'xyz']),
    randomInteger(source, -3, 3),
    randomBetween(source, 10, 20),
  ];
  expect(choose(new Director({ seed: 4 }))).toEqual(choose(seededRandom(4)));
  expect(choose(seededRandom(4))).toMatchInlineSnapshot(`
    [
      "edfabc",
      "z",
      -2,
      13.122654620092362,
    ]
  `);
});

test('every order and every whole number is about as likely', () => {
  const random = seededRandom(1);
  const items = Object.freeze([1, 2, 3]);
  for (const draw of [() => shuffle(random, items).join(), () => randomInteger(random, -2, 3)]) {
    const counts = new Map();
    for (const value of Array.from({ length: 6000 }, draw)) counts.set(value, (counts.get(value) ?? 0) + 1);
    expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  }
  expect(() => pick(random, [])).toThrow('items.length must be 1 or more');
  expect(() => shuffle(items)).toThrow('source must be a Director');
  expect(() => randomInteger(random, 0, 1.5)).toThrow('max must be a whole number');
});

test('pointAt undoes angleTo and distance, and pointTowards stops at its goal', () => {
  const [from, to] = [
    { x: 1, y: 2 },
    { x: -5, y: 10 },
  ];
  expect(pointAt(from, angleTo(from, to), distance(from, to))).toEqual({
    x: expect.closeTo(-5, 12),
    y: expect.closeTo(10, 12),
  });
  expect([pointAt(from, 90, 3), pointAt(from, 0, -3)]).toEqual([
    { x: 1, y: -1 },
    { x: -2, y: 2 },
  ]);
  expect([5, 0, 99].map((length) => pointTowards(from, to, length))).toEqual([{ x: -2, y: 6 }, from, to]);
  expect(pointTowards(from, from, 0)).toEqual(from);
  expect(() => pointTowards(from, to, -1)).toThrow('length must be');
  expect(() => pointAt(from, Number.NaN, 1)).toThrow('degrees must be');
});

test('pickWeighted draws one number, and gives each item its share of the range', () => {
  const weights = { a: 0, b: 1, c: 0, d: 3, e: 0 };
  const draws = [0, 0.249, 0.25, 1 - 2 ** -53];
  const stream = () => draws.shift();
  const picks = [0, 1, 2, 3].map(() => pickWeighted(stream, Object.keys(weights), (name) => weights[name]));
  expect(picks).toEqual(['b', 'b', 'd', 'd']);
  expect(() => pickWeighted(stream, [1, -1], Number)).toThrow('The weight of items[1] must be');
  expect(() => pickWeighted(stream, [0], Number)).toThrow(
    'The sum of the weights must be finite and above 0, but is 0',
  );
});
