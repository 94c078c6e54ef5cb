import { type BlendMode, checkBlendMode } from '../core/draw/blend-mode.js';
import {
  applyFlashOptions,
  type FlashOptions,
  flashColorOf,
  flashOf,
  setFlash,
  setFlashColor,
} from '../core/draw/flash.js';
import { QuadList } from '../core/draw/quad-list.js';
import { syncShape } from '../core/draw/sync.js';
import { Node2D } from '../core/tree/node.js';
import type { NodeOptions } from '../core/tree/node-options.js';

export interface MultiQuadNodeOptions extends NodeOptions, FlashOptions {
  readonly blendMode?: BlendMode;
}

/** The base of nodes whose picture takes many quads. They share draw calls with sprites. */
export abstract class MultiQuadNode extends Node2D {
  /** @internal */
  readonly $quads: QuadList = new QuadList(this.$state, (quads) => this.$paint(quads));
  #blendMode: BlendMode;

  constructor(options: MultiQuadNodeOptions = {}) {
    super(options);
    applyFlashOptions(this.$state, options);
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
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
    this.$quads.invalidate();
  }

  /** @internal */
  abstract $paint(quads: QuadList): void;

  /** @internal */
  override $fit(): void {
    this.$quads.invalidate();
    syncShape(this.$state);
  }
}
