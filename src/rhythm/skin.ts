import { checkObject, wrongValue } from '../base/checks.js';
import { SpriteFrame } from '../core/draw/sprite-frame.js';
import { blue, green, red } from '../math/color.js';
import { clamp } from '../math/geometry.js';
import { textureFromPixels } from '../nodes/sprites/texture-from-pixels.js';

/** The pictures of a playfield. Each but the body is drawn 128 points across at scale 1, whatever its own size. */
export interface BeatSkin {
  readonly head: SpriteFrame;
  readonly tail: SpriteFrame;
  /** The picture that is stretched along a strip, with its bottom at the head. */
  readonly body: SpriteFrame;
  readonly star: SpriteFrame;
  readonly sameTime: SpriteFrame;
  /** An arrow that points to the right. */
  readonly swing: SpriteFrame;
  readonly target: SpriteFrame;
}

/** One layer of a picture. `depth` is how far a point is inside the layer's shape, in halves of the picture's width. */
type Layer = readonly [color: number, opacity: number, depth: (x: number, y: number) => number];

const CELL = 192;
const PIXEL = 2 / CELL;

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const disc =
  (radius: number) =>
  (x: number, y: number): number =>
    radius - length(x, y);
const ring =
  (radius: number, half: number) =>
  (x: number, y: number): number =>
    half - Math.abs(length(x, y) - radius);
const bar =
  (half: number) =>
  (x: number, y: number): number =>
    half - length(Math.max(0, Math.abs(x) - 0.78), y);
const sparkle =
  (size: number) =>
  (x: number, y: number): number => {
    const [far, near] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
    return (size - far - 2.2 * near) / 2.4;
  };
const chevron =
  (half: number) =>
  (x: number, y: number): number => {
    const along = clamp((0.26 - x + Math.abs(y)) / 2, 0, 0.38);
    return half - length(x - 0.26 + along, Math.abs(y) - along);
  };
const band =
  (half: number) =>
  (x: number): number =>
    half - Math.abs(x);

const LAYERS: Readonly<Record<keyof BeatSkin, readonly Layer[]>> = {
  head: [
    [0x3a0c2a, 0.55, disc(0.8)],
    [0xffffff, 1, ring(0.79, 0.18)],
    [0xff4f9a, 1, ring(0.79, 0.125)],
    [0xffb3d4, 1, ring(0.83, 0.025)],
  ],
  tail: [
    [0xffffff, 0.3, disc(0.85)],
    [0xffffff, 1, ring(0.87, 0.1)],
    [0xffd45e, 1, ring(0.87, 0.055)],
  ],
  body: [
    [0xff7ab8, 0.55, band(2)],
    [0xffffff, 0.35, band(0.55)],
    [0xffffff, 0.8, (x) => Math.abs(x) - 0.93],
  ],
  star: [
    [0xffffff, 1, sparkle(0.9)],
    [0xffc21f, 1, sparkle(0.74)],
  ],
  sameTime: [
    [0x3a0c2a, 0.7, bar(0.13)],
    [0xffffff, 1, bar(0.085)],
  ],
  swing: [
    [0xffffff, 1, chevron(0.17)],
    [0x35d6e8, 1, chevron(0.11)],
  ],
  target: [
    [0x1b1440, 0.6, disc(0.9)],
    [0xb9a8ff, 0.9, ring(0.92, 0.04)],
    [0xb9a8ff, 0.3, ring(0.74, 0.012)],
  ],
};
const PARTS = Object.keys(LAYERS) as (keyof BeatSkin)[];

function paint(layers: readonly Layer[]): SpriteFrame {
  const data = new Uint8ClampedArray(CELL * CELL * 4);
  for (let pixel = 0; pixel < CELL * CELL; pixel++) {
    const x = ((pixel % CELL) + 0.5) * PIXEL - 1;
    const y = 1 - (Math.floor(pixel / CELL) + 0.5) * PIXEL;
    let [r, g, b, alpha] = [0, 0, 0, 0];
    for (const [color, opacity, depth] of layers) {
      const cover = opacity * clamp(depth(x, y) / PIXEL + 0.5, 0, 1);
      r += (red(color) - r) * cover;
      g += (green(color) - g) * cover;
      b += (blue(color) - b) * cover;
      alpha += (1 - alpha) * cover;
    }
    if (alpha > 0) data.set([r / alpha, g / alpha, b / alpha, alpha * 255], pixel * 4);
  }
  return new SpriteFrame({ texture: textureFromPixels({ width: CELL, height: CELL, data, filter: 'mipmap' }) });
}

/** Paints the default for each picture that you leave out. That takes a moment, so make one skin and share it. */
export function createSkin(pictures: Partial<BeatSkin> = {}): BeatSkin {
  const frames = PARTS.map((part) => {
    const frame = checkObject('skin', pictures)[part] ?? paint(LAYERS[part]);
    if (!(frame instanceof SpriteFrame)) throw wrongValue(`skin.${part}`, 'a SpriteFrame', frame);
    return [part, frame];
  });
  return Object.freeze(Object.fromEntries(frames));
}
