// A block's literals and their Huffman codes: RFC 8878, sections 3.1.1.3.1 and 4.2.
import { BackwardBits, ByteReader, bitsAt, demand, highestBit } from './bits.js';
import { FseTable } from './fse.js';

const KIND = { raw: 0, run: 1, coded: 2 };
const FIRST_PLAIN_HEADER = 128;
const WEIGHT_ACCURACY = 6;
const LONGEST_CODE = 11;
const MOST_WEIGHTS = 255;
/** The width in bits of the packed and the unpacked size, indexed by size format. */
const SIZE_BITS = [10, 10, 14, 18];

interface HuffmanTable {
  readonly longest: number;
  /** Indexed by the next `longest` bits of the stream. */
  readonly symbols: Uint8Array;
  readonly lengths: Uint8Array;
}

function readWeights(input: ByteReader): number[] {
  const header = input.number(1);
  if (header >= FIRST_PLAIN_HEADER) {
    const length = header - FIRST_PLAIN_HEADER + 1;
    const pairs = input.take(Math.ceil(length / 2));
    return Array.from({ length }, (_, index) => (pairs[index >> 1] >> (index & 1 ? 0 : 4)) & 15);
  }
  const coded = new ByteReader(input.take(header));
  const table = FseTable.read(coded, WEIGHT_ACCURACY, LONGEST_CODE + 1);
  const bits = new BackwardBits(coded.rest);
  const states = [bits.read(table.accuracy), bits.read(table.accuracy)];
  const weights: number[] = [];
  for (let turn = 0; weights.length < MOST_WEIGHTS; turn ^= 1) {
    const isLast = bits.left < 0;
    weights.push(table.symbols[states[turn]]);
    if (isLast) break;
    states[turn] = table.next(states[turn], bits);
  }
  return weights;
}

function readTable(input: ByteReader): HuffmanTable {
  const weights = readWeights(input);
  const total = weights.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const longest = highestBit(total) + 1;
  // The last symbol's weight is what fills the table.
  const rest = (1 << longest) - total;
  demand(total > 0 && longest <= LONGEST_CODE && (rest & (rest - 1)) === 0);
  weights.push(highestBit(rest) + 1);
  const table = { longest, symbols: new Uint8Array(1 << longest), lengths: new Uint8Array(1 << longest) };
  for (let weight = 1, at = 0; weight <= longest; weight++) {
    for (let symbol = weights.indexOf(weight); symbol !== -1; symbol = weights.indexOf(weight, symbol + 1)) {
      const end = at + (1 << (weight - 1));
      table.symbols.fill(symbol, at, end);
      table.lengths.fill(longest + 1 - weight, at, end);
      at = end;
    }
  }
  return table;
}

function decodeStream({ longest, symbols, lengths }: HuffmanTable, stream: Uint8Array, out: Uint8Array): void {
  let { left } = new BackwardBits(stream);
  for (let at = 0; at < out.length; at++) {
    const code = bitsAt(stream, left - longest, longest);
    out[at] = symbols[code];
    left -= lengths[code];
  }
  demand(left === 0);
}

/** Keeps the last Huffman table, because a later block may reuse it. */
export class LiteralsReader {
  #table: HuffmanTable | null = null;

  read(input: ByteReader): Uint8Array {
    const [kind, sizeFormat] = [input.rest[0] & 3, (input.rest[0] >> 2) & 3];
    if (kind === KIND.raw || kind === KIND.run) {
      const length = sizeFormat & 1 ? input.number(sizeFormat === 1 ? 2 : 3) >> 4 : input.number(1) >> 3;
      return kind === KIND.raw ? input.take(length) : new Uint8Array(length).fill(input.number(1));
    }
    const sizeBits = SIZE_BITS[sizeFormat];
    const header = input.take((4 + 2 * sizeBits) / 8);
    const out = new Uint8Array(bitsAt(header, 4, sizeBits));
    const coded = new ByteReader(input.take(bitsAt(header, 4 + sizeBits, sizeBits)));
    if (kind === KIND.coded) this.#table = readTable(coded);
    demand(this.#table !== null);
    const lengths = sizeFormat === 0 ? [] : [coded.number(2), coded.number(2), coded.number(2)];
    const streams = [...lengths.map((length) => coded.take(length)), coded.rest];
    const share = Math.ceil(out.length / streams.length);
    for (const [index, stream] of streams.entries()) {
      decodeStream(this.#table as HuffmanTable, stream, out.subarray(index * share, (index + 1) * share));
    }
    return out;
  }
}
