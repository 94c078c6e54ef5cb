import { strToU8 } from 'fflate';
import { ColumnWriter } from './columns.js';
import { LONGEST_SHARED_TEXT } from './container.js';

/** The columns that are being written, by name, and the JSON texts that they share. */
export class ColumnSet {
  readonly #columns = new Map<string, ColumnWriter>();
  /** The number, from 1, under which each JSON text was first written. */
  readonly #texts = new Map<string, number>();

  get bytes(): Map<string, Uint8Array> {
    return new Map([...this.#columns].map(([name, column]) => [name, column.bytes]));
  }

  get byteCount(): number {
    let sum = 0;
    for (const column of this.#columns.values()) sum += column.length;
    return sum;
  }

  get(name: string): ColumnWriter {
    let column = this.#columns.get(name);
    if (column === undefined) {
      column = new ColumnWriter();
      this.#columns.set(name, column);
    }
    return column;
  }

  /** Returns the count that repeats the value from now on, or 0 if its text is too long to share. */
  writeJson(name: string, value: unknown): number {
    const text = JSON.stringify(value);
    const number = this.#texts.get(text) ?? 0;
    this.get(name).writeCount(number);
    if (number !== 0) return number;
    this.get('texts').writeBlock(strToU8(text));
    return text.length > LONGEST_SHARED_TEXT ? 0 : this.#texts.set(text, this.#texts.size + 1).size;
  }
}
