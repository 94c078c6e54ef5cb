// The tiles. Each faces left, and the map flips it to face right.
import { CLEAR, noise, Picture, range } from './picture.js';

export const TILE = 16;

const STONE = Picture.from(`
  .333.
  34332
  33321
  .111.`);

/** @param {number} seed */
function soil(seed) {
  const tile = new Picture(TILE, TILE, (x, y) => {
    const speck = noise(x >> 1, y, seed);
    return speck < 0.04 ? '1' : speck > 0.975 ? '3' : '2';
  });
  return seed % 3 === 2 ? tile.stamp(STONE, 3, 8) : tile;
}

/** @param {{ top?: boolean, side?: boolean, bottom?: boolean, seed?: number }} open The edges that meet the air. */
function ground({ top = false, side = false, bottom = false, seed = 0 }) {
  const tile = soil(seed);
  const wave = [0, 1, 2, 2, 1, 0, 0, 1, 1, 0, 1, 2, 3, 2, 1, 0];
  if (top) tile.paint((x, y) => y < 12 + wave[(x + 5) % TILE] && (noise(x >> 1, y, seed) > 0.88 ? '4' : '3'));
  if (side) tile.paint((x, y) => x < 4 + wave[y] && (x === 0 ? '1' : x < 2 + wave[y] / 2 ? '4' : '3'));
  if (bottom) tile.paint((x, y) => y > 12 - wave[x] && (y > 15 - wave[x] ? CLEAR : '1'));
  if (top) {
    tile.paint((x, y) => {
      const hem = 4 + wave[x] + (side && x < 4 ? 2 : 0);
      if (y === 0 || (side && x === 0 && y <= hem)) return 'f';
      if (y === 1 || (y === 2 && noise(x, seed) > 0.5)) return 'l';
      return y < hem ? 'G' : y === hem ? 'g' : y === hem + 1 && '1';
    });
  }
  if (side && top) tile.paint((x, y) => x + y < 3 && (x + y < 2 ? CLEAR : 'f'));
  if (side && bottom) tile.paint((x, y) => y - x > 8 && (y - x > 10 ? CLEAR : '1'));
  return tile;
}

/** @type {(step: number) => Picture} */
const waves = (step) =>
  new Picture(TILE, TILE, (x, y) => {
    const depth = y - 4 - Number('0001122222211000'[(x + 4 * step) % TILE]);
    const glints = (y === 10 && (x + 16 - 4 * step) % TILE < 4) || (y === 13 && (x + 4 * step + 7) % TILE < 2);
    if (depth < 2) return depth >= 0 && 'wc'[depth];
    return glints ? 'c' : y > 13 && (x + y) % 2 === 0 ? 'b' : 'B';
  });

/** @param {number} radius Half its width as it spins. */
function coin(radius) {
  const tile = new Picture(TILE, TILE).ball([8, 8, radius, 5], 'OyyY');
  if (radius > 3) tile.paint((x, y) => y > 4 && y < 11 && (x === 7 ? 'w' : x === 8 && 'o'));
  return tile.outline('3');
}

function tree() {
  const picture = new Picture(3 * TILE, 4 * TILE, (x, y) => {
    const reach = 3 + Math.max(0, y - 58) * 0.7;
    return (
      y > 30 && Math.abs(x - 23.5) < reach && (x > 24 || noise(x, y >> 2) < 0.15 ? '2' : x < 23 && y > 44 ? '4' : '3')
    );
  });
  for (const shape of [
    [24, 14, 14, 12],
    [35, 24, 11, 10],
    [13, 24, 11, 10],
    [31, 33, 11, 8],
    [18, 32, 11, 9],
  ])
    picture.ball(shape, 'fgGl', 0.3);
  for (const [x, y] of [
    [12, 39],
    [33, 40],
    [29, 22],
  ])
    picture.stamp(new Picture(6, 9).ball([3, 4.5, 2, 3.5], 'oOy').outline('f'), x - 3, y - 4);
  return picture.outline('f');
}

function bush() {
  const picture = new Picture(2 * TILE, TILE);
  for (const shape of [
    [15, 11, 8],
    [24, 14, 6],
    [8, 15, 6],
  ])
    picture.ball(shape, 'fgGl', 0.3);
  return picture.outline('f');
}

/** @type {(text: string) => Picture} Stands a drawing on the tile's bottom edge. */
const standing = (text) => {
  const drawing = Picture.from(text);
  return new Picture(TILE, TILE).stamp(drawing, (TILE - drawing.width) >> 1, TILE - drawing.height);
};

/** @type {(name: string, pictures: Picture[]) => Record<string, Picture>} */
const numbered = (name, pictures) => Object.fromEntries(pictures.map((picture, index) => [name + index, picture]));

/** @type {(picture: Picture) => Picture[]} Row by row. */
const slices = (picture) =>
  range(picture.height / TILE).flatMap((row) =>
    range(picture.width / TILE).map((column) => picture.cut(column * TILE, row * TILE, TILE, TILE)),
  );

/** @type {Record<string, Picture>} */
export const TILES = {
  ...numbered('soil', [0, 1, 2].map(soil)),
  ...numbered(
    'top',
    [0, 1].map((seed) => ground({ top: true, seed })),
  ),
  topSide: ground({ top: true, side: true }),
  side: ground({ side: true }),
  bottom: ground({ bottom: true }),
  bottomSide: ground({ bottom: true, side: true }),
  plank: new Picture(TILE, TILE, (x, y) => (x % 8 === 7 ? '244332' : '265542')[y] ?? false),
  plankEnd: new Picture(
    TILE,
    TILE,
    (x, y) => x + y > 0 && ((x === 0 ? '22222' : x % 8 === 7 ? '244332' : '265542')[y] ?? false),
  ),
  post: new Picture(TILE, TILE, (x, y) => (y > 6 && y < 10 && (x + y) % 3 ? '.....26652' : '.....24332')[x] ?? false),
  ...numbered('waves', range(4).map(waves)),
  water: new Picture(TILE, TILE, (x, y) => (noise(x >> 2, y, 4) > 0.96 ? 'B' : 'b')),
  ...numbered('coin', [5, 4, 1.4, 3].map(coin)),
  spikes: standing(`
    ..w....w....w..
    ..w....w....w..
    .wSs..wSs..wSs.
    .wSs..wSs..wSs.
    .wSs..wSs..wSs.
    wSSsswSSsswSSss
    wSSsswSSsswSSss`).outline(),
  sign: standing(`
    666666666666
    655555W55554
    655555WW5554
    65WWWWWWW554
    655555WW5554
    655555W55554
    444444444444
    .....32.....
    .....43.....
    .....43.....
    .....43.....`).outline('1'),
  fence: standing(`
    ...W.......W....
    ..WW6.....WW6...
    ..WW6.....WW6...
    66WW656666WW6566
    55WW645555WW6455
    ..WW6.....WW6...
    ..WW6.....WW6...
    66WW656666WW6566
    55WW645555WW6455
    ..665.....665...`),
  tuft0: standing(`
    ..l.........
    ..G..l......
    l.G.G.....l.
    .GgGg...G.G.
    .gggg....gg.`),
  tuft1: standing(`
    ..w.........
    .wyw........
    ..w......p..
    ..G.....pYp.
    l.G.l....p..
    .GgG.....G.l
    ..g......gG.`),
  tuft2: standing(`
    ...SSS....
    ..SnSSs...
    .SSSSSss.l
    .sSSssss.G`),
  ...numbered('bush', slices(bush())),
  ...numbered('tree', slices(tree())),
};
