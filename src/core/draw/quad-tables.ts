// The two records of a quad. `render/shaders.ts` reads this layout.
import type { Point, Rect } from '../../math/geometry.js';
import { RecordTable } from './record-table.js';

export const POSE_WORDS = 4;
export const POSE_X = 0;
export const POSE_Y = 1;
export const POSE_TURNS = 2;
const POSE_GROUP = 3;
const TURNS_PER_DEGREE = 1 / 360;

/** What changes often, in 16 bytes: position, rotation, and the group that holds the parent's matrix. */
export class PoseTable extends RecordTable {
  setX(slot: number, x: number): void {
    const word = slot * POSE_WORDS;
    this.floats[word + POSE_X] = x;
    this.markDirty(word);
  }

  setY(slot: number, y: number): void {
    const word = slot * POSE_WORDS;
    this.floats[word + POSE_Y] = y;
    this.markDirty(word);
  }

  /** Stored as a fraction of a turn, because a 32-bit float cannot hold a large angle finely. */
  setRotation(slot: number, degrees: number): void {
    const word = slot * POSE_WORDS;
    const turns = degrees * TURNS_PER_DEGREE;
    this.floats[word + POSE_TURNS] = turns - Math.floor(turns);
    this.markDirty(word);
  }

  setGroup(slot: number, group: number): void {
    const word = slot * POSE_WORDS;
    this.words[word + POSE_GROUP] = group;
    this.markDirty(word);
  }
}

export const SHAPE_WORDS = 16;
/** Four (x, y) pairs about the pivot, anticlockwise from the bottom left. */
const SHAPE_CORNERS = 0;
/** The texture region in pixels, 16 bits a number: left and top, then right and bottom. */
export const SHAPE_REGION_START = 8;
export const SHAPE_REGION_END = 9;
/** 0xAARRGGBB, not premultiplied. */
const SHAPE_COLOR = 10;
const SHAPE_STYLE = 11;
/** Scale and skew as a 2×2 matrix, column by column. */
export const SHAPE_LINEAR = 12;

// Bits of a quad's style.
export const FLIP_X = 1 << 0;
export const FLIP_Y = 1 << 1;
/** The region holds the picture turned a quarter clockwise. */
export const ROTATED = 1 << 2;
/** The quad lands on whole pixels when it is neither turned nor scaled, which keeps text crisp. */
export const SNAPPED = 1 << 3;
/** The corners sample the centres of the region's corner pixels, so 2×2 pixels make a full gradient. */
export const PIXEL_CENTRES = 1 << 4;
/** The quad is convex but not a parallelogram, so the picture is mapped bilinearly, for each pixel. */
export const WARPED = 1 << 5;
/** The quad is concave in such a way that it must be cut from bottom right to top left. */
export const OTHER_DIAGONAL = 1 << 6;
/** With premultiplied alpha, adding is normal blending with no coverage, so the two share a draw call. */
export const ADDITIVE = 1 << 7;
export const MULTIPLIED = 1 << 8;
export const SCREENED = 1 << 9;
/** The quad has a shader of the game's own. */
export const SHADED = 1 << 10;
/** The corner and linear words describe a part of a vector shape: see `render/extensions/figure-shader.ts`. */
export const FIGURE = 1 << 11;
/** The corner and linear words describe a textured triangle: see `render/extensions/mesh-shader.ts`. */
export const MESHED = 1 << 12;
/** The corner and linear words describe a particle's whole life: see `render/extensions/particle-shader.ts`. */
export const PARTICLE = 1 << 13;
/** How many low bits of a style can be part of a material. An extension may use the bits above them. */
export const STYLE_BITS = 14;
/** The bits that need a `ShaderExtension`. */
export const EXTENDED = WARPED | FIGURE | MESHED | PARTICLE;
/** The bits that a whole draw call must share. */
export const UNMIXABLE = MULTIPLIED | SCREENED | SHADED;

/** What changes seldom, in 64 bytes. */
export class ShapeTable extends RecordTable {
  setRectangle(slot: number, left: number, bottom: number, right: number, top: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    const { floats } = this;
    floats[word] = floats[word + 6] = left;
    floats[word + 1] = floats[word + 3] = bottom;
    floats[word + 2] = floats[word + 4] = right;
    floats[word + 5] = floats[word + 7] = top;
    this.markDirty(word);
  }

  setCorners(slot: number, corners: readonly Point[]): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    for (let corner = 0; corner < corners.length; corner++) {
      this.floats[word + corner * 2] = corners[corner].x;
      this.floats[word + corner * 2 + 1] = corners[corner].y;
    }
    this.markDirty(word);
  }

  setPicture(slot: number, region: Rect, style: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_REGION_START] = region.x | (region.y << 16);
    this.words[word + SHAPE_REGION_END] = (region.x + region.width) | ((region.y + region.height) << 16);
    this.words[word + SHAPE_STYLE] = style;
    this.markDirty(word);
  }

  setColor(slot: number, color: number, opacity: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_COLOR] = color | ((opacity * 255 + 0.5) << 24);
    this.markDirty(word);
  }

  setLinear(slot: number, a: number, b: number, c: number, d: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_LINEAR;
    const { floats } = this;
    floats[word] = a;
    floats[word + 1] = b;
    floats[word + 2] = c;
    floats[word + 3] = d;
    this.markDirty(word);
  }
}
