import { Camera, customAction, customTransition, delay, ease, Node2D, repeat, reverse, Scene, sequence } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, steps, thrower } from '../../tests/support/game.js';

const nudge = (by, starts = []) =>
  customAction(
    0.5,
    (node) => {
      const { x } = node;
      starts.push(x);
      return (progress) => {
        node.x = x + by * progress;
      };
    },
    { reverse: () => nudge(-by) },
  );

test('start runs once for each node and each round, and the action composes as a built-in does', () => {
  const { director, scene } = runningScene();
  const starts = [];
  const twice = repeat(nudge(10, starts), 2);
  const nodes = [0, 100].map((x) => scene.addChild(new Node2D({ x })));
  for (const node of nodes)
    node.runAction(
      sequence(
        twice,
        reverse(twice),
        ease(nudge(8), (share) => share * share),
      ),
    );
  steps(director, 10, 0.25);
  expect([starts, nodes.map(({ x }) => x)]).toEqual([
    [0, 100, 10, 110],
    [2, 102],
  ]);
});

test('start runs once on a camera too, when the camera has found its place', () => {
  const { scene } = runningScene();
  const [camera, starts] = [new Camera(), []];
  camera.runAction(nudge(10, starts));
  scene.addChild(camera);
  expect(starts).toEqual([480]);
});

test('wrong calls name their cause', () => {
  const node = new Node2D();
  const idle = () => () => {};
  expect(() => node.runAction(customAction(1, () => {}))).toThrow('The result of start must be a function');
  expect(() => customAction(-1, idle)).toThrow('duration must be');
  expect(() => reverse(customAction(1, idle, { name: 'wobble' }))).toThrow('wobble cannot be reversed: give');
  expect(() => reverse(customAction(1, idle, { reverse: idle }))).toThrow('The result of reverse must be an action');
  const late = sequence(delay(1), customAction(1, idle, { check: thrower('not on this node') }));
  expect(() => node.runAction(late)).toThrow('not on this node');
});

test('a custom transition is asked once in each frame, in Node too', () => {
  const { director } = runningScene();
  const asked = [];
  const frameAt = (progress) => ({ scenes: asked.push(progress) && [] });
  director.replaceScene(new Scene(), customTransition(1, frameAt, { easing: (share) => share * share }));
  steps(director, 5, 0.25);
  expect([asked, director.changingScene]).toEqual([[0, 0.0625, 0.25, 0.5625], false]);
});

test('a transition with a wrong frame reports it, and the scenes still change', () => {
  const { director } = runningScene();
  const next = new Scene();
  director.replaceScene(
    next,
    customTransition(1, () => ({ scenes: [{ scene: 'next' }] })),
  );
  expect(() => director.step(0)).toThrow('scenes[0].scene must be one of "old", "new", but is "next"');
  director.step(1);
  expect([director.scene, director.changingScene]).toEqual([next, false]);
});
