// The two records of a quad. `render/shaders.ts` reads this layout.
import type { Point, Rect } from '../../math/geometry.js';
import type { PoseWriter } from './pose-writer.js';
import { lengthened, RecordTable } from './record-table.js';
import type { Circle } from './shader-extension.js';
import { IN_LIST } from './styles.js';

/** A table with a record for each slot. Writers mark the slot, and `Culling` decides whether its row is uploaded. */
export class SlotTable extends RecordTable {
  /** 1 for each slot that has changed. `changedWords` is the same memory. */
  changed = new Uint8Array(0);
  changedWords = new Uint32Array(0);

  reserveSlots(slotCount: number, recordWords: number): void {
    this.reserve(slotCount * recordWords);
    this.changed = lengthened(this.changed, slotCount);
    this.changedWords = new Uint32Array(this.changed.buffer);
  }
}

export const POSE_WORDS = 4;
export const POSE_X = 0;
export const POSE_Y = 1;
export const POSE_TURNS = 2;
export const POSE_GROUP = 3;
const TURNS_PER_DEGREE = 1 / 360;

/** What changes often, in 16 bytes: position, rotation, and the group that holds the parent's matrix. */
export class PoseTable extends SlotTable implements PoseWriter {
  setX(slot: number, x: number): void {
    this.floats[slot * POSE_WORDS + POSE_X] = x;
    this.changed[slot] = 1;
  }

  setY(slot: number, y: number): void {
    this.floats[slot * POSE_WORDS + POSE_Y] = y;
    this.changed[slot] = 1;
  }

  /** Stored as a fraction of a turn, because a 32-bit float cannot hold a large angle finely. */
  setRotation(slot: number, degrees: number): void {
    const turns = degrees * TURNS_PER_DEGREE;
    this.floats[slot * POSE_WORDS + POSE_TURNS] = turns - Math.floor(turns);
    this.changed[slot] = 1;
  }

  setGroup(slot: number, group: number): void {
    this.words[slot * POSE_WORDS + POSE_GROUP] = group;
    this.changed[slot] = 1;
  }
}

export const SHAPE_WORDS = 16;
/** Four (x, y) pairs about the pivot, anticlockwise from the bottom left. */
const SHAPE_CORNERS = 0;
const CORNER_COUNT = 4;
/** The texture region in pixels, 16 bits a number: left and top, then right and bottom. */
export const SHAPE_REGION_START = 8;
export const SHAPE_REGION_END = 9;
/** 0xAARRGGBB, not premultiplied. */
const SHAPE_COLOR = 10;
export const SHAPE_STYLE = 11;
/** Scale and skew as a 2×2 matrix, column by column. */
export const SHAPE_LINEAR = 12;

/** What changes seldom, in 64 bytes. */
export class ShapeTable extends SlotTable {
  setRectangle(slot: number, left: number, bottom: number, right: number, top: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    const { floats } = this;
    floats[word] = floats[word + 6] = left;
    floats[word + 1] = floats[word + 3] = bottom;
    floats[word + 2] = floats[word + 4] = right;
    floats[word + 5] = floats[word + 7] = top;
    this.changed[slot] = 1;
  }

  setCorners(slot: number, corners: readonly Point[]): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    for (let corner = 0; corner < corners.length; corner++) {
      this.floats[word + corner * 2] = corners[corner].x;
      this.floats[word + corner * 2 + 1] = corners[corner].y;
    }
    this.changed[slot] = 1;
  }

  setPicture(slot: number, region: Rect, style: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_REGION_START] = region.x | (region.y << 16);
    this.words[word + SHAPE_REGION_END] = (region.x + region.width) | ((region.y + region.height) << 16);
    this.words[word + SHAPE_STYLE] = style;
    this.changed[slot] = 1;
  }

  setColor(slot: number, color: number, opacity: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_COLOR] = color | ((opacity * 255 + 0.5) << 24);
    this.changed[slot] = 1;
  }

  setLinear(slot: number, a: number, b: number, c: number, d: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_LINEAR;
    const { floats } = this;
    floats[word] = a;
    floats[word + 1] = b;
    floats[word + 2] = c;
    floats[word + 3] = d;
    this.changed[slot] = 1;
  }

  /** Finds a circle round a quad that has plain corners. */
  enclose(slot: number, circle: Circle): void {
    const word = slot * SHAPE_WORDS;
    const { floats } = this;
    if (this.words[word + SHAPE_STYLE] & IN_LIST) {
      // A quad list's plain quads have no scale of their own.
      circle.enclosePoints(floats, word + SHAPE_CORNERS, CORNER_COUNT, 0);
      return;
    }
    const linear = word + SHAPE_LINEAR;
    let longestSquare = 0;
    for (let at = word + SHAPE_CORNERS; at < word + SHAPE_CORNERS + 2 * CORNER_COUNT; at += 2) {
      const x = floats[linear] * floats[at] + floats[linear + 2] * floats[at + 1];
      const y = floats[linear + 1] * floats[at] + floats[linear + 3] * floats[at + 1];
      longestSquare = Math.max(longestSquare, x * x + y * y);
    }
    circle.x = circle.y = 0;
    circle.radius = Math.sqrt(longestSquare);
  }
}
