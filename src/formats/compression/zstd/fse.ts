// Finite State Entropy tables: RFC 8878, section 4.1.
import { type BackwardBits, type ByteReader, bitsAt, demand, highestBit } from './bits.js';

const LEAST_ACCURACY = 5;
/** The share of a symbol whose probability is less than one state. */
const RARE = -1;

export class FseTable {
  /** Indexed by state. */
  readonly symbols: Uint8Array;
  readonly #bitCounts: Uint8Array;
  readonly #baselines: Uint16Array;

  /** `shares` says how many of the 2^accuracy states each symbol has. */
  constructor(
    shares: readonly number[],
    readonly accuracy: number,
  ) {
    const size = 1 << accuracy;
    this.symbols = new Uint8Array(size);
    this.#bitCounts = new Uint8Array(size);
    this.#baselines = new Uint16Array(size);
    let common = size;
    for (const [symbol, share] of shares.entries()) if (share === RARE) this.symbols[--common] = symbol;
    let state = 0;
    for (const [symbol, share] of shares.entries()) {
      for (let count = 0; count < share; count++) {
        this.symbols[state] = symbol;
        do state = (state + (size >> 1) + (size >> 3) + 3) & (size - 1);
        while (state >= common);
      }
    }
    const ranks = shares.map(Math.abs);
    for (const [each, symbol] of this.symbols.entries()) {
      const rank = ranks[symbol]++;
      this.#bitCounts[each] = accuracy - highestBit(rank);
      this.#baselines[each] = (rank << this.#bitCounts[each]) - size;
    }
  }

  static read(input: ByteReader, mostAccuracy: number, lastSymbol: number): FseTable {
    const bytes = input.rest;
    let position = 0;
    const read = (count: number): number => {
      position += count;
      return bitsAt(bytes, position - count, count);
    };
    const accuracy = read(4) + LEAST_ACCURACY;
    demand(accuracy <= mostAccuracy);
    const shares: number[] = [];
    for (let left = 1 << accuracy; left > 0; ) {
      // Small values take one bit fewer.
      const width = highestBit(left + 1);
      const spare = (2 << width) - 2 - left;
      const low = read(width);
      const share = (low < spare || read(1) === 0 ? low : low + (1 << width) - spare) - 1;
      shares.push(share);
      left -= Math.abs(share);
      for (let zeros = share === 0 ? 3 : 0; zeros === 3 && shares.length <= lastSymbol; ) {
        zeros = read(2);
        shares.push(...new Array<number>(zeros).fill(0));
      }
      demand(shares.length <= lastSymbol + 1);
    }
    input.take(Math.ceil(position / 8));
    return new FseTable(shares, accuracy);
  }

  next(state: number, bits: BackwardBits): number {
    return this.#baselines[state] + bits.read(this.#bitCounts[state]);
  }
}
