import { Gunzip, Inflate, Unzlib } from 'fflate';
import { crc32 } from './crc32.js';
import { gather, type Unpacked } from './unpack.js';

/** Input is fed in pieces of this size. Deflate expands at most 1,032 times, so a limit is overshot by at most 17 MB. */
const FEED_BYTES = 16_384;
const GZIP_TRAILER_BYTES = 8;
const ADLER_BYTES = 4;
const ADLER_MODULUS = 65_521;
/** So many bytes can be summed before the sums outgrow 31 bits. */
const ADLER_BATCH_BYTES = 2048;

type Stream = new (take: (chunk: Uint8Array) => void) => { push(chunk: Uint8Array, isLast: boolean): void };

function feed(Kind: Stream, packed: Uint8Array, most: number): Unpacked {
  return gather(most, (take) => {
    const stream = new Kind(take);
    for (let at = 0; at < packed.length; at += FEED_BYTES) {
      stream.push(packed.subarray(at, at + FEED_BYTES), at + FEED_BYTES >= packed.length);
    }
  });
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_MODULUS, high %= ADLER_MODULUS) {
    for (const end = Math.min(at + ADLER_BATCH_BYTES, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return high * 0x10000 + low;
}

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
export const isZlib = (bytes: Uint8Array): boolean => (bytes[0] & 0x0f) === 8 && (bytes[0] * 256 + bytes[1]) % 31 === 0;

/** Deflate data with no wrapper, as in a zip. */
export const inflateRaw = (packed: Uint8Array, most: number): Unpacked => feed(Inflate, packed, most);

/** Unpacks gzip or zlib data. The library skips their checksums, so they are checked here. */
export function inflate(packed: Uint8Array, most: number): Unpacked {
  if (packed.length < GZIP_TRAILER_BYTES) return 'is damaged';
  const bytes = feed(isGzip(packed) ? Gunzip : Unzlib, packed, most);
  if (typeof bytes === 'string') return bytes;
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const isWhole = isGzip(packed)
    ? view.getUint32(packed.length - GZIP_TRAILER_BYTES, true) === crc32(bytes)
    : view.getUint32(packed.length - ADLER_BYTES) === adler32(bytes);
  return isWhole ? bytes : 'is damaged';
}
