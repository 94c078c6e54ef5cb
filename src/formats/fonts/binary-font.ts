// BMFont's binary form, version 3: blocks with a type and a length, little-endian.

import { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { guessAssetText } from '../legacy-text.js';
import { decodeBytes, type ParseOptions } from '../text.js';
import type { FontBuilder } from './font-builder.js';

type Field = readonly [offset: number, read: 'getUint8' | 'getInt16' | 'getUint16' | 'getInt32'];

interface Layout {
  readonly tag: string;
  readonly bytes: number;
  readonly fields: Readonly<Record<string, Field>>;
}

const VERSION = 3;
const HEADER_BYTES = 4;
const BLOCK_HEADER_BYTES = 5;
const BLOCK = { info: 1, common: 2, pages: 3, chars: 4, kernings: 5 };
const MOST_PAGES = 256;
const LAYOUTS: Readonly<Record<number, Layout>> = {
  1: { tag: 'info', bytes: 14, fields: { size: [0, 'getInt16'], outline: [13, 'getUint8'] } },
  2: {
    tag: 'common',
    bytes: 15,
    fields: {
      lineHeight: [0, 'getUint16'],
      base: [2, 'getUint16'],
      pages: [8, 'getUint16'],
      packed: [10, 'getUint8'],
      alphaChnl: [11, 'getUint8'],
      redChnl: [12, 'getUint8'],
      greenChnl: [13, 'getUint8'],
      blueChnl: [14, 'getUint8'],
    },
  },
  4: {
    tag: 'char',
    bytes: 20,
    fields: {
      id: [0, 'getInt32'],
      x: [4, 'getUint16'],
      y: [6, 'getUint16'],
      width: [8, 'getUint16'],
      height: [10, 'getUint16'],
      xoffset: [12, 'getInt16'],
      yoffset: [14, 'getInt16'],
      xadvance: [16, 'getInt16'],
      page: [18, 'getUint8'],
      chnl: [19, 'getUint8'],
    },
  },
  5: {
    tag: 'kerning',
    bytes: 10,
    fields: { first: [0, 'getInt32'], second: [4, 'getInt32'], amount: [8, 'getInt16'] },
  },
};

export const isBinaryFont = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 3)) === 'BMF';

function namesIn(block: Uint8Array, options: ParseOptions): string[] {
  const names: string[] = [];
  for (
    let at = 0, end = block.indexOf(0);
    end !== -1 && names.length <= MOST_PAGES;
    at = end + 1, end = block.indexOf(0, at)
  ) {
    names.push(decodeBytes(block.subarray(at, end), options, guessAssetText));
  }
  return names;
}

export function readBinaryFont(bytes: Uint8Array, file: string, options: ParseOptions, font: FontBuilder): void {
  if (bytes[3] !== VERSION)
    throw new FormatError(`binary BMFont version ${bytes[3]} is not supported: export it again, or as text`, {
      file,
      offset: 3,
    });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const source = { file, lineOf: () => undefined };
  for (let at = HEADER_BYTES; at < bytes.length; ) {
    const [type, start] = [bytes[at], at + BLOCK_HEADER_BYTES];
    const end = start > bytes.length ? start : start + view.getUint32(at + 1, true);
    if (end > bytes.length)
      throw new FormatError('a block runs past the end: the file may be cut off', { file, offset: at });
    const layout = LAYOUTS[type];
    const repeats = type === BLOCK.chars || type === BLOCK.kernings;
    const fitsLayout = repeats ? (end - start) % layout.bytes === 0 : end - start >= layout?.bytes;
    at = end;
    if (type === BLOCK.pages) {
      for (const [id, name] of namesIn(bytes.subarray(start, end), options).entries())
        font.add('page', new DataValue({ id, file: name }, source));
      continue;
    }
    if (!fitsLayout) {
      const outcome = repeats ? 'Its whole entries are read' : 'It is left out';
      font.warnings.add(
        `Byte ${start - BLOCK_HEADER_BYTES}: no block has type ${type} and ${end - start} bytes. ${outcome}`,
      );
      if (!repeats) continue;
    }
    const lastRecord = repeats ? end - layout.bytes : start;
    for (let record = start; record <= lastRecord; record += layout.bytes) {
      const tag: Record<string, unknown> = {};
      for (const key in layout.fields) tag[key] = view[layout.fields[key][1]](record + layout.fields[key][0], true);
      if (type === BLOCK.info) [tag.face] = namesIn(bytes.subarray(start + layout.bytes, end), options);
      // `packed` is the only flag in its byte, and generators disagree on which bit holds it.
      if (type === BLOCK.common) tag.packed = tag.packed !== 0;
      font.add(layout.tag, new DataValue(tag, source));
    }
  }
}
