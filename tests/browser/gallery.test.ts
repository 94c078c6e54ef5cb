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
    expect(new Set(new Uint32Array(new Uint8Array((await photograph(page)).data).buffer)).size, id).toBeGreaterThan(
      200,
    );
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
