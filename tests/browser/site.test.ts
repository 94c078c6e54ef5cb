// The built site is served from a sub-path, so every address here has to be relative.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const PHONE = { width: 360, height: 700, hasTouch: true, isMobile: true };
const manual = (page, site = 'gallery') => `${inject(site)}manual/${page}.html`;

test('every link of the manual and the reference leads to a file of the site', () => {
  const folder = inject('galleryFolder');
  const pages = readdirSync(folder, { recursive: true }).filter((file) => /^(manual|reference).*\.html$/.test(file));
  const targets = new Set(
    pages.flatMap((page) =>
      [...readFileSync(join(folder, page), 'utf8').matchAll(/<[^>]* (?:href|src)="(?!https?:)([^"#]+)/g)].map(
        ([, link]) => (link.startsWith('/') ? link : join(folder, dirname(page), link)),
      ),
    ),
  );
  expect(pages.length).toBeGreaterThan(600);
  expect([...targets].filter((target) => !target.startsWith(folder) || !existsSync(target))).toEqual([]);
});

test('a reader goes from an example to its topic, to a class with its inherited members, and back', async () => {
  const page = await open({ url: `${inject('gallery')}#particles`, width: 1100, height: 600 });
  await page.locator('#topics').getByRole('link', { name: 'Particles' }).click();
  await page.locator('main a.api', { hasText: 'ParticleSystem' }).first().click();
  await page.waitForURL('**/reference/classes/cacao2d.ParticleSystem.html');
  expect([await page.locator('#burst').count(), await page.locator('#addchild').count()]).toEqual([1, 1]);
  expect(await page.content()).not.toContain('$state');
  await page.locator('header').getByRole('link', { name: 'Manual' }).click();
  await page.locator('#table-of-contents').getByRole('link', { name: 'Particles' }).click();
  await page.locator('main a[href$="#particles"]').first().click();
  await page.waitForFunction('globalThis.director?.scene');
  expect(await page.innerText('h1')).toBe('Particles');
});

test('the search works by keys alone, finds sections and members, and shows the query as text', async () => {
  const page = await open({ url: manual('index'), width: 1100, height: 600 });
  const titles = () =>
    page.locator('#search-results a').evaluateAll((links) => links.map((link) => link.firstChild.data));
  await page.keyboard.press('/');
  await page.keyboard.type('<img src=zzqq>');
  await expect.poll(() => page.innerText('[role=status]')).toContain('“<img src=zzqq>”');
  await page.keyboard.press('Escape');
  await page.keyboard.type('removeFromParent');
  await expect.poll(titles).toContain('Node2D.removeFromParent');
  await page.keyboard.press('Escape');
  await page.keyboard.type('one-way platfrms');
  await expect.poll(async () => (await titles())[0]).toBe('Physics › One-way platforms');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL('**/physics.html#one-way-platforms');
});

test.each(['gallery', 'devGallery'])('a sample runs in its page (%s)', async (site) => {
  // The built site's reference is checked above, and TypeDoc takes long.
  const before = (page) => page.route('**/names.json', (route) => route.fulfill({ json: {} }));
  const page = await open({ url: manual('display', site), width: 700, height: 600, before });
  await page.getByRole('button', { name: 'Run' }).first().click();
  const canvas = page.frameLocator('iframe').locator('canvas');
  const colors = async () =>
    new Set(new Uint32Array(new Uint8Array(PNG.sync.read(await canvas.screenshot()).data).buffer)).size;
  await expect.poll(colors).toBeGreaterThan(100);
  await page.getByRole('button', { name: 'Stop' }).click();
  expect(await page.locator('iframe').count()).toBe(0);
});

test('on a phone no page is wider than the screen, and the contents open', async () => {
  const page = await open({ url: manual('index'), ...PHONE });
  for (const file of readdirSync(join(inject('galleryFolder'), 'manual')).filter((name) => name.endsWith('.html'))) {
    await page.goto(manual(file.replace('.html', '')));
    expect(await page.evaluate('document.documentElement.scrollWidth'), file).toBe(PHONE.width);
  }
  await page.getByRole('button', { name: 'Contents' }).tap();
  await page.locator('#table-of-contents').getByRole('link', { name: 'Recipes' }).tap();
  await page.waitForURL('**/recipes.html');
});
