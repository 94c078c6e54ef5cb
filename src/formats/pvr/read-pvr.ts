// PowerVR textures, versions 2 and 3, in the uncompressed pixel formats that Cocos2d-x reads. Only the first mipmap is used.

import type { Size } from '../../math/geometry.js';
import { FormatError } from '../format-error.js';
import { headOf } from '../sniff.js';

export interface PvrImage extends Size {
  /** Gives red, green, blue and alpha bytes, in rows from the top, not premultiplied. */
  pixels(): Uint8ClampedArray<ArrayBuffer>;
}

const HEADER_BYTES = 52;
/** The byte offsets of the header's fields. */
const V2 = { height: 4, width: 8, format: 16 };
const V3 = { flags: 4, channels: 8, bits: 12, height: 24, width: 28, metadataBytes: 48 };
const V3_PREMULTIPLIED_FLAG = 2;
/** Version 2 numbers its formats from this one. Version 3 spells them out, as these names do. `l` is grey. */
const FIRST_V2_FORMAT = 0x10;
const V2_FORMATS = 'rgba4444 rgba5551 rgba8888 rgb565 RGB555 rgb888 l8 la88 PVRTC PVRTC bgra8888 a8';
const V3_COMPRESSIONS = { lastPvrtc: 5, etc1: 6 };
const CHANNELS = 4;
const ALPHA = 3;

export const isPvr = (bytes: Uint8Array): boolean => /^(PVR\cC|4\0\0\0.{40}PVR!)/s.test(headOf(bytes));

function version3Format(bytes: Uint8Array): string {
  const bits = bytes.subarray(V3.bits, V3.bits + CHANNELS).filter((count) => count > 0);
  if (bits.length > 0) return headOf(bytes.subarray(V3.channels, V3.channels + bits.length)) + bits.join('');
  const compression = bytes[V3.channels];
  return compression <= V3_COMPRESSIONS.lastPvrtc ? 'PVRTC' : compression === V3_COMPRESSIONS.etc1 ? 'ETC1' : '';
}

/** Channels of 8 bits lie in byte order. Smaller ones share a little-endian 16-bit word, from its high end. */
function unpackPixels(data: Uint8Array, count: number, format: string): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(count * CHANNELS);
  const channels = format.slice(0, format.length / 2);
  if (!channels.includes('a')) pixels.fill(255);
  let shift = 16;
  for (const [index, channel] of [...channels].entries()) {
    const bits = Number(format[channels.length + index]);
    const most = (1 << bits) - 1;
    const targets = channel === 'l' ? [0, 1, 2] : ['rgba'.indexOf(channel)];
    shift -= bits;
    for (let pixel = 0; pixel < count; pixel++) {
      const level =
        bits === 8
          ? data[pixel * channels.length + index]
          : ((data[2 * pixel] | (data[2 * pixel + 1] << 8)) >> shift) & most;
      for (const target of targets) pixels[pixel * CHANNELS + target] = (level * 255) / most;
    }
  }
  return pixels;
}

export function readPvr(bytes: Uint8Array, file: string): PvrImage {
  const cutShort = (): Error => new FormatError('the image is cut short', { file, offset: bytes.length });
  if (bytes.length < HEADER_BYTES) throw cutShort();
  const field = (offset: number): number => new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
  const isVersion3 = field(0) !== HEADER_BYTES;
  const formats = V2_FORMATS.split(' ');
  const format = isVersion3 ? version3Format(bytes) : formats[bytes[V2.format] - FIRST_V2_FORMAT];
  if (!formats.includes(format) || !/^[a-z]/.test(format)) {
    const kind = format?.toUpperCase() || 'compressed';
    throw new FormatError(`${kind} pixels in a PVR are not supported. Export it again as RGBA8888 or PNG`, { file });
  }
  const [width, height] = isVersion3 ? [field(V3.width), field(V3.height)] : [field(V2.width), field(V2.height)];
  const count = width * height;
  if (count === 0) throw new FormatError('the image is damaged, or gives no size', { file });
  const data = bytes.subarray(HEADER_BYTES + (isVersion3 ? field(V3.metadataBytes) : 0));
  if (data.length < count * (format.endsWith('8') ? format.length / 2 : 2)) throw cutShort();
  const pixels = (): Uint8ClampedArray<ArrayBuffer> => {
    const rgba = unpackPixels(data, count, format);
    // Version 2 has no such flag, and Cocos takes its alpha as not premultiplied.
    if (isVersion3 && field(V3.flags) & V3_PREMULTIPLIED_FLAG) {
      for (let at = 0; at < rgba.length; at += CHANNELS) {
        for (let channel = 0; channel < ALPHA; channel++) rgba[at + channel] *= 255 / rgba[at + ALPHA];
      }
    }
    return rgba;
  };
  return { width, height, pixels };
}
