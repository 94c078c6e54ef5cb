import { Camera, loadTileMap, Scene, TileMap } from 'cacao2d';
import { addMapBodies, loadPhysics } from 'cacao2d/physics';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { smallMap, TMX, withFiles } from '../../../tests/support/assets.js';
import { steps } from '../../../tests/support/game.js';

async function show(text = TMX, options = {}) {
  const { director, url } = await withFiles({ 'map.tmx': text }, options);
  director.runScene(new Scene());
  const map = director.scene.addChild(new TileMap({ map: await loadTileMap(director, url('map.tmx')) }));
  return { director, scene: director.scene, map };
}

const filled = (head, side) =>
  smallMap(`width="${side}" height="${side}" ${head}`, `<data encoding="csv">${new Array(side * side).fill(1)}</data>`);

describe.each([
  ['orientation="orthogonal"', [120, 96], [50, 88]],
  ['orientation="isometric"', [120, 96], [80, 72]],
  ['orientation="staggered"', [130, 56], [50, 48]],
  ['orientation="staggered" staggeraxis="x" staggerindex="even"', [70, 104], [30, 88]],
  ['orientation="hexagonal" hexsidelength="8"', [130, 76], [50, 68]],
  ['orientation="hexagonal" staggeraxis="x" hexsidelength="8"', [90, 104], [38, 96]],
])('%s', (head, size, [x, y]) => {
  const text = filled(`${head} tilewidth="20" tileheight="16"`, 6);

  test('has its size, and converts between cells and points', async () => {
    const { map } = await show(text);
    expect([[map.width, map.height], map.cellCenter({ column: 2, row: 0 })]).toEqual([size, { x, y }]);
    const index = fc.integer({ min: -9, max: 9 });
    const nudge = fc.constantFrom([9.5, 0], [-9.5, 0], [0, 7.5], [0, -7.5], [4.5, 3.5], [-4.5, -3.5]);
    const property = fc.property(index, index, nudge, (column, row, [right, up]) => {
      const centre = map.cellCenter({ column, row });
      expect(map.cellAt({ x: centre.x + right, y: centre.y + up })).toEqual({ column, row });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('draws every cell once', async () => {
    const { director, map } = await show(text);
    steps(director, 1);
    director.$stage.records.refresh();
    expect(map.tileLayer('floor').$quads.slots.length).toBe(36);
  });
});

test('tiles are read and changed, without changing the loaded map', async () => {
  const { map } = await show();
  const floor = map.tileLayer('floor');
  expect(floor.tileAt({ column: 1, row: 0 })).toMatchObject({
    gid: 12,
    className: 'ice',
    properties: { slip: 0.5 },
    flipX: false,
  });
  expect([
    floor.tileAt({ column: 2, row: 0 }),
    floor.tileAt({ column: 3, row: 0 }),
    floor.gidAt({ column: 0, row: -1 }),
  ]).toEqual([null, null, 0]);
  floor.setTile({ column: 2, row: 0 }, 14, { flipY: true });
  expect(floor.tileAt({ column: 2, row: 0 })).toMatchObject({ gid: 14, flipY: true });
  expect(new TileMap({ map: map.map }).tileLayer('floor').gidAt({ column: 2, row: 0 })).toBe(0);
  expect(() => floor.setTile({ column: 3, row: 0 }, 1)).toThrow(
    'Cell (3, 0) is outside the map, which runs from (0, 0) to (2, 1)',
  );
  expect(() => floor.setTile({ column: 0, row: 0 }, 27)).toThrow('gid must be 0 or that of a tile');
  expect(() => map.tileLayer('things')).toThrow('The map has no tile layer named "things". It has "floor"');
});

test('a tile that no tileset has is a warning', async () => {
  expect((await show(TMX.replace('13,', '99,'))).map.map.warnings).toEqual([
    expect.stringContaining('"floor" has tiles that are in no tileset, such as 99'),
  ]);
});

test("a layer's blend mode and an object's opacity are used, and a mode that cannot be drawn is a warning", async () => {
  const { map } = await show(
    TMX.replace('name="floor"', '$& mode="multiply"')
      .replace('name="things"', '$& mode="add"')
      .replace('name="sky"', '$& mode="overlay"')
      .replace('id="5"', '$& opacity="0.25"'),
  );
  const [floor, sky, coin] = ['floor', 'sky', 'coin'].map((name) => map.findChild(name));
  expect([floor.blendMode, sky.blendMode, coin.blendMode, coin.opacity]).toEqual(['multiply', 'normal', 'add', 0.25]);
  expect(map.map.warnings).toEqual([expect.stringContaining('"sky" has the blend mode "overlay"')]);
});

test('objects are placed in points with y up', async () => {
  const things = (await show(TMX.replace('name="wall"', 'name="wall" rotation="90"'))).map.objectLayer('things');
  expect(things.object('wall')).toMatchObject({ className: 'solid', bounds: { x: -1, y: 2, width: 2, height: 4 } });
  expect(things.object('ramp').points).toEqual([
    { x: 4, y: 0 },
    { x: 8, y: 0 },
    { x: 8, y: 2.5 },
  ]);
  expect(things.object('start')).toMatchObject({ x: 6, y: 7, node: null });
  expect(things.object('coin')).toMatchObject({
    x: 10,
    y: 6,
    className: 'ice',
    properties: { worth: 5, slip: 0.5 },
    node: { x: 8, y: 4 },
  });
  expect(things.object('coin').node.parent).toBe(things);
  expect(things.object('sign').node.text).toBe('<b>');
});

test("an isometric object's numbers are projected", async () => {
  const object = '<objectgroup><object name="a" x="32" y="0" width="16" height="16"/></objectgroup></map>';
  const { map } = await show(
    filled('orientation="isometric" tilewidth="20" tileheight="16"', 6).replace('</map>', object),
  );
  expect(map.objectLayers[0].object('a')).toMatchObject({
    ...map.cellCenter({ column: 2, row: 0 }),
    bounds: { width: 20, height: 16 },
  });
});

test('a group hands its offset, opacity and parallax to its layers', async () => {
  const { director, scene, map } = await show();
  scene.addChild(new Camera({ x: 100, y: 50 }));
  steps(director, 2);
  expect([map.findChild('far'), map.findChild('sky')]).toMatchObject([
    { x: 2, y: -1 },
    { x: 50, y: 0, displayedOpacity: 0.5 },
  ]);
});

test.each(['orthogonal', 'isometric', 'staggered'])(
  'a large %s map has quads only near the view, and seldom writes them',
  async (orientation) => {
    const { director, scene, map } = await show(
      filled(`orientation="${orientation}" tilewidth="16" tileheight="16"`, 500),
      { designSize: { width: 320, height: 320 } },
    );
    const camera = scene.addChild(new Camera({ x: 4000, y: 2000 }));
    const { records } = director.$stage;
    let writes = 0;
    map.pause();
    for (let frame = 0; frame < 100; frame++) {
      camera.x += 2;
      steps(director, 1);
      writes += records.staleQuadLists.length;
      records.refresh();
    }
    expect(writes).toBe(5);
    expect(map.tileLayers[0].$quads.slots.length).toSatisfy((count) => count > 400 && count < 1600);
  },
);

describe('physics', () => {
  const start = async (text) => {
    const { scene, map } = await show(text);
    map.setScale(10);
    return { world: (await loadPhysics()).createWorld(scene), things: map.objectLayer('things') };
  };

  test('objects become bodies where they are, with materials from their properties', async () => {
    const { world, things } = await start(
      TMX.replace('<ellipse/>', '<ellipse/><properties><property name="friction" value="0.75"/></properties>'),
    );
    const bodies = addMapBodies(world, things, ({ name }) => (name === 'wall' ? null : { sensor: name === 'coin' }));
    expect(
      [...bodies].map(([{ name }, { type, shapes }]) => [
        name,
        type,
        shapes[0].type,
        shapes[0].friction,
        shapes[0].sensor,
      ]),
    ).toEqual([
      ['ramp', 'static', 'polygon', 0.3, false],
      ['ball', 'static', 'circle', 0.75, false],
      ['coin', 'static', 'box', 0.3, true],
    ]);
    expect(world.rayCast({ x: 60, y: 30 }, { x: 60, y: 0 }).point.y).toBeCloseTo(12.5, 2);
  });

  test('a bad shape names its object, and leaves no body', async () => {
    const { world, things } = await start(TMX.replace('4,-2.5', '0,-2 4,-2'));
    expect(() => addMapBodies(world, things)).toThrow('Object 2 "ramp" of layer "things"');
    expect([world.bodyCount, things.childCount]).toEqual([0, 2]);
  });
});
