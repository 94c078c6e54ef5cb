import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { customLoader, LoadingScene, loadAssets, loadSpriteSheet, loadText, loadTileMap, mountFiles } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asBytes, withFiles } from '../../tests/support/assets.js';
import { urlBeside } from './dependent-url.js';

/** Its file holds the path of a text. */
const loadPointer = customLoader({ decode: (bytes, { load }) => load(loadText, new TextDecoder().decode(bytes)) });
const never = () => new Promise(() => {});

describe('a path in a file', () => {
  test('never leads to another origin or scheme, however it is spelt', () => {
    const parts = [
      '..',
      '.',
      '/',
      '//',
      '\\',
      'http:',
      'file:',
      'files:',
      ':',
      'other.example',
      '@',
      ' ',
      '\t',
      '\n',
      '\0',
      '%2e',
      '%2f',
      '?',
      '#',
      'a.png',
    ];
    const holders = [
      'a.json',
      'b/a.json?v=1',
      '/a.json',
      './a.json',
      '../a.json',
      'https://cdn.example/b/a.json',
      'https://cdn.example',
      '//cdn.example/a.json',
      'files://0/a.json',
      'data:,a',
    ];
    const siteOf = (url) => new URL(url, 'https://game.example/play/').href.match(/^\w+:\/*[^/?]*/)[0];
    const holds = (holder, steps) =>
      expect(siteOf(urlBeside(holder, steps.join('')))).toBe(siteOf(holder.startsWith('data:') ? '' : holder));
    const path = fc.array(fc.constantFrom(...parts, '../', './'), { maxLength: 7 });
    fc.assert(
      fc.property(fc.constantFrom(...holders), path, (...values) => void holds(...values)),
      { seed: 1, numRuns: 5000 },
    );
  });

  test('never leads out of assetRoot, also from a file: URL', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const write = (path, text) => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
      return pathToFileURL(join(folder, path)).href;
    };
    const outside = write('outside.txt', 'outside');
    for (const name of ['root/inside.txt', 'root-2/beside.txt']) write(name, 'found');
    const follow = async (url) => loadPointer(await startHeadless({ assetRoot: join(folder, 'root') }), url);
    for (const path of [
      `../${outside}`,
      `./../${outside}`,
      '../../outside.txt',
      '..\\..\\outside.txt',
      '../../root-2/beside.txt',
    ]) {
      const fileUrl = write('root/levels/pointer', path);
      await expect(follow('levels/pointer')).rejects.toThrow('no such file');
      await expect(follow(fileUrl)).rejects.toThrow(/no such file|outside assetRoot/);
    }
    const size = 'width="1" height="1" tilewidth="1" tileheight="1"';
    write(
      'root/map.tmx',
      `<map ${size}><tileset firstgid="1" ${size}><image source="../${outside}.png"/></tileset></map>`,
    );
    await expect(loadTileMap(await startHeadless({ assetRoot: join(folder, 'root') }), 'map.tmx')).rejects.toThrow(
      'no such file',
    );
    expect(await follow(write('root/levels/pointer', '../inside.txt'))).toBe('found');
    expect(await follow(write('root-2/pointer', 'beside.txt'))).toBe('found');
    await expect(follow(write('root-2/pointer', '../outside.txt'))).rejects.toThrow('outside assetRoot');
  });
});

test.each([
  [['hd/sheet', 'sd/a'], ['hd/a'], /sd\/a has that name, but is in another folder/],
  [['hd/sheet', 'a'], ['hd/a'], /another folder/],
  [['hd/sheet', 'ui/a'], ['hd/ui/a'], /another folder/],
  [['sheet', 'sd/a'], ['a'], /another folder/],
  [['a', 'a'], ['a'], /several/],
  [['sheet', 'a'], ['hd/a', 'sd/a'], /already stands for hd\/a/],
  [['sheet', 'a'], ['art/a', '../art/A'], /^1$/],
  [['map', 'tiles/a'], ['../art/tiles/a'], /^1$/],
  [['a', 'A'], ['A'], /^1$/],
  [['other', 'a\t#?%41'], ['a\t#?%41'], /^1$/],
])('among the mounted files %j, reading %j gives %s', async (names, paths, outcome) => {
  const director = await startHeadless();
  const { urlOf } = mountFiles(
    director,
    names.map((name, index) => ({ name, bytes: asBytes(`${index}`) })),
  );
  let last;
  for (const path of paths) last = await loadText(director, urlOf(path)).catch(({ message }) => message);
  expect(last).toMatch(outcome);
});

test('every load rejects alike when the game ends, or has ended', async () => {
  const { director, url } = await withFiles();
  const manifest = { image: url('tiles.png'), missing: url('absent.png'), never };
  const start = () => [
    loadSpriteSheet(director, url('sheet.plist')),
    customLoader({ decode: never })(director, url('tiles.png')),
    loadAssets(director, manifest),
    new LoadingScene(director, manifest).assets,
  ];
  const before = start();
  director.end();
  for (const { reason } of await Promise.allSettled([...before, ...start()])) {
    expect([reason.name, reason.message]).toEqual([
      'AbortError',
      expect.stringMatching(/^Stopped loading .*: the director ended$/),
    ]);
  }
});

test('an entry that never ends holds up neither an abort nor the failure of a loading scene', async () => {
  const { director, url } = await withFiles();
  const controller = new AbortController();
  const loading = loadAssets(director, { never }, { signal: controller.signal });
  controller.abort('enough');
  await expect(loading).rejects.toBe('enough');
  const { assets } = new LoadingScene(director, { never, a: url('a.png'), b: url('b.fnt') });
  await expect(assets).rejects.toThrow(/2 assets failed.*a.png.*b.fnt/s);
});
