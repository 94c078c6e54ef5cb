// The four formats that Zwoptex and TexturePacker write for Cocos2d.
import type { Point, Size } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { decimalOf, looseDecimalOf } from '../text.js';
import { checkedFrame, type FrameData, polygonOf, type SpriteSheetData } from './sheet-data.js';

/** Decimal commas show in "{0,5, -1}" by the space, and in "{0,5,-1,5}" by the four parts. "{0,5,1}" is ambiguous. */
function pairIn(text: string): number[] {
  const spaced = text.trim().split(/,\s+/);
  const parts = text.split(',');
  if (spaced.length === 2) return spaced.map(looseDecimalOf);
  if (parts.length === 4) return [`${parts[0]}.${parts[1]}`, `${parts[2]}.${parts[3]}`].map(decimalOf);
  return parts.length === 2 ? parts.map(decimalOf) : [Number.NaN];
}

/** The numbers of "{1,2}" or "{{1,2},{3,4}}". */
function bracedNumbers(place: DataValue, count: 2 | 4): number[] {
  const numbers = [...place.text().matchAll(/\{([^{}]*)\}/g)].flatMap(([, pair]) => pairIn(pair));
  if (numbers.length === count && !numbers.some(Number.isNaN)) return numbers;
  throw place.wrong(`like ${count === 2 ? '{1.5,2}' : '{{1,2},{3,4}}'}, with points for decimals`);
}

function pointAt(place: DataValue): Point {
  const [x, y] = place.exists ? bracedNumbers(place, 2) : [0, 0];
  return { x, y };
}

function sizeAt(place: DataValue): Size {
  const { x, y } = pointAt(place);
  return { width: x, height: y };
}

function spacedNumbers(place: DataValue): number[] {
  const numbers = place.text().match(/\S+/g)?.map(looseDecimalOf) ?? [];
  if (numbers.some(Number.isNaN)) throw place.wrong('numbers with spaces between');
  return numbers;
}

function numberedFrame(frame: DataValue): FrameData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => frame.at(key).number());
  return {
    rect: { x, y, width, height },
    rotated: false,
    offset: { x: frame.at('offsetX').number(0), y: frame.at('offsetY').number(0) },
    sourceSize: { width: frame.at('originalWidth').number(0), height: frame.at('originalHeight').number(0) },
    anchor: null,
    polygon: null,
  };
}

function bracedFrame(frame: DataValue, format: number): FrameData {
  const [rect, rotated, offset, sourceSize] = (
    format === 3
      ? ['textureRect', 'textureRotated', 'spriteOffset', 'spriteSourceSize']
      : ['frame', 'rotated', 'offset', 'sourceSize']
  ).map((key) => frame.at(key));
  const [x, y, width, height] = bracedNumbers(rect, 4);
  return {
    // Packers disagree on whether a turned frame's textureRect is turned too, but spriteSize is always upright.
    rect: { x, y, width, height, ...(frame.at('spriteSize').exists && sizeAt(frame.at('spriteSize'))) },
    rotated: rotated.flag(),
    offset: pointAt(offset),
    sourceSize: sizeAt(sourceSize),
    anchor: frame.at('anchor').exists ? pointAt(frame.at('anchor')) : null,
    polygon: polygonOf(frame, spacedNumbers),
  };
}

export function readPlistSheet(root: DataValue): SpriteSheetData {
  const metadata = root.at('metadata');
  const format = metadata.at('format').integer(0, 3, 0);
  const frames = new Map<string, FrameData>();
  const aliases = new Map<string, string>();
  for (const [name, frame] of root.at('frames').entries()) {
    frames.set(name, checkedFrame(frame, format === 0 ? numberedFrame(frame) : bracedFrame(frame, format)));
    for (const alias of frame.at('aliases').optionalList()) aliases.set(alias.text(), name);
  }
  const textureFile = metadata.either('textureFileName', 'realTextureFileName').text() || null;
  return { textureFile, frames, aliases, animations: new Map() };
}
