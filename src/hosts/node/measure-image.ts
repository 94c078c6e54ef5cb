import { gunzipSync, inflateSync } from 'node:zlib';
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { imageMeta } from 'image-meta';
import { MAX_FILE_BYTES } from '../../core/director/host.js';
import { FormatError } from '../../formats/format-error.js';
import { IMAGE_TYPE_NAMES, imageTypeOf } from '../../formats/image/image-type.js';
import { badSvg, SVG_NAMESPACE, svgEncoding, svgSize } from '../../formats/image/svg-size.js';
import { packedImageOf, unpackingFailed } from '../../formats/pvr/packed-image.js';
import { readPvr } from '../../formats/pvr/read-pvr.js';
import type { Size } from '../../math/geometry.js';
import { FIRST_SIDEWAYS_ORIENTATION, IMAGE_CHECKS } from './image-checks.js';

function unpack(bytes: Uint8Array, file: string): Uint8Array {
  const packed = packedImageOf(bytes, file);
  if (packed === null) return bytes;
  try {
    return (packed.format === 'gzip' ? gunzipSync : inflateSync)(packed.data, { maxOutputLength: MAX_FILE_BYTES });
  } catch (cause) {
    throw unpackingFailed(file, cause);
  }
}

function measureSvg(bytes: Uint8Array, file: string): Size {
  try {
    const text = new TextDecoder(svgEncoding(bytes)).decode(bytes);
    // Illustrator defines entities in the DOCTYPE, even for the namespace, and the parser does not read those.
    const definitions = text.matchAll(/<!ENTITY\s+(\S+)\s+(?:"([^"]*)"|'([^']*)')/g);
    const entities = new Map([...definitions].map(([, name, double, single]) => [`&${name};`, double ?? single]));
    const { name, attributes } = parseXml(text, { resolveUndefinedEntity: (entity) => entities.get(entity) })
      .root as XmlElement;
    const prefix = /^(?:(.*):)?svg$/.exec(name);
    if (prefix === null || attributes[prefix[1] ? `xmlns:${prefix[1]}` : 'xmlns'] !== SVG_NAMESPACE) {
      throw new Error(`its root is <${name}>`);
    }
    return svgSize((attribute) => attributes[attribute]);
  } catch (cause) {
    throw badSvg(file, cause);
  }
}

function sizeInHeader(bytes: Uint8Array, isTurned: boolean): Size {
  const { type, width, height, orientation = 1 } = imageMeta(bytes);
  const isSideways = isTurned || (type === 'jpg' && orientation >= FIRST_SIDEWAYS_ORIENTATION);
  return isSideways ? { width: height, height: width } : { width, height };
}

/** The size that a browser would give. It throws for what Chromium refuses, short of decoding the pixels. */
export function measureImage(packed: Uint8Array, file: string): Size {
  const bytes = unpack(packed, file);
  const type = imageTypeOf(bytes);
  if (type === null) throw new FormatError(`this is not a ${IMAGE_TYPE_NAMES} image`, { file, offset: 0 });
  if (type === 'svg') return measureSvg(bytes, file);
  if (type === 'pvr') {
    const { width, height } = readPvr(bytes, file);
    return { width, height };
  }
  try {
    const found = IMAGE_CHECKS[type](Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const size = typeof found === 'object' ? found : sizeInHeader(bytes, found === 'turned');
    if (!(size.width >= 1 && size.height >= 1)) throw new Error('it gives no size');
    return size;
  } catch (cause) {
    const reason = cause instanceof RangeError ? 'is cut short' : `is damaged: ${(cause as Error).message}`;
    throw new FormatError(`the image ${reason}`, { file }, { cause });
  }
}
