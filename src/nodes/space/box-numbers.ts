import { lengthened } from '../../core/draw/record-table.js';

// Offsets in a box's row. The four edges are measured from the place, so a move changes only the place.
export const PLACE_X = 0;
export const PLACE_Y = 1;
export const LEFT = 2;
export const BOTTOM = 3;
export const RIGHT = 4;
export const TOP = 5;
const ROW = 6;

/** The numbers of one index's boxes, side by side in memory. As fields, each would be an object of its own in the heap. */
export class BoxNumbers {
  values = new Float64Array(0);
  #end = 0;
  readonly #freeRows: number[] = [];

  /** Returns where the row starts. */
  takeRow(): number {
    const free = this.#freeRows.pop();
    if (free !== undefined) return free;
    this.#end += ROW;
    if (this.#end > this.values.length) this.values = lengthened(this.values, 2 * this.#end);
    return this.#end - ROW;
  }

  returnRow(start: number): void {
    this.#freeRows.push(start);
  }
}
