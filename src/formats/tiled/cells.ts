// The cells of a tile layer, in each of Tiled's encodings.
import type { Rect } from '../../math/geometry.js';
import { fromBase64 } from '../base64.js';
import { inflate } from '../compression/deflate.js';
import { unzstd } from '../compression/zstd/unzstd.js';
import type { DataValue } from '../data-value.js';
import { flagAt, integerAt, tileNumberAt } from './fields.js';
import { FLIP_SHIFT, GID_MASK, type TileLayerData } from './map-data.js';

export const MAX_CELLS = 16_777_216;
/** The `encoding` that a TMX layer is given if each of its cells is a tag. */
export const TILE_TAGS = 'xml';
const LARGEST_NUMBER = 0xffffffff;
const FARTHEST_CELL = 1_000_000_000;
const CELL_BYTES = 4;
const [ZERO, NINE, COMMA, SPACE] = [48, 57, 44, 32];

/** Calls `put` for each cell, and returns how many there were. */
type Decoder = (put: (index: number, number: number) => void) => number;

/** As in Tiled, white space is skipped anywhere, and nothing between two commas is an empty cell. */
function csvCells(data: DataValue): Decoder {
  const text = data.text();
  return (put) => {
    let [count, number] = [0, -1];
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : COMMA;
      if (code >= ZERO && code <= NINE && number * 10 + code - ZERO <= LARGEST_NUMBER) {
        number = Math.max(number, 0) * 10 + code - ZERO;
      } else if (code === COMMA) {
        if (number >= 0 || at < text.length) put(count++, Math.max(number, 0));
        number = -1;
      } else if (code > SPACE) {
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
      put(index, typeof number === 'number' && number >>> 0 === number ? number : tileNumberAt(data.at(index)));
    return value.length;
  };
}

export interface Patch extends Rect {
  readonly data: DataValue;
}

const isBlank = ({ value, exists }: DataValue): boolean =>
  !exists || (typeof value === 'string' ? !/\S/.test(value) : Array.isArray(value) && value.length === 0);

/** The rectangles of cells in a layer: its chunks if it has any, and otherwise one for the whole layer. */
export function patchesOf(layer: DataValue, map: DataValue): Patch[] {
  const cellAt = (place: DataValue): number => integerAt(place, -FARTHEST_CELL, FARTHEST_CELL);
  // Early versions could move a whole layer by its x and y, in cells.
  const [layerX, layerY] = [cellAt(layer.at('x')), cellAt(layer.at('y'))];
  const patch = (place: DataValue, prefix: string): Patch => {
    const [width, height] = ['width', 'height'].map((key) =>
      (place.at(key).exists ? place : map).at(key).integer(0, MAX_CELLS),
    );
    const [x, y] = [layerX + cellAt(place.at(`${prefix}x`)), layerY + cellAt(place.at(`${prefix}y`))];
    return { x, y, width, height, data: place.at('data') };
  };
  const chunks = layer.at('chunks').optionalList();
  const isChunked = isBlank(layer.at('data')) && (chunks.length > 0 || flagAt(map.at('infinite')));
  return isChunked ? chunks.map((chunk) => patch(chunk, '')) : [patch(layer, 'start')];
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
    const found = isBlank(data) ? 0 : decoderFor(data, layer, count)(put);
    if (found === count) continue;
    const mismatch = `layer ${JSON.stringify(layer.at('name').text())} has ${found} cells where ${width}×${height} belong`;
    // Tiled accepts a layer with no data or with too few <tile> tags, but no other wrong count.
    const isAccepted = isBlank(data) || (found < count && layer.at('encoding').value === TILE_TAGS);
    if (!isAccepted) throw data.fault(mismatch);
    data.warn(`${mismatch}. The rest are empty`);
  }
  return { gids, flips };
}
