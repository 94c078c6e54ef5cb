// Lays out spans of several looks as one text.
import type { TextMeasurer } from '../../core/director/host.js';
import type { SpriteFrame } from '../../core/draw/sprite-frame.js';
import type { Rect } from '../../math/geometry.js';
import { type PlacedText, reachOf, type TextInk, type TextRun } from '../../render/text/text-run.js';
import type { DirectedRange } from './directions.js';
import type { FittedText, TextMetrics } from './fit-lines.js';
import type { TextRange } from './line-breaks.js';
import { advanceOf, baselineOf, ELLIPSIS, LINE_HEIGHT_EMS } from './text-layout.js';

/** Stands for an icon in the text. Unicode lets a line break on either side of it, and gives it no direction. */
export const ICON_CHARACTER = '\ufffc';

/** A span, with its place in the whole text. */
export interface StyledRange extends TextRange {
  readonly ink: TextInk;
  readonly icon: SpriteFrame | null;
  readonly underline: boolean;
  readonly link: string | null;
}

/** A span's share of a line. Its rectangle is as high as the line, and is measured as a `Line`'s is. */
export interface Fragment extends DirectedRange, Rect {
  readonly span: StyledRange;
  readonly baseline: number;
}

export class RichMetrics implements TextMetrics {
  constructor(
    readonly text: string,
    readonly spans: readonly StyledRange[],
    /** The look of text outside any span. */
    readonly baseInk: TextInk,
    readonly lineHeight: number | null,
    readonly measureText: TextMeasurer | null,
  ) {}

  /** The spans that share some text with the range. */
  spansIn(start: number, end: number): readonly StyledRange[] {
    const { spans } = this;
    let first = 0;
    for (let high = spans.length; first < high; ) {
      const middle = (first + high) >> 1;
      if (spans[middle].end <= start) first = middle + 1;
      else high = middle;
    }
    let last = first;
    while (start < end && last < spans.length && spans[last].start < end) last++;
    return spans.slice(first, last);
  }

  /** Of the span's share of the range, with the spacing after it. An icon is as high as its span's font size. */
  advanceOf({ ink, icon, start: spanStart, end: spanEnd }: StyledRange, start: number, end: number): number {
    if (icon !== null) return (ink.fontSize * icon.sourceSize.width) / icon.sourceSize.height + ink.letterSpacing;
    return advanceOf(this.text.slice(Math.max(start, spanStart), Math.min(end, spanEnd)), ink, this.measureText);
  }

  widthOf(start: number, end: number): number {
    const advance = this.spansIn(start, end).reduce((sum, span) => sum + this.advanceOf(span, start, end), 0);
    return start === end ? 0 : Math.max(0, advance - this.baseInk.letterSpacing);
  }

  /** A blank line has the size of the newline that ends it. */
  largestFontIn(start: number, end: number): number {
    return (
      this.spansIn(start, Math.max(end, start + 1)).reduce((size, { ink }) => Math.max(size, ink.fontSize), 0) ||
      this.baseInk.fontSize
    );
  }

  heightOf(start: number, end: number): number {
    return this.lineHeight ?? this.largestFontIn(start, end) * LINE_HEIGHT_EMS;
  }

  inkBefore(offset: number): TextInk {
    return this.spansIn(offset - 1, offset)[0]?.ink ?? this.baseInk;
  }

  ellipsisWidthAt(offset: number): number {
    return advanceOf(ELLIPSIS, this.inkBefore(offset), this.measureText);
  }
}

/** Directions are worked out over the whole paragraph, and only then cut at the spans, so a tag changes no order. */
export function placeFragments(
  metrics: RichMetrics,
  { lines, scale, box }: FittedText,
): { placed: PlacedText; fragments: Fragment[] } {
  const runs: TextRun[] = [];
  const fragments: Fragment[] = [];
  for (const line of lines) {
    const { paragraph, y, height } = line;
    const baseline = baselineOf(line, metrics.largestFontIn(line.start, line.end) * scale);
    const ellipsisWidth = line.hasEllipsis ? metrics.ellipsisWidthAt(line.end) * scale : 0;
    let x = line.x + (paragraph.isRightToLeft ? ellipsisWidth : 0);
    for (const run of paragraph.runsOf(line)) {
      const { isRightToLeft } = run;
      const spans = metrics.spansIn(run.start, run.end);
      for (const span of isRightToLeft ? spans.toReversed() : spans) {
        const [start, end] = [Math.max(run.start, span.start), Math.min(run.end, span.end)];
        const width = metrics.advanceOf(span, start, end) * scale;
        fragments.push({ start, end, isRightToLeft, x, y, width, height, span, baseline });
        if (span.icon === null) {
          runs.push({
            text: metrics.text.slice(start, end),
            ink: span.ink,
            isRightToLeft,
            lineLeft: line.x,
            indent: x - line.x,
            baseline,
            start,
          });
        }
        x += width;
      }
    }
    if (!line.hasEllipsis) continue;
    const { isRightToLeft } = paragraph;
    const place = { lineLeft: line.x, indent: isRightToLeft ? 0 : x - line.x };
    runs.push({ text: ELLIPSIS, ink: metrics.inkBefore(line.end), isRightToLeft, ...place, baseline, start: line.end });
  }
  const reach = metrics.spans.reduce((most, { ink }) => Math.max(most, reachOf(ink)), reachOf(metrics.baseInk));
  return { placed: { runs, scale, box, reach }, fragments };
}
