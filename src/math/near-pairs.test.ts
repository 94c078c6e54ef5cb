import { forEachNearPair, Node2D, seededRandom } from 'cacao2d';
import { expect, test } from 'vitest';

const pairsOf = (items, distance) => {
  const pairs = [];
  forEachNearPair(items, distance, (a, b) => pairs.push(`${items.indexOf(a)} ${items.indexOf(b)}`));
  return pairs;
};

test('it finds what a comparison of all pairs finds, in the promised order', () => {
  let found = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = seededRandom(seed);
    const [spread, origin, distance] = [
      [3, 40, 900][seed % 3],
      [0, -1e9, 7e11, 1e300][seed % 4],
      [1, 5, 0.1, 26, 1e4][seed % 5],
    ];
    const place = () => origin + Math.floor(spread * (random() - 0.5));
    const items = Array.from({ length: Math.floor(120 * random()) }, () => ({ x: place(), y: place() }));
    const isNear = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= distance ** 2;
    const all = items.flatMap((b, later) =>
      items.slice(0, later).flatMap((a, earlier) => (isNear(a, b) ? `${earlier} ${later}` : [])),
    );
    expect(pairsOf(items, distance).join(), `seed ${seed}`).toBe(all.join());
    found += all.length;
  }
  expect(found).toBeGreaterThan(10_000);
});

test('the visitor may move nodes and empty the list', () => {
  const nodes = [0, 10, 20].map((x) => new Node2D({ x, name: `${x}` }));
  const visits = [];
  forEachNearPair(nodes, 10, (a, b) => {
    visits.push(a.name, b.name);
    b.x = 500;
    nodes.length = 0;
  });
  expect(visits).toEqual(['0', '10', '10', '20']);
});

test('a wrong argument is named before any pair is visited', () => {
  const origin = { x: 0, y: 0 };
  const visit = () => expect.unreachable();
  expect(() => forEachNearPair([origin, origin, { x: 1 }], 5, visit)).toThrow('items[2].y must be a finite number');
  expect(() => forEachNearPair([origin, null], 5, visit)).toThrow('items[1] must be an object');
  expect(() => forEachNearPair([origin], 0, visit)).toThrow('distance must be');
  expect(() => forEachNearPair(new Set(), 1, visit)).toThrow('items must be');
});
