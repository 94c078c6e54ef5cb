// Renders each drawing in examples/art to a PNG in examples/public. Run it after changing one.
// The drawings in a folder are rendered twice, into its folders 1x and 2x.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { launchBrowser } from './find-browser.js';

const browser = await launchBrowser();
const viewport = { width: 2048, height: 2048 };
const pages = await Promise.all([1, 2].map((deviceScaleFactor) => browser.newPage({ viewport, deviceScaleFactor })));

/**
 * @param {number} resolution
 * @param {string} drawing
 * @param {string} folder
 */
async function render(resolution, drawing, folder) {
  const page = pages[resolution - 1];
  await page.setContent(`<body style="margin:0">${readFileSync(`examples/art/${drawing}`, 'utf8')}`);
  const path = `examples/public/${folder}${basename(drawing, '.svg')}.png`;
  await page.locator('body > svg').screenshot({ path, omitBackground: true });
}

for (const name of readdirSync('examples/art')) {
  if (name.endsWith('.svg')) await render(1, name, '');
  else {
    for (const file of readdirSync(`examples/art/${name}`))
      for (const resolution of [1, 2]) await render(resolution, `${name}/${file}`, `${name}/${resolution}x/`);
  }
}
await browser.close();
