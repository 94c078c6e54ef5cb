import type { DrawRecords } from '../scene/draw/draw-records.js';
import { syncShape } from '../scene/draw/sync.js';
import { Layer } from '../scene/layer.js';
import type { NodeOptions } from '../scene/node-options.js';
import { pivotX, pivotY } from '../scene/transform.js';
import { type BlendMode, blendStyle, checkBlendMode } from './blend-mode.js';
import { ONE_PIXEL, WHITE_PIXEL } from './white-pixel.js';

export interface LayerColorOptions extends NodeOptions {
  readonly blendMode?: BlendMode;
}

/** A layer filled with its `color`. With a `width` and `height` it is a plain rectangle. */
export class LayerColor extends Layer {
  #blendMode: BlendMode;

  constructor(options: LayerColorOptions = {}) {
    super(options);
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
    this.$state.texture = WHITE_PIXEL;
  }

  get blendMode(): BlendMode {
    return this.#blendMode;
  }
  set blendMode(value: BlendMode) {
    this.#blendMode = checkBlendMode(value);
    syncShape(this.$state);
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    const state = this.$state;
    const left = -pivotX(state);
    const bottom = -pivotY(state);
    records.shapes.setRectangle(slot, left, bottom, left + state.width, bottom + state.height);
    records.setPicture(slot, ONE_PIXEL, blendStyle(this.#blendMode));
  }
}
