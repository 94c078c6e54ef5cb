// Lays out text of one look, as a `Label` has it.
import { clustersOf } from '../../base/graphemes.js';
import type { TextMeasurer } from '../../core/director/host.js';
import { type PlacedText, reachOf, type TextInk, type TextRun } from '../../render/text/text-run.js';
import { approximateWidth } from './approximate-width.js';
import type { FittedText, Line, TextMetrics } from './fit-lines.js';
import type { TextRange } from './line-breaks.js';

export const ELLIPSIS = '…';
export const LINE_HEIGHT_EMS = 1.25;
/** From the middle of a line down to its baseline. It is the same for all fonts, so that layout is too. */
const BASELINE_EMS = 0.35;
/** Release 0.1.0 never measured a newline. Measuring one before wrapping marks a recording as made by a later release. */
const UNICODE_BREAKS_MARK = '\n';

/** `fontSize` is that of the line's largest letters, after shrinking. */
export const baselineOf = ({ y, height }: Line, fontSize: number): number => y + height / 2 + fontSize * BASELINE_EMS;

/** With the spacing after the last character too. Without a measurer's answer, it is an estimate. */
export function advanceOf(text: string, ink: TextInk, measureText: TextMeasurer | null): number {
  if (text === '') return 0;
  const width = measureText?.(text, ink.font) ?? approximateWidth(text, ink.fontSize);
  return ink.letterSpacing === 0 ? width : width + ink.letterSpacing * clustersOf(text).length;
}

export class PlainMetrics implements TextMetrics {
  constructor(
    readonly text: string,
    readonly ink: TextInk,
    readonly lineHeight: number,
    readonly measureText: TextMeasurer | null,
  ) {}

  widthOf(start: number, end: number): number {
    if (start === end) return 0;
    return Math.max(0, advanceOf(this.text.slice(start, end), this.ink, this.measureText) - this.ink.letterSpacing);
  }

  isFromFirstRelease({ start, end }: TextRange): boolean {
    const isMeasured = (text: string): boolean => this.measureText?.(text, this.ink.font) !== undefined;
    return !isMeasured(UNICODE_BREAKS_MARK) && isMeasured(this.text.slice(start, end));
  }

  heightOf(): number {
    return this.lineHeight;
  }

  ellipsisWidthAt(): number {
    return advanceOf(ELLIPSIS, this.ink, this.measureText);
  }
}

/** Only each line's first run has a place. The others follow it as they are drawn, so the game measures nothing more. */
export function placeRuns(text: string, { lines, scale, box }: FittedText, ink: TextInk): PlacedText {
  const runs: TextRun[] = [];
  for (const line of lines) {
    const baseline = baselineOf(line, ink.fontSize * scale);
    const first = runs.length;
    const add = (part: string, start: number, isRightToLeft: boolean): void => {
      runs.push({
        text: part,
        ink,
        isRightToLeft,
        lineLeft: line.x,
        indent: runs.length === first ? 0 : null,
        baseline,
        start,
      });
    };
    const { paragraph, hasEllipsis } = line;
    if (hasEllipsis && paragraph.isRightToLeft) add(ELLIPSIS, line.end, true);
    for (const { start, end, isRightToLeft } of paragraph.runsOf(line))
      add(text.slice(start, end), start, isRightToLeft);
    if (hasEllipsis && !paragraph.isRightToLeft) add(ELLIPSIS, line.end, false);
  }
  return { runs, scale, box, reach: reachOf(ink) };
}
