import { readdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

async function openExample(id) {
  const page = await open({ url: `${inject('gallery')}#${id}`, width: 1100, height: 600 });
  await page.waitForFunction('globalThis.director?.scene');
  return page;
}

const photograph = async (page) => PNG.sync.read(await page.locator('#stage').screenshot());

test('every example is listed, draws, and shows its source', async () => {
  const page = await openExample('');
  const ids = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  const files = readdirSync('examples/games').filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(ids.map((id) => `${id}.ts`).sort()).toEqual(files);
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
