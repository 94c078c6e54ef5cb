import { parseAnimations, parseBitmapFont, parseParticles, parsePlist, parseSpriteSheet, parseTileMap } from 'cacao2d';
import { gzipSync, strToU8, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import * as files from '../../tests/support/assets.js';
import {
  BINARY_PLIST,
  BINARY_SHEET,
  TIFF_PIXELS,
  TIFFS,
  ZSTD,
  ZSTD_CELLS,
} from '../../tests/support/encoded-assets.js';
import { decodeTiff } from './image/tiff.js';

const { plist, base64, cellBytes, smallMap, particlesFile } = files;
const parseMap = (data, file = 'f') => parseTileMap(data, file, (path) => files.FILES[`res/${path}`]);
const GRID = 'width="40" height="40" tilewidth="4" tileheight="4"';
const packedMap = (compression, bytes) =>
  smallMap(GRID, `<data encoding="base64" compression="${compression}">\n ${base64(bytes)}\n</data>`);

/** A binary property list of those objects, with one-byte references and two-byte offsets. The first is its top. */
function binaryPlist(objects) {
  const offsets = objects.map((_, index) => 8 + objects.slice(0, index).flat().length);
  const wide = (number) => [0, 0, 0, 0, 0, 0, number >> 8, number & 255];
  const table = offsets.flatMap((offset) => wide(offset).slice(6));
  const trailer = [0, 0, 0, 0, 0, 0, 2, 1, ...wide(objects.length), ...wide(0), ...wide(8 + objects.flat().length)];
  return Uint8Array.from([...strToU8('bplist00'), ...objects.flat(), ...table, ...trailer]);
}

describe('property lists', () => {
  const XML = `<plist><dict><key>text</key><string>ココア 😀</string><key>long</key><string>${'x'.repeat(20)}</string>
    <key>numbers</key><array><integer>0</integer><integer>0xff</integer><integer> 65536 </integer><integer>-2</integer>
    <integer>1099511627776</integer><real>0,5</real></array><key>yes</key><true/><key>no</key><false/>
    <key>data</key><data>AQ\n ID</data><key>date</key><date>2020-01-02T03:04:05Z</date>
    <key>__proto__</key><dict><key>polluted</key><true/></dict><key>empty</key><dict/></dict></plist>`;

  test.each([
    ['XML', XML],
    ['binary', BINARY_PLIST],
  ])('%s gives every kind of value, and __proto__ stays data', (_, data) => {
    const value = parsePlist(data);
    expect(Object.fromEntries(Object.entries(value).map(([key, each]) => [`.${key}`, each]))).toEqual({
      '.text': 'ココア 😀',
      '.long': 'x'.repeat(20),
      '.numbers': [0, 255, 65536, -2, 2 ** 40, 0.5],
      '.yes': true,
      '.no': false,
      '.data': Uint8Array.of(1, 2, 3),
      '.date': new Date(Date.UTC(2020, 0, 2, 3, 4, 5)),
      '.__proto__': { polluted: true },
      '.empty': {},
    });
    expect(value.polluted).toBeUndefined();
  });

  test('nesting is allowed to 256 and refused beyond', () => {
    const nested = (depth) => `${'<array>'.repeat(depth)}${'</array>'.repeat(depth)}`;
    expect(parsePlist(nested(256))).toHaveLength(1);
    for (const depth of [257, 100_000]) expect(() => parsePlist(nested(depth))).toThrow('nested more than 256 deep');
  });

  test('an encoding that the file declares is used, unless the bytes are UTF-8', () => {
    const head = strToU8('<?xml version="1.0" encoding="GBK"?><array><string>');
    const wrap = (bytes) => Uint8Array.from([...head, ...bytes, ...strToU8('</string></array>')]);
    expect([parsePlist(wrap([0xd6, 0xd0])), parsePlist(wrap(strToU8('中')))]).toEqual([['中'], ['中']]);
  });
});

describe('sprite sheets', () => {
  const FRAME = {
    rect: { x: 1, y: 2, width: 3, height: 4 },
    rotated: true,
    offset: { x: 0.5, y: -1 },
    sourceSize: { width: 6, height: 8 },
  };
  const braced = { frame: '{{1, 2}, {3, 4}}', offset: '{0.5, -1}', sourceSize: '{6, 8}' };
  const json = {
    frame: { x: 1, y: 2, w: 3, h: 4 },
    rotated: true,
    spriteSourceSize: { x: 2, y: 3 },
    sourceSize: { w: 6, h: 8 },
  };

  test.each([
    [
      'format 0',
      plist({
        frames: {
          a: { x: 1, y: 2, width: 3, height: 4, offsetX: '0,5', offsetY: -1, originalWidth: -6, originalHeight: 8 },
        },
      }),
      false,
    ],
    ['format 1', plist({ frames: { a: braced }, metadata: { format: 1 } }), false],
    ['format 2', plist({ frames: { a: { ...braced, rotated: true } }, metadata: { format: '2' } }), true],
    ['decimal commas', plist({ frames: { a: { ...braced, offset: '{0,5,-1,0}' } }, metadata: { format: 2 } }), false],
    ['binary', BINARY_SHEET, true],
    ['format 3', files.SHEET, true],
    ['JSON hash', JSON.stringify({ frames: { a: json } }), true],
    ['JSON array', JSON.stringify({ frames: [{ filename: 'a', ...json }] }), true],
  ])('%s', (_, data, rotated) => {
    expect([...parseSpriteSheet(data).frames.values()][0]).toMatchObject({ ...FRAME, rotated });
  });

  test('each alias belongs only to the frame that declares it', () => {
    expect([...parseSpriteSheet(files.SHEET).aliases]).toEqual([
      ['ten', 'run10'],
      ['two', 'run2'],
    ]);
  });

  test("an anchor has y up, and JSON's pivot is turned to match", () => {
    const { frames } = parseSpriteSheet(JSON.stringify({ frames: { a: { ...json, pivot: { x: 0.25, y: 0 } } } }));
    expect([frames.get('a').anchor, parseSpriteSheet(files.SHEET).frames.get('run10').anchor]).toEqual([
      { x: 0.25, y: 1 },
      { x: 0.25, y: 1 },
    ]);
  });

  test("Aseprite's tags become animations", () => {
    const { animations } = parseSpriteSheet(files.ASEPRITE);
    expect(
      [...animations].map(
        ([name, { frames, loops }]) => `${name}: ${frames.map((frame) => frame.name).join(' ')} ×${loops}`,
      ),
    ).toEqual(['on: f0 f1 ×3', 'back: f3 f2 f1 ×1', 'bounce: f0 f1 f2 f1 ×1', 'thrice: f2 f1 f0 f1 f2 f1 f0 ×1']);
    expect(animations.get('back').frames.map((frame) => frame.duration)).toEqual([0.4, 0.3, 0.2]);
  });
});

test('the three forms of a bitmap font give the same', () => {
  const font = parseBitmapFont(files.FONT_TEXT);
  expect(font).toMatchObject({
    face: 'Tiny Face',
    size: 8,
    lineHeight: 10,
    base: 8,
    pages: ['tiles.png', 'other.png'],
  });
  expect(font.glyphs.get(0x1f600)).toEqual({
    x: 8,
    y: 8,
    width: 8,
    height: 8,
    xOffset: 0,
    yOffset: 0,
    xAdvance: 9,
    page: 1,
  });
  expect(font.kernings.get(65).get(86)).toBe(-2);
  expect([parseBitmapFont(files.FONT_XML), parseBitmapFont(files.FONT_BINARY)]).toEqual([font, font]);
});

test.each([
  ['d7d6cce5', '字体'],
  ['d7d6', '字'],
  ['e5ad97e4bd93', '字体'],
  ['8374834883938367', 'フォント'],
  ['61e7e36f', 'ação'],
  ['63616665e9', 'cafeé'],
])('a name in the bytes %s is read as %s', (hex, name) => {
  const renamed = (data) => {
    const bytes = Buffer.from(hex, 'hex').toString('latin1').padEnd('other'.length, '_');
    return Buffer.from(Buffer.from(data).toString('latin1').replaceAll('other', bytes), 'latin1');
  };
  // In the binary form the name must keep its length.
  const fonts = [files.FONT_TEXT, files.FONT_XML, ...(hex.length <= 10 ? [files.FONT_BINARY] : [])];
  const paths = [
    ...fonts.map((data) => parseBitmapFont(renamed(data)).pages[1]),
    parseMap(renamed(files.TMX)).tilesets[0].image.path,
  ];
  expect(new Set(paths.map((path) => path.replaceAll('_', '')))).toEqual(new Set([`${name}.png`]));
});

describe('particles', () => {
  test('angles become clockwise from the top', () => {
    expect(parseParticles(particlesFile())).toMatchObject({
      maxParticles: 50,
      duration: Number.POSITIVE_INFINITY,
      direction: 60,
      gravity: { x: 1, y: -2 },
      tangentialAcceleration: -3,
      endSize: null,
      startColor: 0xff0033,
      startOpacity: 0.5,
      blendMode: 'add',
      embeddedImage: files.png(3, 2),
      warnings: [],
    });
    expect(parseParticles(particlesFile({ yCoordFlipped: -1 }))).toMatchObject({
      direction: -120,
      gravity: { x: -1, y: 2 },
    });
    expect(parseParticles(particlesFile({ emitterType: 1, rotatePerSecond: 5 }))).toMatchObject({
      mode: 'radius',
      direction: -120,
      orbitSpeed: -5,
    });
  });

  test.each([
    [1, 771, 'normal', 0.5, 0],
    [770, 772, 'add', 0.5, 0],
    [1, 1, 'add', 1, 0],
    [774, 771, 'multiply', 1, 0],
    [775, 1, 'screen', 1, 0],
    [769, 768, 'normal', 0.5, 1],
  ])('the blend function %i, %i is %s', (blendFuncSource, blendFuncDestination, blendMode, startOpacity, length) => {
    expect(parseParticles(particlesFile({ blendFuncSource, blendFuncDestination }))).toMatchObject({
      blendMode,
      startOpacity,
      warnings: { length },
    });
  });

  test.each(Object.entries(TIFFS))('a %s TIFF is decoded', (_, bytes) => {
    const premultiplied = TIFF_PIXELS.flatMap(([red, green, blue, alpha]) => [
      ...[red, green, blue].map((level) => Math.round((level * alpha) / 255)),
      alpha,
    ]);
    expect(decodeTiff(bytes, 'f')).toEqual({ width: 12, height: 12, premultiplied: Uint8Array.from(premultiplied) });
  });
});

describe('tile maps', () => {
  test('XML and JSON give the same', () => {
    const map = parseMap(files.TMX);
    const [floor, far, things] = map.layers;
    expect(Object.entries(map.properties)).toEqual([
      ['__proto__', 'data'],
      ['story', 'two\nlines'],
      ['boss', { hits: 3 }],
    ]);
    expect([[...floor.gids], [...floor.flips]]).toEqual([
      [11, 12, 0, 11, 13, 1],
      [0, 0, 0, 8, 0, 0],
    ]);
    expect(map.tilesets[1]).toMatchObject({ firstGid: 11, name: 'ground', image: { path: 'tiles.png' } });
    expect(far).toMatchObject({ offset: { x: 2, y: 1 }, layers: [{ type: 'image', repeatsX: true, tint: 0xff0000 }] });
    expect(things.objects.map(({ shape }) => shape)).toEqual([
      'rectangle',
      'polygon',
      'ellipse',
      'point',
      'tile',
      'text',
    ]);
    expect(things.objects[4]).toMatchObject({ name: 'coin', gid: 12, properties: { worth: 5, shiny: true } });
    expect(parseMap(files.TMJ)).toEqual(map);
  });

  test.each([
    [
      'XML',
      smallMap(GRID, `<data>${ZSTD_CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
    ],
    ['base64', packedMap('', cellBytes(ZSTD_CELLS))],
    ['gzip', packedMap('gzip', gzipSync(cellBytes(ZSTD_CELLS)))],
    ['zlib', packedMap('zlib', zlibSync(cellBytes(ZSTD_CELLS)))],
    ['fast zstd', packedMap('zstd', ZSTD[0])],
    ['tight zstd', packedMap('zstd', ZSTD[1])],
  ])('cells in %s', (_, data) => {
    expect([...parseMap(data).layers[0].gids]).toEqual(ZSTD_CELLS);
  });

  test('an infinite map is the box round its chunks', () => {
    const chunks =
      '<chunk x="-2" y="-1" width="2" height="1">1,2</chunk><chunk x="1" y="0" width="1" height="2">3,4</chunk>';
    const map = parseMap(smallMap(`${GRID} infinite="1"`, `<data encoding="csv">${chunks}</data>`));
    expect(map).toMatchObject({ firstColumn: -2, firstRow: -1, columns: 4, rows: 3 });
    expect([...map.layers[0].gids]).toEqual([1, 2, 0, 0, 0, 0, 0, 3, 0, 0, 0, 4]);
  });

  test('16,777,216 cells are read', () => {
    const data = `<data encoding="base64" compression="zlib">${base64(zlibSync(new Uint8Array(4 * 4096 * 4096), { level: 1 }))}</data>`;
    expect(
      parseMap(smallMap('width="4096" height="4096" tilewidth="4" tileheight="4"', data)).layers[0].gids.length,
    ).toBe(16_777_216);
  });
});

describe.each([
  ['a sheet', parseSpriteSheet, files.SHEET],
  ['JSON', parseSpriteSheet, files.ASEPRITE],
  ['animations', parseAnimations, files.ANIMATIONS],
  ['a font', parseBitmapFont, files.FONT_TEXT],
  ['an XML font', parseBitmapFont, files.FONT_XML],
  ['particles', parseParticles, particlesFile()],
  ['a map', parseMap, files.TMX],
])('%s, as people save it', (_, parse, text) => {
  test.each([
    ['with a BOM and CRLF', strToU8(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['after a blank line', `\n${text}`],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16 with no BOM', Buffer.from(text, 'utf16le').swap16()],
    ['with numbers as strings', text.replaceAll('real>', 'string>').replace(/": (\d+)/g, '": "$1"')],
    [
      'with decimal commas',
      text.replace(/([">]-?\d)\.(\d+["<])/g, '$1,$2').replaceAll('version="1,0"', 'version="1.0"'),
    ],
  ])('%s', (_, data) => {
    expect(parse(data)).toEqual(parse(text));
  });
});

describe('a bad file gets a FormatError with the place and the cause', () => {
  const bomb = (pack) => pack(new Uint8Array(130 * 1024 * 1024), { level: 1 });
  const flipped = (bytes, at) => bytes.map((byte, index) => (index === bytes.length + at ? byte ^ 1 : byte));
  const runBlocks = new Array(4000).fill([0x02, 0x00, 0x10, 7]).flat();
  const cases = {
    'f: the file is empty, not a sprite sheet': [parseSpriteSheet, ''],
    'this is an HTML page, not a bitmap font': [parseBitmapFont, '<!doctype html><p>'],
    'The file may be cut off': [parsePlist, files.SHEET.slice(0, -30)],
    'f, line 2: the XML is broken: Named entity isn': [
      parsePlist,
      '<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]>\n<array>&e;</array>',
    ],
    'the key "a" has no value': [parsePlist, '<dict><key>a</key></dict>'],
    '<integer> must hold a number, but holds "1,024"': [parsePlist, '<array><integer>1,024</integer></array>'],
    'not a sprite sheet: it is no property list in XML or binary form. If it is in the old text form': [
      parseSpriteSheet,
      '// !$*UTF8*$!\n{ frames = {}; }',
    ],
    'f, line 1: this is not JSON: "//': [parseSpriteSheet, '// mine\n{ "frames": {} }'],
    'JSON allows no comments': [parseMap, `// mine\n${files.TMJ}`],
    'convert it with "plutil -convert xml1"': [parsePlist, '{ a = 1; }'],
    'more than the limit of 2,500,000 tags': [parsePlist, `<array>${'<true/>'.repeat(2_500_000)}</array>`],
    'holds itself': [parsePlist, binaryPlist([[0xa1, 0]])],
    'unfolds to more than the limit': [
      parsePlist,
      binaryPlist([...Array.from({ length: 60 }, (_, at) => [0xa2, at + 1, at + 1]), [0x09]]),
    ],
    'has a value that runs past its end': [parsePlist, binaryPlist([[0xaf, 0x12, 0x7f, 0xff, 0xff, 0xff]])],
    'has no trailer': [parsePlist, BINARY_PLIST.slice(0, -9)],
    'It looks like a particle effect: use loadParticles': [parseSpriteSheet, particlesFile()],
    'It looks like a sprite sheet': [parseAnimations, files.SHEET],
    'metadata.format must be a whole number from 0 to 3, but is 4': [
      parseSpriteSheet,
      plist({ frames: {}, metadata: { format: 4 } }),
    ],
    'frames.a.frame must be like {{1,2},{3,4}}': [
      parseSpriteSheet,
      plist({ frames: { a: { frame: '{1}' } }, metadata: { format: 2 } }),
    ],
    'textures[1].image must be the name of an image': [
      parseSpriteSheet,
      '{"textures":[{"image":"a.png","frames":[]},{"frames":[]}]}',
    ],
    'f, line 5: xadvance must be a number, but is missing': [
      parseBitmapFont,
      `${files.FONT_TEXT.replaceAll('xadvance', 'x2')}\n`,
    ],
    'is on page 1, which the font lacks': [parseBitmapFont, files.FONT_TEXT.replaceAll('page id', 'leaf id')],
    'packed into colour channels': [
      parseBitmapFont,
      files.FONT_TEXT.replace('base=8', 'packed=1').replace('page=1', 'chnl=4'),
    ],
    'a block runs past the end': [parseBitmapFont, files.FONT_BINARY.slice(0, -3)],
    'maxParticles must be a number from 0 to 200000, but is 200001': [
      parseParticles,
      particlesFile({ maxParticles: 200_001 }),
    ],
    'the embedded image unpacks to too much': [
      parseParticles,
      () => particlesFile({ textureImageData: base64(bomb(gzipSync)) }),
    ],
    'a TIFF image with a side of more than 4096 pixels': [
      decodeTiff,
      Uint8Array.of(73, 73, 42, 0, 8, 0, 0, 0, 1, 0, 0, 1, 4, 0, 1, 0, 0, 0, 0, 0, 0, 64),
    ],
    'f, line 10: the map needs the tileset "sets/ground.tsx"': [parseTileMap, files.TMX],
    'this is not a Tiled map: it is a "tileset"': [parseMap, files.TILESET],
    'orientation must be one of orthogonal, isometric, staggered, hexagonal, but is "oblique"': [
      parseMap,
      files.TMX.replace('orthogonal', 'oblique'),
    ],
    'f, line 11: layer "floor" has 5 cells where 3×2 belong': [parseMap, files.TMX.replace('13,', '')],
    'f, line 20: a point must be like 1.5,2': [parseMap, files.TMX.replace('2.5', '2,5')],
    'width must be a whole number from 0 to 16777216, but is "1,000"': [
      parseMap,
      files.TMX.replace('width="3"', 'width="1,000"'),
    ],
    'spans 4096×4097 cells, over the limit': [parseMap, smallMap('width="4096" height="4097"', '')],
    'layers together have more than the limit': [
      parseMap,
      `<map width="4096" height="4096">${'<layer/>'.repeat(5)}</map>`,
    ],
    'spans 900000001×1 cells': [
      parseMap,
      smallMap(
        `${GRID} infinite="1"`,
        '<data><chunk x="0" y="0" width="1" height="1"/><chunk x="900000000" y="0" width="1" height="1"/></data>',
      ),
    ],
    'zlib data unpacks to too much': [parseMap, () => packedMap('zlib', bomb(zlibSync))],
    'zstd data unpacks to too much': [
      parseMap,
      packedMap('zstd', Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0xff, ...runBlocks)),
    ],
    'gzip data is damaged': [parseMap, packedMap('gzip', flipped(gzipSync(cellBytes(ZSTD_CELLS), { level: 0 }), -20))],
    'zlib data is damaged': [parseMap, packedMap('zlib', flipped(zlibSync(cellBytes(ZSTD_CELLS), { level: 0 }), -20))],
    'compression must be one of none, gzip, zlib, zstd': [parseMap, packedMap('lz4', [1])],
    'groups are nested more than 256 deep': [parseMap, `${'{"layers":['.repeat(300)}${']}'.repeat(300)}`],
  };
  test.each(Object.entries(cases))('%s', (message, [parse, data]) => {
    expect(() => parse(typeof data === 'function' ? data() : data, 'f')).toThrow(
      expect.objectContaining({ name: 'FormatError', message: expect.stringContaining(message) }),
    );
  });
});
