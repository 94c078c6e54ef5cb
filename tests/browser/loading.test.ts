import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as cacao from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { png as makePng } from '../support/assets.js';
import { expectColor, useBrowser } from '../support/browser.js';
import { ccz, dataUrl, ENCODED, pvr2, svg } from '../support/images.js';
import { replayRun } from '../support/replay.js';

const open = useBrowser();
const png = readFileSync('examples/public/ball.png');

async function startedPage() {
  const page = await open();
  await page.evaluate('start()');
  page.tryLoad = (url) =>
    page.evaluate((url) => loadTexture(director, url).then(({ width, height }) => `${width}×${height}`, String), url);
  return page;
}

test("a dev server's HTML page, a 404, a failed request and a damaged image are named, and a retry works", async () => {
  const page = await startedPage();
  expect(await page.tryLoad('a.png')).toMatch(/^FormatError: a.png: this is an HTML page/);
  const answers = [
    [(route) => route.fulfill({ status: 404 }), 'Could not load a.png: the server answered 404'],
    [(route) => route.abort(), 'Could not load a.png: the request failed'],
    [
      (route) => route.fulfill({ body: Buffer.from(png).fill(7, 16, 600).fill(png.subarray(29, 41), 29, 41) }),
      'a.png: the image is damaged',
    ],
    [(route) => route.fulfill({ body: png }), '192×192'],
  ];
  for (const [answer, outcome] of answers) {
    await page.route('**/a.png', answer);
    expect(await page.tryLoad('a.png')).toContain(outcome);
  }
});

/** Returns the address of a file on a server of its own. */
async function serve(answer) {
  const server = createServer(({ url }, response) =>
    answer(response.setHeader('Access-Control-Allow-Origin', '*'), url),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/a.png`;
}

test('a retry gets past a bad answer that the browser has cached', async () => {
  const bodies = ['<!doctype html>', png];
  const url = await serve((response) => response.setHeader('Cache-Control', 'max-age=600').end(bodies.shift()));
  const page = await startedPage();
  expect([await page.tryLoad(url), await page.tryLoad(url)]).toEqual([expect.stringContaining('HTML page'), '192×192']);
});

test('a slow download reports progress, and an abort closes it', async () => {
  let closed = false;
  const url = await serve((response) => {
    response.writeHead(200, { 'Content-Type': 'image/png', 'Content-Length': png.length }).write(png.subarray(0, 5000));
    response.on('close', () => {
      closed = true;
    });
  });
  const seen = await (await startedPage()).evaluate(async (url) => {
    const controller = new AbortController();
    let last;
    const onProgress = (progress) => {
      last = [progress.loaded, progress.total];
      if (progress.loaded === 5000) controller.abort();
    };
    return [
      await loadTexture(director, url, { signal: controller.signal, onProgress }).catch((error) => error.name),
      last,
    ];
  }, url);
  expect(seen).toEqual(['AbortError', [5000, png.length]]);
  await expect.poll(() => closed).toBe(true);
});

test('Node and the browser agree on the size of each kind of image, and on one that is cut short', async () => {
  const page = await startedPage();
  const encoded = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 30, height: 20 });
    canvas.getContext('2d').fillRect(2, 2, 9, 9);
    return ['png', 'jpeg', 'webp'].map((type) => canvas.toDataURL(`image/${type}`).split(',')[1]);
  });
  const [, jpeg] = encoded.map((text) => Buffer.from(text, 'base64'));
  const turnedByExif = Buffer.from(
    'ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  const cases = [
    ...encoded.map((text) => [Buffer.from(text, 'base64'), '30×20']),
    ...encoded.map((text) => [Buffer.from(text, 'base64').subarray(0, -9), 'cut short']),
    [Buffer.concat([turnedByExif, jpeg.subarray(2)]), '20×30'],
    [Buffer.concat([jpeg, Buffer.from('ffda0000', 'hex')]), '30×20'],
    [png.subarray(0, -4), '192×192'],
    ...['gif', 'bmp', 'avif', 'animatedPng'].map((name) => [ENCODED[name], '6×4']),
    ...['gif', 'bmp', 'avif', 'ico'].map((name) => [ENCODED[name].subarray(0, -14), 'cut short']),
    [ENCODED.animatedPng.subarray(0, -20), '6×4'],
    [Buffer.from(ENCODED.gif).fill(0, 6, 10), '6×4'],
    [ENCODED.turnedPng, '4×6'],
    [ENCODED.turnedAvif, '4×6'],
    [ENCODED.ico, '8×8'],
    [Buffer.concat([makePng(9, 9).subarray(0, 33), makePng(9, 2).subarray(33)]), 'damaged'],
    [ccz(pvr2(0x16, 3, 2, new Uint8Array(6))), '3×2'],
    [ccz(pvr2(0x16, 3, 2, new Uint8Array(6))).subarray(0, -2), 'damaged'],
    [svg('width="0.5in" height="7.6"'), '48×8'],
    [svg('width="100%" viewBox="0,0 24 12"'), '24×12'],
    [gzipSync(svg('height="6" viewBox="0 0 24 12"')), '12×6'],
    [Buffer.from(`\ufeff${svg('')}`, 'utf16le'), '300×150'],
    [Buffer.from(`<?xml version="1.0" encoding="iso-8859-1"?>${svg('id="é"')}`, 'latin1'), '300×150'],
    ['<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" width="5" height="4"/>', '5×4'],
    [svg('', '<g>'), 'not well-formed'],
    ['<svg/>', 'lacks xmlns'],
    ['words', 'not a PNG'],
  ];
  const headless = await startHeadless();
  for (const [bytes, outcome] of cases) {
    const url = dataUrl(bytes);
    expect(await page.tryLoad(url)).toContain(outcome);
    expect(await cacao.loadTexture(headless, url).then(({ width, height }) => `${width}×${height}`, String)).toContain(
      outcome,
    );
  }
});

test("an image over the device's limit is refused when it loads", async () => {
  const wide = PNG.sync.write(new PNG({ width: 16385, height: 1 }));
  expect(await (await startedPage()).tryLoad(`data:;base64,${wide.toString('base64')}`)).toContain(
    "16385×1 pixels, over this device's limit",
  );
});

test('an SVG and a PVR show their pixels, upright and with their alpha', async () => {
  const shapes = '<rect width="2" height="1" fill="#f00"/><rect y="1" width="2" height="1" fill="#00f" opacity="0.5"/>';
  const rows = [0xf00f, 0x00f8].flatMap((pixel) => new Array(32).fill([pixel & 255, pixel >> 8]).flat());
  const page = await startedPage();
  for (const bytes of [svg('width="8" viewBox="0 0 2 2"', shapes), gzipSync(pvr2(0x10, 8, 8, rows))]) {
    const [top, bottom] = await page.evaluate(async (url) => {
      scene.removeAllChildren();
      scene.addChild(new Sprite({ texture: await loadTexture(director, url), anchorX: 0, anchorY: 0 }));
      return [draw().at(4, 6), draw().at(4, 1)];
    }, dataUrl(bytes));
    expect(top).toBe('ff0000');
    expectColor(bottom, '000084', 5);
  }
});

const sheetNaming = (image) =>
  JSON.stringify({ frames: { dot: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image } });

test('hung files, dependent ones too, are asked for again when a retry follows an abort at once', async () => {
  const requests = [];
  const address = await serve((response, url) => {
    requests.push(url);
    if (url === '/sheet.json') response.end(sheetNaming('b.png'));
    else if (requests.indexOf(url) < requests.length - 1) response.end(png);
  });
  const page = await startedPage();
  const loading = page.evaluate((address) => {
    const load = (signal) =>
      Promise.all([
        loadTexture(director, address, { signal }),
        loadSpriteSheet(director, address.replace('a.png', 'sheet.json'), { signal }),
      ]);
    window.controller = new AbortController();
    return load(controller.signal)
      .catch(() => load())
      .then(([texture, sheet]) => [texture.width, sheet.texture.width]);
  }, address);
  await expect.poll(() => requests.length).toBe(3);
  await page.evaluate(() => controller.abort());
  expect(await loading).toEqual([192, 192]);
});

test('the loading scene shows a failure while another file hangs, and its retry asks for both again', async () => {
  let isWell = false;
  const requests = [];
  const address = await serve((response, url) => {
    requests.push(url);
    if (isWell) response.end(png);
    else if (url === '/a.png') response.writeHead(503).end();
  });
  const page = await startedPage();
  await page.evaluate((address) => {
    window.loading = new LoadingScene(director, { a: address, b: address.replace('a.png', 'b.png') });
    director.replaceScene(loading);
  }, address);
  const problem = () =>
    page.evaluate(() => draw() && loading.children[0].children.find(({ name }) => name === 'problem')?.text);
  await expect.poll(problem).toContain('503');
  await expect.poll(() => requests.length).toBe(2);
  isWell = true;
  await page.keyboard.press('Enter');
  await expect.poll(problem).toBe(undefined);
  expect(await page.evaluate(async () => Object.keys(await loading.assets))).toEqual(['a', 'b']);
});

test('dependent files follow a redirect and keep a query, and that replays in Node', async () => {
  const files = {
    'v3/sheet.json': sheetNaming('a.png'),
    'v3/a.png': png,
    'far/sheet.json': sheetNaming('a.png?v=7'),
    'far/a.png': png,
  };
  const requests = [];
  const address = await serve((response, url) => {
    requests.push(url);
    const path = url.slice(1).replace(/\?.*/, '');
    if (path === 'latest/sheet.json') response.writeHead(302, { location: '/v3/sheet.json?v=2' }).end();
    else if (url === '/far/sheet.json') response.writeHead(302, { location: elsewhere }).end();
    else response.end(files[path] ?? '');
  });
  const elsewhere = (
    await serve(
      (response, url) => requests.push(url) && response.end(files[url.replace(/\?.*/, '').replace('/store', 'far')]),
    )
  ).replace('a.png', 'store/sheet.json');
  const page = await open();
  const bytes = await page.evaluate(async (address) => {
    document.head.append(Object.assign(document.createElement('base'), { href: address }));
    const director = await startGame({ autoStart: false });
    const recorder = (await importReplay()).record(director);
    const scene = new Scene();
    director.runScene(scene);
    for (const url of ['latest/sheet.json', 'far/sheet.json']) {
      scene.addChild(new Sprite({ texture: (await loadSpriteSheet(director, url)).texture }));
    }
    await director.advance(1);
    return [...recorder.save()];
  }, address);
  expect(requests.filter((url) => url.includes('.png'))).toEqual(['/v3/a.png?v=2', '/store/a.png?v=7']);

  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  for (const folder of ['v3', 'far']) mkdirSync(join(assetRoot, folder));
  // The second image is one that Node cannot decode, as if only the recording's browser could.
  for (const [path, content] of Object.entries({ ...files, 'far/a.png': Buffer.alloc(png.length, 7) }))
    writeFileSync(join(assetRoot, path), content);
  const game = async (director) => {
    const scene = new cacao.Scene();
    director.runScene(scene);
    for (const url of ['latest/sheet.json', 'far/sheet.json']) {
      scene.addChild(new cacao.Sprite({ texture: (await cacao.loadSpriteSheet(director, url)).texture }));
    }
  };
  const { director, reason } = await replayRun(Uint8Array.from(bytes), game, { assetRoot });
  expect([reason, director.scene.children.map(({ width }) => width)]).toEqual([null, [192, 192]]);
});
