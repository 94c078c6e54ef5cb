import { type BlendMode, checkBlendMode } from '../core/draw/blend-mode.js';
import { checkOptionalShading, type Shading } from '../core/draw/draw-records.js';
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
import { enclose } from '../math/geometry.js';
import { prepareForShader } from '../render/extensions/piece-shader.js';

export interface MultiQuadNodeOptions extends NodeOptions, FlashOptions {
  readonly blendMode?: BlendMode;
  readonly shader?: Shading | null;
}

/** The base of nodes whose picture takes many quads. They share draw calls with sprites. */
export abstract class MultiQuadNode extends Node2D {
  /** @internal */
  readonly $quads: QuadList = new QuadList(this.$state, (quads) => this.#paint(quads));
  #blendMode: BlendMode;

  constructor(options: MultiQuadNodeOptions = {}) {
    super(options);
    applyFlashOptions(this.$state, options);
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
    this.$quads.shader = checkOptionalShading(options.shader ?? null);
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

  /**
   * A `Shader` that colours the picture, or null. Its `uv` runs across the node's rectangle. For a mesh, a tiling sprite, a
   * progress node and a particle, it runs across the picture, as on a sprite.
   */
  get shader(): Shading | null {
    return this.$quads.shader;
  }
  set shader(value: Shading | null) {
    this.$quads.shader = checkOptionalShading(value);
  }

  /** @internal */
  abstract $paint(quads: QuadList): void;

  /** @internal */
  override $fit(): void {
    this.$quads.invalidate();
    syncShape(this.$state);
  }

  #paint(quads: QuadList): void {
    this.$paint(quads);
    if (quads.shader === null) return;
    const { corners, width, height } = this.$state;
    prepareForShader(quads, corners === null ? { x: 0, y: 0, width, height } : enclose(corners));
  }
}
