// The four formats that Zwoptex and TexturePacker write for Cocos2d.
import { describe } from '../../base/checks.js';
import type { Point, Size } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { decimalOf, looseDecimalOf } from '../text.js';
import type { WarningList } from '../warning-list.js';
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
    page: 0,
  };
}

function isRotated(frame: DataValue, format: number, warnings: WarningList): boolean {
  const place = frame.at(format === 3 ? 'textureRotated' : 'rotated');
  // Cocos takes every value but 0 and "false" as true.
  const rotated = warnings.attempt(() => place.flag(), true, 'The frame counts as rotated');
  if (rotated && format === 1) warnings.addFault(place.fault('format 1 has no rotation'), 'The frame is not rotated');
  return rotated && format > 1;
}

function bracedFrame(frame: DataValue, format: number, warnings: WarningList): FrameData {
  const [rect, offset, sourceSize] = (
    format === 3 ? ['textureRect', 'spriteOffset', 'spriteSourceSize'] : ['frame', 'offset', 'sourceSize']
  ).map((key) => frame.at(key));
  const [x, y, width, height] = bracedNumbers(rect, 4);
  const anchor = frame.at('anchor');
  return {
    // Packers disagree on whether a turned frame's textureRect is turned too, but spriteSize is always upright.
    rect: { x, y, width, height, ...(frame.at('spriteSize').exists && sizeAt(frame.at('spriteSize'))) },
    rotated: isRotated(frame, format, warnings),
    offset: warnings.attempt(() => pointAt(offset), { x: 0, y: 0 }, 'The offset is taken as 0'),
    sourceSize: warnings.attempt(() => sizeAt(sourceSize), { width: 0, height: 0 }, 'The frame counts as untrimmed'),
    anchor: anchor.exists ? warnings.attempt(() => pointAt(anchor), null, 'The frame has no anchor') : null,
    polygon: polygonOf(frame, spacedNumbers, warnings),
    page: 0,
  };
}

function readAliases(frames: readonly [name: string, frame: DataValue][], warnings: WarningList): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const [name, frame] of frames) {
    const read = (): string[] =>
      frame
        .at('aliases')
        .optionalList()
        .map((alias) => alias.text());
    for (const alias of warnings.attempt(read, [], 'The aliases are left out')) {
      if ((aliases.get(alias) ?? name) !== name)
        warnings.add(`Two frames have the alias ${describe(alias)}, and it names the later one, ${describe(name)}`);
      aliases.set(alias, name);
    }
  }
  return aliases;
}

export function readPlistSheet(root: DataValue, warnings: WarningList): SpriteSheetData {
  const metadata = root.at('metadata');
  const format = metadata.at('format').integer(0, 3, 0);
  const entries = root.at('frames').entries();
  const readFrame = ([name, frame]: [string, DataValue]): [string, FrameData] => [
    name,
    checkedFrame(frame, format === 0 ? numberedFrame(frame) : bracedFrame(frame, format, warnings)),
  ];
  const frames = new Map(warnings.readEach(entries, readFrame, 'The frame is left out'));
  const aliases = readAliases(
    entries.filter(([name]) => frames.has(name)),
    warnings,
  );
  const textureFile = metadata.either('textureFileName', 'realTextureFileName').text() || null;
  const pages = [{ textureFile, scale: 1 }];
  return { textureFile, pages, relatedFiles: [], frames, aliases, animations: new Map(), warnings: warnings.messages };
}
