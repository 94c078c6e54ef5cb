import {
  animate,
  LoadingScene,
  loadAnimations,
  loadAssets,
  loadParticles,
  loadSpriteSheet,
  loadTexture,
  loadTileMap,
  releaseAsset,
  Scene,
  Sprite,
} from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { base64, particlesFile, png, SHEET, TMX, withFiles } from '../../tests/support/assets.js';
import { TIFFS } from '../../tests/support/encoded-assets.js';
import { urlBeside } from './dependent-url.js';

test.each([
  ['a/b.tmx?v=1/2', '..\\art\\x #1%.png', 'art/x %231%25.png?v=1/2'],
  ['https://games.example/a/b.tmx', '../../../x.png', 'https://games.example/../../x.png'],
  ['a/b.tmx?v=1#top', 'x.png?v=7', 'a/x.png?v=7'],
  ['a/b.tmx', 'v1.0?final.png', 'a/v1.0%3Ffinal.png'],
  ['https://games.example', 'x.png', 'https://games.example/x.png'],
  ['../b.tmx', '../x.png', '../../x.png'],
  ['/a/b.tmx', 'C:\\Users\\art\\x.png', '/a/x.png'],
  ['a/b.tmx', 'https://elsewhere.example/x.png', 'a/x.png'],
  ['b.tmx', '//elsewhere.example/x.png', 'x.png'],
])('%s naming %s means %s', (url, path, expected) => {
  expect(urlBeside(url, path)).toBe(expected);
});

describe('sheets and animations', () => {
  test('frames are found by name, alias and prefix', async () => {
    const { director, url } = await withFiles();
    const sheet = await loadSpriteSheet(director, url('sheet.plist'), { density: 2 });
    expect(sheet.framesStartingWith('run')).toEqual([sheet.frame('two'), sheet.frame('ten')]);
    expect(new Sprite({ frame: sheet.frame('run10') })).toMatchObject({
      width: 3,
      height: 4,
      anchorX: 0.25,
      anchorY: 1,
    });
    expect(() => sheet.frame('run1')).toThrow('has no frame named "run1". It has "run10", "run2", "cut"');
  });

  test('an animation finds its sheet from a folder above, and tells of every frame however long the step', async () => {
    const { director, url } = await withFiles();
    const moves = await loadAnimations(director, url('moves/run.plist'));
    director.runScene(new Scene());
    const sprite = director.scene.addChild(new Sprite());
    const heard = [];
    sprite.runAction(
      animate(moves.animation('run'), {
        onFrame: ({ index, notification }) => heard.push(notification?.foot ?? index),
      }),
    );
    director.step(0);
    director.step(0.5);
    expect(sprite.frame).toEqual((await loadSpriteSheet(director, url('sheet.plist'))).frame('run10'));
    director.step(9);
    expect([heard, sprite.frame]).toEqual([['left', 1, 'left', 1], null]);
    expect(() => moves.animation('lost')).toThrow('animation "lost" shows "absent", which is in none of its sheets');
  });

  test.each([
    [
      'x.pkm is a .pkm image, which is not supported. Export it again as PNG or WebP',
      { 'sheet.plist': SHEET.replace(/art\\.*png/, 'x.pkm') },
    ],
    [
      'frame "run2" reaches outside the 6×6 pixels of its image. Is it the right image?',
      { 'art/图 #1.png': png(6, 6) },
    ],
    [/it is not among the files \(needed by .*sheet.plist\)/, { 'art/图 #1.png': null }],
  ])('%s', async (message, changes) => {
    const { director, url } = await withFiles(changes);
    await expect(loadSpriteSheet(director, url('sheet.plist'))).rejects.toThrow(message);
  });
});

test("an effect's image is the embedded one, or else the file that it names", async () => {
  const { director, url } = await withFiles({
    tiff: particlesFile({ textureImageData: base64(TIFFS.lzw) }),
    named: particlesFile({ textureImageData: '', textureFileName: 'elsewhere/tiles.png' }),
  });
  const effects = await Promise.all(['spark.plist', 'tiff', 'named'].map((name) => loadParticles(director, url(name))));
  expect(effects.map(({ texture }) => texture.width)).toEqual([3, 12, 16]);
});

describe('the cache', () => {
  test('holds an image until neither the game nor any file wants it', async () => {
    const { director, url } = await withFiles();
    const [sheet, map] = [
      await loadSpriteSheet(director, url('aseprite.json')),
      await loadTileMap(director, url('map.tmx')),
    ];
    const other = await loadTexture(director, url('other.png'));
    expect(await loadTileMap(director, url('map.tmx'))).toBe(map);
    releaseAsset(director, url('map.tmx'));
    expect([sheet.texture.cached, other.cached]).toEqual([true, true]);
    releaseAsset(director, url('aseprite.json'));
    expect([sheet.texture.cached, other.cached]).toEqual([false, true]);
  });

  test('keeps only what the game had loaded when a map fails', async () => {
    const { director, url } = await withFiles({ 'map.tmx': TMX.replace('"tiles.png"', '"absent.png"') });
    await loadTexture(director, url('other.png'));
    await expect(loadTileMap(director, url('map.tmx'))).rejects.toThrow('absent.png');
    expect(
      ['map.tmx', 'sets/ground.tsx', 'tiles.png', 'other.png'].map((name) => releaseAsset(director, url(name))),
    ).toEqual([false, false, false, true]);
  });

  test('forgets files that are unmounted', async () => {
    const { director, url, mounted } = await withFiles();
    const texture = await loadTexture(director, url('TILES.png'));
    mounted.unmount();
    expect(texture.cached).toBe(false);
    await expect(loadTexture(director, url('tiles.png'))).rejects.toThrow('not mounted');
  });
});

describe('a manifest', () => {
  test('gives each entry under its name, with rising progress', async () => {
    const { director, url } = await withFiles();
    const shares = [];
    const manifest = {
      image: url('tiles.png'),
      map: url('map.tmx'),
      font: url('font.fnt'),
      sheet: { type: 'spriteSheet', url: url('sheet.plist'), filter: 'mipmap' },
      json: { type: 'json', url: url('aseprite.json') },
      own: async () => 7,
    };
    const assets = await loadAssets(director, manifest, {
      filter: 'nearest',
      onProgress: ({ share }) => shares.push(share),
    });
    expect(assets).toMatchObject({
      image: { filter: 'nearest' },
      map: { columns: 3 },
      font: { size: 8 },
      sheet: { texture: { filter: 'mipmap' } },
      json: { meta: {} },
      own: 7,
    });
    expect([shares[0], shares.at(-1), shares]).toEqual([0, 1, shares.toSorted((a, b) => a - b)]);
  });

  test('names every failure, and an entry whose type it cannot tell', async () => {
    const { director, url } = await withFiles();
    await expect(loadAssets(director, { a: url('a.png'), b: url('tiles.png'), c: url('c.fnt') })).rejects.toThrow(
      /2 assets failed.*a.png.*c.fnt/s,
    );
    await expect(loadAssets(director, { hero: 'hero.plist' })).rejects.toThrow('Write hero: { type, url }');
    await expect(loadAssets(director, { hero: 'hero.ktx' })).rejects.toThrow('Export it again as PNG');
  });

  test('loads behind a scene, which rejects when no player could try again', async () => {
    const { director, url } = await withFiles();
    const loading = new LoadingScene(director, { image: url('tiles.png') });
    director.runScene(loading);
    expect((await loading.assets).image.width).toBe(16);
    await expect(new LoadingScene(director, { image: url('absent.png') }).assets).rejects.toThrow('absent.png');
  });
});
