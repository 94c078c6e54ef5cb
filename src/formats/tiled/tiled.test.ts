// The expected values are what Tiled's own readers give.
import { parseTileMap } from 'cacao2d';
import { describe, expect, test } from 'vitest';

const HEAD = 'width="2" height="2" tilewidth="4" tileheight="4"';
const parse = (body, head = '', others = {}) =>
  parseTileMap(`<map ${HEAD} ${head}>\n${body}</map>`, 'f', (path) => others[path]);
const parseJson = (fields, others = {}) =>
  parseTileMap(
    JSON.stringify({ width: 2, height: 2, tilewidth: 4, tileheight: 4, ...fields }),
    'f',
    (path) => others[path],
  );
const objectOf = (object, others) => parse(`<objectgroup>${object}</objectgroup>`, '', others).layers[0].objects[0];
const tileset = (inside, more = '') =>
  `<tileset ${more} tilewidth="4" tileheight="4"><image source="a.png"/>${inside}</tileset>`;
const csv = (cells) => `<data encoding="csv">${cells}</data>`;
const chunk = '<chunk x="1" y="1" width="1" height="1">7</chunk>';

describe('cells', () => {
  test.each([
    ['empty CSV entries', `<layer>${csv(',2,,4')}</layer>`, '', [0, 2, 0, 4], 0],
    ['a line break in a number', `<layer>${csv('1\n2,2,3,4')}</layer>`, '', [12, 2, 3, 4], 0],
    ['too few tile tags', '<layer><data><tile gid="1"/><note/><tile gid="2"/></data></layer>', '', [1, 2, 0, 0], 2],
    ['no data', '<layer/>', '', [0, 0, 0, 0], 1],
    ['blank data', `<layer>${csv('\n')}</layer>`, '', [0, 0, 0, 0], 1],
    ['a moved layer', `<layer x="1" y="1" width="1" height="1">${csv(5)}</layer>`, '', [0, 0, 0, 5], 0],
    ['chunks in a finite map', `<layer>${csv(chunk)}</layer>`, '', [0, 0, 0, 7], 0],
    ['no chunks in an infinite map', `<layer>${csv('1,2,3,4')}</layer>`, 'infinite="1"', [1, 2, 3, 4], 0],
  ])('%s', (_, body, head, gids, warnings) => {
    const map = parse(body, head);
    expect([[...map.layers[0].gids], map.warnings.length]).toEqual([gids, warnings]);
  });

  test('JSON with a start, and with signed numbers', () => {
    const layer = { type: 'tilelayer', startx: -2, starty: 3, data: [1, 0, 0, 2 - 2 ** 31] };
    const map = parseJson({ infinite: true, layers: [layer] });
    expect([map.firstColumn, map.firstRow, map.layers[0].gids[3], map.layers[0].flips[3]]).toEqual([-2, 3, 2, 8]);
  });

  test.each([
    [csv('1,2,3'), 'has 3 cells where 2×2 belong'],
    [csv('1,2,3,4,5'), 'has 5 cells'],
    [csv('1,2,x,4'), 'cell 3 of the layer is not a tile'],
    [`<data>${'<tile/>'.repeat(5)}</data>`, 'has 5 cells'],
    ['<data encoding="base64">AQAAAA==</data>', 'has 1 cells'],
  ])('%s is refused', (data, message) => {
    expect(() => parse(`<layer>${data}</layer>`)).toThrow(message);
  });
});

describe('wrong values and unknown tags', () => {
  test('count as left out, and are reported with their lines', () => {
    const map = parse(
      `${tileset('', 'firstgid="1" margin="-1" objectalignment="middle" fillmode="cover"')}
      <objectgroup opacity="2" tintcolor="nope" parallaxx="fast" offsetx="" visible="maybe">
      <object x="nan" y="3"><text pixelsize="0" halign="middle" color="#f80">a</text></object><script/></objectgroup>`,
      'renderorder="sideways"',
    );
    expect(map).toMatchObject({
      renderOrder: 'right-down',
      tilesets: [{ margin: 0, objectAnchor: null, keepsAspect: false }],
      layers: [{ opacity: 1, tint: 0xffffff, parallax: { x: 1 }, offset: { x: 0 }, visible: true }],
    });
    expect(map.layers[0].objects).toMatchObject([
      { x: 0, y: 3, text: { fontSize: 16, align: 'left', color: 0xff8800 } },
    ]);
    expect(map.warnings).toHaveLength(12);
    expect(map.warnings).toContain('f, line 4: <script> means nothing in <objectgroup>, and is skipped');
    expect(map.warnings).toContain('f, line 4: layers[0].objects[0].x must be a number, but is "nan". It is ignored');
  });

  test("the editor's own tags are no cause for a warning", () => {
    const body = `<editorsettings><export/></editorsettings>${tileset('<grid/><wangsets/>', 'firstgid="1"')}`;
    expect(parse(body).warnings).toEqual([]);
  });

  test('the list of warnings has an end', () => {
    expect(parse('<a/>'.repeat(5000)).warnings).toHaveLength(101);
  });
});

test('several lists of properties add up', () => {
  const { properties } = parse(`<properties><property name="a" type="int" value="many"/><remark/></properties>
    <properties><property name="b" value="">text</property><property name="c">
    </property><property name="d" type="bool" value=""/><property name="e" type="bool" value="on"/></properties>`);
  expect({ ...properties }).toEqual({ a: 0, b: 'text', c: '', d: false, e: true });
});

test('a tile gathers its entries, and the properties and animations of early versions', () => {
  const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;
  const inside = `<tile id="1"><objectgroup>${property('a', 'group')}${property('b', 'group')}</objectgroup></tile>
    <tile id="1" type="" class="lava">${property('b', 'own')}${property('animation-frame0', 3)}${property('animation-delay0', 25)}</tile>`;
  expect(parse(tileset(inside, 'firstgid="1"')).tilesets[0].tiles.get(1)).toMatchObject({
    className: 'lava',
    properties: { a: 'group', b: 'own' },
    animation: [{ id: 3, duration: 0.25 }],
  });
});

test('a box with negative sides keeps its place', () => {
  expect(objectOf('<object x="10" y="10" width="-4" height="2" rotation="90"/>')).toMatchObject({
    x: 10,
    y: 6,
    width: 4,
    height: 2,
  });
});

describe('templates', () => {
  const OTHERS = {
    'kit/box.tx': '<template><object name="box" type="solid" width="4" height="2"/></template>',
    'kit/ramp.tj': '{"type":"template","object":{"template":"box.tx","polygon":[{"x":1,"y":2}]}}',
    'kit/loop.tx': '<template><object name="loop" template="loop.tx"/></template>',
    'kit/coin.tx': '<template><tileset firstgid="5" source="../sets/a.tsx"/><object gid="7"/></template>',
    'sets/a.tsx': tileset('<tile id="2"><objectgroup><object template="../kit/box.tx" x="1"/></objectgroup></tile>'),
  };
  const BOX = { name: 'box', className: 'solid', x: 1, width: 4, height: 2 };

  test("serve a tile's collision shapes, by a path from the tileset's file", () => {
    const shapesIn = (map) => map.tilesets[0].tiles.get(2).objects;
    const tile = { objectgroup: { objects: [{ template: 'kit/box.tx', x: 1 }] } };
    expect([
      shapesIn(parse('<tileset firstgid="1" source="sets/a.tsx"/>', '', OTHERS)),
      shapesIn(parseJson({ tilesets: [{ firstgid: 1, tiles: [{ id: 2, ...tile }] }] }, OTHERS)),
      shapesIn(parseJson({ tilesets: [{ firstgid: 1, tiles: { 2: tile } }] }, OTHERS)),
    ]).toMatchObject([[BOX], [BOX], [BOX]]);
  });

  test('may name another template, or themselves', () => {
    expect(objectOf('<object template="kit/ramp.tj" x="1"/>', OTHERS)).toMatchObject({ ...BOX, shape: 'polygon' });
    expect(objectOf('<object template="kit/loop.tx"/>', OTHERS).name).toBe('loop');
  });

  test('fill in an empty name, class or size, but not a replaced shape', () => {
    expect(
      objectOf('<object template="kit/box.tx" x="1" name="" type="" width="9" height="0"/>', OTHERS),
    ).toMatchObject(BOX);
    expect(objectOf('<object template="kit/ramp.tj" width="9" height="8"><ellipse/></object>', OTHERS)).toMatchObject({
      shape: 'ellipse',
      points: [],
      width: 9,
    });
  });

  test('bring a tileset that the map lacks', () => {
    const body = `${tileset('', 'firstgid="1"')}<objectgroup><object template="kit/coin.tx"/></objectgroup>`;
    const { tilesets, layers } = parse(body, '', OTHERS);
    expect(tilesets).toMatchObject([{ firstGid: 1 }, { image: { path: 'sets/a.png' } }]);
    expect(tilesets[1].tiles.get(layers[0].objects[0].gid - tilesets[1].firstGid).objects).toMatchObject([BOX]);
  });
});
