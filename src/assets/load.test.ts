import { copyFileSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Director, FormatError, loadBytes, loadFont, loadTexture, releaseAsset } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';

const BALL = 'examples/public/ball.png';
const png = readFileSync(BALL);
let folder;
let director;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  copyFileSync(BALL, join(folder, 'ball.png'));
  director = await startHeadless({ assetRoot: folder });
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a texture is loaded once, with no step, until it is released', async () => {
  const [first, second] = await Promise.all([loadTexture(director, 'ball.png'), loadTexture(director, 'ball.png')]);
  expect([first.width, first.height, first === second]).toEqual([192, 192, true]);
  expect((await loadTexture(director, 'ball.png', { filter: 'nearest' })).filter).toBe('nearest');
  expect(await loadTexture(director, 'ball.png')).toBe(first);
  expect([releaseAsset(director, 'ball.png'), releaseAsset(director, 'ball.png')]).toEqual([true, false]);
  expect(await loadTexture(director, 'ball.png')).not.toBe(first);
});

test('progress ends at the full size, also for a cached file', async () => {
  const reports = [];
  for (const _ of [1, 2]) await loadTexture(director, 'ball.png', { onProgress: (report) => reports.push(report) });
  expect(reports).toEqual(new Array(2).fill({ url: 'ball.png', loaded: png.length, total: png.length }));
});

test('URLs are read as a web server would read them', async () => {
  copyFileSync(BALL, join(folder, '球 100%.png'));
  const urls = [
    '/ball.png',
    '../ball.png',
    './ball.png?v=2#x',
    '球 100%.png',
    encodeURI('球 100%.png'),
    pathToFileURL(BALL).href,
    `data:image/png;base64,${png.toString('base64')}`,
  ];
  for (const url of urls) expect((await loadTexture(director, url)).width).toBe(192);
  const rootedByUrl = await startHeadless({ assetRoot: pathToFileURL(folder) });
  expect(await loadBytes(rootedByUrl, 'ball.png')).toEqual(new Uint8Array(png));
  await expect(loadBytes(director, 'https://example.invalid/a')).rejects.toThrow('reads only from disk');
});

test.each([
  ['is empty', ''],
  ['is an HTML page', '\ufeff\n<!DOCTYPE html><title>App</title>'],
  ['Git LFS', 'version https://git-lfs.github.com/spec/v1'],
  ['not a PNG', 'plain words'],
  ['cut short', png.subarray(0, png.length - 13)],
  ['checksum', Buffer.from(png).fill(7, 500, 510)],
])('a file that fails with "%s" is named, and a retry works', async (cause, content) => {
  writeFileSync(join(folder, 'bad.png'), content);
  const error = await loadTexture(director, 'bad.png').catch((caught) => caught);
  expect(error).toBeInstanceOf(FormatError);
  expect([error.file, error.message]).toEqual(['bad.png', expect.stringMatching(new RegExp(`^bad.png.*${cause}`))]);
  copyFileSync(BALL, join(folder, 'bad.png'));
  expect((await loadTexture(director, 'bad.png')).width).toBe(192);
});

test('a missing, oversized or unreachable file is named with the cause', async () => {
  await expect(loadTexture(director, 'gone.png')).rejects.toThrow('Could not load gone.png: there is no such file');
  truncateSync(join(folder, 'ball.png'), 128 * 1024 * 1024 + 1);
  await expect(loadTexture(director, 'ball.png')).rejects.toThrow('limit of 128 MiB');
  await expect(loadTexture(new Director(), 'a.png')).rejects.toThrow('startGame or startHeadless');
  await expect(loadTexture('a.png')).rejects.toThrow('director must be a Director, but is "a.png"');
  await expect(loadFont(director, pathToFileURL(BALL).href, { fontFamily: 'A' })).rejects.toThrow('not a TTF');
});

test('any bytes after an image signature give a size or a FormatError', async () => {
  const heads = ['\x89PNG\r\n\x1a\n', '\xff\xd8\xff', 'GIF89a', 'RIFF\0\0\0\0WEBP', '\0\0\0\x10ftypavif', 'BM'];
  const holds = async (head, tail) => {
    const bytes = Buffer.concat([Buffer.from(head, 'latin1'), tail, Buffer.from([0xff, 0xd9])]);
    const outcome = await loadTexture(director, `data:;base64,${bytes.toString('base64')}`).catch((error) => error);
    expect(outcome instanceof FormatError || outcome.width >= 1).toBe(true);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...heads), fc.uint8Array({ maxLength: 80, size: 'max' }), holds), {
    seed: 1,
    numRuns: 1000,
  });
});

test('an abort rejects only its own caller', async () => {
  const controller = new AbortController();
  const aborted = loadTexture(director, 'ball.png', { signal: controller.signal });
  const patient = loadTexture(director, 'ball.png');
  controller.abort();
  await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  expect((await patient).width).toBe(192);
  await expect(loadTexture(director, 'ball.png', { signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('the end of the director stops its loads', async () => {
  const loading = loadTexture(director, 'ball.png');
  director.end();
  await expect(loading).rejects.toMatchObject({
    name: 'AbortError',
    message: 'Stopped loading ball.png: the director ended',
  });
});
