// What Chromium demands of an image before it decodes the first frame, and where its size is not the header's.
// Reading past the end throws a RangeError, which the caller reports as a file that is cut short.

import { constants, crc32, inflateRawSync } from 'node:zlib';
import type { ImageType } from '../../formats/image/image-type.js';
import type { Size } from '../../math/geometry.js';

/** Throws if the image would not load. Returns the size if the check has found it, or `turned` if the header's is on its side. */
type ImageCheck = (bytes: Buffer) => Size | 'turned' | undefined;

/** EXIF orientations from this number up turn the picture on its side, and browsers obey them. */
export const FIRST_SIDEWAYS_ORIENTATION = 5;
const EXIF_ORIENTATION_TAG = 0x112;
const EXIF_ENTRY_BYTES = 12;

/** Byte offsets in a PNG file, whose first chunk is always IHDR. */
const PNG = { firstChunk: 8, width: 16, height: 20, bitDepth: 24, colorType: 25 };
/** A chunk is its length and type, then its data, then a checksum. */
const PNG_CHUNK = { type: 4, data: 8, checksumBytes: 4 };
/** By colour type. */
const PNG_CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const ZLIB_HEADER_BYTES = 2;
/** The data of a larger PNG is not unpacked to check it. */
const MOST_UNPACKED_BYTES = 256 * 1024 * 1024;

const JPEG = { marker: 0xff, firstRestart: 0xd0, start: 0xd8, end: 0xd9, losslessFrame: 0xc3 };
const GIF = { width: 6, height: 8, screenFlags: 10, colors: 13, extension: 0x21, frame: 0x2c };
/** Offsets from the start of a frame. */
const GIF_FRAME = { left: 1, top: 3, width: 5, height: 7, flags: 9, colors: 10 };
const BMP = { pixelOffset: 10, headerBytes: 14, width: 18, height: 22, bitsPerPixel: 28, compression: 30 };
const BMP_INFO_HEADER_BYTES = 40;
const BMP_RUN_LENGTH_COMPRESSIONS = [1, 2];
const ICO = { count: 4, entries: 6, entryBytes: 16 };
const ICO_ENTRY = { byteCount: 8, offset: 12 };
/** Of a RIFF file, or of a box in an AVIF: a length and a name. */
const BOX_HEADER_BYTES = 8;

function need(bytes: Buffer, length: number): undefined {
  if (length > bytes.length) throw new RangeError(`it needs ${length} bytes`);
}

function isSidewaysExif(exif: Buffer): boolean {
  const view = new DataView(exif.buffer, exif.byteOffset, exif.length);
  const isLittleEndian = exif.toString('latin1', 0, 2) === 'II';
  try {
    const directory = view.getUint32(4, isLittleEndian);
    for (let index = 0; index < view.getUint16(directory, isLittleEndian); index++) {
      const entry = directory + 2 + index * EXIF_ENTRY_BYTES;
      if (view.getUint16(entry, isLittleEndian) !== EXIF_ORIENTATION_TAG) continue;
      return view.getUint16(entry + 8, isLittleEndian) >= FIRST_SIDEWAYS_ORIENTATION;
    }
  } catch {
    // Browsers ignore damaged EXIF data.
  }
  return false;
}

function checkPngData(bytes: Buffer, data: Buffer): void {
  const bitsPerRow = bytes.readUInt32BE(PNG.width) * bytes[PNG.bitDepth] * PNG_CHANNELS[bytes[PNG.colorType]];
  // Each row starts with a filter byte. An interlaced image needs at least as much.
  const needed = (1 + Math.ceil(bitsPerRow / 8)) * bytes.readUInt32BE(PNG.height);
  if (!(bitsPerRow > 0 && needed > 0)) throw new Error('its header is wrong');
  if (needed > MOST_UNPACKED_BYTES) return;
  try {
    // The raw stream is read, because browsers ignore zlib's own checksum.
    const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: needed };
    if (inflateRawSync(data.subarray(ZLIB_HEADER_BYTES), options).length === needed) return;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return;
  }
  throw new Error('its pixels do not unpack');
}

/** Nothing after the pixels counts, but for the start of the next chunk. */
const checkPng: ImageCheck = (bytes) => {
  const data: Buffer[] = [];
  let isSideways = false;
  for (let at = PNG.firstChunk; ; ) {
    need(bytes, at + PNG_CHUNK.data);
    const type = bytes.toString('latin1', at + PNG_CHUNK.type, at + PNG_CHUNK.data);
    if (type === 'IEND' || (data.length > 0 && type !== 'IDAT')) break;
    const end = at + PNG_CHUNK.data + bytes.readUInt32BE(at);
    const isWhole = bytes.readUInt32BE(end) === crc32(bytes.subarray(at + PNG_CHUNK.type, end));
    // A decoder may skip a chunk whose type starts in lower case.
    if (!/^[a-z]/.test(type)) {
      if (!isWhole) throw new Error('a checksum is wrong');
      if (type === 'CgBI') throw new Error('Xcode has converted it for iOS. Use the original PNG');
      if (!['IHDR', 'PLTE', 'IDAT'].includes(type)) throw new Error('it has an unknown chunk');
    }
    if (type === 'IDAT') data.push(bytes.subarray(at + PNG_CHUNK.data, end));
    if (type === 'eXIf' && isWhole) isSideways = isSidewaysExif(bytes.subarray(at + PNG_CHUNK.data, end));
    at = end + PNG_CHUNK.checksumBytes;
  }
  checkPngData(bytes, Buffer.concat(data));
  return isSideways ? 'turned' : undefined;
};

/** Walks to the end marker. Segments are skipped whole, because a thumbnail inside one has markers of its own. */
const checkJpeg: ImageCheck = (bytes) => {
  for (let at = 0; ; at++) {
    if (bytes.readUInt8(at) !== JPEG.marker) continue;
    const kind = bytes.readUInt8(at + 1);
    if (kind === JPEG.end) return undefined;
    if (kind === JPEG.losslessFrame) throw new Error('browsers do not read lossless JPEG');
    const hasLength = kind > 1 && kind !== JPEG.marker && (kind < JPEG.firstRestart || kind > JPEG.start);
    if (hasLength) at += 1 + bytes.readUInt16BE(at + 2);
  }
};

/** The picture grows to hold its first frame. */
const checkGif: ImageCheck = (bytes) => {
  const colorBytes = (flags: number): number => (flags & 0x80 ? 3 * (2 << (flags & 7)) : 0);
  const afterBlocks = (start: number): number => {
    let at = start;
    while (bytes.readUInt8(at) > 0) at += 1 + bytes[at];
    return at + 1;
  };
  let frame = GIF.colors + colorBytes(bytes[GIF.screenFlags]);
  while (bytes.readUInt8(frame) === GIF.extension) frame = afterBlocks(frame + 2);
  if (bytes[frame] !== GIF.frame) throw new Error('it has no frame');
  afterBlocks(frame + GIF_FRAME.colors + colorBytes(bytes[frame + GIF_FRAME.flags]) + 1);
  const field = (offset: number): number => bytes.readUInt16LE(frame + offset);
  return {
    width: Math.max(bytes.readUInt16LE(GIF.width), field(GIF_FRAME.left) + field(GIF_FRAME.width)),
    height: Math.max(bytes.readUInt16LE(GIF.height), field(GIF_FRAME.top) + field(GIF_FRAME.height)),
  };
};

const checkBmp: ImageCheck = (bytes) => {
  if (bytes.readUInt32LE(BMP.headerBytes) < BMP_INFO_HEADER_BYTES) return undefined;
  if (BMP_RUN_LENGTH_COMPRESSIONS.includes(bytes.readUInt32LE(BMP.compression))) return undefined;
  // Rows are padded to four bytes.
  const rowBytes = 4 * Math.ceil((bytes.readInt32LE(BMP.width) * bytes.readUInt16LE(BMP.bitsPerPixel)) / 32);
  return need(bytes, bytes.readUInt32LE(BMP.pixelOffset) + rowBytes * Math.abs(bytes.readInt32LE(BMP.height)));
};

/** An `irot` box gives quarter turns, which browsers obey. */
const checkAvif: ImageCheck = (bytes) => {
  let quarterTurns = 0;
  for (let at = 0, type = ''; type !== 'mdat' && at < bytes.length; ) {
    type = bytes.toString('latin1', at + 4, at + BOX_HEADER_BYTES);
    // A length of 0 means the rest of the file, and one of 1 means that a 64-bit length follows.
    const given = bytes.readUInt32BE(at) || bytes.length - at;
    const length = given === 1 ? Number(bytes.readBigUInt64BE(at + BOX_HEADER_BYTES)) : given;
    if (length < BOX_HEADER_BYTES) throw new Error('a box has a wrong length');
    need(bytes, at + length);
    const rotation = type === 'meta' ? bytes.subarray(at, at + length).indexOf('\0\0\0\x09irot') : -1;
    if (rotation !== -1) quarterTurns = bytes[at + rotation + BOX_HEADER_BYTES];
    at += length;
  }
  return quarterTurns % 2 === 1 ? 'turned' : undefined;
};

/** Browsers take the largest of an icon's pictures. A side of 0 stands for 256. */
const checkIco: ImageCheck = (bytes) => {
  const entries = Array.from(
    { length: bytes.readUInt16LE(ICO.count) },
    (_, index) => ICO.entries + index * ICO.entryBytes,
  );
  const area = (entry: number): number => (bytes[entry] || 256) * (bytes[entry + 1] || 256);
  const [largest] = entries.sort((a, b) => area(b) - area(a));
  const picture = bytes.subarray(bytes.readUInt32LE(largest + ICO_ENTRY.offset));
  if (picture.toString('latin1', 1, 4) === 'PNG') checkPng(picture);
  else need(picture, bytes.readUInt32LE(largest + ICO_ENTRY.byteCount));
  return { width: bytes[largest] || 256, height: bytes[largest + 1] || 256 };
};

export const IMAGE_CHECKS: Readonly<Record<Exclude<ImageType, 'svg' | 'pvr'>, ImageCheck>> = {
  png: checkPng,
  jpeg: checkJpeg,
  gif: checkGif,
  bmp: checkBmp,
  avif: checkAvif,
  ico: checkIco,
  webp: (bytes) => need(bytes, BOX_HEADER_BYTES + bytes.readUInt32LE(4)),
};
