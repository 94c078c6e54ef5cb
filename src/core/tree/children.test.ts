import { inspect, types } from 'node:util';
import { Node2D } from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runningScene, touch } from '../../../tests/support/game.js';

const names = (nodes) => nodes.map(({ name }) => name).join();

test('each value of a long `children` stays the frozen array that it was when it was read', () => {
  const play = (seed) => {
    const { random } = runningScene({ seed }).director;
    const parent = new Node2D();
    const model = Array.from({ length: 300 }, (_, index) => parent.addChild(new Node2D({ name: `${index}` })));
    const snapshots = [];
    for (let round = 0; round < 60; round++) {
      const { children } = parent;
      const index = Math.floor(random() * model.length);
      expect(
        [children.length, children[index], children.at(-1)].every(
          (value, at) => value === [model.length, model[index], model.at(-1)][at],
        ),
      ).toBe(true);
      snapshots.push([children, names(model)]);
      if (random() < 0.6) model.splice(index, 1)[0].removeFromParent();
      else model.push(parent.addChild(new Node2D({ name: `new ${round}` })));
    }
    for (const [children, expected] of snapshots) {
      expect([Array.isArray(children), names([...children]), Object.isFrozen(children)]).toEqual([
        true,
        expected,
        true,
      ]);
    }
    expect(() => snapshots[9][0].push(parent)).toThrow(TypeError);
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 1, numRuns: 10 });
});

test('sortByY puts the lower child in front within one zIndex, for children and for touches alike', () => {
  const { director, scene } = runningScene();
  const field = scene.addChild(new Node2D({ sortByY: true }));
  const heard = [];
  const [a] = Object.entries({ a: [10, 0], b: [30, 0], c: [10, 0], roof: [90, 1] }).map(([name, [y, zIndex]]) => {
    const node = field.addChild(new Node2D({ name, y, zIndex }));
    node.onTouch({ began: () => heard.push(node) < 0 });
    return node;
  });
  const orders = () => {
    touch(director, 'began', [0, 0]);
    touch(director, 'ended', [0, 0]);
    return [names(field.children), names(heard.splice(0).reverse())];
  };
  expect(orders()).toEqual(['b,a,c,roof', 'b,a,c,roof']);
  a.y = 50;
  expect(orders()).toEqual(['a,b,c,roof', 'a,b,c,roof']);
  a.y = 0;
  field.sortByY = false;
  expect(orders()).toEqual(['a,b,c,roof', 'a,b,c,roof']);
});

test('`children` is a plain array except in the frame of a loop over it, and prints as one even then', () => {
  const { director, scene } = runningScene();
  for (let count = 0; count < 400; count++) scene.addChild(new Node2D());
  const turn = () => {
    scene.children[0].removeFromParent();
    return types.isProxy(scene.children);
  };
  const oneTurnAFrame = Array.from({ length: 9 }, () => director.step(0) ?? turn());
  expect(oneTurnAFrame).not.toContain(true);
  expect(Array.from({ length: 9 }, turn).at(-1)).toBe(true);
  expect(inspect(scene.children, { depth: 0, maxArrayLength: 1 })).toContain('381 more items');
  director.step(0);
  expect(types.isProxy(scene.children)).toBe(false);
});
