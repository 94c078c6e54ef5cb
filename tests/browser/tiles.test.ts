// Where Tiled draws things, checked in real pixels.
import { expect, test } from 'vitest';
import { asBytes, png } from '../support/assets.js';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const IMAGES = {
  'green.png': png(4, 4, () => [0, 255, 0, 255]),
  'wide.png': png(8, 4, () => [0, 255, 0, 255]),
  'red.png': png(4, 4, () => [255, 0, 0, 255]),
};
const FIT = 'fillmode="preserve-aspect-fit"';
const tileset = (more = '', image = 'green.png', width = 4) =>
  `<tileset firstgid="1" tilewidth="${width}" tileheight="4" ${more}><image source="${image}"/></tileset>`;
const layer = (cells) => `<layer><data encoding="csv">${cells}</data></layer>`;
const oneCell = (width, height) => `width="1" height="1" tilewidth="${width}" tileheight="${height}"`;

/** The box round the map's green pixels, from the bottom left of the screen. */
async function greenBox(head, body, size = {}) {
  const files = { ...IMAGES, m: `<map ${head}>${body}</map>` };
  const serve = (route) =>
    route.fulfill({ body: Buffer.from(asBytes(files[route.request().url().split('/files/')[1]])) });
  const page = await open({ ...size, before: (each) => each.route('**/files/**', serve) });
  return page.evaluate(async () => {
    await start();
    scene.addChild(new TileMap({ map: await loadTileMap(director, 'files/m', { filter: 'nearest' }) }));
    return draw().boxOf('00ff00');
  });
}

test.each([
  [
    'an image layer of an infinite isometric map starts as far left as the stated height says',
    'orientation="isometric" infinite="1" width="5" height="3" tilewidth="8" tileheight="4"',
    `${layer('<chunk x="0" y="0" width="8" height="8">'.concat(new Array(64).fill(0), '</chunk>'))}<imagelayer><image source="green.png"/></imagelayer>`,
    [20, 28, 24, 32],
  ],
  [
    'a fitted tile object is in the middle of its box',
    oneCell(32, 32),
    `${tileset(FIT)}<objectgroup><object gid="1" y="32" width="32" height="8"/></objectgroup>`,
    [12, 0, 20, 8],
  ],
  [
    'a fitted tile that is flipped diagonally is in the middle of the flipped cell',
    oneCell(16, 16),
    tileset(`${FIT} tilerendersize="grid"`, 'wide.png', 8) + layer(2 ** 29 + 1),
    [4, 0, 12, 16],
  ],
  [
    "an animation's frame fills the animated tile",
    oneCell(16, 16),
    `<tileset firstgid="1"><tile id="0"><image source="red.png"/><animation><frame tileid="1" duration="9000"/></animation></tile>
      <tile id="1"><image source="wide.png"/></tile></tileset>${layer(1)}`,
    [0, 0, 4, 4],
  ],
  [
    'a staggered cell of odd height loses its last pixel',
    `orientation="staggered" ${oneCell(8, 5)}`,
    tileset() + layer(1),
    [0, 1, 4, 5],
  ],
])('%s', async (_, head, body, box) => {
  expect(await greenBox(head, body)).toEqual(box);
});

test('a text that does not wrap runs out of both sides of its box when it is centred', async () => {
  const text = '<text halign="center" color="#00ff00" pixelsize="20" bold="1">HHH HHH</text>';
  const body = `<objectgroup><object x="90" y="10" width="20" height="30">${text}</object></objectgroup>`;
  const [left, bottom, right, top] = await greenBox(oneCell(200, 64), body, { width: 200 });
  expect(Math.abs((left + right) / 2 - 100)).toBeLessThan(2);
  expect([right - left > 70, top - bottom < 20]).toEqual([true, true]);
});
