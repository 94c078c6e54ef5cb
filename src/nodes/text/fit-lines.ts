// Wraps a text and fits it into its box, for every kind of text node.
import { graphemesOf } from '../../base/graphemes.js';
import { HEIGHT_SET, type NodeState, WIDTH_SET } from '../../core/tree/node-state.js';
import type { Rect, Size } from '../../math/geometry.js';
import { Paragraph } from './directions.js';
import { breakLines, type RangeWidths, type TextRange, trimmedEnd } from './line-breaks.js';
import type { TextAlign, TextOverflow, VerticalAlign } from './text-style.js';

export const NEWLINE = /\r\n|[\n\r\u2028\u2029]/;
const NEWLINES = /* @__PURE__ */ new RegExp(NEWLINE, 'g');
const SHARE_BEFORE = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };
/** Shrinking tries scales in steps of this size, from 1 down to one step. */
const SHRINK_STEPS = 64;
/** Points. It absorbs the rounding of a sum of line heights. */
const TOLERANCE = 1e-9;

export interface TextMetrics extends RangeWidths {
  heightOf(start: number, end: number): number;
  /** With the spacing before it, in the look of the text just before that offset. */
  ellipsisWidthAt(offset: number): number;
}

export interface FitOptions {
  readonly align: TextAlign;
  readonly verticalAlign: VerticalAlign;
  readonly maxWidth: number | null;
  readonly overflow: TextOverflow;
}

/** Its rectangle is measured from the node's top left corner with y down, and allows for shrinking. */
export interface Line extends TextRange, Rect {
  readonly paragraph: Paragraph;
  readonly hasEllipsis: boolean;
}

/** Its size is the node's. */
export interface FittedText extends Size {
  readonly lines: readonly Line[];
  readonly scale: number;
  /** Round the lines. */
  readonly box: Rect;
}

type LooseLine = { -readonly [Key in keyof Line]: Line[Key] };

export const shareBefore = (align: TextAlign | VerticalAlign, isRightToLeft: boolean): number =>
  align === 'start' || align === 'end' ? Number((align === 'end') !== isRightToLeft) : SHARE_BEFORE[align];

function paragraphsOf(text: string): Paragraph[] {
  if (!NEWLINE.test(text)) return [new Paragraph(text, 0, text.length)];
  const paragraphs: Paragraph[] = [];
  let start = 0;
  for (const { index = 0, 0: newline } of text.matchAll(NEWLINES)) {
    paragraphs.push(new Paragraph(text, start, index));
    start = index + newline.length;
  }
  return [...paragraphs, new Paragraph(text, start, text.length)];
}

function wrap(
  text: string,
  paragraphs: Paragraph[],
  width: number,
  metrics: TextMetrics,
  onCut?: () => void,
): LooseLine[] {
  const lines: LooseLine[] = [];
  for (const paragraph of paragraphs) {
    for (const { start, end } of breakLines(text, paragraph, width, metrics, onCut)) {
      const size = { width: metrics.widthOf(start, end), height: metrics.heightOf(start, end) };
      lines.push({ start, end, x: 0, y: 0, width: size.width, height: size.height, paragraph, hasEllipsis: false });
    }
  }
  return lines;
}

const widestOf = (lines: readonly Line[]): number => lines.reduce((widest, { width }) => Math.max(widest, width), 0);

/** Equal heights are multiplied and not added up, which is exact. */
const heightOf = (lines: readonly Line[]): number =>
  lines.every(({ height }) => height === lines[0].height)
    ? lines.length * lines[0].height
    : lines.reduce((sum, { height }) => sum + height, 0);

/** The last of 0 to `most` for which the test holds. It is taken to hold for 0. */
function lastFitting(most: number, fits: (count: number) => boolean): number {
  let low = 0;
  for (let high = most; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The largest scale at which the text fits with no word cut. */
function shrinkingScale(
  text: string,
  paragraphs: Paragraph[],
  room: Size,
  wrapWidth: number,
  metrics: TextMetrics,
): number {
  const fitsAt = (step: number): boolean => {
    const scale = step / SHRINK_STEPS;
    let isWhole = true;
    const lines = wrap(text, paragraphs, wrapWidth / scale, metrics, () => {
      isWhole = false;
    });
    return isWhole && widestOf(lines) * scale <= room.width && heightOf(lines) * scale <= room.height + TOLERANCE;
  };
  return fitsAt(SHRINK_STEPS) ? 1 : Math.max(1, lastFitting(SHRINK_STEPS - 1, fitsAt)) / SHRINK_STEPS;
}

/** Drops the lines that do not fit, and ends the last one and any that is too wide in an ellipsis. */
function cutShort(text: string, lines: LooseLine[], room: Size, metrics: TextMetrics): void {
  const count = Math.max(
    1,
    lastFitting(lines.length, (most) => heightOf(lines.slice(0, most)) <= room.height + TOLERANCE),
  );
  const hasMore = lines.splice(count).some(({ start, end }) => trimmedEnd(text, start, end) > start);
  for (const line of lines) {
    const { start } = line;
    // Losing only spaces or blank lines is no reason for an ellipsis.
    if (line.width > room.width) {
      line.end = trimmedEnd(text, start, line.end);
      line.width = metrics.widthOf(start, line.end);
    }
    if (line.width <= room.width && !(hasMore && line === lines.at(-1))) continue;
    const characters = graphemesOf(text.slice(start, line.end));
    const endAfter = (kept: number): number =>
      trimmedEnd(text, start, start + characters.slice(0, kept).join('').length);
    const widthTo = (end: number): number => metrics.widthOf(start, end) + metrics.ellipsisWidthAt(end);
    line.end = endAfter(lastFitting(characters.length, (kept) => widthTo(endAfter(kept)) <= room.width));
    line.width = widthTo(line.end);
    line.hasEllipsis = true;
  }
}

/** A side that the game has not set on the node takes the size of the text. */
export function fitLines(text: string, state: NodeState, options: FitOptions, metrics: TextMetrics): FittedText {
  const { align, verticalAlign, maxWidth, overflow } = options;
  const setWidth = state.flags & WIDTH_SET ? state.width : undefined;
  const setHeight = state.flags & HEIGHT_SET ? state.height : undefined;
  const room = {
    width: Math.min(setWidth ?? Number.POSITIVE_INFINITY, maxWidth ?? Number.POSITIVE_INFINITY),
    height: setHeight ?? Number.POSITIVE_INFINITY,
  };
  // With no height to keep to, wrapped text would always fit.
  const wrapWidth = overflow !== 'visible' && setHeight === undefined ? Number.POSITIVE_INFINITY : room.width;
  const paragraphs = paragraphsOf(text);
  const scale = overflow === 'shrink' ? shrinkingScale(text, paragraphs, room, wrapWidth, metrics) : 1;
  const lines = wrap(text, paragraphs, wrapWidth / scale, metrics);
  if (overflow === 'ellipsis') cutShort(text, lines, room, metrics);
  const [textWidth, textHeight] = [widestOf(lines) * scale, heightOf(lines) * scale];
  const [width, height] = [setWidth ?? textWidth, setHeight ?? textHeight];
  const top = (height - textHeight) * shareBefore(verticalAlign, false);
  let y = top;
  for (const line of lines) {
    line.width *= scale;
    line.height *= scale;
    line.x = (width - line.width) * shareBefore(align, line.paragraph.isRightToLeft);
    line.y = y;
    y += line.height;
  }
  const overhang = Math.max(0, textWidth - width);
  return {
    width,
    height,
    lines,
    scale,
    box: { x: 0 - overhang, y: top, width: width + 2 * overhang, height: textHeight },
  };
}
