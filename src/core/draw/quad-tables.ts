// The two records of a quad. `render/shaders.ts` reads this layout.

import type { Point, Rect } from '../../math/geometry.js';
import type { PoseWriter } from './pose-writer.js';
import { BLOCK_SHIFT, lengthened, RecordTable } from './record-table.js';
import type { Circle } from './shader-extension.js';
import { CULLED } from './slot-marks.js';
import { IN_LIST } from './styles.js';

/** A table with a record for each slot. A new slot, or a change to a culled one, waits for `Culling` to decide on it. */
export abstract class SlotTable extends RecordTable {
  /** The first `waitingCount` of these slots wait. */
  waiting = new Int32Array(0);
  waitingCount = 0;
  /** 1 for each slot that waits. */
  isWaiting = new Uint8Array(0);
  /** False until a first quad is culled. A game that stays on one screen is spared a look at `marks` in each move. */
  mayBeCulled = false;
  protected marks = new Uint8Array(0);

  constructor(readonly recordWords: number) {
    super();
  }

  /** Makes room for as many slots as there are marks. */
  reserveSlots(marks: Uint8Array<ArrayBuffer>): void {
    this.marks = marks;
    this.reserve(marks.length * this.recordWords);
    this.waiting = lengthened(this.waiting, marks.length);
    this.isWaiting = lengthened(this.isWaiting, marks.length);
  }

  /** Each table has its own, because a method that both share costs every move a check of the table's class. */
  abstract markChanged(slot: number): void;

  wait(slot: number): void {
    if (this.isWaiting[slot] === 1) return;
    this.isWaiting[slot] = 1;
    this.waiting[this.waitingCount++] = slot;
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
  markChanged(slot: number): void {
    if (this.mayBeCulled && this.marks[slot] & CULLED) this.wait(slot);
    else this.dirtyBlocks[(slot * POSE_WORDS) >> BLOCK_SHIFT] = 1;
  }

  setX(slot: number, x: number): void {
    this.floats[slot * POSE_WORDS + POSE_X] = x;
    this.markChanged(slot);
  }

  setY(slot: number, y: number): void {
    this.floats[slot * POSE_WORDS + POSE_Y] = y;
    this.markChanged(slot);
  }

  /** Stored as a fraction of a turn, because a 32-bit float cannot hold a large angle finely. */
  setRotation(slot: number, degrees: number): void {
    const turns = degrees * TURNS_PER_DEGREE;
    this.floats[slot * POSE_WORDS + POSE_TURNS] = turns - Math.floor(turns);
    this.markChanged(slot);
  }

  setGroup(slot: number, group: number): void {
    this.words[slot * POSE_WORDS + POSE_GROUP] = group;
    this.markChanged(slot);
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
  markChanged(slot: number): void {
    if (this.mayBeCulled && this.marks[slot] & CULLED) this.wait(slot);
    else this.dirtyBlocks[(slot * SHAPE_WORDS) >> BLOCK_SHIFT] = 1;
  }

  setRectangle(slot: number, left: number, bottom: number, right: number, top: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    const { floats } = this;
    floats[word] = floats[word + 6] = left;
    floats[word + 1] = floats[word + 3] = bottom;
    floats[word + 2] = floats[word + 4] = right;
    floats[word + 5] = floats[word + 7] = top;
    this.markChanged(slot);
  }

  setCorners(slot: number, corners: readonly Point[]): void {
    const word = slot * SHAPE_WORDS + SHAPE_CORNERS;
    for (let corner = 0; corner < corners.length; corner++) {
      this.floats[word + corner * 2] = corners[corner].x;
      this.floats[word + corner * 2 + 1] = corners[corner].y;
    }
    this.markChanged(slot);
  }

  setPicture(slot: number, region: Rect, style: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_REGION_START] = region.x | (region.y << 16);
    this.words[word + SHAPE_REGION_END] = (region.x + region.width) | ((region.y + region.height) << 16);
    this.words[word + SHAPE_STYLE] = style;
    this.markChanged(slot);
  }

  setColor(slot: number, color: number, opacity: number): void {
    const word = slot * SHAPE_WORDS;
    this.words[word + SHAPE_COLOR] = color | ((opacity * 255 + 0.5) << 24);
    this.markChanged(slot);
  }

  setLinear(slot: number, a: number, b: number, c: number, d: number): void {
    const word = slot * SHAPE_WORDS + SHAPE_LINEAR;
    const { floats } = this;
    floats[word] = a;
    floats[word + 1] = b;
    floats[word + 2] = c;
    floats[word + 3] = d;
    this.markChanged(slot);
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
