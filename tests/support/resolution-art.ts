// A little art of every kind at 1x and 2x. A picture's colour at a place is the same in both, except for its blue: that is 0
// at 1x, and at 2x is 255 and 128 in alternate columns. So a pixel tells which folder it came from, and whether it is sharp.
import { base64, particlesFile, plist, png, smallMap } from './assets.js';

const CLEAR = [0, 0, 0, 0];

/** `x` and `y` count from the top left of the untrimmed picture, in pixels of that resolution. */
export const colorOf = (resolution) => (x, y) => [
  30 * Math.floor(x / resolution),
  30 * Math.floor(y / resolution),
  resolution === 1 ? 0 : 255 - 127 * (x % 2),
  255,
];

/** Each part is a rectangle of a picture, stored at `x` and `y`. `left` and `top` are what trimming took off. */
function packed(resolution, side, parts) {
  return png(side, side, (x, y) => {
    for (const { left = 0, top = 0, width, height, rotated, ...at } of parts) {
      const [across, down] = rotated ? [y - at.y, height - 1 - (x - at.x)] : [x - at.x, y - at.y];
      if (across >= 0 && across < width && down >= 0 && down < height)
        return colorOf(resolution)(left + across, top + down);
    }
    return CLEAR;
  });
}

/** The frame `lodger` is in a sheet of its own, on the same image. */
function sheet(resolution, parts) {
  const frames = Object.entries(parts).map(([name, { x, y, width, height, left = 0, top = 0, rotated = false }]) => [
    name,
    {
      frame: { x, y, w: width, h: height },
      rotated,
      trimmed: true,
      spriteSourceSize: { x: left, y: top, w: width, h: height },
      sourceSize: { w: 6 * resolution, h: 4 * resolution },
    },
  ]);
  const { lodger, ...others } = Object.fromEntries(frames);
  const meta = { image: 'sheet.png' };
  return {
    [`${resolution}x/sheet.json`]: JSON.stringify({ frames: others, meta }),
    [`${resolution}x/lodger.json`]: JSON.stringify({ frames: { lodger }, meta }),
    [`${resolution}x/sheet.png`]: packed(resolution, 24 * resolution, Object.values(parts)),
  };
}

/** The 2x font's advance is not twice that of the 1x font, as with real fonts. */
const font = (resolution, x, xAdvance) => ({
  [`${resolution}x/font.fnt`]:
    `info size=${4 * resolution}\ncommon lineHeight=${4 * resolution} base=${3 * resolution}\npage id=0 file="font.png"\n` +
    `char id=65 x=${x} y=0 width=${3 * resolution} height=${4 * resolution} xoffset=0 yoffset=0 xadvance=${xAdvance}\n`,
  [`${resolution}x/font.png`]: packed(resolution, 16, [{ x, y: 0, width: 3 * resolution, height: 4 * resolution }]),
});

const images = (name, width, height) => ({
  [`1x/${name}.png`]: png(width, height, colorOf(1)),
  [`2x/${name}.png`]: png(2 * width, 2 * height, colorOf(2)),
});

export const ART = {
  ...images('panel', 6, 6),
  ...images('tiles', 8, 4),
  ...images('odd', 5, 3),
  '2x/odd.png': png(9, 7, () => [0, 0, 255, 255]),
  '1x/alone.png': png(2, 2, colorOf(1)),
  '1x/wrong.png': png(2, 2, colorOf(1)),
  '2x/wrong.png': png(16, 16, colorOf(2)),
  '1x/broken.png': png(2, 2, colorOf(1)),
  '2x/broken.png': 'not an image',
  ...sheet(1, {
    plain: { x: 1, y: 1, width: 6, height: 4 },
    turned: { x: 7, y: 1, width: 6, height: 4, rotated: true },
    trimmed: { x: 11, y: 1, width: 3, height: 2, left: 2, top: 1 },
    both: { x: 1, y: 9, width: 4, height: 3, left: 1, rotated: true },
    lodger: { x: 14, y: 14, width: 6, height: 4 },
    alone: { x: 14, y: 1, width: 6, height: 4 },
  }),
  ...sheet(2, {
    plain: { x: 21, y: 3, width: 12, height: 8, rotated: true },
    turned: { x: 1, y: 31, width: 12, height: 8 },
    trimmed: { x: 3, y: 3, width: 9, height: 7, left: 3, top: 1, rotated: true },
    lodger: { x: 30, y: 38, width: 12, height: 8 },
    both: { x: 31, y: 21, width: 8, height: 6, left: 2, rotated: true },
  }),
  ...font(1, 1, 4),
  ...font(2, 7, 9),
  '1x/moves.plist': plist({ animations: { run: { delay: 0.1, frames: ['plain', 'turned'] } } }),
  '1x/map.tmx': smallMap('width="2" height="1" tilewidth="4" tileheight="4"', '<data encoding="csv">2,1</data>'),
  '1x/spark.plist': particlesFile({ textureImageData: base64(png(2, 2, colorOf(1))) }),
  '2x/spark.plist': particlesFile({ textureImageData: base64(png(4, 4, colorOf(2))), maxParticles: 7 }),
};

/** Lays the art out in a design area of 64×32. It must be self-contained, because its source runs in a page too. */
export async function artGame(director, engine, options = {}) {
  const { animate, BitmapLabel, LoadingScene, NineSlice, repeatForever, Scene, Sprite, TileMap } = engine;
  const plain = ['panel', 'odd', 'alone', 'wrong', 'broken'];
  const manifest = {
    ...Object.fromEntries(plain.map((name) => [name, `art/1x/${name}.png`])),
    moves: { type: 'animations', url: 'art/1x/moves.plist', sheets: ['art/1x/sheet.json'] },
    sheet: { type: 'spriteSheet', url: 'art/1x/sheet.json' },
    lodger: { type: 'spriteSheet', url: 'art/1x/lodger.json' },
    font: 'art/1x/font.fnt',
    map: 'art/1x/map.tmx',
    spark: { type: 'particles', url: 'art/1x/spark.plist' },
  };
  const resolutionFolders = { 1: 'art/1x', 2: './art/2x/', ...options.moreFolders };
  const loading = new LoadingScene(director, manifest, { filter: 'nearest', resolutionFolders, ...options });
  director.runScene(loading);
  const art = await loading.assets;
  const scene = new Scene();
  const add = (Kind, name, x, y, more) => scene.addChild(new Kind({ name, x, y, anchorX: 0, anchorY: 0, ...more }));
  for (const [index, name] of plain.entries()) add(Sprite, name, 8 * index, 0, { texture: art[name] });
  for (const [index, [name, frame]] of [...art.sheet.frames].entries())
    add(Sprite, `frame ${name}`, 8 * index, 8, { frame });
  add(Sprite, 'lodger', 48, 8, { frame: art.lodger.frame('lodger') });
  add(NineSlice, 'slices', 0, 16, { texture: art.panel, insets: 2, width: 12, height: 10 });
  add(BitmapLabel, 'label', 16, 16, { font: art.font, text: 'AAA' });
  add(TileMap, 'map', 32, 16, { map: art.map });
  add(Sprite, 'spark', 44, 16, { texture: art.spark.texture, scaleY: art.spark.maxParticles / 50 });
  add(Sprite, 'runner', 100, 0).runAction(repeatForever(animate(art.moves.animation('run'))));
  director.replaceScene(scene);
}
