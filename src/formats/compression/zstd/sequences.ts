// A block's sequences, each some literals and then a copy of earlier output: RFC 8878, section 3.1.1.3.2.
import { BackwardBits, type ByteReader, demand } from './bits.js';
import { FseTable } from './fse.js';

const MODE = { predefined: 0, single: 1, described: 2 };
const repeated = (value: number, times: number): number[] => new Array<number>(times).fill(value);
const startsOf = (first: number, extraBits: readonly number[]): number[] =>
  extraBits.map((_, code) => extraBits.slice(0, code).reduce((sum, bits) => sum + (1 << bits), first));

/** Indexed by code. */
const LITERAL_BITS = [...repeated(0, 16), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const MATCH_BITS = [...repeated(0, 32), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const LITERAL_STARTS = startsOf(0, LITERAL_BITS);
const MATCH_STARTS = startsOf(3, MATCH_BITS);
/** Literal lengths, offsets and match lengths, each with its predefined shares. */
const CODES = [
  {
    lastSymbol: 35,
    mostAccuracy: 9,
    accuracy: 6,
    shares: [4, 3, ...repeated(2, 11), 1, 1, 1, ...repeated(2, 9), 3, 2, ...repeated(1, 5), ...repeated(-1, 4)],
  },
  {
    lastSymbol: 31,
    mostAccuracy: 8,
    accuracy: 5,
    shares: [...repeated(1, 6), 2, 2, 2, ...repeated(1, 15), ...repeated(-1, 5)],
  },
  {
    lastSymbol: 52,
    mostAccuracy: 9,
    accuracy: 6,
    shares: [1, 4, 3, ...repeated(2, 6), ...repeated(1, 37), ...repeated(-1, 7)],
  },
];

export interface Output {
  append(bytes: Uint8Array): void;
  copy(distance: number, length: number): void;
}

function readCount(input: ByteReader): number {
  const first = input.number(1);
  return first < 128 ? first : first < 255 ? ((first - 128) << 8) + input.number(1) : input.number(2) + 0x7f00;
}

/** Keeps the last tables and match distances, because a later block may reuse them. */
export class SequencesReader {
  readonly #tables: FseTable[] = [];
  readonly #recent = [1, 4, 8];

  execute(input: ByteReader, literals: Uint8Array, output: Output): void {
    const count = readCount(input);
    let used = 0;
    if (count > 0) {
      const [literalTable, offsetTable, matchTable] = this.#readTables(input);
      const bits = new BackwardBits(input.rest);
      let [literalState, offsetState, matchState] = this.#tables.map((table) => bits.read(table.accuracy));
      for (let left = count; left > 0; left--) {
        const offsetCode = offsetTable.symbols[offsetState];
        const matchCode = matchTable.symbols[matchState];
        const literalCode = literalTable.symbols[literalState];
        const offset = ((1 << offsetCode) >>> 0) + bits.read(offsetCode);
        const matchLength = MATCH_STARTS[matchCode] + bits.read(MATCH_BITS[matchCode]);
        const literalLength = LITERAL_STARTS[literalCode] + bits.read(LITERAL_BITS[literalCode]);
        demand(bits.left >= 0 && used + literalLength <= literals.length);
        if (literalLength > 0) output.append(literals.subarray(used, used + literalLength));
        used += literalLength;
        output.copy(this.#distanceFor(offset, literalLength), matchLength);
        if (left === 1) break;
        literalState = literalTable.next(literalState, bits);
        matchState = matchTable.next(matchState, bits);
        offsetState = offsetTable.next(offsetState, bits);
      }
      demand(bits.left === 0);
    }
    output.append(literals.subarray(used));
  }

  #readTables(input: ByteReader): FseTable[] {
    const modes = input.number(1);
    for (const [index, { lastSymbol, mostAccuracy, accuracy, shares }] of CODES.entries()) {
      const mode = (modes >> (6 - 2 * index)) & 3;
      if (mode === MODE.predefined) this.#tables[index] = new FseTable(shares, accuracy);
      if (mode === MODE.single) this.#tables[index] = new FseTable([...repeated(0, input.number(1)), 1], 0);
      if (mode === MODE.described) this.#tables[index] = FseTable.read(input, mostAccuracy, lastSymbol);
      demand(this.#tables[index]?.symbols[0] <= lastSymbol);
    }
    return this.#tables;
  }

  /** Offsets 1 to 3 stand for recent distances, counted from the second when no literals came between. */
  #distanceFor(offset: number, literalLength: number): number {
    const recent = this.#recent;
    const index = offset > 3 ? -1 : offset - (literalLength === 0 ? 0 : 1);
    const distance = index < 0 ? offset - 3 : index === 3 ? recent[0] - 1 : recent[index];
    if (index === 0) return distance;
    if (index !== 1) recent[2] = recent[1];
    recent[1] = recent[0];
    recent[0] = distance;
    return distance;
  }
}
