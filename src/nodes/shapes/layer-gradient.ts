import { checkColor, checkFinite, checkPoint } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { DrawRecords } from '../../core/draw/draw-records.js';
import { PIXEL_CENTRES } from '../../core/draw/styles.js';
import { setTexture } from '../../core/draw/sync.js';
import { Texture } from '../../core/draw/texture.js';
import { blue, green, red, WHITE } from '../../math/color.js';
import { clamp, type Point, type Rect } from '../../math/geometry.js';
import { LayerColor, type LayerColorOptions } from './layer-color.js';

export interface LayerGradientOptions extends LayerColorOptions {
  readonly startColor?: number;
  readonly endColor?: number;
  readonly startOpacity?: number;
  readonly endOpacity?: number;
  readonly direction?: Point;
}

interface Gradient {
  readonly startColor: number;
  readonly endColor: number;
  readonly startOpacity: number;
  readonly endOpacity: number;
  readonly direction: Point;
}

const FOUR_PIXELS: Rect = { x: 0, y: 0, width: 2, height: 2 };
/** In the order of a texture's pixels. */
const CORNER_SIGNS: readonly Point[] = [
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

function checkGradient(gradient: Gradient): Gradient {
  const direction = checkPoint('direction', gradient.direction);
  if (direction.x === 0 && direction.y === 0) throw new RangeError('direction must not be (0, 0)');
  return {
    startColor: checkColor('startColor', gradient.startColor),
    endColor: checkColor('endColor', gradient.endColor),
    startOpacity: clamp(checkFinite('startOpacity', gradient.startOpacity), 0, 1),
    endOpacity: clamp(checkFinite('endOpacity', gradient.endOpacity), 0, 1),
    direction,
  };
}

/** One pixel for each corner. Mixing premultiplied colours keeps a fade to transparent from turning grey. */
function cornerTexture({ startColor, endColor, startOpacity, endOpacity, direction }: Gradient): Texture {
  const span = 2 * (Math.abs(direction.x) + Math.abs(direction.y));
  const bytes = CORNER_SIGNS.flatMap(({ x, y }) => {
    const progress = 0.5 + (x * direction.x + y * direction.y) / span;
    const start = startOpacity * (1 - progress);
    const end = endOpacity * progress;
    const channels = [red, green, blue].map((channel) => channel(startColor) * start + channel(endColor) * end);
    return [...channels, 255 * (start + end)];
  });
  return Texture.fromSource(
    2,
    2,
    { kind: 'pixels', premultiplied: Uint8Array.from(bytes, Math.round) },
    { filter: 'linear' },
  );
}

/** A layer that shades from one colour to another. Its `color` tints the result. */
export class LayerGradient extends LayerColor {
  #gradient: Gradient;

  constructor(options: LayerGradientOptions = {}) {
    super(options);
    const { startColor = WHITE, endColor = 0, startOpacity = 1, endOpacity = 1, direction = { x: 0, y: -1 } } = options;
    this.#gradient = checkGradient({ startColor, endColor, startOpacity, endOpacity, direction });
    this.$state.texture = cornerTexture(this.#gradient);
  }

  #change(change: Partial<Gradient>): void {
    this.#gradient = checkGradient({ ...this.#gradient, ...change });
    setTexture(this.$state, cornerTexture(this.#gradient));
  }

  /** 0xRRGGBB. Default white. */
  get startColor(): number {
    return this.#gradient.startColor;
  }
  set startColor(startColor: number) {
    this.#change({ startColor });
  }

  /** 0xRRGGBB. Default black. */
  get endColor(): number {
    return this.#gradient.endColor;
  }
  set endColor(endColor: number) {
    this.#change({ endColor });
  }

  /** 0 to 1. Default 1. */
  get startOpacity(): number {
    return this.#gradient.startOpacity;
  }
  set startOpacity(startOpacity: number) {
    this.#change({ startOpacity });
  }

  /** 0 to 1. Default 1. */
  get endOpacity(): number {
    return this.#gradient.endOpacity;
  }
  set endOpacity(endOpacity: number) {
    this.#change({ endOpacity });
  }

  /** From start to end: (1, 1) runs from the bottom left corner to the top right. Default (0, −1), downwards. */
  get direction(): Point {
    return this.#gradient.direction;
  }
  set direction(direction: Point) {
    this.#change({ direction });
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    super.$writeQuad(records, slot);
    records.setPicture(slot, FOUR_PIXELS, PIXEL_CENTRES | blendStyle(this.blendMode), this.shader);
  }
}
