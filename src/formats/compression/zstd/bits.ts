/** Thrown inside the decoder, and caught in `unzstd`. */
export class Damage extends Error {}

export function demand(condition: boolean): void {
  if (!condition) throw new Damage();
}

export const highestBit = (number: number): number => 31 - Math.clz32(number);

/** Up to 32 bits of a little-endian stream. Bits outside it are 0. */
export function bitsAt(bytes: Uint8Array, position: number, count: number): number {
  if (count > 24) return bitsAt(bytes, position, 16) + bitsAt(bytes, position + 16, count - 16) * 0x10000;
  const at = position >> 3;
  const word = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  return (word >>> (position & 7)) & ((1 << count) - 1);
}

/** Entropy-coded streams are read from their end, which the highest set bit marks. */
export class BackwardBits {
  /** How many bits are left. Below 0, more bits have been read than the stream holds. */
  left: number;

  constructor(readonly bytes: Uint8Array) {
    demand(bytes[bytes.length - 1] > 0);
    this.left = 8 * (bytes.length - 1) + highestBit(bytes[bytes.length - 1]);
  }

  read(count: number): number {
    this.left -= count;
    return bitsAt(this.bytes, this.left, count);
  }
}

/** Reads a span of bytes from front to back. */
export class ByteReader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }

  take(length: number): Uint8Array {
    demand(length >= 0 && this.at + length <= this.bytes.length);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Little-endian. */
  number(length: number): number {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
}
