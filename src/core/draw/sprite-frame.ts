import { checkBoolean, checkInteger, checkObject, checkPoint, checkSize, wrongValue } from '../../base/checks.js';
import type { Point, Rect, Size } from '../../math/geometry.js';
import { checkTexture, Texture } from './texture.js';

export interface SpriteFrameOptions {
  readonly texture: Texture;
  /** Whole pixels from the texture's top left, with the width and height of the upright picture. Default: all. */
  readonly rect?: Rect;
  /** The picture is stored a quarter turn clockwise, and so covers `rect.height` by `rect.width`. */
  readonly rotated?: boolean;
  /** Pixels from the centre of the untrimmed picture to the centre of `rect`, y up. */
  readonly offset?: Point;
  /** The picture's size in pixels before its transparent edges were trimmed. Default: the size of `rect`. */
  readonly sourceSize?: Size;
  /** Replaces the anchor of a sprite that takes this frame. */
  readonly anchor?: Point;
}

/** One picture in a texture that may hold many. It cannot be changed, and any number of sprites can share it. */
export class SpriteFrame {
  readonly texture: Texture;
  readonly rect: Rect;
  readonly rotated: boolean;
  readonly offset: Point;
  readonly sourceSize: Size;
  readonly anchor: Point | null;
  /** @internal The pixels that the frame covers in its texture: `rect`, with its sides swapped if it is rotated. */
  readonly region: Rect;

  constructor(options: SpriteFrameOptions) {
    const { texture, rotated = false, offset = { x: 0, y: 0 }, anchor } = checkObject('options', options);
    this.texture = checkTexture('texture', texture);
    const rect = checkObject('rect', options.rect ?? { x: 0, y: 0, width: texture.width, height: texture.height });
    const x = checkInteger('rect.x', rect.x, 0);
    const y = checkInteger('rect.y', rect.y, 0);
    const width = checkInteger('rect.width', rect.width, 1);
    const height = checkInteger('rect.height', rect.height, 1);
    this.rect = Object.freeze({ x, y, width, height });
    this.rotated = checkBoolean('rotated', rotated);
    this.region = rotated ? { x, y, width: height, height: width } : this.rect;
    if (x + this.region.width > texture.width || y + this.region.height > texture.height) {
      throw new RangeError(
        `rect covers ${this.region.width}×${this.region.height} pixels at (${x}, ${y}), ` +
          `which is outside the ${texture.width}×${texture.height} texture`,
      );
    }
    this.offset = checkPoint('offset', offset);
    this.sourceSize = checkSize('sourceSize', options.sourceSize ?? rect);
    this.anchor = anchor === undefined || anchor === null ? null : checkPoint('anchor', anchor);
  }
}

/** @internal The frame that shows all of a texture. Each texture has one, so a plain sprite allocates none. */
export function wholeFrame(texture: Texture): SpriteFrame {
  checkTexture('texture', texture);
  texture.wholeFrame ??= new SpriteFrame({ texture });
  return texture.wholeFrame;
}

export interface PictureOptions {
  readonly texture?: Texture | null;
  /** A part of a texture, to be given instead of `texture`. */
  readonly frame?: SpriteFrame | null;
}

/** @internal */
export function checkFrame(frame: SpriteFrame | null): SpriteFrame | null {
  if (frame !== null && !(frame instanceof SpriteFrame)) throw wrongValue('frame', 'a SpriteFrame', frame);
  return frame;
}

/** @internal */
export function frameFrom(options: PictureOptions): SpriteFrame | null {
  // A texture or a frame would pass for options, and the sprite would silently show nothing or the wrong thing.
  if (options instanceof Texture || options instanceof SpriteFrame) {
    throw new TypeError('A sprite takes options: write new Sprite({ texture }) or new Sprite({ frame })');
  }
  const { texture = null, frame = null } = options;
  if (texture === null) return checkFrame(frame);
  if (frame !== null) throw new TypeError('A sprite takes a texture or a frame, but was given both');
  return wholeFrame(texture);
}

/** @internal The part of the untrimmed picture that trimming kept, as shares of it from its bottom left. */
export function keptPart({ rect, offset, sourceSize }: SpriteFrame): Rect {
  const width = rect.width / sourceSize.width;
  const height = rect.height / sourceSize.height;
  return {
    x: (1 - width) / 2 + offset.x / sourceSize.width,
    y: (1 - height) / 2 + offset.y / sourceSize.height,
    width,
    height,
  };
}
