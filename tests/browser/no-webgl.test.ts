import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser(['--disable-3d-apis']);

test('without WebGL2 the page says so, and startGame rejects', async () => {
  const page = await open({ width: 400, height: 300 });
  await expect(page.evaluate('start()')).rejects.toThrow('needs WebGL2');
  expect(await page.getByRole('alert').innerText()).toContain('needs WebGL2');
  expect(await page.locator('canvas').count()).toBe(0);
});

test.each(['Array.prototype.toSorted', 'CSS.registerProperty'])(
  'a browser without %s is told once that it is too old',
  async (feature) => {
    const page = await open({ width: 400, height: 300, before: (page) => page.addInitScript(`delete ${feature}`) });
    const starterPage = readFileSync('template/index.html', 'utf8').replace(/<script type="module".*/, '');
    for (const html of ['', starterPage]) {
      await page.setContent(`${html}<main></main>`);
      await expect(page.evaluate('start()')).rejects.toThrow('too old');
      expect(await page.getByRole('alert').innerText()).toContain('Safari 16.4');
      expect(await page.locator('canvas').count()).toBe(0);
    }
  },
);
