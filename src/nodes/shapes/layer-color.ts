import { type BlendMode, blendStyle, checkBlendMode } from '../../core/draw/blend-mode.js';
import { checkOptionalShading, type DrawRecords, type Shading } from '../../core/draw/draw-records.js';
import {
  applyFlashOptions,
  type FlashOptions,
  flashColorOf,
  flashOf,
  setFlash,
  setFlashColor,
} from '../../core/draw/flash.js';
import { syncShape } from '../../core/draw/sync.js';
import { Layer } from '../../core/tree/layer.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { pivotX, pivotY } from '../../core/tree/transform.js';
import { ONE_PIXEL, WHITE_PIXEL } from '../sprites/white-pixel.js';

export interface LayerColorOptions extends NodeOptions, FlashOptions {
  readonly blendMode?: BlendMode;
  readonly shader?: Shading | null;
}

/** A layer filled with its `color`. With a `width` and `height` it is a plain rectangle. */
export class LayerColor extends Layer {
  #blendMode: BlendMode;
  #shader: Shading | null;

  constructor(options: LayerColorOptions = {}) {
    super(options);
    applyFlashOptions(this.$state, options);
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
    this.#shader = checkOptionalShading(options.shader ?? null);
    this.$state.texture = WHITE_PIXEL;
  }

  /** How much of `flashColor` is mixed into the picture: none up to 0, the default, and all from 1. It is not inherited. */
  get flash(): number {
    return flashOf(this.$state);
  }
  set flash(value: number) {
    setFlash(this.$state, value);
  }

  /** 0xRRGGBB. Default white. */
  get flashColor(): number {
    return flashColorOf(this.$state);
  }
  set flashColor(value: number) {
    setFlashColor(this.$state, value);
  }

  get blendMode(): BlendMode {
    return this.#blendMode;
  }
  set blendMode(value: BlendMode) {
    this.#blendMode = checkBlendMode(value);
    syncShape(this.$state);
  }

  /** A `Shader` that colours the layer, or null. The layer's `color` is applied afterwards. */
  get shader(): Shading | null {
    return this.#shader;
  }
  set shader(value: Shading | null) {
    this.#shader = checkOptionalShading(value);
    syncShape(this.$state);
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    const state = this.$state;
    const left = -pivotX(state);
    const bottom = -pivotY(state);
    records.shapes.setRectangle(slot, left, bottom, left + state.width, bottom + state.height);
    records.setPicture(slot, ONE_PIXEL, blendStyle(this.#blendMode), this.#shader);
  }
}
