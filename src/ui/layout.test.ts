import {
  Camera,
  Column,
  DrawNode,
  FixedLayer,
  Label,
  Layer,
  LayerColor,
  moveBy,
  Node2D,
  pin,
  Row,
  safeRect,
  sequence,
} from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, send, steps } from '../../tests/support/game.js';

const box = (width, height, options) => new Node2D({ width, height, ...options });
const rect = (x, y, width, height) => ({ x, y, width, height });

test('a row places any kind of child by its box, and takes their size', () => {
  const children = [
    box(10, 10, { anchorX: 1, scaleX: -2 }),
    box(99, 99, { visible: false }),
    new LayerColor({ width: 10, height: 30, scaleX: 0.5 }),
    new DrawNode().drawCircle({ x: 0, y: 0 }, 10),
  ];
  const row = new Row({ children, gap: 5, padding: { left: 1, top: 2 }, align: 'start' });
  expect([0, 2, 3].map((index) => children[index].bounds())).toEqual([
    rect(1, 20, 20, 10),
    rect(26, 0, 5, 30),
    rect(36, 10, 20, 20),
  ]);
  expect([row.width, row.height]).toEqual([56, 32]);
});

test('nested layouts follow a change within the frame, even in a paused game', () => {
  const { director, scene } = runningScene();
  const label = new Label({ text: 'a', fontSize: 20 });
  const last = box(10, 10);
  const column = scene.addChild(
    new Column({
      height: 100,
      justify: 'spaceBetween',
      align: 'end',
      children: [new Row({ gap: 0, children: [label] }), last],
    }),
  );
  director.pause();
  label.text = 'aaaa';
  steps(director, 1);
  expect([column.width, last.bounds()]).toEqual([44, rect(34, 0, 10, 10)]);
  last.x = 0;
  steps(director, 1);
  expect(last.x).toBe(0);
});

test('pins follow the screen, the safe area and the node’s size, whatever the camera does', () => {
  const { director, scene } = runningScene({ policy: 'noBorder' });
  scene.addChild(new Camera({ x: 5000, zoom: 3 }));
  const hud = scene.addChild(new FixedLayer());
  const [corner, bar] = [hud.addChild(box(40, 20)), hud.addChild(box(1, 10))];
  pin(corner, { right: 10, top: 10 });
  pin(bar, { left: 0, right: 0, centerY: 0, to: 'visible' });
  expect(corner.worldBounds()).toEqual(rect(910, 610, 40, 20));
  corner.width = 50;
  send(
    director,
    { type: 'resize', width: 320, height: 320 },
    { type: 'safeArea', top: 20, right: 5, bottom: 0, left: 0 },
  );
  expect(safeRect(director)).toEqual(rect(160, 0, 630, 600));
  expect([corner.worldBounds(), bar.worldBounds()]).toEqual([rect(730, 570, 50, 20), rect(160, 315, 640, 10)]);
  expect(() => pin(bar, { left: 0, centerX: 0 })).toThrow('centerX cannot go with left');
});

test('a pin is right once its layer has slid or grown into place', () => {
  const { scene } = runningScene();
  const layer = scene.addChild(new Layer({ y: -640, scaleX: 0, scaleY: 0 }));
  const node = layer.addChild(box(10, 10));
  pin(node, { right: 5, top: 5 });
  layer.setPosition(0, 0).setScale(1);
  expect(node.worldBounds()).toEqual(rect(945, 625, 10, 10));
});

test('a shake ends at home though the layout changed meanwhile', () => {
  const { director, scene } = runningScene();
  const [first, shaken, pinned] = [box(10, 10), box(10, 10), scene.addChild(box(10, 10))];
  scene.addChild(new Row({ gap: 0, children: [first, shaken] }));
  pin(pinned, { right: 0 });
  for (const node of [shaken, pinned])
    node.runAction(sequence(moveBy(0.1, { x: 8, y: 0 }), moveBy(0.1, { x: -8, y: 0 })));
  steps(director, 6);
  first.width = pinned.width = 30;
  steps(director, 20);
  expect([shaken.x, pinned.x]).toEqual([expect.closeTo(30), expect.closeTo(930)]);
});
