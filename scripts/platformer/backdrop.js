// Pictures for the image layers. Each joins up with itself from side to side.
import { CLEAR, noise, Picture, range } from './picture.js';

const WIDTH = 320;

/** @type {(x: number, middle: number) => number} The shorter way round, with its sign. */
const from = (x, middle) => ((x - middle + 1.5 * WIDTH) % WIDTH) - WIDTH / 2;

function clouds() {
  const picture = new Picture(WIDTH, 80);
  for (const [left, base, size] of [
    [14, 34, 1],
    [120, 70, 0.6],
    [190, 26, 0.5],
    [236, 60, 0.9],
  ]) {
    const cloud = new Picture(WIDTH, 80);
    for (const [along, radius] of [
      [52, 8],
      [40, 13],
      [24, 18],
      [8, 9],
    ])
      cloud.ball([left + along * size, base - 3 * size, 1.2 * radius * size, radius * size], 'Cww');
    picture.stamp(
      cloud.paint((_, y) => y >= base && CLEAR),
      0,
      0,
    );
  }
  return picture;
}

function mountains() {
  const picture = new Picture(WIDTH, 176);
  for (const [middle, top] of [
    [110, 30],
    [285, 34],
    [200, 2],
    [45, 14],
    [150, 48],
  ]) {
    picture.paint((x, y) => {
      const across = from(x, middle);
      if (y < top + 0.85 * Math.abs(across) + 2.5 * noise(x >> 2, middle)) return false;
      const isLit = across < Math.abs(((y - top) % 18) - 9) - 9 + (y - top) / 4;
      const isSnow = top < 20 && y < 26 + Math.abs((x % 10) - 5) + 4 * noise(Math.floor(x / 10), 1);
      return (isSnow ? 'Cw' : 'mM')[Number(isLit)];
    });
  }
  /** @type {(x: number, y: number) => boolean} */
  const isHill = (x, y) =>
    [
      [30, 76],
      [140, 86],
      [235, 72],
    ].some(([middle, top]) => y > top + from(x, middle) ** 2 / 170);
  return picture.paint((x, y) => isHill(x, y) && (isHill(x - 2, y - 3) ? 'h' : 'H'));
}

function woods() {
  const picture = new Picture(WIDTH, 112);
  /** @type {[number, string][]} */
  const rows = [
    [24, 'tT'],
    [46, 'dt'],
  ];
  for (const [top, shades] of rows) {
    picture.paint((_, y) => y > top + 8 && shades[0]);
    for (const index of range(16)) {
      const shape = [top + 14 * noise(index, top) - 2, 13 + 6 * noise(index, top, 1)];
      for (const turn of [-WIDTH, 0, WIDTH])
        picture.ball([turn + ((index * 7) % 16) * 20, ...shape], shades[0] + shades, 0.25);
    }
  }
  return picture;
}

export const backdropFiles = () => ({
  'clouds.png': clouds().png(),
  'mountains.png': mountains().png(),
  'woods.png': woods().png(),
});
