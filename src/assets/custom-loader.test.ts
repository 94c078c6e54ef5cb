import {
  customLoader,
  decodeTexture,
  findFrame,
  loadAssets,
  loadJson,
  loadSpriteSheet,
  loadText,
  loadTexture,
  releaseAsset,
  textureFromCanvas,
  textureFromVideo,
  updateTexture,
} from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { asBytes, png, withFiles } from '../../tests/support/assets.js';

const textOf = (bytes) => new TextDecoder().decode(bytes);

/** Its files are lists of images, one to a line. */
function albumLoader(log = []) {
  return customLoader({
    settings: ({ filter = 'linear' }) => ({ filter }),
    async decode(bytes, { load, onRelease }, settings) {
      log.push('decode');
      onRelease(() => log.push('release'));
      const paths = textOf(bytes).split('\n');
      return Promise.all(paths.map((path) => load(loadTexture, path, settings)));
    },
  });
}

describe('a custom loader', () => {
  test('shares a result between equal settings, and not with another loader', async () => {
    const { director, url } = await withFiles({ 'albums/a': '../tiles.png' });
    const log = [];
    const load = albumLoader(log);
    const [first, second] = await Promise.all([
      load(director, url('albums/a')),
      load(director, url('albums/a'), { filter: 'linear' }),
    ]);
    expect([first === second, log]).toEqual([true, ['decode']]);
    expect(first[0]).toBe(await loadTexture(director, url('tiles.png')));
    expect((await load(director, url('albums/a'), { filter: 'nearest' }))[0].filter).toBe('nearest');
    expect(await albumLoader()(director, url('albums/a'))).not.toBe(first);
  });

  test('releases what it registered and what only it needed, after a release or a failure', async () => {
    const { director, url } = await withFiles({ good: 'tiles.png', bad: 'other.png\nabsent.png' });
    const log = [];
    const load = albumLoader(log);
    const [texture] = await load(director, url('good'));
    releaseAsset(director, url('good'));
    await expect(load(director, url('bad'))).rejects.toThrow(/absent.png.*needed by .*bad/);
    expect([log, texture.cached]).toEqual([['decode', 'release', 'decode', 'release'], false]);
    expect(releaseAsset(director, url('other.png'))).toBe(false);
  });

  test('sees an abort, and what it registers afterwards is released at once', async () => {
    const { director, url } = await withFiles();
    const controller = new AbortController();
    const log = [];
    const load = customLoader({
      decode(_, { signal, onRelease }) {
        log.push(signal instanceof AbortSignal, signal.aborted);
        controller.abort('enough');
        onRelease(() => log.push(signal.aborted));
      },
    });
    await expect(load(director, url('tiles.png'), { signal: controller.signal })).rejects.toBe('enough');
    expect(log).toEqual([true, false, true]);
  });

  test('a release that throws still frees the rest', async () => {
    const { director, url } = await withFiles();
    const load = customLoader({
      decode(_, context) {
        context.onRelease(() => JSON.parse('{'));
        return context.load(loadTexture, 'other.png');
      },
    });
    const texture = await load(director, url('tiles.png'));
    expect(() => releaseAsset(director, url('tiles.png'))).toThrow(SyntaxError);
    expect(texture.cached).toBe(false);
  });

  test('files that name each other fail instead of waiting for ever', async () => {
    const { director, url } = await withFiles({ a: 'b', b: 'a' });
    const load = customLoader({ decode: (bytes, context) => context.load(load, textOf(bytes)) });
    const loads = ['a', 'b'].map((name) => load(director, url(name)).catch(({ message }) => message));
    expect(await Promise.all(loads)).toEqual(new Array(2).fill(expect.stringContaining('depends on itself')));
  });

  test('is a type in a manifest, with its own options and the shared ones', async () => {
    const { director, url } = await withFiles({ a: 'tiles.png' });
    const type = albumLoader();
    const manifest = { own: { type, url: url('a'), filter: 'mipmap' }, shared: { type, url: url('a') } };
    const { own, shared } = await loadAssets(director, manifest, { filter: 'nearest' });
    expect([own[0].filter, shared[0].filter]).toEqual(['mipmap', 'nearest']);
  });

  test('refuses a wrong definition, and settings that are not plain data', async () => {
    const { director, url } = await withFiles();
    expect(() => customLoader({})).toThrow('decode must be a function');
    const load = customLoader({ settings: ({ names }) => ({ names }), decode: () => 1 });
    await expect(load(director, url('tiles.png'), { names: new Map() })).rejects.toThrow('names must be plain data');
  });
});

test('text loaders take an encoding, in a manifest too', async () => {
  const { director, url } = await withFiles({ word: Uint8Array.of(0x22, 0xe4, 0xe0, 0x22) });
  const [russian, greek] = [{ encoding: 'windows-1251' }, { encoding: 'windows-1253' }];
  expect(await loadText(director, url('word'), russian)).toBe('"да"');
  expect(await loadText(director, url('word'), greek)).toBe('"δΰ"');
  expect(await loadAssets(director, { word: { type: 'json', url: url('word'), ...russian } })).toEqual({ word: 'да' });
  await expect(loadJson(director, url('word'), { encoding: 'elvish' })).rejects.toThrow('encoding must be');
});

test('a frame is found among all the sheets of a manifest', async () => {
  const { director, url } = await withFiles();
  const sheet = { type: 'spriteSheet', url: url('sheet.plist') };
  const other = { type: 'spriteSheet', url: url('aseprite.json') };
  const assets = await loadAssets(director, { image: url('tiles.png'), other, sheet, same: sheet });
  expect(findFrame(assets, 'ten')).toBe(assets.sheet.frame('run10'));
  expect(() => findFrame(assets, 'run1')).toThrow('no frame named "run1". It has "run10", "run2"');
  const sharp = await loadSpriteSheet(director, url('sheet.plist'), { density: 2 });
  expect(() => findFrame({ ...assets, sharp }, 'cut')).toThrow('named "cut": "sheet", "same", "sharp"');
  expect(() => findFrame({ sheet }, 'cut')).toThrow('no sprite sheet');
});

test('in Node a texture from bytes is measured, and one with no canvas or video takes the given size', async () => {
  const { director } = await withFiles();
  const size = { width: 5, height: 3 };
  expect(await decodeTexture(director, asBytes(png(5, 3)), { density: 2 })).toMatchObject({ ...size, density: 2 });
  await expect(decodeTexture(director, asBytes('words'), { file: 'avatar' })).rejects.toThrow(/^avatar/);
  const texture = textureFromCanvas(director, null, { size });
  updateTexture(texture);
  expect([texture, await textureFromVideo(director, null, { size })]).toMatchObject([size, size]);
  expect(() => textureFromCanvas(director, null)).toThrow('size must be given when canvas is null');
  await expect(textureFromVideo(director, 'intro.mp4')).rejects.toThrow('video must be a video element or null');
  expect(() => updateTexture({})).toThrow('texture must be one from textureFromCanvas');
});
