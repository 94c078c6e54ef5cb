// The expected values follow from Tiled's own renderers.
import { Camera, loadTileMap, Scene, TileMap } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { png, TMX, withFiles } from '../../../tests/support/assets.js';
import { steps } from '../../../tests/support/game.js';

const mapOf = (body, head = 'width="10" height="10" tilewidth="4" tileheight="4"') => `<map ${head}>${body}</map>`;
const tileset = (more = '', inside = '', image = '') =>
  `<tileset firstgid="1" name="set" tilewidth="4" tileheight="4" ${more}><image source="tiles.png" ${image}/>${inside}</tileset>`;
const objects = (inside) => `<objectgroup>${inside}</objectgroup>`;

async function load(text, options, files = {}) {
  const { director, url } = await withFiles({ 'map.tmx': text, ...files });
  return { director, url, loaded: await loadTileMap(director, url('map.tmx'), options?.(url)) };
}

async function show(text) {
  const { director, loaded } = await load(text);
  director.runScene(new Scene());
  const map = director.scene.addChild(new TileMap({ map: loaded }));
  steps(director, 1);
  return { director, map, object: map.objectLayers[0]?.objects[0] };
}

// The last column is Tiled's screen origin, measured from the middle of cell (0, 0).
test.each([
  ['orientation="orthogonal"', false, [-4, 2]],
  ['orientation="orthogonal"', true, [-4, 2]],
  ['orientation="staggered"', true, [-4, 2]],
  ['orientation="isometric"', false, [-40, 2]],
  ['orientation="isometric"', true, [-40, 2]],
])('layers line up at the parallax origin: %s, infinite %s', async (head, infinite, [right, up]) => {
  const chunk = '<layer><data encoding="csv"><chunk x="-20" y="-30" width="1" height="1">0</chunk></data></layer>';
  const { director, map } = await show(
    mapOf(
      `<imagelayer name="far" parallaxx="0.5" parallaxy="0.25"/>${infinite ? chunk : ''}`,
      `${head} infinite="${Number(infinite)}" width="6" height="10" tilewidth="8" tileheight="4" parallaxoriginx="100" parallaxoriginy="20"`,
    ),
  );
  const { x, y } = map.cellCenter({ column: 0, row: 0 });
  director.scene.addChild(new Camera({ x: x + right + 100 + 8, y: y + up - 20 + 8 }));
  steps(director, 2);
  expect(map.findChild('far')).toMatchObject({ x: 4, y: 6 });
});

test.each([
  ['', '', { x: 0, y: 0, width: 32, height: 8 }],
  ['fillmode="preserve-aspect-fit"', '', { x: 12, y: 0, width: 8, height: 8 }],
  ['fillmode="preserve-aspect-fit" objectalignment="topright"', '', { x: -20, y: -8, width: 8, height: 8 }],
  ['fillmode="preserve-aspect-fit"', '<tileoffset x="1" y="2"/>', { x: 14, y: -4, width: 8, height: 8 }],
])('a tile object with %s %s', async (attributes, inside, picture) => {
  const { object } = await show(
    mapOf(tileset(attributes, inside) + objects('<object gid="1" y="40" width="32" height="8"/>')),
  );
  expect(object.node.worldBounds()).toEqual(picture);
  expect(object.bounds).toMatchObject({ width: 32, height: 8 });
});

test('an animation stays on a frame with no duration', async () => {
  const frames = '<frame tileid="0" duration="20"/><frame tileid="1" duration="0"/><frame tileid="2" duration="900"/>';
  const { director, object } = await show(
    mapOf(tileset('', `<tile id="0"><animation>${frames}</animation></tile>`) + objects('<object gid="1"/>')),
  );
  steps(director, 20);
  expect(object.node.frame.rect.x).toBe(4);
});

test.each([
  ['a stale count', 'columns="2"', 'width="16"', { x: 8, y: 0 }],
  ['a stale count and no width', 'columns="2"', '', { x: 8, y: 0 }],
  ['a widened image', 'columns="2"', 'width="8"', { x: 0, y: 4 }],
  ['a cropped image', 'columns="8"', 'width="32"', { x: 8, y: 0 }],
])('the columns of a tileset with %s', async (_, columns, width, corner) => {
  const { map } = await show(mapOf(tileset(columns, '', width)));
  expect(map.tileKind(3).frame.rect).toMatchObject(corner);
  expect(map.map.warnings).toEqual([expect.stringContaining('columns, but its image has 4')]);
});

describe('a text object', () => {
  const showText = async (attributes, text = 'far too long\nto fit') =>
    show(mapOf(objects(`<object x="100" width="40" height="20"><text ${attributes}>${text}</text></object>`)));

  test.each([
    ['left', 0],
    ['center', 0.5],
    ['right', 1],
  ])('aligned %s does not wrap, and keeps to its box', async (align, share) => {
    const { node, bounds } = (await showText(`halign="${align}"`)).object;
    const { x, width } = node.worldBounds();
    expect([node.lines, x + share * width, bounds.width]).toEqual([['far too long', 'to fit'], 100 + share * 40, 40]);
    node.text = 'a later text that is longer still than the first one was';
    expect(node.lines).toHaveLength(1);
  });

  test('that fits has the size of its box', async () => {
    expect((await showText('halign="center"', 'a')).object.node).toMatchObject({ x: 100, width: 40, anchorX: 0 });
  });

  test("wraps if asked, has its colour's alpha, and warns of what is not drawn", async () => {
    const { map, object } = await showText('wrap="1" color="#33ff0000" underline="1"');
    expect(object.node.lines.length).toBeGreaterThan(2);
    expect(object.node).toMatchObject({ textColor: 0xff0000, opacity: 0.2 });
    expect(map.map.warnings).toEqual([expect.stringContaining('underline is not drawn')]);
  });
});

describe('a missing file', () => {
  const collection = '<tile id="0"><image source="tiles.png"/></tile><tile id="1"><image source="gone.png"/></tile>';
  const showing = (gid) =>
    mapOf(`<tileset firstgid="1">${collection}</tileset><tileset firstgid="10" source="gone.tsx"/>
      <tileset firstgid="20" tilewidth="4" tileheight="4"><image source="lost.png"/></tileset>${objects(`<object gid="${gid}"/>`)}`);

  test('is a warning if the map does not show it', async () => {
    const { map, object } = await show(showing(1));
    expect(map.map.warnings).toEqual(['gone.tsx', 'lost.png', 'gone.png'].map((name) => expect.stringContaining(name)));
    expect([object.node.width, map.tileKind(2), map.tileKind(10), map.tileKind(20)]).toEqual([16, null, null, null]);
  });

  test.each([
    [2, 'gone.png'],
    [12, 'gone.tsx'],
    [21, 'lost.png'],
  ])('fails the load if the map shows tile %i', async (gid, name) => {
    await expect(load(showing(gid))).rejects.toThrow(name);
  });

  test('is not mistaken for one that is cut off', async () => {
    await expect(load(showing(1), undefined, { 'gone.tsx': '<tileset><tile>' })).rejects.toThrow('may be cut off');
  });
});

describe('textureUrl', () => {
  const sizeOf = (map, gid) => new TileMap({ map }).tileKind(gid).frame.texture.width;

  test('replaces the only image, or the one of that file name', async () => {
    const stale = tileset().replace('tiles.png', '../Desktop/old.png');
    const only = await load(mapOf(stale), (url) => ({ textureUrl: url('tiles.png') }));
    const named = await load(
      mapOf(`${stale}<imagelayer><image source="other.png"/></imagelayer>`),
      (url) => ({ textureUrl: url('new/old.png') }),
      { 'new/old.png': png(8, 8) },
    );
    expect([sizeOf(only.loaded, 1), sizeOf(named.loaded, 1)]).toEqual([16, 8]);
  });

  test('as a function gets each path as it is spelled, and has its own place in the cache', async () => {
    const { director, url, loaded } = await load(TMX, undefined, { 'small.png': png(8, 8) });
    const paths = [];
    const textureUrl = (path) => (paths.push(path) && path === '../tiles.png' ? url('small.png') : undefined);
    const [first, second] = [
      await loadTileMap(director, url('map.tmx'), { textureUrl }),
      await loadTileMap(director, url('map.tmx'), { textureUrl }),
    ];
    const other = await loadTileMap(director, url('map.tmx'), { textureUrl: () => undefined });
    expect(paths).toEqual(['other.png', '../tiles.png', 'tiles.png']);
    expect([sizeOf(loaded, 11), sizeOf(first, 11), sizeOf(other, 11), second === first]).toEqual([16, 8, 16, true]);
  });

  test.each([
    [7, 'textureUrl must be a URL or a function'],
    ['new.png', 'the map has 2 images'],
    [() => 7, 'The result of textureUrl must be'],
  ])('refuses %s', async (textureUrl, message) => {
    await expect(load(TMX, () => ({ textureUrl }))).rejects.toThrow(message);
  });
});
