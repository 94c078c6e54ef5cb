import { loadTileMap, Node2D, Scene, TileMap } from 'cacao2d';
import { addMapBodies, addTileLayerBody } from 'cacao2d/physics';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { png, withFiles } from '../../../tests/support/assets.js';
import { steps } from '../../../tests/support/game.js';
import { at, block, logContacts, near, physics } from '../../../tests/support/physics.js';
import { polygonContains } from '../../math/geometry.js';

const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
const FULL = '<object width="32" height="32"/>';
/** By the character that stands for the tile in a plan: its collision shapes, and its properties. */
const TILES = {
  '#': [FULL],
  '/': ['<object y="32"><polygon points="0,0 32,-32 32,0"/></object>'],
  i: [FULL, property('friction', 0)],
  s: ['<object x="0.2" y="-0.3" width="31.5" height="32.1"/>'],
  '=': ['<object width="32" height="8"/>', property('oneWay', true)],
  '-': ['<object><polyline points="0,0 32,0"/></object>'],
  w: [FULL, property('sensor', true)],
  o: ['<object x="8" y="8" width="16" height="16"><ellipse/></object>'],
  e: ['<object y="16" width="32" height="16"><ellipse/></object><object x="3" y="3"><point/></object>'],
  // A dot 4 pixels from the left and 10 from the top, which shows where the picture goes.
  d: ['<object x="2" y="8" width="4" height="4"><ellipse/></object>'],
  x: ['<object x="16" y="-8" width="35" height="30" rotation="40"/><object y="20" width="45" height="6"/>'],
  b: [FULL, property('friction', -1)],
  n: [''],
  v: ['<object y="24"><polygon points="0,0 16,-8 32,0 16,8"/></object>'],
};
const gidOf = (letter) => Object.keys(TILES).indexOf(letter) + 1;
const [FLIP_X, FLIP_Y, DIAGONAL, TURN_120] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const IMAGE = png(128, 256);

async function load(
  plan,
  { head = '', cell = [32, 32], tile = [32, 32], tileset = '', offset = '', layer = '', more = '', data } = {},
) {
  const gids = plan.flatMap((row) => [...row].map((each) => (typeof each === 'number' ? each : gidOf(each))));
  const tiles = Object.values(TILES).map(
    ([shapes, properties = ''], id) => `<tile id="${id}">${properties}<objectgroup>${shapes}</objectgroup></tile>`,
  );
  const text = `<map ${head} width="${plan[0].length}" height="${plan.length}" tilewidth="${cell[0]}" tileheight="${cell[1]}">
    <tileset firstgid="1" tilewidth="${tile[0]}" tileheight="${tile[1]}" ${tileset}>${offset}<image source="big.png"/>${tiles.join('')}</tileset>
    <layer name="ground" ${layer}><data encoding="csv">${data ?? gids}</data></layer>${more}</map>`;
  const { director, url } = await withFiles({ 'map.tmx': text, 'big.png': IMAGE });
  director.runScene(new Scene());
  const { scene } = director;
  const map = scene.addChild(new TileMap({ map: await loadTileMap(director, url('map.tmx')) }));
  const world = physics.createWorld(scene);
  const add = (x, y, body, node) => world.addBody(scene.addChild(block(x, y, node)), body);
  return { director, scene, map, world, add, ground: map.tileLayer('ground') };
}

async function build(plan, options, choose) {
  const game = await load(plan, options);
  return { ...game, body: addTileLayerBody(game.world, game.ground, choose) };
}

test('shapes that were drawn on an isometric grid are projected onto the foot of the picture', async () => {
  const offset = '<grid orientation="isometric" width="64" height="32"/>';
  const { world } = await build(['w'], { cell: [64, 64], tile: [64, 64], offset });
  const isCovered = ([x, y]) => world.bodiesAt(at(x, y), { sensors: true }).length > 0;
  const inDiamond = [
    [32, 16],
    [3, 16],
    [61, 16],
    [32, 30],
    [32, 2],
  ];
  expect(inDiamond.filter(isCovered)).toEqual(inDiamond);
  expect(
    [
      [8, 28],
      [56, 4],
      [16, 48],
      [32, 35],
    ].filter(isCovered),
  ).toEqual([]);
});

describe('a box slides over the seams', () => {
  /** The speeds that boxes have lost after crossing the floor, from many starts. */
  function losses({ director, add, map }, way) {
    const boxes = Array.from({ length: 40 }, (_, index) => {
      const speed = way * (40 + index * 3.7);
      const box = add(map.width / 2 - way * (150 - index * 0.13), 80.3, {
        friction: 0,
        group: -1,
        fixedRotation: true,
        gravityScale: 5,
      });
      return { box, speed };
    });
    steps(director, 10);
    for (const { box, speed } of boxes) box.velocity = at(speed, 0);
    steps(director, 100);
    return boxes
      .map(({ box, speed }) => Math.abs(speed - box.velocity.x) + Math.abs(box.position.y - 80.3))
      .filter((loss) => loss > 1);
  }

  test('which catch it when each tile is a box', async () => {
    const game = await load(['............', '............']);
    for (let column = 0; column < 12; column++) game.add(16 + 32 * column, 48, { type: 'static' });
    expect(losses(game, 1).length).toBeGreaterThan(0);
  });

  test.each(['############', '##i#ii#i#i##', '##s#ss#s#s##', '##=#==#=#=##', '##-#--#-#-##', '##=-=-#-==##'])(
    'of %s',
    async (floor) => {
      for (const way of [1, -1]) expect(losses(await build([floor, '##........##']), way)).toEqual([]);
    },
  );
});

test('a block with a hole is two loops with only their corners, and a ramp is one slope', async () => {
  const { body, world } = await build(['#####.../', '#..##../#', '#####./##']);
  expect(body.shapes.map(({ type, $outline }) => `${type} ${$outline.points.length}`).sort()).toEqual([
    'chain 3',
    'chain 4',
    'chain 4',
  ]);
  expect(world.rayCast(at(50, 50), at(50, 0)).point).toEqual(near(50, 32));
  expect(world.rayCast(at(240, 99), at(240, 0))).toMatchObject({
    point: near(240, 48),
    normal: near(-Math.SQRT1_2, Math.SQRT1_2),
  });
});

test('the chains enclose just what the tiles cover, however those overlap', async () => {
  const { map, ground, world } = await load(new Array(4).fill('....'));
  const cell = fc.record({
    letter: fc.constantFrom(...'..##i/x=e'),
    flipX: fc.boolean(),
    flipY: fc.boolean(),
    flipDiagonal: fc.boolean(),
  });
  const fill = (cells, only) => {
    for (const [index, { letter, ...flips }] of cells.entries()) {
      ground.setTile({ column: index % 4, row: index >> 2 }, (only ?? index) === index ? gidOf(letter) : 0, flips);
    }
    const body = addTileLayerBody(world, ground, () => ({ friction: 0, oneWay: false }));
    const outlines = body.shapes.map(({ $outline }) => $outline);
    body.destroy();
    expect(outlines.filter(({ loop }) => !loop)).toEqual([]);
    return (point) => outlines.filter(({ points }) => polygonContains(points, point)).length % 2 === 1;
  };
  const check = (cells) => {
    const [whole, singles] = [fill(cells), cells.map((_, index) => fill(cells, index))];
    const covered = (point) => singles.some((inside) => inside(point));
    for (let index = 0; index < 200; index++) {
      const point = at((index * 37.31) % map.width, (index * 11.77) % map.height);
      const around = [at(0, 0), at(1, 0), at(-1, 0), at(0, 1), at(0, -1)].map(({ x, y }) =>
        covered(at(point.x + x, point.y + y)),
      );
      if (new Set(around).size === 1) expect(whole(point)).toBe(around[0]);
    }
  };
  fc.assert(fc.property(fc.array(cell, { minLength: 16, maxLength: 16 }), check), {
    seed: 2,
    numRuns: Number(process.env.RUNS ?? 15),
    endOnFailure: true,
  });
});

const OFFSET = '<tileoffset x="3" y="5"/>';
test.each([
  ['plain', 0, {}, at(4, 22)],
  ['flipped across', FLIP_X, {}, at(28, 22)],
  ['flipped upside down', FLIP_Y, {}, at(4, 10)],
  ['transposed', DIAGONAL, {}, at(10, 28)],
  ['turned clockwise', DIAGONAL + FLIP_X, {}, at(22, 28)],
  ['turned anticlockwise', DIAGONAL + FLIP_Y, {}, at(10, 4)],
  ['offset and flipped', FLIP_X, { offset: OFFSET }, at(31, 17)],
  ['in a layer with an offset', 0, { layer: 'offsetx="100" offsety="7"' }, at(104, 15)],
  ['oversized', 0, { tile: [32, 64] }, at(4, 54)],
  ['oversized and turned', DIAGONAL + FLIP_X, { tile: [32, 64] }, at(54, 28)],
  [
    'drawn at the size of the grid',
    0,
    { cell: [64, 64], tileset: 'tilerendersize="grid"', offset: OFFSET },
    at(14, 34),
  ],
  ['fitted', 0, { cell: [64, 32], tileset: 'tilerendersize="grid" fillmode="preserve-aspect-fit"' }, at(20, 22)],
  ['isometric', 0, { head: 'orientation="isometric"', cell: [32, 16] }, at(4, 22)],
  [
    'hexagonal and turned by 180°',
    DIAGONAL + TURN_120,
    { head: 'orientation="hexagonal" hexsidelength="16"' },
    at(28, 10),
  ],
  ['hexagonal and turned by 60°', DIAGONAL, { head: 'orientation="hexagonal" hexsidelength="16"' }, at(15.196, 29.392)],
])('a shape lies on its picture when the tile is %s', async (_, flips, options, { x, y }) => {
  const { world } = await build([[gidOf('d') + flips]], options);
  const radius = options.cell?.[1] === 64 ? 4 : 2;
  expect(world.rayCast(at(x, 200), at(x, -200))).toMatchObject({ point: near(x, y + radius), normal: near(0, 1) });
});

test('the chunks of an infinite map join up, left of and above the origin too', async () => {
  const chunk = (x) => `<chunk x="${x}" y="-1" width="2" height="1">1,1</chunk>`;
  const { body, map, world } = await build(['.'], { head: 'infinite="1"', data: chunk(-2) + chunk(0) });
  const { x, y } = map.cellCenter({ column: -2, row: -1 });
  expect(body.shapes.map(({ $outline }) => $outline.points.length)).toEqual([4]);
  expect(world.rayCast(at(x - 99, y), at(x, y)).point).toEqual(near(x - 16, y));
});

test('a mirrored and scaled map is still solid from outside', async () => {
  const { director, map, add } = await build(['###']);
  map.setScale(-2, 2);
  const crate = add(-96, 200);
  steps(director, 90);
  expect(crate.position.y).toBeCloseTo(80.5, 0);
});

test('a layer that has a body is still drawn', async () => {
  const { director, ground } = await build(['###']);
  steps(director, 1);
  director.$stage.records.refresh();
  expect(ground.$quads.slots.length).toBe(3);
});

test('the diamonds of an isometric map merge', async () => {
  const { body } = await build(['vvv', 'vvv'], { head: 'orientation="isometric"', cell: [32, 16] });
  expect(body.shapes.map(({ $outline }) => $outline.points.length)).toEqual([4]);
});

test('ellipses are solid, and points and plain tiles are not', async () => {
  const { world } = await build(['oen']);
  expect([16, 48, 80].map((x) => world.rayCast(at(x, 99), at(x, -9))?.point)).toEqual([
    near(16, 24),
    near(48, 16),
    undefined,
  ]);
});

test('sensor tiles are one area, which a body enters and leaves once', async () => {
  const { director, add, body } = await build(['.ww', 'www', 'www', 'ww.']);
  const log = [];
  logContacts(log, 'water', body);
  add(48, 150, {}, { width: 8, height: 8 });
  steps(director, 45);
  expect(log).toEqual(['water beginContact']);
  steps(director, 60);
  expect(log).toEqual(['water beginContact', 'water endContact']);
});

test('one-way tiles flip with their pictures', async () => {
  const { director, add } = await build([[gidOf('='), 0, 0, gidOf('=') + FLIP_Y]]);
  const [jumper, faller] = [add(16, -30, { velocity: at(0, 300) }), add(112, 60)];
  steps(director, 120);
  expect([jumper.position.y, faller.position.y < -100]).toEqual([expect.closeTo(48.5, 0), true]);
});

test('the game can name, change and leave out shapes', async () => {
  const choose = ({ gid }) =>
    gid === gidOf('o') ? null : gid === gidOf('i') ? { name: 'ice', restitution: 0.5 } : undefined;
  const { body } = await build(['#io'], {}, choose);
  expect(body.shapes.map(({ name, friction, restitution }) => [name, friction, restitution]).sort()).toEqual([
    ['', 0.3, 0],
    ['ice', 0, 0.5],
  ]);
});

test('a wrong call names its cause, and leaves no body', async () => {
  const { world, ground } = await load(['#b']);
  expect(() => addTileLayerBody(world, ground)).toThrow(`Tile ${gidOf('b')} of layer "ground": friction must be`);
  expect(() => addTileLayerBody(world, ground, () => ({ frction: 1 }))).toThrow('no option "frction"');
  expect(() => addTileLayerBody(world, new Node2D())).toThrow('layer must be a TileLayer');
  expect(world.bodyCount).toBe(0);
});

test('a large map costs by its surface, not by its tiles', async () => {
  const hills = Array.from({ length: 200 }, (_, row) =>
    Array.from({ length: 500 }, (_, column) => (row > 20 + (column % 50 < 25 ? 0 : 5) ? 1 : 0)),
  );
  const { world, body } = await build(hills);
  const { box2d, pointer } = world.$simulation;
  expect([body.shapes.length, box2d.call.b2World_GetProxyCount_0(pointer)]).toEqual([1, 42]);
});

describe('objects', () => {
  const objects = (text) => ({ more: `<objectgroup name="things">${text}</objectgroup>` });

  test("a tile object takes its tile's shapes only when asked, with its size, flip and turn", async () => {
    const text = `<object gid="${gidOf('/') + FLIP_X}" y="32" width="64" height="32"/>
      <object gid="${gidOf('d')}" x="200" y="32" width="32" height="32" rotation="90"/><object gid="${gidOf('n')}" x="300" y="32"/>`;
    const { world, map } = await load(['.'], objects(text));
    const typesOf = (bodies) => [...bodies.values()].map(({ shapes }) => shapes[0].type);
    const boxes = addMapBodies(world, map.objectLayer('things'));
    expect(typesOf(boxes)).toEqual(['box', 'box', 'box']);
    for (const body of boxes.values()) body.destroy();
    expect(typesOf(addMapBodies(world, map.objectLayer('things'), undefined, { tileShapes: true }))).toEqual([
      'polygon',
      'circle',
      'box',
    ]);
    expect([16, 222].map((x) => world.rayCast(at(x, 99), at(x, -99)).point)).toEqual([near(16, 24), near(222, -2)]);
  });

  test("oneWay comes from a property, and turns with the object; other values are the game's own", async () => {
    const text = [
      [0, true],
      [90, true],
      [0, 'left'],
    ].map(
      ([rotation, value]) =>
        `<object width="64" height="8" rotation="${rotation}">${property('oneWay', value)}</object>`,
    );
    const { world, map } = await load(['.'], objects(text.join('')));
    const untouched = [...addMapBodies(world, map.objectLayer('things')).values()];
    expect(untouched.map(({ shapes }) => shapes[0].oneWay)).toEqual([false, false, false]);
    for (const body of untouched) body.destroy();
    const bodies = [...addMapBodies(world, map.objectLayer('things'), undefined, { oneWay: true }).values()];
    expect(bodies.map(({ shapes }) => shapes[0].oneWay)).toEqual([true, near(1, 0), false]);
  });
});
