// Values of one kind are kept together in a column, where they compress far better than in the order of their arrival.

/** The browser host rounds positions to 64ths, and times to 16,384ths. */
const COARSE_GRID = 64;
const FINE_GRID = 16_384;
const LARGEST_DIFFERENCE = 0x100_0000_0000;
/** The code of a number that is on neither grid. Its eight bytes follow. */
const RAW = 0;
const RAW_BYTES = 8;
const COUNT_BASE = 128;
const MOST_COUNT_BYTES = 7;
const INITIAL_BYTES = 64;

const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (code: number): number => (code % 2 === 1 ? -(code + 1) / 2 : code / 2);

export class ColumnWriter {
  length = 0;
  #buffer = new Uint8Array(INITIAL_BYTES);
  #previous = 0;

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  /** Forgets the bytes, once they have been kept elsewhere. The next number still follows from the last one. */
  dropBytes(): void {
    this.length = 0;
    this.#buffer = new Uint8Array(INITIAL_BYTES);
  }

  writeByte(value: number): void {
    this.#reserve(1);
    this.#buffer[this.length++] = value;
  }

  writeBytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Writes the length, and then the bytes. */
  writeBlock(bytes: Uint8Array): void {
    this.writeCount(bytes.length);
    this.writeBytes(bytes);
  }

  /** A whole number, seven bits to a byte from the lowest. The top bit says that more follow. */
  writeCount(value: number): void {
    let left = value;
    for (; left >= COUNT_BASE; left = Math.floor(left / COUNT_BASE)) this.writeByte(COUNT_BASE + (left % COUNT_BASE));
    this.writeByte(left);
  }

  /** Writes any finite number exactly, as its difference from the guess where that is shorter. */
  writeNumber(value: number, guess = this.#previous): void {
    this.#previous = value;
    const fine = (value - guess) * FINE_GRID;
    const isExact = Number.isInteger(fine) && Object.is(guess + fine / FINE_GRID, value);
    if (isExact && Math.abs(fine) < LARGEST_DIFFERENCE) {
      const coarse = (value - guess) * COARSE_GRID;
      this.writeCount(Number.isInteger(coarse) ? 1 + 2 * zigzag(coarse) : 2 + 2 * zigzag(fine));
      return;
    }
    this.writeByte(RAW);
    this.#reserve(RAW_BYTES);
    new DataView(this.#buffer.buffer).setFloat64(this.length, value, true);
    this.length += RAW_BYTES;
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.max(2 * this.#buffer.length, this.length + count));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}

/** Reads what a `ColumnWriter` wrote. Other bytes make it throw a `RangeError`. */
export class ColumnReader {
  #at = 0;
  #previous = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at >= this.#bytes.length;
  }

  readByte(): number {
    return this.#bytes[this.#take(1)];
  }

  readBytes(count: number): Uint8Array {
    const start = this.#take(count);
    return this.#bytes.subarray(start, start + count);
  }

  readBlock(): Uint8Array {
    return this.readBytes(this.readCount());
  }

  readCount(): number {
    for (let index = 0, sum = 0, weight = 1; index < MOST_COUNT_BYTES; index++, weight *= COUNT_BASE) {
      const byte = this.readByte();
      sum += (byte % COUNT_BASE) * weight;
      if (byte < COUNT_BASE) return sum;
    }
    throw new RangeError('a count is too long');
  }

  readNumber(guess = this.#previous): number {
    const code = this.readCount();
    const { buffer, byteOffset } = this.#bytes;
    if (code === RAW) this.#previous = new DataView(buffer).getFloat64(byteOffset + this.#take(RAW_BYTES), true);
    else if (code % 2 === 1) this.#previous = guess + unzigzag((code - 1) / 2) / COARSE_GRID;
    else this.#previous = guess + unzigzag((code - 2) / 2) / FINE_GRID;
    if (!Number.isFinite(this.#previous)) throw new RangeError('a number is not finite');
    return this.#previous;
  }

  #take(count: number): number {
    if (count > this.#bytes.length - this.#at) throw new RangeError('a column ends too soon');
    this.#at += count;
    return this.#at - count;
  }
}
