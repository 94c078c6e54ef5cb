import { wrongValue } from '../base/checks.js';
import { clamp } from '../math/geometry.js';

/** An item's length along a list in points, or the function that gives it for each index. */
export type ListItemSize = number | ((index: number) => number);

/** @internal A smaller item would put too many in view. */
export function checkItemSize(name: string, size: number): number {
  if (!(Number.isFinite(size) && size >= 1)) throw wrongValue(name, 'a number of at least 1', size);
  return size;
}

/** @internal Where the items of a list lie along it. A _line_ is a row of a vertical list, or a column of a horizontal one. */
export class ListMetrics {
  readonly lineCount: number;
  /** The start of each line and of one more, or the step from line to line if all are alike. */
  readonly #starts: Float64Array | number;

  constructor(
    readonly count: number,
    readonly columns: number,
    itemSize: ListItemSize,
    readonly gap: number,
  ) {
    this.lineCount = Math.ceil(count / columns);
    if (typeof itemSize === 'number') {
      this.#starts = itemSize + gap;
      return;
    }
    const starts = new Float64Array(this.lineCount + 1);
    for (let index = 0; index < count; index++) {
      const line = this.lineOf(index);
      const size = itemSize(index);
      if (!(Number.isFinite(size) && size >= 1)) checkItemSize(`itemSize(${index})`, size);
      starts[line + 1] = Math.max(starts[line + 1], starts[line] + size + gap);
    }
    this.#starts = starts;
  }

  get length(): number {
    return Math.max(0, this.startOf(this.lineCount) - this.gap);
  }

  lineOf(index: number): number {
    return Math.floor(index / this.columns);
  }

  startOf(line: number): number {
    return typeof this.#starts === 'number' ? line * this.#starts : this.#starts[line];
  }

  sizeOf(line: number): number {
    return (typeof this.#starts === 'number' ? this.#starts : this.#starts[line + 1] - this.#starts[line]) - this.gap;
  }

  /** The last line that starts at or before the offset, or else the first. */
  lineAt(offset: number): number {
    const starts = this.#starts;
    let [low, high] = [0, Math.max(0, this.lineCount - 1)];
    if (typeof starts === 'number') return clamp(Math.floor(offset / starts), low, high);
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The indices of the items on those lines, both included. Lines that do not exist are left out. */
  indicesOn(firstLine: number, lastLine: number): number[] {
    const first = Math.max(0, firstLine) * this.columns;
    const end = Math.min(this.count, (lastLine + 1) * this.columns);
    return Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step);
  }
}
