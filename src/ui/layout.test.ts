import {
  Button,
  Camera,
  Column,
  DrawNode,
  FixedLayer,
  flex,
  Grid,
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

test('children grow by their shares down to their minimums, and stretch across', () => {
  const { director, scene } = runningScene();
  const children = [
    box(50, 10),
    flex(box(0, 0), { grow: 1, minWidth: 80 }),
    flex(box(0, 0), { grow: 3, stretch: true }),
  ];
  const row = scene.addChild(new Row({ children, gap: 10, width: 470, minHeight: 30, align: 'start' }));
  const after = (width) =>
    Object.assign(row, { width }) && (steps(director, 1) ?? children.map((child) => child.bounds()));
  expect(after(470)).toEqual([rect(0, 20, 50, 10), rect(60, 30, 100, 0), rect(170, 0, 300, 30)]);
  expect(after(270).map(({ width }) => width)).toEqual([50, 80, 120]);
  expect(() => flex(row, { grow: -1 })).toThrow('grow must be');
});

test('a minimum yields to a larger natural size, and stretched text wraps before it is measured', () => {
  const { director, scene } = runningScene();
  const button = flex(new Button({ text: 'a' }), { minWidth: 150 });
  const text = flex(new Label({ text: 'word '.repeat(20), lineHeight: 30 }), { stretch: true });
  const column = scene.addChild(new Column({ children: [button, text], width: 400, gap: 0 }));
  const widths = ['a', 'a far longer text', 'a'].map(
    (text) => Object.assign(button, { text }) && (steps(director, 1) ?? button.width),
  );
  expect([widths[0], widths[1] > 200, widths[2]]).toEqual([150, true, 150]);
  expect([text.width, column.height]).toEqual([400, 60 + 30 * text.lines.length]);
  expect(text.lines.length).toBeGreaterThan(2);
});

test('a row wraps, so two panels lie side by side or above each other', () => {
  const panels = [20, 40].map((height) => flex(box(0, height), { grow: 1, stretch: true, minWidth: 300 }));
  const row = new Row({ children: panels, wrap: true, gap: 10, width: 810 });
  expect(panels.map((panel) => panel.bounds())).toEqual([rect(0, 0, 400, 40), rect(410, 0, 400, 40)]);
  row.width = 500;
  row.layOut();
  expect(panels.map((panel) => panel.bounds())).toEqual([rect(0, 50, 500, 20), rect(0, 0, 500, 40)]);
});

test('a grid has equal cells, as many as fit or as it is told', () => {
  const children = [box(40, 10), box(20, 30), box(20, 10), flex(box(5, 5), { stretch: true })];
  const grid = new Grid({ children, gap: 10, width: 170 });
  expect(children.map((child) => child.bounds())).toEqual([
    rect(5, 25, 40, 10),
    rect(75, 15, 20, 30),
    rect(135, 25, 20, 10),
    rect(0, 0, 50, 5),
  ]);
  grid.resetSize().columns = 2;
  expect([grid.layOut().width, grid.height, children[3].bounds()]).toEqual([90, 50, rect(50, 0, 40, 10)]);
  grid.removeAllChildren();
  expect([grid.layOut().width, grid.height]).toEqual([0, 0]);
});

test.each([{ x: 70, y: -30, scaleX: 2, scaleY: 0.5 }, { rotation: 90, scale: 3 }, { scaleX: -1 }])(
  'with onScreen, a pin is right under a parent with %o and a camera',
  (transform) => {
    const { director, scene } = runningScene();
    const camera = scene.addChild(new Camera({ zoom: 2 }));
    const parent = scene.addChild(new Node2D());
    const bar = parent.addChild(box(10, 10));
    pin(bar, { left: 10, right: 30, top: 5, bottom: 600, onScreen: true });
    Object.assign(parent, transform);
    camera.x += 500;
    steps(director, 1);
    expect(Object.values(bar.worldBounds())).toEqual([10, 600, 920, 35].map((value) => expect.closeTo(value)));
  },
);

test('a pin can follow its parent’s own edges', () => {
  const { director, scene } = runningScene();
  const panel = scene.addChild(box(100, 100, { x: 300, scale: 2 }));
  const corner = panel.addChild(box(10, 10));
  pin(corner, { to: 'parent', right: 5, top: 5 });
  panel.width = 200;
  steps(director, 1);
  expect(corner.bounds()).toEqual(rect(185, 85, 10, 10));
});

test('rightToLeft mirrors rows, columns and grids, and can be changed', () => {
  const lefts = (Kind, options) => {
    const children = [box(10, 10), box(30, 10), box(20, 10)];
    const layout = new Kind({ children, gap: 0, width: 100, padding: { left: 4 }, rightToLeft: true, ...options });
    const mirrored = children.map(({ x }) => x);
    layout.rightToLeft = false;
    layout.layOut();
    return [mirrored, children.map(({ x }) => x)].map(String);
  };
  expect(lefts(Row)).toEqual(['90,60,40', '4,14,44']);
  expect(lefts(Column, { align: 'start' })).toEqual(['90,70,80', '4,4,4']);
  expect(lefts(Grid, { columns: 2, align: 'start' })).toEqual(['90,22,80', '4,52,4']);
});
