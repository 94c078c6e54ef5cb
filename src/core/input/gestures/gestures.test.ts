import { Node2D, onDrag, onHover, onLongPress, onPinch, onSwipe } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { FRAME, logPhases, runningScene, send, steps, thrower, touch } from '../../../../tests/support/game.js';

const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

describe.each(['showAll', 'noBorder', 'exactFit', 'fixedHeight', 'fixedWidth'])(
  'under %s and a turned, scaled parent',
  (policy) => {
    function setUp() {
      const { director, scene } = runningScene({
        policy,
        designSize: { width: 960, height: 640 },
        frameSize: { width: 500, height: 900 },
      });
      const parent = scene.addChild(new Node2D({ x: 400, y: 500, rotation: 90, scaleX: 2, scaleY: 2 }));
      const node = parent.addChild(new Node2D({ x: 10, y: 10, width: 100, height: 100 }));
      const onNode = (x, y, id = 0) => [...Object.values(node.toWorld({ x, y })), id];
      /** That many screen points to the right of a touch, and below it. */
      const shifted = ([x, y, id], right, down = 0) => {
        const screen = director.viewport.toScreen({ x, y });
        return [...Object.values(director.viewport.toDesign({ x: screen.x + right, y: screen.y + down })), id];
      };
      return { director, parent, node, onNode, shifted, heard: [] };
    }

    test('a tap is on the node, and wanders at most 12 screen points', () => {
      const { director, node, onNode, shifted, heard } = setUp();
      node.on('tap', (tap) => heard.push(node.toLocal(tap)));
      const middle = onNode(50, 50);
      const ways = [
        [middle, shifted(middle, 11), middle],
        [middle, shifted(middle, 13), middle],
        [onNode(-1, 50), onNode(1, 50), onNode(1, 50)],
        [onNode(1, 50), onNode(1, 50), onNode(-1, 50)],
      ];
      for (const way of ways)
        for (const [index, phase] of ['began', 'moved', 'ended'].entries()) touch(director, phase, way[index]);
      expect(heard).toEqual([near(50, 50)]);
    });

    test('a drag keeps the node under the finger', () => {
      const { director, node, onNode, heard } = setUp();
      onDrag(node, { moved: ({ position, delta }) => heard.push(delta) && node.setPosition(position.x, position.y) });
      const [x, y] = onNode(30, 70);
      touch(director, 'began', [x, y], onNode(5, 5, 1));
      touch(director, 'moved', [x + 40, y], [0, 0, 1]);
      expect([node.toWorld({ x: 30, y: 70 }), heard]).toEqual([near(x + 40, y), [near(0, 20)]]);
    });

    test('a swipe is quick, and goes as the player sees it', () => {
      const { director, node, onNode, shifted, heard } = setUp();
      onSwipe(node, ({ direction }) => heard.push(direction));
      const from = onNode(50, 50);
      for (const [right, down, rest] of [
        [60, 50, 0],
        [-60, 0, 0],
        [0, -60, 0],
        [50, 60, 0],
        [20, 0, 0],
        [90, 0, 30],
      ]) {
        touch(director, 'began', from);
        touch(director, 'moved', shifted(from, right, down));
        steps(director, rest);
        touch(director, 'ended', shifted(from, right, down));
      }
      expect(heard).toEqual(['right', 'left', 'up', 'down']);
    });

    test('a long press comes once, in real time, and is then no tap', () => {
      const { director, node, onNode, shifted, heard } = setUp();
      node.on('tap', () => heard.push('tap'));
      onLongPress(node, () => heard.push(director.frameCount));
      director.pause();
      for (const drift of [5, 20]) {
        touch(director, 'began', onNode(50, 50));
        touch(director, 'moved', shifted(onNode(50, 50), drift));
        steps(director, 60);
        touch(director, 'ended', onNode(50, 50));
      }
      expect(heard).toEqual([31]);
    });

    test('a pinch can be applied to the node as it is', () => {
      const { director, node, onNode, heard } = setUp();
      const log = [];
      onPinch(node, logPhases(log, 'pinch', { moved: (pinch) => heard.push(pinch) }));
      touch(director, 'began', onNode(50, 50, 0), onNode(60, 50, 1), onNode(9, 9, 2));
      for (const [x, y] of [
        [50, 30],
        [30, 50],
        [50, 80],
      ])
        touch(director, 'moved', onNode(x, y, 1));
      touch(director, 'ended', onNode(50, 50, 0), onNode(50, 80, 1));
      expect(heard.at(-1)).toMatchObject({
        scale: expect.closeTo(3),
        rotation: expect.closeTo(270),
        deltaScale: expect.closeTo(1.5),
        deltaRotation: expect.closeTo(90),
      });
      expect(node.toLocal(heard.at(-1).center)).toEqual(near(50, 65));
      expect(log).toEqual(['pinch began', 'pinch ended']);
    });
  },
);

function stack() {
  const { director, scene } = runningScene();
  const [back, front] = [0, 1].map(() => scene.addChild(new Node2D({ width: 100, height: 100 })));
  return { director, back, front, log: [] };
}

test('only the front node is dragged, and its drag ends even if began threw', () => {
  const { director, back, front, log } = stack();
  onDrag(back, logPhases(log, 'back'));
  onDrag(front, logPhases(log, 'front', { began: thrower('planted') }));
  for (const _ of [1, 2]) {
    expect(() => touch(director, 'began', [5, 5])).toThrow('planted');
    send(director, { type: 'blur' });
  }
  expect(log).toEqual(['front cancelled', 'front cancelled']);
});

test('a pinch whose fingers meet stays finite', () => {
  const { director, front, log } = stack();
  onPinch(front, { moved: ({ scale }) => log.push(scale) });
  touch(director, 'began', [5, 5, 0], [5, 5, 1]);
  for (const x of [15, 5, 25]) touch(director, 'moved', [x, 5, 1]);
  expect(log).toEqual([1, 1, 2]);
});

test('hover follows the mouse and the nodes, and always ends', () => {
  const { director, back, front, log } = stack();
  onHover(back, logPhases(log, 'back'));
  onHover(front, logPhases(log, 'front', { swallow: true }));
  send(director, { type: 'hover', x: 5, y: 5 }, { type: 'hover', x: 6, y: 5 });
  expect(director.input.pointer).toEqual({ x: 6, y: 5 });
  front.x = 50;
  director.step(FRAME);
  back.removeFromParent();
  send(director, { type: 'hover', x: 60, y: 5 }, { type: 'hoverEnd' });
  expect(log).toEqual([
    'front began',
    'front moved',
    'front ended',
    'back began',
    'back ended',
    'front began',
    'front ended',
  ]);
});

test('the wheel goes to the nodes under the mouse', () => {
  const { director, back, front, log } = stack();
  front.x = 50;
  for (const [name, node] of Object.entries({ back, front, any: director.input }))
    node.on('wheel', ({ deltaY }) => log.push(name + deltaY));
  send(director, { type: 'wheel', x: 60, y: 5, deltaY: 1 }, { type: 'wheel', x: 5, y: 5, deltaY: 2 });
  expect(log).toEqual(['front1', 'back1', 'any1', 'back2', 'any2']);
});

test('a pinch is no swipe, and a swallowing drag keeps a second finger from the node behind', () => {
  const { director, back, front, log } = stack();
  back.on('tap', () => log.push('tap'));
  onPinch(front, {});
  onSwipe(front, () => log.push('swipe'));
  onDrag(front, logPhases(log, 'drag', { swallow: true }));
  touch(director, 'began', [40, 5, 0], [60, 5, 1]);
  touch(director, 'ended', [-50, 5, 0], [60, 5, 1]);
  expect(log).toEqual(['drag began', 'drag ended']);
});

test("each of the front node's long presses comes in its time", () => {
  const { director, back, front, log } = stack();
  for (const node of [back, front]) {
    for (const duration of [2, 0.5]) onLongPress(node, () => log.push(duration), { duration });
  }
  touch(director, 'began', [5, 5]);
  steps(director, 200);
  expect(log).toEqual([0.5, 2]);
});
