// Packs the drawings on shelves, and renders the sheet at each resolution with its list in TexturePacker's JSON.
import { launchBrowser } from '../find-browser.js';
import { CHARACTERS } from './characters.js';
import { ITEMS } from './items.js';
import { SCENERY } from './scenery.js';
import { WIDGETS } from './widgets.js';

const WIDTH = 1024;
const GAP = 2;

function pack() {
  let [x, y, bottom] = [0, 0, 0];
  const tallestFirst = [...CHARACTERS, ...SCENERY, ...ITEMS, ...WIDGETS].toSorted((a, b) => b.height - a.height);
  const pieces = tallestFirst.map((drawing) => {
    if (x + drawing.width > WIDTH) [x, y] = [0, bottom + GAP];
    const piece = { ...drawing, x, y };
    x += drawing.width + GAP;
    bottom = Math.max(bottom, y + drawing.height);
    return piece;
  });
  return { pieces, height: bottom };
}

/** @returns {Promise<Record<string, string | Uint8Array>>} */
export async function sheetFiles() {
  const { pieces, height } = pack();
  const inner = pieces.map(
    (piece) => `<svg x="${piece.x}" y="${piece.y}" width="${piece.width}" height="${piece.height}">${piece.svg}</svg>`,
  );
  const svg = `<svg width="${WIDTH}" height="${height}" stroke-linecap="round" stroke-linejoin="round">${inner.join('')}</svg>`;
  /** @type {Record<string, string | Uint8Array>} */
  const files = {};
  const browser = await launchBrowser();
  for (const scale of [1, 2]) {
    const page = await browser.newPage({ viewport: { width: WIDTH, height }, deviceScaleFactor: scale });
    await page.setContent(`<body style="margin:0">${svg}`);
    files[`${scale}x/sheet.png`] = await page.screenshot({ omitBackground: true });
    const frames = pieces.map(({ name, x, y, width, height, foot }) => {
      const frame = { x: scale * x, y: scale * y, w: scale * width, h: scale * height };
      const pivot = foot === undefined ? undefined : { x: 0.5, y: Number((1 - foot / height).toFixed(3)) };
      return `${JSON.stringify(name)}: ${JSON.stringify({ frame, pivot })}`;
    });
    files[`${scale}x/sheet.json`] = `{"meta": {"image": "sheet.png"}, "frames": {\n${frames.sort().join(',\n')}\n}}\n`;
  }
  await browser.close();
  return files;
}
