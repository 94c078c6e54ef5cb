import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as cacao from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { replay, stateHash } from 'cacao2d/replay';
import { expect, onTestFinished, test } from 'vitest';
import { asBytes } from '../support/assets.js';
import { useBrowser } from '../support/browser.js';
import { ART, artGame } from '../support/resolution-art.js';

const open = useBrowser();

/** A page that serves the art. `missing` is the answer for a file that is not there. */
async function openWithArt(deviceScaleFactor, missing = { status: 404 }) {
  const [requests, warnings] = [[], []];
  const serve = (route) => {
    const name = route.request().url().split('/art/')[1];
    requests.push(name);
    return route.fulfill(name in ART ? { body: Buffer.from(asBytes(ART[name])) } : missing);
  };
  const before = (each) => {
    each.on('console', (message) => message.text().includes('Not all of') && warnings.push(message.text()));
    return each.route('**/art/**', serve);
  };
  const page = await open({ width: 64, height: 32, deviceScaleFactor, before });
  await page.evaluate(`(async () => {
    window.startArt = ${artGame};
    window.replays = await importReplay();
    window.director = await startGame({ designSize: { width: 64, height: 32 }, autoStart: false, seed: 1 });
  })()`);
  return { page, requests, warnings };
}

async function play(deviceScaleFactor, options, missing) {
  const { page, ...logs } = await openWithArt(deviceScaleFactor, missing);
  const result = await page.evaluate(async (options) => {
    const recorder = replays.record(director);
    await startArt(director, window, options);
    await director.advance(0.15);
    const { all, width } = draw();
    const boxes = Object.fromEntries(director.scene.children.map((node) => [node.name, node.worldBounds()]));
    return { all, width, boxes, hash: replays.stateHash(director), bytes: [...recorder.save()] };
  }, options);
  return { page, ...logs, ...result };
}

/** The colours in a node's box, in rows from the top. */
function pixelsOf({ all, width, boxes }, name) {
  const scale = width / 64;
  const { x, y, ...size } = boxes[name];
  return Array.from({ length: scale * size.height }, (_, row) => {
    const first = (scale * (y + size.height) - 1 - row) * width + scale * x;
    return all.slice(first, first + scale * size.width);
  });
}

const bluesOf = (shot, name) => new Set(pixelsOf(shot, name).flatMap((row) => row.map((color) => color.slice(4))));

test('2x art is sharper and otherwise the same, and its recording replays without it', async () => {
  const [low, high] = [await play(1), await play(2)];
  expect([high.hash, high.boxes]).toEqual([low.hash, low.boxes]);
  expect(low.requests.filter((name) => name.startsWith('2x'))).toEqual([]);
  // The sheet is an entry, and the animations need it too.
  expect(high.requests.filter((name) => name === '2x/sheet.json')).toHaveLength(1);

  // Each 1x pixel becomes four with the same red and green, whose blue alternates from column to column.
  const sharpened = (name) =>
    pixelsOf(low, name).flatMap((row) => {
      const doubled = row.flatMap((color) => ['ff', '80'].map((blue) => color.slice(0, 4) + blue));
      return [doubled, doubled];
    });
  for (const name of ['panel', 'frame plain', 'frame turned', 'lodger', 'map', 'spark'])
    expect(pixelsOf(high, name), name).toEqual(sharpened(name));
  const withoutBlue = (rows) => rows.map((row) => row.map((color) => color.slice(0, 4)));
  for (const name of ['frame trimmed', 'frame both', 'label', 'slices']) {
    expect(withoutBlue(pixelsOf(high, name)), name).toEqual(withoutBlue(sharpened(name)));
    expect([...bluesOf(high, name)], name).toEqual(expect.arrayContaining(['ff', '80']));
  }
  // An image with an odd size fills just the box that it has at 1x.
  expect(pixelsOf(high, 'odd')).toEqual(Array(6).fill(Array(10).fill('0000ff')));
  for (const name of ['alone', 'wrong', 'broken', 'frame alone']) {
    expect(withoutBlue(pixelsOf(high, name)), name).toEqual(withoutBlue(sharpened(name)));
    expect([...bluesOf(high, name)], name).toEqual(['00']);
  }
  expect(high.warnings.sort()).toEqual([
    expect.stringContaining('art/1x/broken.png is shown at resolution 2'),
    expect.stringContaining('the image has 16×16 pixels, and should have 4×4'),
  ]);
  expect(await high.page.evaluate('loseContext().then(() => draw().all)')).toEqual(high.all);

  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  mkdirSync(join(assetRoot, 'art/1x'), { recursive: true });
  for (const [name, data] of Object.entries(ART))
    if (name.startsWith('1x')) writeFileSync(join(assetRoot, 'art', name), data);
  const director = await startHeadless({ assetRoot });
  const { reason } = await replay(Uint8Array.from(high.bytes), director, (each) => artGame(each, cacao));
  expect([reason, stateHash(director)]).toEqual([null, high.hash]);

  // A recording from a 1x screen is shown with the art of the screen that replays it.
  const { page } = await openWithArt(2);
  const replayed = await page.evaluate(async (bytes) => {
    const { reason } = await replays.replay(Uint8Array.from(bytes), director, (each) => startArt(each, window));
    const hash = replays.stateHash(director);
    return [reason, hash, director.scene.findChild('panel').texture.sharper.width];
  }, low.bytes);
  expect(replayed).toEqual([null, low.hash, 12]);
});

test('a folder that a development server does not have gives way to the next lower one', async () => {
  const indexPage = { contentType: 'text/html', body: '<!doctype html>' };
  const shot = await play(2, { resolution: 3, moreFolders: { 3: 'art/3x', 4: 'art/4x' } }, indexPage);
  expect([...new Set(shot.requests.map((name) => name[0]))].sort()).toEqual(['1', '2', '3']);
  for (const name of ['panel', 'frame plain', 'map', 'spark'])
    expect([...bluesOf(shot, name)], name).toEqual(['ff', '80']);
  expect(shot.warnings).toHaveLength(2);
});

test('an abort stops the wait for sharper art, the next load tries again, and a third fetches nothing', async () => {
  const { page, requests } = await openWithArt(2);
  await page.route('**/2x/panel.png', () => page.evaluate('controller.abort(new Error("enough"))'), { times: 1 });
  const outcome = await page.evaluate(async () => {
    window.controller = new AbortController();
    const shares = [];
    const load = (more) =>
      loadAssets(director, { panel: 'art/1x/panel.png' }, { resolutionFolders: { 1: 'art/1x', 2: 'art/2x' }, ...more });
    const { message } = await load({ signal: controller.signal, onProgress: ({ share }) => shares.push(share) }).catch(
      (error) => error,
    );
    const [{ panel }] = [await load(), await load()];
    return [message, shares.some((share) => share > 0 && share < 0.5), panel.width, panel.sharper.width];
  });
  expect([outcome, requests]).toEqual([
    ['enough', true, 6, 12],
    ['1x/panel.png', '2x/panel.png'],
  ]);
});
