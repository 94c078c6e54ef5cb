import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

async function openExample(id, deviceScaleFactor = 1) {
  const page = await open({ url: `${inject('gallery')}#${id}`, width: 1100, height: 600, deviceScaleFactor });
  await page.waitForFunction('globalThis.director?.scene');
  return page;
}

const photograph = async (page) => PNG.sync.read(await page.locator('#stage').screenshot());

test('every example is listed, draws, and shows its source', async () => {
  const page = await openExample('', 0.4);
  const ids = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  const files = readdirSync('examples/games').filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(ids.map((id) => `${id}.ts`).sort()).toEqual(files);
  // An element with an example's id would be scrolled to.
  expect(await page.evaluate((ids) => ids.filter((id) => document.getElementById(id)), ids)).toEqual([]);
  for (const id of ids) {
    await page.evaluate('void (globalThis.previous = director)');
    await page.click(`nav a[href="#${id}"]`);
    await page.waitForFunction('director !== previous && director.scene && director.frameCount > 3');
    expect(await page.locator('code').innerText()).toContain('export default async function');
    // Some open with a plain loading scene.
    const colors = async () => new Set(new Uint32Array(new Uint8Array((await photograph(page)).data).buffer)).size;
    await expect.poll(colors, { message: id, timeout: 20_000 }).toBeGreaterThan(200);
    expect([await page.locator('canvas').count(), await page.locator('#error').isVisible()]).toEqual([1, false]);
  }
});

test('Tilt ball plays with real keys', async () => {
  const page = await openExample('tilt-ball');
  const position = () => page.evaluate(() => [director.scene.findChild('ball').x, director.scene.findChild('ball').y]);
  const isOrangeAt = async (x, y) => {
    const { data, width, height } = await photograph(page);
    const pixel = 4 * (Math.round((1 - y / 640) * height) * width + Math.round((x / 960) * width));
    return data[pixel] > 200 && data[pixel + 2] < 150;
  };
  expect([await position(), await isOrangeAt(480, 320), await isOrangeAt(912, 48)]).toEqual([[480, 320], true, false]);

  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.down(key);
  await expect.poll(position).toEqual([912, 48]);
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.up(key);
  await expect.poll(() => page.evaluate('director.input.tilt')).toEqual({ x: 0, y: 0, z: 0 });
  expect([await isOrangeAt(480, 320), await isOrangeAt(912, 48)]).toEqual([false, true]);

  await page.keyboard.down('ArrowLeft');
  await expect.poll(position).toEqual([48, 48]);
});

test.each([true, false])(
  'on a short screen the stage is whole, and full screen works (with the API: %s)',
  async (hasApi) => {
    const before = (each) => hasApi || each.addInitScript('delete Element.prototype.requestFullscreen');
    const page = await open({ url: `${inject('devGallery')}#tilt-ball`, width: 844, height: 390, before });
    await page.waitForFunction('globalThis.director?.scene');
    const box = async () =>
      Object.values(await page.locator('#stage').boundingBox()).map((side) => Math.round(side) + 0);
    expect((await box()).slice(1)).toEqual([0, 585, 390]);
    await page.click('#full-screen');
    await expect.poll(box).toEqual([0, 0, 844, 390]);
    const { data, width } = await photograph(page);
    expect([...data.subarray(4 * (200 * width + 60), 4 * (200 * width + 60) + 3)]).toEqual([0, 0, 0]);
    await page.evaluate('void director.scene.on("windowBlur", () => { globalThis.blurred = true; })');
    await (hasApi ? page.evaluate('document.exitFullscreen()') : page.click('#leave-full-screen'));
    await page.waitForFunction('globalThis.blurred');
    expect((await box()).slice(2)).toEqual([585, 390]);
  },
);

const PHONE = { width: 390, height: 720, hasTouch: true, isMobile: true };

test('on a phone every shape of stage is whole and large, also after turning', async () => {
  const page = await open({ url: `${inject('gallery')}#tilt-ball`, ...PHONE, deviceScaleFactor: 0.4 });
  for (const id of ['tilt-ball', 'last-lantern', 'wallpaper']) {
    await page.evaluate(`location.hash = '${id}'`);
    await page.waitForFunction(`document.querySelector('#file').value.endsWith('${id}.ts') && director.scene`);
    for (const [width, height] of [
      [844, 390],
      [667, 375],
      [390, 720],
    ]) {
      await page.evaluate('scrollTo(0, 100)');
      await page.setViewportSize({ width: height, height: width });
      await page.evaluate('new Promise(requestAnimationFrame)');
      await page.setViewportSize({ width, height });
      const fit = async () => {
        const box = await page.locator('canvas').boundingBox();
        const isWhole = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
        return { id, width, isWhole, isLarge: Math.max(box.width / width, box.height / height) > 0.75 };
      };
      await expect.poll(fit).toEqual({ id, width, isWhole: true, isLarge: true });
    }
  }
  await page.setViewportSize({ width: 844, height: 390 });
  await page.click('#full-screen');
  await expect.poll(async () => (await page.locator('canvas').boundingBox()).width).toBe(844);
  expect((await page.locator('.icon').first().boundingBox()).width).toBeLessThan(60);
});

test('the source is whole, and keys go to it or to the game as the player means them', async () => {
  const page = await openExample('tilt-ball');
  for (const width of [1366, 1280]) {
    await page.setViewportSize({ width, height: 600 });
    expect(await page.locator('#source').evaluate((source) => source.scrollWidth - source.clientWidth)).toBe(0);
  }
  expect(readFileSync('examples/games/tilt-ball.ts', 'utf8').split(/;\n\n(.*)/s)[1]).toBe(
    await page.locator('code').textContent(),
  );
  await page.evaluate(() => {
    window.heard = [];
    director.scene.on('keyDown', ({ code }) => heard.push(code));
  });
  await page.click('#source');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate('document.querySelector("#source").scrollTop')).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowUp');
  await page.click('#source');
  await page.click('canvas');
  await page.keyboard.press('ArrowLeft');
  for (const closer of [page.locator('#inspect'), page.getByRole('button', { name: 'Close the inspector' })]) {
    await page.click('#inspect');
    await page.getByRole('tree').click();
    await closer.click();
    await page.keyboard.press('Space');
  }
  await expect.poll(() => page.evaluate('heard')).toEqual(['ArrowUp', 'ArrowLeft', 'Space', 'Space']);
  expect(await page.getAttribute('#inspect', 'aria-pressed')).toBe('false');
});

test.each([
  ['script', '**/vertex-sprite-*.js', 'Failed to fetch'],
  ['picture', '**/chocolate.png', 'chocolate.png'],
])('an example whose %s does not come says so in its place, and can be tried again', async (_, url, cause) => {
  const page = await openExample('tilt-ball');
  await page.route(url, (route) => route.abort());
  await page.click('nav a[href="#vertex-sprite"]');
  const text = await page.locator('#stage [role=alert]').innerText();
  expect(text).toMatch(new RegExp(`^VertexSprite could not be loaded.*${cause}`, 's'));
  expect([await page.innerText('h1'), await page.evaluate('director.ended')]).toEqual(['VertexSprite', true]);
  await page.unroute(url);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.waitForFunction('globalThis.director?.ended === false && director.scene');
});

test('only Live links to a page of its own', async () => {
  const page = await openExample('tilt-ball');
  expect(await page.isVisible('#own-page')).toBe(false);
  await page.click('nav a[href="#live"]');
  expect(await page.getByRole('link', { name: 'Open app' }).evaluate(({ href }) => href)).toBe(
    `${inject('gallery')}live/`,
  );
});
