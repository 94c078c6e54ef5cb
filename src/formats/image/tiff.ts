// Particle editors on macOS embed TIFF, which browsers cannot decode. This reads what they write: strips of 8-bit samples.
// It is our own reader because utif2 hangs on damaged data (see own-readers.test.ts), and `tiff` lacks PackBits.
import type { Size } from '../../math/geometry.js';
import { inflate } from '../compression/deflate.js';
import { FormatError } from '../format-error.js';
import { unpackBits, unpackLzw } from './tiff-compression.js';

export interface TiffImage extends Size {
  /** Red, green, blue and alpha, in rows from the top. */
  readonly premultiplied: Uint8Array;
}

const TAG = {
  width: 256,
  height: 257,
  bits: 258,
  compression: 259,
  colorSpace: 262,
  stripStarts: 273,
  samples: 277,
  stripRows: 278,
  stripBytes: 279,
  planes: 284,
  predictor: 317,
  extraSamples: 338,
};
const COMPRESSION = { none: 1, lzw: 5, deflate: 8, packBits: 32_773, oldDeflate: 32_946 };
const COLOR_SPACE = { whiteIsZero: 0, blackIsZero: 1, rgb: 2 };
/** The sizes of the field types BYTE, SHORT and LONG. */
const FIELD_BYTES: Readonly<Record<number, number>> = { 1: 1, 3: 2, 4: 4 };
const ENTRY_BYTES = 12;
const DIFFERENCES = 2;
const PREMULTIPLIED_ALPHA = 1;
const LONGEST_SIDE = 4096;

export const isTiff = (bytes: Uint8Array): boolean =>
  ['II*\0', 'MM\0*'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

function readTags(bytes: Uint8Array, damaged: () => FormatError): Map<number, number[]> {
  const isLittleEndian = bytes[0] === 0x49;
  const unsigned = (at: number, size: number): number => {
    if (at + size > bytes.length) throw damaged();
    const span = Array.from(bytes.subarray(at, at + size));
    return (isLittleEndian ? span.reverse() : span).reduce((sum, byte) => sum * 256 + byte);
  };
  const tags = new Map<number, number[]>();
  const directory = unsigned(4, 4);
  for (let index = 0; index < unsigned(directory, 2); index++) {
    const entry = directory + 2 + index * ENTRY_BYTES;
    const [tag, size, length] = [unsigned(entry, 2), FIELD_BYTES[unsigned(entry + 2, 2)], unsigned(entry + 4, 4)];
    if (size === undefined || tags.has(tag) || !Object.values(TAG).includes(tag)) continue;
    if (length > LONGEST_SIDE) throw damaged();
    const start = size * length <= 4 ? entry + 8 : unsigned(entry + 8, 4);
    tags.set(
      tag,
      Array.from({ length }, (_, each) => unsigned(start + each * size, size)),
    );
  }
  return tags;
}

/** Returns how many bytes of `out` were written. */
function unpackStrip(compression: number, packed: Uint8Array, out: Uint8Array): number {
  if (compression === COMPRESSION.lzw) return unpackLzw(packed, out);
  if (compression === COMPRESSION.packBits) return unpackBits(packed, out);
  const bytes = compression === COMPRESSION.none ? packed.subarray(0, out.length) : inflate(packed, out.length);
  if (typeof bytes === 'string') return 0;
  out.set(bytes);
  return bytes.length;
}

export function decodeTiff(bytes: Uint8Array, file: string): TiffImage {
  const damaged = (): FormatError => new FormatError('the TIFF image is damaged or cut short', { file });
  const tags = readTags(bytes, damaged);
  const one = (name: keyof typeof TAG, fallback: number): number => tags.get(TAG[name])?.[0] ?? fallback;
  const [width, height, samples] = [one('width', 0), one('height', 0), one('samples', 1)];
  const [compression, colorSpace] = [one('compression', COMPRESSION.none), one('colorSpace', COLOR_SPACE.rgb)];
  const colors = colorSpace === COLOR_SPACE.rgb ? 3 : 1;
  const [starts, lengths] = [tags.get(TAG.stripStarts), tags.get(TAG.stripBytes) ?? [bytes.length]];
  const unsupported = [
    Math.max(width, height) > LONGEST_SIDE && `a side of more than ${LONGEST_SIDE} pixels`,
    one('bits', 1) !== 8 && `${one('bits', 1)} bits a sample`,
    !Object.values(COMPRESSION).includes(compression) && `compression ${compression}`,
    (colorSpace > COLOR_SPACE.rgb || samples < colors || samples > colors + 1) && 'colours other than grey or RGB',
    (starts === undefined || one('planes', 1) !== 1) && 'tiles or separate planes',
  ].find(Boolean);
  if (unsupported || starts === undefined)
    throw new FormatError(`a TIFF image with ${unsupported} is not supported: use a PNG`, { file });
  const rowBytes = width * samples;
  const stripBytes = Math.min(one('stripRows', height), height) * rowBytes;
  if (stripBytes === 0 || lengths.reduce((sum, length) => sum + length, 0) > bytes.length) throw damaged();

  const raw = new Uint8Array(height * rowBytes);
  for (let strip = 0; strip * stripBytes < raw.length; strip++) {
    const out = raw.subarray(strip * stripBytes, (strip + 1) * stripBytes);
    if (unpackStrip(compression, bytes.subarray(starts[strip], starts[strip] + lengths[strip]), out) < out.length)
      throw damaged();
  }
  if (one('predictor', 1) === DIFFERENCES) {
    for (let at = 0; at < raw.length; at++) if (at % rowBytes >= samples) raw[at] += raw[at - samples];
  }
  const isPremultiplied = one('extraSamples', 0) === PREMULTIPLIED_ALPHA;
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let from = 0, to = 0; from < raw.length; from += samples) {
    const alpha = samples > colors ? raw[from + colors] : 255;
    for (let channel = 0; channel < 3; channel++) {
      const level = raw[from + (channel % colors)];
      pixels[to++] =
        (colorSpace === COLOR_SPACE.whiteIsZero ? 255 - level : level) * (isPremultiplied ? 1 : alpha / 255);
    }
    pixels[to++] = alpha;
  }
  return { width, height, premultiplied: new Uint8Array(pixels.buffer) };
}
