// The cells of a tile layer, in each of Tiled's encodings.
import type { Rect } from '../../math/geometry.js';
import { fromBase64 } from '../base64.js';
import { inflate } from '../compression/deflate.js';
import { unzstd } from '../compression/zstd/unzstd.js';
import type { DataValue } from '../data-value.js';
import { FLIP_SHIFT, GID_MASK, type TileLayerData } from './map-data.js';

export const MAX_CELLS = 16_777_216;
const LARGEST_NUMBER = 0xffffffff;
const FARTHEST_CELL = 1_000_000_000;
const CELL_BYTES = 4;
const [ZERO, NINE, COMMA, SPACE] = [48, 57, 44, 32];

/** Calls `put` for each cell, and returns how many there were. */
type Decoder = (put: (index: number, number: number) => void) => number;

function csvCells(data: DataValue): Decoder {
  const text = data.text();
  return (put) => {
    let [count, number, hasEnded] = [0, -1, false];
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : COMMA;
      if (code >= ZERO && code <= NINE && !hasEnded && number * 10 + code - ZERO <= LARGEST_NUMBER) {
        number = Math.max(number, 0) * 10 + code - ZERO;
      } else if (code <= SPACE) {
        hasEnded = number >= 0;
      } else if (code === COMMA && (number >= 0 || at === text.length)) {
        if (number >= 0) put(count++, number);
        number = -1;
        hasEnded = false;
      } else {
        throw data.fault(
          `cell ${count + 1} of the layer is not a tile's number: ${JSON.stringify(text.slice(at, at + 12))}`,
        );
      }
    }
    return count;
  };
}

function base64Cells(data: DataValue, layer: DataValue, count: number): Decoder {
  const packed = fromBase64(data.text());
  if (packed === null) throw data.fault("the layer's data is not base64");
  const compression = layer.at('compression').choice(['none', 'gzip', 'zlib', 'zstd']);
  const bytes =
    compression === 'none' ? packed : (compression === 'zstd' ? unzstd : inflate)(packed, count * CELL_BYTES);
  if (typeof bytes === 'string') throw data.fault(`the layer's ${compression} data ${bytes}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return (put) => {
    for (let at = 0; at + CELL_BYTES <= bytes.length; at += CELL_BYTES) put(at / CELL_BYTES, view.getUint32(at, true));
    return bytes.length / CELL_BYTES;
  };
}

function decoderFor(data: DataValue, layer: DataValue, count: number): Decoder {
  const { value } = data;
  if (!Array.isArray(value))
    return layer.at('encoding').choice(['csv', 'base64']) === 'csv' ? csvCells(data) : base64Cells(data, layer, count);
  return (put) => {
    for (const [index, number] of value.entries())
      put(
        index,
        typeof number === 'number' && number >>> 0 === number ? number : data.at(index).integer(0, LARGEST_NUMBER),
      );
    return value.length;
  };
}

export interface Patch extends Rect {
  readonly data: DataValue;
}

/** The rectangles of cells in a layer: the chunks of an infinite layer, or one rectangle for an ordinary layer. */
export function patchesOf(layer: DataValue, map: DataValue): Patch[] {
  const patch = (place: DataValue, x: number, y: number): Patch => {
    const [width, height] = ['width', 'height'].map((key) =>
      (place.at(key).exists ? place : map).at(key).integer(0, MAX_CELLS),
    );
    return { x, y, width, height, data: place.at('data') };
  };
  if (!map.at('infinite').flag()) return [patch(layer, 0, 0)];
  const cellAt = (place: DataValue): number => place.integer(-FARTHEST_CELL, FARTHEST_CELL);
  const chunks = layer.at('chunks').optionalList();
  return chunks.map((chunk) => patch(chunk, cellAt(chunk.at('x')), cellAt(chunk.at('y'))));
}

/** `area` is the map's extent in cells, which contains every patch. */
export function readCells(
  layer: DataValue,
  patches: readonly Patch[],
  area: Rect,
): Pick<TileLayerData, 'gids' | 'flips'> {
  const gids = new Uint32Array(area.width * area.height);
  const flips = new Uint8Array(gids.length);
  for (const { x, y, width, height, data } of patches) {
    const count = width * height;
    const first = (y - area.y) * area.width + x - area.x;
    const put = (index: number, number: number): void => {
      if (number === 0 || index >= count) return;
      const cell = first + index + Math.floor(index / width) * (area.width - width);
      gids[cell] = number & GID_MASK;
      flips[cell] = number >>> FLIP_SHIFT;
    };
    const found = decoderFor(data, layer, count)(put);
    if (found !== count)
      throw data.fault(
        `layer ${JSON.stringify(layer.at('name').text())} has ${found} cells where ${width}×${height} belong`,
      );
  }
  return { gids, flips };
}
