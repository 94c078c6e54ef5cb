import {
  findFrame,
  loadAnimations,
  loadAssets,
  loadBitmapFont,
  loadParticles,
  loadSpriteSheet,
  ParticleSystem,
  parseAnimations,
  parseBitmapFont,
  parseParticles,
  parseSpriteSheet,
  releaseAsset,
  Sprite,
} from 'cacao2d';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  ANIMATIONS,
  base64,
  FONT_BINARY,
  FONT_TEXT,
  FONT_XML,
  particlesFile,
  plist,
  png,
  SHEET,
  withFiles,
} from '../../tests/support/assets.js';
import { ccz, pvr3, svg } from '../../tests/support/images.js';

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const item = (filename, x = 0) => ({ filename, frame: { x, y: 0, w: 4, h: 4 } });

describe('a multipack', () => {
  const LIST = JSON.stringify({
    textures: [
      { image: 'tiles.png', scale: 0.5, frames: [item('run1')] },
      { image: 'other.png', scale: 0.5, frames: [item('run2', 4)] },
    ],
  });
  const pack = (name, image, other, more) =>
    JSON.stringify({ frames: [item(name)], meta: { image, scale: '2', related_multi_packs: [other] }, ...more });
  const PACKS = {
    'a.json': pack('run1', 'tiles.png', 'b.json', { animations: { run: ['run1', 'run2'] } }),
    'b.json': pack('run2', 'other.png', 'a.json'),
  };

  test('in one file takes each frame from its own image', async () => {
    const { director, url } = await withFiles({ list: LIST });
    const sheet = await loadSpriteSheet(director, url('list'));
    expect(sheet.framesStartingWith('run').map(({ texture }) => sheet.textures.indexOf(texture))).toEqual([0, 1]);
  });

  test('in several files loads from any of them, with animations that span them', async () => {
    const { director, url } = await withFiles(PACKS);
    const assets = await loadAssets(director, {
      a: { type: 'spriteSheet', url: url('a.json') },
      b: { type: 'spriteSheet', url: url('b.json') },
    });
    for (const sheet of [assets.a, assets.b]) {
      expect([sheet.textures.length, sheet.warnings]).toEqual([2, []]);
      expect(sheet.animation('run').frames[1]).toBe(findFrame(assets, 'run2'));
    }
    for (const name of ['a.json', 'b.json']) releaseAsset(director, url(name));
    expect(assets.a.textures.map(({ cached }) => cached)).toEqual([false, false]);
  });

  test('goes without a file that is missing or not wanted, but not without one that is damaged', async () => {
    const load = async (changes, options) => {
      const { director, url } = await withFiles({ ...PACKS, ...changes });
      return loadSpriteSheet(director, url('a.json'), options);
    };
    expect((await load({ 'b.json': null })).warnings).toEqual(
      matching(/b.json.*That pack is left out/, /plays 1 of its 2/),
    );
    expect([...(await load({}, { relatedPacks: false })).frames.keys()]).toEqual(['run1']);
    await expect(load({ 'b.json': PACKS['b.json'].slice(0, 20) })).rejects.toThrow('cut off');
  });

  test.each([
    ['list', {}, 4],
    ['list', { densityFromScale: true }, 8],
    ['list', { densityFromScale: true, density: 4 }, 2],
    ['a.json', {}, 4],
    ['a.json', { densityFromScale: true }, 2],
  ])('%s with %o shows a frame %i points wide', async (name, options, width) => {
    const { director, url } = await withFiles({ list: LIST, ...PACKS });
    const sheet = await loadSpriteSheet(director, url(name), options);
    expect(new Sprite({ frame: sheet.frame('run2') }).width).toBe(width);
  });
});

describe('a renamed image', () => {
  const RENAMED = { 'other.png': null, 'new/other.png': png(17, 17), 'new.png': png(18, 18) };

  test('of a font is found by a URL or by a function', async () => {
    const onePage = FONT_TEXT.replace(/^(page id=1|.*page=1).*\n/gm, '').replace('tiles.png', 'stale.tga');
    const { director, url } = await withFiles({ ...RENAMED, one: onePage });
    const widthsOf = async (name, textureUrl) => {
      const font = await loadBitmapFont(director, url(name), { textureUrl });
      return [...font.glyphs.keys()].flatMap((code) => font.$glyph(code).texture?.width ?? []);
    };
    expect(await widthsOf('one', url('new.png'))).toEqual([18, 18]);
    expect(await widthsOf('font.fnt', url('new/other.png'))).toEqual([16, 16, 17]);
    expect(await widthsOf('font.fnt', (path) => (path === 'other.png' ? url('new.png') : undefined))).toEqual([
      16, 16, 18,
    ]);
    expect(await widthsOf('font.fnt', () => url('new.png'))).toEqual([18, 18, 18]);
    await expect(widthsOf('font.fnt', url('new.png'))).rejects.toThrow(
      'textureUrl must be a function, since the file has 2',
    );
    await expect(widthsOf('font.fnt', 3)).rejects.toThrow('textureUrl must be a URL or a function');
  });

  test('of a sheet, its animations or an effect is found by a function, and loads with that function are shared', async () => {
    const { director, url } = await withFiles(RENAMED);
    const paths = [];
    const textureUrl = (path) => paths.push(path) && url('new.png');
    const sheet = await loadSpriteSheet(director, url('sheet.plist'), { textureUrl });
    expect(await loadSpriteSheet(director, url('sheet.plist'), { textureUrl })).toBe(sheet);
    expect(paths).toEqual(['art\\图 #1.png']);
    const moves = await loadAnimations(director, url('moves/run.plist'), { textureUrl });
    const effect = await loadParticles(director, url('spark.plist'), { textureUrl });
    expect([sheet, moves.animation('run').frames[0], effect].map(({ texture }) => texture.width)).toEqual([18, 18, 18]);
  });
});

const PVR = pvr3('rgba\x08\x08\x08\x08', 20, 20, new Uint8Array(20 * 20 * 4));

test.each([
  ['x.pvr', PVR],
  ['x.pvr.ccz', ccz(PVR)],
  ['x.pvr.gz', gzipSync(PVR)],
  ['x.svg', svg('width="20" height="20"')],
])('a sheet, a font and an effect can name the image %s', async (name, image) => {
  const { director, url } = await withFiles({
    [name]: image,
    sheet: SHEET.replace(/art\\.*png/, name),
    font: FONT_TEXT.replace('tiles.png', name),
    effect: particlesFile({ textureImageData: '', textureFileName: name }),
  });
  const holders = [
    await loadSpriteSheet(director, url('sheet')),
    (await loadBitmapFont(director, url('font'))).$glyph(65),
    await loadParticles(director, url('effect')),
  ];
  expect(holders.map(({ texture }) => texture.width)).toEqual([20, 20, 20]);
});

describe('one bad entry does not lose', () => {
  test.each([
    ['an offset', ['0.5', '0,5'], 3, /^Line 9: frames.run10.spriteOffset must be like.*taken as 0/],
    ['a polygon', ['0 1 2', '0 1 3'], 3, /triangles must be.*whole rectangle/],
    ['a rectangle', ['{{6,2}', '{{6,x}'], 2, /run2.textureRect must be.*The frame is left out/],
    ['a key with no value', ['<key>run2', '<key>lost</key><key>run2'], 3, /the key "lost" has no value/],
    ['an unused number', ['<key>format', '<key>n</key><real>x</real><key>format'], 3, /must hold a number/],
    ['an alias used twice', ['>two<', '>ten<'], 3, /alias "ten".*later one, "run2"/],
  ])('a sheet: %s', (_, [good, bad], size, warning) => {
    expect(parseSpriteSheet(SHEET.replace(good, bad))).toMatchObject({ frames: { size }, warnings: matching(warning) });
  });

  test('a sheet: the warnings stop at a hundred', () => {
    const frames = [item('a'), ...Array.from({ length: 150 }, () => ({}))];
    const { warnings } = parseSpriteSheet(JSON.stringify({ frames }));
    expect([warnings.length, warnings.at(-1)]).toEqual([101, 'And 50 more']);
  });

  test('a sheet: a frame that overhangs its image keeps its place', async () => {
    const frames = [item('upright', 14), { ...item('turned', 13), rotated: true }, item('inside')];
    const { director, url } = await withFiles({ 'tiles.json': JSON.stringify({ frames }) });
    const sheet = await loadSpriteSheet(director, url('tiles.json'));
    expect([sheet.frame('upright'), sheet.frame('turned'), sheet.warnings]).toMatchObject([
      { rect: { width: 2, height: 4 }, offset: { x: -1, y: 0 }, sourceSize: { width: 4, height: 4 } },
      { rect: { width: 4, height: 3 }, offset: { x: 0, y: -0.5 } },
      matching(/"upright".*clipped/, /"turned".*clipped/),
    ]);
  });

  test('animations: a frame or a sheet that is missing', async () => {
    const file = ANIMATIONS.replace('>ten<', '>gone<').replace(
      '<string>res/',
      '<string>old.plist</string><string>res/',
    );
    const { director, url } = await withFiles({ 'moves/run.plist': file });
    const moves = await loadAnimations(director, url('moves/run.plist'));
    expect([moves.animation('run').frames.length, moves.warnings]).toEqual([
      1,
      matching(/old.plist.*That sheet is left out/, /"gone".*plays 1 of its 2/, /"lost".*left out/),
    ]);
  });

  test('animations: a bad delay, frame or animation', () => {
    const { animations, warnings } = parseAnimations(
      plist({ animations: { a: { delay: -1, loops: 2.5, frames: ['x', {}] }, b: {} } }),
    );
    expect([...animations]).toEqual([
      ['a', { frames: [{ name: 'x', duration: 0, notification: null }], loops: 2, restoreFrame: false }],
    ]);
    expect(warnings).toEqual(matching(/delay must be/, /The frame is left out/, /The animation is left out/));
  });

  test.each([
    ['a character', FONT_TEXT.replace('xadvance=6', ''), 3, /^Line 6: xadvance must be a number/],
    ['a character in XML', FONT_XML.replace('xadvance="6"', ''), 3, /^Line 7: xadvance must be a number/],
    ['a kerning', `${FONT_TEXT}\nkerning first=x\n`, 4, /The "kerning" tag is left out/],
    ['a stale count', `chars count=90\n${FONT_TEXT.replace(/\nkerning.*/, '')}`, 4, /90 "char" tags, but has 4/],
    ['a page that is not listed', FONT_TEXT.replace('page id=1', ''), 3, /on page 1, which the font lacks/],
    ['a wrong page number', FONT_TEXT.replace('page id=1', '').replace('base', 'pages=1 base'), 4, /Page 0 is used/],
    ['an unknown block', Uint8Array.of(...FONT_BINARY, 9, 1, 0, 0, 0, 7), 4, /no block has type 9/],
  ])('a font: %s', (_, data, size, warning) => {
    expect(parseBitmapFont(data)).toMatchObject({ glyphs: { size }, warnings: matching(warning) });
  });

  test('a font: glyphs that overhang their page, and an unused page that is missing', async () => {
    const file = `page id=2 file="gone.png"\n${FONT_TEXT.replace('id=65 x=0', 'id=65 x=-1').replace('x=8', 'x=10')}`;
    const { director, url } = await withFiles({ 'font.fnt': file });
    const { glyphs, warnings } = await loadBitmapFont(director, url('font.fnt'));
    expect([glyphs.get(65), glyphs.get(0x1f600), warnings]).toMatchObject([
      { x: 0, width: 3, xOffset: 2 },
      { x: 10, width: 6 },
      matching(/gone.png.*left out/, /128512.*clipped/),
    ]);
  });

  test('an effect: a value that is no number or out of range', () => {
    expect(parseParticles(particlesFile({ speed: 'fast', startColorRed: 2 }))).toMatchObject({
      speed: 0,
      startColor: 0xff0033,
      warnings: matching(/speed must be a number.*taken as 0/, /startColorRed is 2.*taken as 1/),
    });
  });

  test.each(['!', base64([1, 2, 3])])(
    'an effect: the embedded image %s, if the named one is there',
    async (textureImageData) => {
      const { director, url } = await withFiles({
        named: particlesFile({ textureImageData, textureFileName: 'tiles.png' }),
        alone: particlesFile({ textureImageData }),
      });
      expect(await loadParticles(director, url('named'))).toMatchObject({
        texture: { width: 16 },
        warnings: matching(/embedded image/),
      });
      await expect(loadParticles(director, url('alone'))).rejects.toThrow('embedded image');
    },
  );
});

test('a text font that is cut off inside any line of its characters is refused', () => {
  const line = (id) => `char id=${id} x=10 y=10 width=12 height=12 xoffset=0 yoffset=0 xadvance=12 page=0 chnl=15\n`;
  const head = `common lineHeight=9\npage id=0 file="a.png"\nchars count=3\n${line(65)}`;
  for (let length = 1; length < line(66).length - 1; length++)
    expect(() => parseBitmapFont(head + line(66).slice(0, length))).toThrow('cut off');
});

test('a frame that says it is not trimmed is not, and format 1 has no rotation', () => {
  const json = { frames: [{ ...item('a', 8), trimmed: false, spriteSourceSize: { x: 8, y: 0, w: 4, h: 4 } }] };
  const format1 = plist({ frames: { a: { frame: '{{0,0},{1,2}}', rotated: true } }, metadata: { format: 1 } });
  expect(parseSpriteSheet(JSON.stringify(json)).frames.get('a').offset).toEqual({ x: 0, y: 0 });
  expect(parseSpriteSheet(format1).frames.get('a').rotated).toBe(false);
});

test('only particles from a property list are square by default', async () => {
  const { director, url } = await withFiles();
  const effect = await loadParticles(director, url('spark.plist'));
  expect([effect, { texture: effect.texture }].map((each) => new ParticleSystem(each).squareParticles)).toEqual([
    true,
    false,
  ]);
  expect(() => new ParticleSystem({ squareParticles: 1 })).toThrow('squareParticles must be');
});
