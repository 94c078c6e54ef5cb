// Apple's bplist00: objects that refer to each other by number, a table of their offsets, and a trailer.
import { decodeText } from '../../base/platform/text-decoding.js';
import { FormatError } from '../format-error.js';
import { MAX_NESTING } from '../xml/read-xml.js';
import type { PlistValue } from './plist-value.js';

const HEADER_BYTES = 8;
const TRAILER_BYTES = 32;
const TRAILER = { offsetSize: 6, referenceSize: 7, objectCount: 8, topObject: 16, tableStart: 24 };
/** The high half of an object's first byte. */
const KIND = {
  simple: 0,
  integer: 1,
  real: 2,
  date: 3,
  data: 4,
  ascii: 5,
  utf16: 6,
  uid: 8,
  array: 10,
  set: 12,
  dict: 13,
};
const SIMPLE_VALUES = new Map([
  [0, null],
  [8, false],
  [9, true],
]);
/** In the low half of an object's first byte, this value says that the length follows as an integer. */
const LONG_LENGTH = 15;
const SECONDS_BEFORE_2001 = 978_307_200;
/** Objects can be shared, so a small file can describe a vast tree. A value weighs 16, plus 1 for each character. */
const MOST_WEIGHT = 128 * 1024 * 1024;
const VALUE_WEIGHT = 16;

interface ParsedObject {
  readonly value: PlistValue;
  readonly weight: number;
  /** How many levels deep the object is nested, counting itself. */
  readonly height: number;
}

class BinaryPlist {
  readonly #view: DataView;
  readonly #trailer: number;
  /** The objects by number. An entry is null while its object is being read, which reveals a cycle. */
  readonly #objects = new Map<number, ParsedObject | null>();
  /** The weight read so far. Objects can overlap in the file, so its length does not bound the work. */
  #work = 0;

  constructor(
    readonly bytes: Uint8Array,
    readonly file: string,
  ) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#trailer = bytes.length - TRAILER_BYTES;
  }

  read(): PlistValue {
    const { bytes } = this;
    const sizes = [TRAILER.offsetSize, TRAILER.referenceSize].map((field) => bytes[this.#trailer + field]);
    const isWhole =
      this.#trailer > HEADER_BYTES &&
      sizes.every((size) => size >= 1 && size <= 8) &&
      this.#field(TRAILER.tableStart) + this.#field(TRAILER.objectCount) * sizes[0] <= this.#trailer;
    if (!isWhole) throw this.#fault('has no trailer: it may be cut off', bytes.length);
    return this.#object(this.#field(TRAILER.topObject), 1, this.#trailer).value;
  }

  #fault(reason: string, offset: number): FormatError {
    return new FormatError(`the binary property list ${reason}`, { file: this.file, offset });
  }

  #span(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length)
      throw this.#fault('has a value that runs past its end', Math.min(at, this.bytes.length));
    return this.bytes.subarray(at, at + length);
  }

  #unsigned(at: number, size: number): number {
    return this.#span(at, size).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  #field(offset: number): number {
    return this.#unsigned(this.#trailer + offset, 8);
  }

  #checkWeight(weight: number, at: number): void {
    if (weight > MOST_WEIGHT) throw this.#fault('unfolds to more than the limit of 128 MiB', at);
  }

  #object(number: number, depth: number, from: number): ParsedObject {
    if (number >= this.#field(TRAILER.objectCount)) throw this.#fault(`has no object ${number}`, from);
    let read = this.#objects.get(number);
    if (read === null) throw this.#fault('holds itself', from);
    if (depth + (read?.height ?? 1) - 1 > MAX_NESTING)
      throw this.#fault(`is nested more than ${MAX_NESTING} deep`, from);
    if (read !== undefined) return read;
    const size = this.bytes[this.#trailer + TRAILER.offsetSize];
    this.#objects.set(number, null);
    read = this.#objectAt(this.#unsigned(this.#field(TRAILER.tableStart) + number * size, size), depth);
    this.#objects.set(number, read);
    return read;
  }

  #objectAt(at: number, depth: number): ParsedObject {
    const marker = this.#unsigned(at, 1);
    const [kind, low] = [marker >> 4, marker & 15];
    if (kind <= KIND.date || kind === KIND.uid)
      return { value: this.#scalar(at, kind, low), weight: VALUE_WEIGHT, height: 1 };
    const lengthBytes = low === LONG_LENGTH ? 1 << (this.#unsigned(at + 1, 1) & 3) : 0;
    const length = low === LONG_LENGTH ? this.#unsigned(at + 2, lengthBytes) : low;
    const start = low === LONG_LENGTH ? at + 2 + lengthBytes : at + 1;
    if (kind > KIND.utf16) return this.#container(at, kind, start, length, depth);
    const span = this.#span(start, kind === KIND.utf16 ? 2 * length : length);
    this.#work += span.length;
    this.#checkWeight(this.#work, at);
    const value =
      kind === KIND.data ? new Uint8Array(span) : decodeText(span, kind === KIND.utf16 ? 'utf-16be' : 'utf-8');
    return { value, weight: VALUE_WEIGHT + length, height: 1 };
  }

  #scalar(at: number, kind: number, low: number): PlistValue {
    const simple = kind === KIND.simple ? SIMPLE_VALUES.get(low) : undefined;
    if (simple !== undefined) return simple;
    if (kind === KIND.uid) return this.#unsigned(at + 1, low + 1);
    const { length } = this.#span(at + 1, low <= 4 ? 1 << low : 0);
    // Only integers of eight bytes are signed. Those of sixteen bytes hold a large unsigned number.
    if (kind === KIND.integer && length > 0)
      return length === 8 ? Number(this.#view.getBigInt64(at + 1)) : this.#unsigned(at + 1, length);
    if (kind === KIND.real && length === 4) return this.#view.getFloat32(at + 1);
    if (kind === KIND.real && length === 8) return this.#view.getFloat64(at + 1);
    if (kind === KIND.date && length === 8)
      return new Date((this.#view.getFloat64(at + 1) + SECONDS_BEFORE_2001) * 1000);
    throw this.#fault('has a value of an unknown kind', at);
  }

  #container(at: number, kind: number, start: number, length: number, depth: number): ParsedObject {
    if (kind !== KIND.array && kind !== KIND.set && kind !== KIND.dict)
      throw this.#fault('has a value of an unknown kind', at);
    const size = this.bytes[this.#trailer + TRAILER.referenceSize];
    const count = kind === KIND.dict ? 2 * length : length;
    this.#span(start, count * size);
    this.#work += count * VALUE_WEIGHT;
    this.#checkWeight(this.#work, at);
    let [weight, height] = [VALUE_WEIGHT, 1];
    const values = Array.from({ length: count }, (_, index) => {
      const read = this.#object(this.#unsigned(start + index * size, size), depth + 1, at);
      weight += read.weight;
      height = Math.max(height, read.height + 1);
      return read.value;
    });
    this.#checkWeight(weight, at);
    if (kind !== KIND.dict) return { value: values, weight, height };
    const keys = values.slice(0, length);
    if (keys.some((key) => typeof key !== 'string')) throw this.#fault('has a key that is not text', at);
    return { value: Object.fromEntries(keys.map((key, index) => [key, values[length + index]])), weight, height };
  }
}

export function readBinaryPlist(bytes: Uint8Array, file: string): PlistValue {
  const version = String.fromCharCode(...bytes.subarray(0, HEADER_BYTES));
  if (version !== 'bplist00')
    throw new FormatError(`${JSON.stringify(version)} is not supported: save it as XML or bplist00`, {
      file,
      offset: 0,
    });
  return new BinaryPlist(bytes, file).read();
}
