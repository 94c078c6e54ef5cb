import { crc32 } from 'node:zlib';
import { imageMeta } from 'image-meta';
import { FormatError } from '../../formats/format-error.js';
import { checkImage, pngChunks } from '../../formats/image/image-type.js';
import type { Size } from '../../math/geometry.js';

/** EXIF orientations from this number up turn the picture on its side, and browsers obey them. */
const FIRST_SIDEWAYS_ORIENTATION = 5;
/** Set in the first letter of a chunk's type when a decoder may skip the chunk. */
const PNG_ANCILLARY_BIT = 0x20;

function checkPngSums(bytes: Uint8Array, file: string): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const { start, end } of pngChunks(bytes, file)) {
    if (!(bytes[start] & PNG_ANCILLARY_BIT) && crc32(bytes.subarray(start, end)) !== view.getUint32(end)) {
      throw new FormatError('the image is damaged: a checksum is wrong', { file, offset: start });
    }
  }
}

/** The size that a browser would give. Pixels are not decoded. */
export function measureImage(bytes: Uint8Array, file: string): Size {
  if (checkImage(bytes, file) === 'png') checkPngSums(bytes, file);
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (!(width >= 1 && height >= 1)) throw new Error(`the size is ${width}×${height}`);
    return orientation >= FIRST_SIDEWAYS_ORIENTATION ? { width: height, height: width } : { width, height };
  } catch (cause) {
    throw new FormatError('the image is damaged, or gives no size', { file }, { cause });
  }
}
