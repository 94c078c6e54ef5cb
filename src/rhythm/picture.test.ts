import { SpriteFrame } from 'cacao2d';
import { BeatColumn, BeatObject, createChart, createSkin, Judge, Playfield } from 'cacao2d/rhythm';
import { describe, expect, test } from 'vitest';
import { blankTexture, runningScene } from '../../tests/support/game.js';

const skin = createSkin();
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const middleOf = (node) => node.toWorld({ x: node.width / 2, y: node.height / 2 });
const field = (notes, options) =>
  runningScene().scene.addChild(new Playfield({ chart: createChart({ notes, ...options }), skin }));

test('nine columns fan out from (480, 480) to targets 400 away, behind which it is dim', () => {
  const playfield = field([]);
  for (const [lane, column] of playfield.columns.entries()) {
    const angle = (lane * 22.5 * Math.PI) / 180;
    const target = near(480 - 400 * Math.cos(angle), 480 - 400 * Math.sin(angle));
    expect([column.toWorld({ x: 0, y: -400 }), middleOf(playfield.targets[lane]), playfield.targetOf(lane)]).toEqual([
      target,
      target,
      target,
    ]);
  }
  expect(playfield.findChild('dim')).toMatchObject({ color: 0, opacity: 192 / 255, width: 960, height: 640 });
  expect([4, 7, 10].map((lanes) => field([], { lanes }).columns.map(({ rotation }) => rotation))).toEqual([
    [67.5, 22.5, -22.5, -67.5],
    [67.5, 45, 22.5, 0, -22.5, -45, -67.5],
    [90, 70, 50, 30, 10, -10, -30, -50, -70, -90],
  ]);
});

test('a touch counts within 132 points along a lane and 74 across it', () => {
  const playfield = field([]);
  const points = [
    [480, 211],
    [480, 213],
    [553, 80],
    [-51, 480],
    [80, 553],
    [80, 555],
    [480, 480],
  ];
  expect(points.map(([x, y]) => playfield.laneAt({ x, y }))).toEqual([4, null, 4, 0, 0, null, null]);
});

describe.each([
  [4, (across, down) => near(480 + across, 480 - down)],
  [0, (across, down) => near(480 - down, 480 - across)],
])('in column %i', (lane, at) => {
  const strip = (y) => {
    const column = field([]).columns[lane];
    column.addObject(new BeatObject({ kind: 'strip', length: 256, sameTime: true, star: true }));
    column.placeObject(0, y);
    const [head, tail, body] = ['head', 'tail', 'body'].map((name) => column.findChild(name));
    return { head, tail, body, corners: Object.values(body.vertices).map((corner) => body.toWorld(corner)) };
  };

  test('a strip on the target is a trapezoid between an upright head and tail', () => {
    const { head, tail, corners } = strip(-400);
    expect([middleOf(head), middleOf(tail)]).toEqual([at(0, 400), at(0, 144)]);
    expect([head.worldBounds().width, tail.worldBounds().width]).toEqual([
      expect.closeTo(128),
      expect.closeTo(128 * 0.36),
    ]);
    expect(corners).toEqual([at(-62 * 0.36, 144), at(-62, 400), at(62 * 0.36, 144), at(62, 400)]);
    for (const part of head.parent.children.slice(1))
      expect(part.toWorld({ x: 9, y: 0 }).y).toBeCloseTo(part.toWorld({ x: 0, y: 0 }).y);
    expect(head.parent.children.map(({ name }) => name)).toEqual(['body', 'tail', 'head', 'star', 'sameTime']);
  });

  test('until the tail emerges the body tapers to the origin, and small ends are hidden', () => {
    expect(strip(-100).corners).toEqual([at(0, 0), at(-15.5, 100), at(0, 0), at(15.5, 100)]);
    const shown = (y) =>
      strip(y)
        .head.parent.children.map(({ visible }) => Number(visible))
        .join('');
    expect([10, 0, -20, -21, -276, -277].map(shown)).toEqual(['00000', '00000', '10000', '10111', '10111', '11111']);
    expect([strip(50).head.scaleX, strip(-800).head.scaleX]).toEqual([0, 2]);
  });
});

test('a column and its objects refuse what makes no sense', () => {
  const column = new BeatColumn({ skin });
  const block = column.addObject(new BeatObject({ kind: 'block' }));
  expect(() => new BeatObject({ kind: 'block', length: 5 })).toThrow('A block has no length');
  for (const length of [undefined, 0, -1])
    expect(() => new BeatObject({ kind: 'strip', length })).toThrow("A strip's length must be");
  expect(() => column.placeObject(0, -50, 5)).toThrow('A block has no length');
  expect(() => column.placeObject(1, 0)).toThrow('index must be below 1');
  expect(() => column.placeObject(-1, 0)).toThrow('index must be');
  expect(() => column.addObject(block)).toThrow('in a column already');
  expect(() => Object.assign(block, { kind: 'strip' })).toThrow(TypeError);
  expect(block.y).toBe(0);
  column.clearObjects();
  expect([column.objects, column.findChild('head')]).toEqual([[], null]);
});

test('a skin can be replaced, and a column turned, under its objects', () => {
  const column = new BeatColumn({ skin });
  column.addObject(new BeatObject({ kind: 'block', y: -400 }));
  const head = new SpriteFrame({ texture: blankTexture() });
  Object.assign(column, { skin: { ...skin, head }, rotation: 30 });
  expect(column.findChild('head')).toMatchObject({ frame: head, width: 128, rotation: -30 });
});

test('notes run at constant speed, stay on the target while held, and come back on a seek', () => {
  const playfield = field(
    [
      { time: 2, lane: 0 },
      { time: 3, endTime: 50, lane: 1 },
      { time: 4, lane: 0 },
    ],
    { approachTime: 2 },
  );
  const judge = new Judge(playfield.chart);
  const placesAt = (time, by) =>
    playfield.show(time, by) ?? playfield.columns.flatMap(({ objects }) => objects.map(({ y, length }) => [y, length]));
  expect([placesAt(0), placesAt(1), placesAt(2.5)]).toEqual([
    [],
    [[-200, 0]],
    [
      [-500, 0],
      [-100, 0],
      [-300, 9400],
    ],
  ]);
  expect([placesAt(49), placesAt(99), placesAt(1)]).toEqual([[[-9600, 9400]], [], [[-200, 0]]]);
  judge.press(1, 3);
  expect(placesAt(3.5, judge)).toEqual([
    [-300, 0],
    [-400, 9300],
  ]);
});
