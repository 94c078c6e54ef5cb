/** Texels in a row of a record texture: the largest size that WebGL2 guarantees. */
export const ROW_TEXELS = 2048;
const TEXEL_WORDS = 4;
export const ROW_WORDS = ROW_TEXELS * TEXEL_WORDS;
/** A word's index, shifted right by this, is its row. */
const ROW_SHIFT = 13;

/** Fixed-size records, laid out exactly as the renderer uploads them. Writers mark the rows that they change. */
export class RecordTable {
  words = new Uint32Array(ROW_WORDS);
  floats = new Float32Array(this.words.buffer);
  dirtyRows = new Uint8Array(1);

  /** Makes room for that many words. Growing replaces the arrays. */
  reserve(wordCount: number): void {
    if (wordCount <= this.words.length) return;
    // A device's limit on texture height is a power of two, so doubling never passes it unless the records do.
    let rows = this.dirtyRows.length;
    while (rows * ROW_WORDS < wordCount) rows *= 2;
    const words = new Uint32Array(rows * ROW_WORDS);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    this.dirtyRows = new Uint8Array(rows).fill(1);
  }

  markDirty(word: number): void {
    this.dirtyRows[word >> ROW_SHIFT] = 1;
  }
}

/** Hands out small whole numbers and takes them back. */
export class IndexPool {
  readonly #free: number[] = [];
  #next = 0;

  take(): number {
    return this.#free.pop() ?? this.#next++;
  }

  give(index: number): void {
    this.#free.push(index);
    // Restart from 0 once every index is back, so that the next scene's records are contiguous and in order.
    if (this.#free.length === this.#next) this.#free.length = this.#next = 0;
  }
}
