// Pixel art in which each colour is a letter.
import { PNG } from 'pngjs';

export const CLEAR = '.';

/** @type {Record<string, number>} */
const PALETTE = {
  // Ink, white and cream.
  k: 0x2b1a24,
  w: 0xffffff,
  W: 0xffefcf,
  // Soil and wood, from dark to light.
  1: 0x3d2429,
  2: 0x53302e,
  3: 0x734134,
  4: 0x9a5c3e,
  5: 0xc98a52,
  6: 0xe8b777,
  // Leaves.
  f: 0x1f5448,
  g: 0x2f7d4a,
  G: 0x57b04b,
  l: 0xa5dc5a,
  // Orange, gold and red.
  o: 0xc9602a,
  O: 0xf2953a,
  y: 0xffcd45,
  Y: 0xfff29b,
  r: 0xa82c48,
  R: 0xe8484f,
  p: 0xff9a9a,
  // Water, violet and steel.
  b: 0x2b6cb8,
  B: 0x3f9fe0,
  c: 0xa8e8f8,
  v: 0x5e3a9c,
  V: 0x9560d8,
  u: 0xcfa4f5,
  s: 0x625f7d,
  S: 0xa3a6bf,
  // The distance: clouds, mountains and woods.
  C: 0xdcebf7,
  m: 0x9db4dc,
  M: 0xb4c8e8,
  n: 0xe6eefa,
  h: 0x8cc3c0,
  H: 0x9fd0c4,
  t: 0x5fa59f,
  T: 0x74b7a4,
  d: 0x478a88,
};

/** @type {(x: number, y: number, seed?: number) => number} From 0 to 1, and always the same for the same numbers. */
export const noise = (x, y, seed = 0) => {
  let hash = Math.imul(x + 1, 374761393) ^ Math.imul(y + 1, 668265263) ^ Math.imul(seed + 1, 1274126177);
  hash = Math.imul(hash ^ (hash >>> 13), 1103515245);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
};

/** @type {(count: number) => number[]} */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(text: string) => string[]} The lines of an indented block. */
export const rowsOf = (text) => text.trim().split(/\s*\n\s*/);

/** @typedef {(x: number, y: number) => string | false} Brush It gives false to leave a pixel alone. */

export class Picture {
  /** @param {number} width @param {number} height @param {Brush} [brush] */
  constructor(width, height, brush) {
    this.width = width;
    this.height = height;
    /** @type {string[]} */
    this.pixels = new Array(width * height).fill(CLEAR);
    if (brush) this.paint(brush);
  }

  /** @param {string} text */
  static from(text) {
    const rows = rowsOf(text);
    return new Picture(rows[0].length, rows.length, (x, y) => rows[y][x]);
  }

  /** @param {number} x @param {number} y */
  at(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.pixels[y * this.width + x] : CLEAR;
  }

  /** @param {Brush} brush */
  paint(brush) {
    this.pixels = this.pixels.map((old, at) => brush(at % this.width, Math.floor(at / this.width)) || old);
    return this;
  }

  /** @param {Picture} other @param {number} left @param {number} top */
  stamp(other, left, top) {
    return this.paint((x, y) => other.at(x - left, y - top) !== CLEAR && other.at(x - left, y - top));
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height */
  cut(left, top, width, height) {
    return new Picture(width, height, (x, y) => this.at(left + x, top + y));
  }

  outline(color = 'k') {
    return this.paint((x, y) => {
      const neighbours = [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)];
      return this.at(x, y) === CLEAR && neighbours.some((each) => each !== CLEAR) && color;
    });
  }

  /**
   * A ball that is lit from the top left.
   * @param {number[]} shape Its middle and its radii. @param {string} shades From dark to light. @param {number} grain
   */
  ball([middleX, middleY, radiusX, radiusY = radiusX], shades, grain = 0) {
    return this.paint((x, y) => {
      const [across, down] = [(x + 0.5 - middleX) / radiusX, (y + 0.5 - middleY) / radiusY];
      const rough = grain * (noise((x + (y & 2)) >> 2, y >> 1) - 0.5);
      const dark = Math.sqrt((across + 0.35) ** 2 + (down + 0.55) ** 2) / 1.65 + rough;
      const shade = Math.max(0, Math.min(Math.floor((1 - dark) * shades.length), shades.length - 1));
      return across * across + down * down <= 1 + rough && shades[shade];
    });
  }

  /** The box round all that is drawn. */
  bounds() {
    const drawn = range(this.pixels.length).filter((at) => this.pixels[at] !== CLEAR);
    const [xs, ys] = [drawn.map((at) => at % this.width), drawn.map((at) => Math.floor(at / this.width))];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
  }

  png() {
    const png = new PNG({ width: this.width, height: this.height });
    for (const [at, letter] of this.pixels.entries())
      png.data.writeUInt32BE(letter === CLEAR ? 0 : PALETTE[letter] * 256 + 255, 4 * at);
    return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
  }
}
