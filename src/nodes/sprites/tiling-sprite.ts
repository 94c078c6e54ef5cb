import { checkFinite, checkPositive } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { TILED } from '../../core/draw/styles.js';
import { tilingShader } from '../../render/extensions/mesh-shader.js';
import { MeshPainter, POSITIONS, UVS } from './mesh-painter.js';
import { PictureNode, type PictureNodeOptions } from './picture-node.js';

export interface TilingSpriteOptions extends PictureNodeOptions {
  readonly tileOffsetX?: number;
  readonly tileOffsetY?: number;
  /** Sets `tileScaleX` and `tileScaleY` alike. A separate one overrides it. */
  readonly tileScale?: number;
  readonly tileScaleX?: number;
  readonly tileScaleY?: number;
}

const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];
const RECTANGLE_NUMBERS = 8;

/** Anticlockwise from the bottom left. */
function setRectangle(numbers: Float32Array, left: number, bottom: number, width: number, height: number): void {
  numbers[0] = numbers[6] = left;
  numbers[1] = numbers[3] = bottom;
  numbers[2] = numbers[4] = left + width;
  numbers[5] = numbers[7] = bottom + height;
}

/** Fills its `width` and `height` with copies of a picture, which may be a frame of an atlas. It is one quad. */
export class TilingSprite extends PictureNode {
  readonly #painter = new MeshPainter(this.$quads);
  #offsetX = 0;
  #offsetY = 0;
  #scaleX = 1;
  #scaleY = 1;

  constructor(options: TilingSpriteOptions = {}) {
    super(options);
    const scale = checkPositive('tileScale', options.tileScale ?? 1);
    this.tileOffsetX = options.tileOffsetX ?? 0;
    this.tileOffsetY = options.tileOffsetY ?? 0;
    this.tileScaleX = options.tileScaleX ?? scale;
    this.tileScaleY = options.tileScaleY ?? scale;
    const painter = this.#painter;
    painter.positions = new Float32Array(RECTANGLE_NUMBERS);
    painter.uvs = new Float32Array(RECTANGLE_NUMBERS);
    painter.indices = TWO_TRIANGLES;
    painter.triangleCount = 2;
  }

  /** Points by which the copies are moved to the right. At 0, one starts at the left edge. */
  get tileOffsetX(): number {
    return this.#offsetX;
  }
  set tileOffsetX(value: number) {
    this.#offsetX = checkFinite('tileOffsetX', value);
    this.$quads.invalidate();
  }

  /** Points by which the copies are moved up. At 0, one starts at the bottom edge. */
  get tileOffsetY(): number {
    return this.#offsetY;
  }
  set tileOffsetY(value: number) {
    this.#offsetY = checkFinite('tileOffsetY', value);
    this.$quads.invalidate();
  }

  /** Setting it sets `tileScaleX` and `tileScaleY` alike. Reading it gives `tileScaleX`. */
  get tileScale(): number {
    return this.#scaleX;
  }
  set tileScale(value: number) {
    this.tileScaleX = this.tileScaleY = checkPositive('tileScale', value);
  }

  /** A factor on the width of each copy. Default 1. */
  get tileScaleX(): number {
    return this.#scaleX;
  }
  set tileScaleX(value: number) {
    this.#scaleX = checkPositive('tileScaleX', value);
    this.$quads.invalidate();
  }

  /** A factor on the height of each copy. Default 1. */
  get tileScaleY(): number {
    return this.#scaleY;
  }
  set tileScaleY(value: number) {
    this.#scaleY = checkPositive('tileScaleY', value);
    this.$quads.invalidate();
  }

  /** @internal */
  override $paint({ records }: QuadList): void {
    const { frame, width, height } = this;
    const painter = this.#painter;
    if (frame !== null) {
      const tileWidth = (frame.sourceSize.width / frame.texture.density) * this.#scaleX;
      const tileHeight = (frame.sourceSize.height / frame.texture.density) * this.#scaleY;
      const offsetX = records.isPixelArt ? Math.round(this.#offsetX) : this.#offsetX;
      const offsetY = records.isPixelArt ? Math.round(this.#offsetY) : this.#offsetY;
      // Whole copies are taken off the offset, so that scrolling for hours loses no precision.
      const left = -(offsetX % tileWidth) / tileWidth;
      const bottom = -(offsetY % tileHeight) / tileHeight;
      setRectangle(painter.positions, 0, 0, width, height);
      setRectangle(painter.uvs, left, bottom, width / tileWidth, height / tileHeight);
      records.use(tilingShader);
    }
    painter.paint(frame, TILED | blendStyle(this.blendMode), POSITIONS | UVS);
  }
}
