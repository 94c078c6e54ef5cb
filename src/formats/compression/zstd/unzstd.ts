// Zstandard (RFC 8878). This is our own decoder because fzstd hangs inside a damaged block, where no output limit can
// stop it (see own-readers.test.ts), and the WebAssembly decoders start asynchronously, which `parseTileMap` cannot.
import type { Unpacked } from '../unpack.js';
import { ByteReader, Damage, demand } from './bits.js';
import { LiteralsReader } from './literals.js';
import { type Output, SequencesReader } from './sequences.js';

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const DICTIONARY_BITS = 0x03;
const CONTENT_SIZE_BYTES = [0, 2, 4, 8];
const BLOCK = { raw: 0, repeatedByte: 1, compressed: 2 };
/** Each block may build tables, so a flood of empty ones would be slow. Real blocks hold up to 128 KiB. */
const SMALLEST_MEAN_BLOCK = 256;
const SPARE_BLOCKS = 16;

class Overflow extends Error {}

class BoundedOutput implements Output {
  length = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** Returns the offset of the reserved bytes. */
  reserve(length: number): number {
    if (this.length + length > this.bytes.length) throw new Overflow();
    this.length += length;
    return this.length - length;
  }

  append(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.reserve(bytes.length));
  }

  copy(distance: number, length: number): void {
    demand(distance > 0 && distance <= this.length);
    const { bytes } = this;
    for (let at = this.reserve(length), end = at + length; at < end; at++) bytes[at] = bytes[at - distance];
  }
}

function readFrame(input: ByteReader, output: BoundedOutput): void {
  demand(input.number(4) === MAGIC);
  const descriptor = input.number(1);
  demand((descriptor & DICTIONARY_BITS) === 0);
  const sizeBytes = CONTENT_SIZE_BYTES[descriptor >> 6];
  // The window and the content size only say how much memory to expect.
  input.take(descriptor & SINGLE_SEGMENT ? sizeBytes || 1 : sizeBytes + 1);
  const [literals, sequences] = [new LiteralsReader(), new SequencesReader()];
  for (let blocks = 1, isLast = false; !isLast; blocks++) {
    const header = input.number(3);
    const [kind, size] = [(header >> 1) & 3, header >> 3];
    isLast = (header & 1) === 1;
    demand(kind <= BLOCK.compressed && blocks <= SPARE_BLOCKS + output.length / SMALLEST_MEAN_BLOCK);
    if (kind === BLOCK.raw) output.append(input.take(size));
    if (kind === BLOCK.repeatedByte) output.bytes.fill(input.number(1), output.reserve(size), output.length);
    if (kind !== BLOCK.compressed) continue;
    const block = new ByteReader(input.take(size));
    sequences.execute(block, literals.read(block), output);
  }
  demand(input.rest.length === (descriptor & HAS_CHECKSUM ? 4 : 0));
}

/** Unpacks one frame. It allocates `most` bytes at once, so `most` should be the expected size. */
export function unzstd(packed: Uint8Array, most: number): Unpacked {
  const output = new BoundedOutput(new Uint8Array(most));
  try {
    readFrame(new ByteReader(packed), output);
    return output.bytes.subarray(0, output.length);
  } catch (error) {
    if (error instanceof Overflow) return 'unpacks to too much';
    if (error instanceof Damage) return 'is damaged';
    throw error;
  }
}
