import { gzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { expect, inject, test } from 'vitest';
import { asBytes, base64, FONT_TEXT, particlesFile, png } from '../support/assets.js';
import { expectColor, useBrowser } from '../support/browser.js';
import { ccz, pvr3 } from '../support/images.js';

const open = useBrowser();

async function openWith(files) {
  const serve = (route) =>
    route.fulfill({ body: Buffer.from(asBytes(files[route.request().url().split('/files/')[1]])) });
  const page = await open({ before: (each) => each.route('**/files/**', serve) });
  await page.evaluate(() => start({ seed: 1 }));
  return page;
}

test('a greyscale font page draws as its channels say, also after a lost context', async () => {
  const LEVELS = [0, 64, 128, 255];
  const grey = PNG.sync.read(Buffer.from(png(4, 1, (x) => [LEVELS[x], LEVELS[x], LEVELS[x], 255])));
  const font = (outline, channels, image = 'grey.png') =>
    `info size=1 outline=${outline}\ncommon lineHeight=1 ${channels}\npage id=0 file="${image}"\n` +
    'char id=65 x=0 y=0 width=4 height=1 xoffset=0 yoffset=0 xadvance=4\n';
  // Red letters on blue.
  const [clear, opaque] = [
    ['0000ff', '4000bf', '80007f', 'ff0000'],
    ['000000', '400000', '800000', 'ff0000'],
  ];
  const cases = [
    [font(0, 'alphaChnl=0 redChnl=4 greenChnl=4 blueChnl=4'), clear],
    [font(0, 'alphaChnl=1 redChnl=0 greenChnl=0 blueChnl=0'), clear],
    [font(0, 'alphaChnl=2'), clear],
    [font(1, 'alphaChnl=2'), ['0000ff', '00007f', '010000', 'ff0000']],
    [font(0, 'alphaChnl=0 redChnl=3 greenChnl=3 blueChnl=3'), ['0000ff', '0000bf', '00007f', '000000']],
    [font(0, 'alphaChnl=0', 'grey.pvr.ccz'), clear],
    [font(0, 'alphaChnl=4'), opaque],
    [font(0, ''), opaque],
    [font(1, 'alphaChnl=2', 'alpha.png'), clear],
    [font(0, 'alphaChnl=0', 'painted.png'), opaque],
  ];
  const page = await openWith({
    'grey.png': PNG.sync.write(grey, { colorType: 0 }),
    'grey.pvr.ccz': ccz(pvr3('l\0\0\0\x08', 4, 1, LEVELS)),
    'alpha.png': png(4, 1, (x) => [255, 255, 255, LEVELS[x]]),
    'painted.png': png(4, 1, (x) => [LEVELS[x], 200, 0, 255]),
    ...cases.map(([text]) => text),
  });
  const rows = await page.evaluate(async (count) => {
    scene.addChild(new LayerColor({ color: 0x0000ff }));
    for (let y = 0; y < count; y++) {
      const font = await loadBitmapFont(director, `files/${y}`, { filter: 'nearest' });
      scene.addChild(new BitmapLabel({ font, text: 'A', color: 0xff0000, y, anchorX: 0, anchorY: 0 }));
    }
    const read = ({ at }) => Array.from({ length: count }, (_, y) => [0, 1, 2, 3].map((x) => at(x, y)));
    const before = read(draw());
    await loseContext();
    return [before, read(draw())];
  }, cases.length);
  for (const [y, [, colors]] of cases.entries())
    for (const [x, color] of colors.entries()) expectColor(rows[0][y][x], color);
  expect(rows[1]).toEqual(rows[0]);
});

test('a particle from a property list is square, whatever the shape of its image', async () => {
  const textureImageData = base64(gzipSync(png(8, 2, () => [255, 255, 255, 255])));
  const page = await openWith({ effect: particlesFile({ textureImageData, startParticleSize: 16 }) });
  const boxes = await page.evaluate(async () => {
    const effect = await loadParticles(director, 'files/effect');
    director.pause();
    const emitter = scene.addChild(new ParticleSystem({ ...effect, x: 32, y: 32, emitting: false }));
    emitter.burst(1);
    const square = draw().boxOf();
    emitter.squareParticles = false;
    return [square, draw().boxOf()];
  });
  expect(boxes).toEqual([
    [24, 24, 40, 40],
    [24, 30, 40, 34],
  ]);
});

test('each frame of a multipack shows its own image', async () => {
  const pack = (image) => ({ image, frames: [{ filename: image, frame: { x: 0, y: 0, w: 2, h: 2 } }] });
  const page = await openWith({
    sheet: JSON.stringify({ textures: [pack('red.png'), pack('green.png')] }),
    'red.png': png(2, 2, () => [255, 0, 0, 255]),
    'green.png': png(2, 2, () => [0, 255, 0, 255]),
  });
  const colors = await page.evaluate(async () => {
    const { frames } = await loadSpriteSheet(director, 'files/sheet');
    for (const [index, frame] of [...frames.values()].entries())
      scene.addChild(new Sprite({ frame, x: 1 + 2 * index, y: 1 }));
    const { at } = draw();
    return [at(0, 0), at(2, 0)];
  });
  expect(colors).toEqual(['ff0000', '00ff00']);
});

test('the asset viewer shows what a file has lost', async () => {
  const page = await open({ url: `${inject('gallery')}#viewer`, width: 1100, height: 600 });
  await page.waitForFunction('globalThis.director?.scene && director.frameCount > 5');
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const chooser = page.waitForEvent('filechooser');
  await page.mouse.click(x + (80 * width) / 960, y + (36 * width) / 960);
  const files = {
    'font.fnt': `page id=2 file="gone.png"\n${FONT_TEXT.replace('xadvance=6', '')}`,
    'tiles.png': png(16, 16),
    'other.png': png(16, 16),
  };
  const picked = Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) }));
  await (await chooser).setFiles(picked);
  await expect
    .poll(() => page.evaluate(() => director.scene.findChild('notice')?.text))
    .toMatch(/^Line 7: xadvance must be a number.*\nCould not load gone.png/);
});
