import { checkBoolean } from '../../base/checks.js';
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
import {
  checkFrame,
  frameFrom,
  type PictureOptions,
  type SpriteFrame,
  wholeFrame,
} from '../../core/draw/sprite-frame.js';
import { FLIP_X, FLIP_Y, ROTATED } from '../../core/draw/styles.js';
import { setTexture, syncPicture, syncShape } from '../../core/draw/sync.js';
import type { Texture } from '../../core/draw/texture.js';
import { Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';

export interface SpriteOptions extends NodeOptions, FlashOptions, PictureOptions {
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly blendMode?: BlendMode;
  readonly shader?: Shading | null;
}

/** A picture. Its default anchor is its centre, and its default size is the picture's. */
export class Sprite extends Node2D {
  #frame: SpriteFrame | null;
  #flipX = false;
  #flipY = false;
  #blendMode: BlendMode = 'normal';
  #shader: Shading | null = null;

  constructor(options: SpriteOptions = {}) {
    super(options);
    applyFlashOptions(this.$state, options);
    const state = this.$state;
    const frame = frameFrom(options);
    const { anchorX, anchorY, flipX, flipY, blendMode, shader } = options;
    if (anchorX === undefined) state.anchorX = frame?.anchor?.x ?? 0.5;
    if (anchorY === undefined) state.anchorY = frame?.anchor?.y ?? 0.5;
    if (flipX !== undefined) this.#flipX = checkBoolean('flipX', flipX);
    if (flipY !== undefined) this.#flipY = checkBoolean('flipY', flipY);
    if (blendMode !== undefined) this.#blendMode = checkBlendMode(blendMode);
    if (shader !== undefined) this.shader = shader;
    this.#frame = frame;
    state.texture = frame === null ? null : frame.texture;
    this.$measure();
  }

  /** Setting it shows the whole texture. With null, the sprite draws nothing. */
  get texture(): Texture | null {
    return this.$state.texture;
  }
  set texture(value: Texture | null) {
    this.frame = value === null ? null : wholeFrame(value);
  }

  /** The part of a texture that is shown. */
  get frame(): SpriteFrame | null {
    return this.#frame;
  }
  set frame(value: SpriteFrame | null) {
    const state = this.$state;
    const { width, height, anchorX, anchorY } = state;
    this.#frame = checkFrame(value);
    if (value?.anchor) {
      state.anchorX = value.anchor.x;
      state.anchorY = value.anchor.y;
    }
    setTexture(state, value === null ? null : value.texture);
    this.$measure();
    // An animation's frames usually have one size, and then nothing that follows the node has to hear.
    const keepsBox =
      state.width === width && state.height === height && state.anchorX === anchorX && state.anchorY === anchorY;
    if (keepsBox) syncPicture(state);
    else syncShape(state);
  }

  /** Mirrors the picture left to right. Unlike a negative scale, it moves neither the sprite nor its children. */
  get flipX(): boolean {
    return this.#flipX;
  }
  set flipX(value: boolean) {
    if (value === this.#flipX) return;
    this.#flipX = checkBoolean('flipX', value);
    syncPicture(this.$state);
  }

  /** Mirrors the picture top to bottom. */
  get flipY(): boolean {
    return this.#flipY;
  }
  set flipY(value: boolean) {
    if (value === this.#flipY) return;
    this.#flipY = checkBoolean('flipY', value);
    syncPicture(this.$state);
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

  /** A `Shader` that colours the picture, or null. Neighbours with the same shader and texture share a draw call. */
  get shader(): Shading | null {
    return this.#shader;
  }
  set shader(value: Shading | null) {
    this.#shader = checkOptionalShading(value);
    syncShape(this.$state);
  }

  /** @internal */
  $measure(): void {
    const frame = this.#frame;
    if (frame === null) {
      fitNaturalSize(this.$state, 0, 0);
      return;
    }
    const { density } = frame.texture;
    fitNaturalSize(this.$state, frame.sourceSize.width / density, frame.sourceSize.height / density);
  }

  /** @internal */
  override $fit(): void {
    this.$measure();
    syncShape(this.$state);
  }

  /** @internal */
  $writePicture(records: DrawRecords, slot: number, mapping: number): void {
    const { region, rotated } = this.#frame as SpriteFrame;
    const style = (this.#flipX ? FLIP_X : 0) | (this.#flipY ? FLIP_Y : 0) | (rotated ? ROTATED : 0) | mapping;
    records.setPicture(slot, region, style | blendStyle(this.#blendMode), this.#shader);
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    const { width, height, anchorX, anchorY } = this.$state;
    const frame = this.#frame as SpriteFrame;
    const { rect, offset, sourceSize } = frame;
    const pointsPerPixelX = width / sourceSize.width;
    const pointsPerPixelY = height / sourceSize.height;
    const centreX = (0.5 - anchorX) * width + (this.#flipX ? -offset.x : offset.x) * pointsPerPixelX;
    const centreY = (0.5 - anchorY) * height + (this.#flipY ? -offset.y : offset.y) * pointsPerPixelY;
    const reachX = (rect.width / 2) * pointsPerPixelX;
    const reachY = (rect.height / 2) * pointsPerPixelY;
    records.shapes.setRectangle(slot, centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY);
    this.$writePicture(records, slot, 0);
  }
}
