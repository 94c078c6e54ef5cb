import { Camera, Node2D, SpatialIndex, Sprite, VertexSprite } from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankTexture, runningScene } from '../../../tests/support/game.js';

const names = (nodes) => nodes.map(({ name }) => name).join();

test('every query gives what a search of all the nodes gives, after any mix of changes', () => {
  let found = 0;
  const play = (seed) => {
    const { director, scene } = runningScene({ seed });
    const { random } = director;
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const spot = () => ({ x: (random() - 0.5) * 900, y: (random() - 0.5) * 900 });
    const space = pick([() => scene.addChild(new Node2D()), () => new Node2D()])();
    const parents = [space, space, space.addChild(new Node2D()), new Node2D()];
    parents.push(parents[2].addChild(new Node2D()));
    const index = new SpatialIndex(space, { cellSize: pick([3, 64, 5000]) });
    // A node tells its first index of moves in a quicker way than it tells others.
    const rival = new SpatialIndex(space);
    const join = (node) => pick([() => rival.add(index.add(node)), () => index.add(rival.add(node))])();
    const texture = blankTexture(20, 10);
    const makers = [() => new Node2D(), () => new Sprite({ texture }), () => new VertexSprite({ texture })];
    let members = [];
    let count = 0;
    const add = () =>
      members.push(
        join(pick(parents).addChild(Object.assign(pick(makers)(), { name: `${count++}`, position: spot() }))),
      );
    const drop = (node) => {
      members = members.filter((each) => each !== node);
    };
    const changes = [
      add,
      add,
      (node) => Object.assign(node, { position: spot() }),
      (node) => Object.assign(node, { x: node.x + 5 }),
      (node) => Object.assign(node, { rotation: 360 * random(), scaleX: pick([1, -2, 50]), anchorY: random() }),
      (node) => Object.assign(node, { width: 200 * random() }),
      (node) => node.reparent(pick(parents.filter((each) => isInside(each) === isInside(node)))),
      () => isInside(parents[2]) && parents[4].reparent(pick([space, parents[2]])),
      (node) => rival.remove(node),
      (node) => Object.assign(node, { y: node.y - 70, flipX: true }),
      (node) => node.addChild(new Sprite({ texture })),
      (node) => node.removeAllChildren(),
      (node) => node instanceof Sprite && Object.assign(node, { texture: pick([texture, blankTexture(90, 90), null]) }),
      () => director.step(0),
      (node) => [index.remove(node), drop(node)],
      (node) => [node.removeFromParent(), drop(node)],
      () => Object.assign(pick(parents.slice(2)), { x: 99 * random(), rotation: pick([0, 20]) }),
    ];
    const isInside = (node) => node !== null && (node === space || isInside(node.parent));
    const gap = (node, { x, y }) => {
      const box = node.worldBounds();
      return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    };
    const touches = (a, b) =>
      a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
    for (let each = 0; each < 60; each++) add();
    for (let round = 0; round < 30; round++) {
      for (let each = 0; each < 6; each++) pick(changes)(pick(members));
      const inside = members.filter(isInside);
      const [point, radius, node] = [spot(), pick([0, 40, 300]), pick(inside)];
      const rect = { ...point, width: radius, height: pick([0, 100, 1e9]) };
      const filter = ({ name }) => name % 3 === 0;
      const byDistance = inside.filter(filter).sort((a, b) => gap(a, point) - gap(b, point));
      const answers = [
        [index.inRect(rect), inside.filter((each) => touches(each.worldBounds(), rect))],
        [index.near(point, radius), inside.filter((each) => gap(each, point) <= radius)],
        [
          index.overlapping(node),
          inside.filter((each) => each !== node && touches(each.worldBounds(), node.worldBounds())),
        ],
        [[index.nearest(point, { filter }) ?? []].flat(), byDistance.slice(0, 1)],
        [
          [index.nearest(point, { filter, maxDistance: radius }) ?? []].flat(),
          byDistance.slice(0, 1).filter((each) => gap(each, point) <= radius),
        ],
      ];
      expect(answers.map(([given]) => names(given))).toEqual(answers.map(([, expected]) => names(expected)));
      expect(index.size).toBe(members.length);
      found += answers[2][0].length;
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 1, numRuns: 40 });
  expect(found).toBeGreaterThan(500);
});

test('a camera does not count, ties go to the node that was added first, and a filter hears of each node once', () => {
  const { scene } = runningScene();
  scene.addChild(new Camera({ x: 5000, zoom: 3 }));
  const index = new SpatialIndex(scene);
  for (const [name, x] of Object.entries({ far: 1e7, right: 110, left: 90, middle: 400 })) {
    index.add(scene.addChild(new Node2D({ name, x })));
  }
  const asked = [];
  expect(index.nearest({ x: 100, y: 0 }, { filter: (node) => asked.push(node) < 0 })).toBe(null);
  expect(names(asked)).toBe('right,left,middle,far');
  index.clear();
  expect([index.size, index.nearest({ x: 0, y: 0 }), scene.children[1].$state.follower]).toEqual([0, null, null]);
});

test('wrong arguments are named', () => {
  const index = new SpatialIndex(new Node2D());
  expect(() => new SpatialIndex({ cellSize: 8 })).toThrow(/^space must be/);
  expect(() => new SpatialIndex(new Node2D(), { cellSize: 0 })).toThrow(/^cellSize must be/);
  expect(() => index.add({ x: 1, y: 2 })).toThrow(/^node must be/);
  expect(() => index.near({ x: 0, y: 0 }, -1)).toThrow(/^radius must be/);
  expect(() => index.nearest({ x: 0, y: Number.NaN })).toThrow(/^point.y must be/);
});
