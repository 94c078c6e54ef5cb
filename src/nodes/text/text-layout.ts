import type { Size } from '../../math/geometry.js';
import type { TextPicture } from '../../render/text/paint-text.js';
import { breakLines } from './line-breaks.js';
import type { CheckedTextStyle } from './text-style.js';

export interface TextLayout extends Size {
  readonly picture: TextPicture;
  /** The picture's top left corner, in points right and down from that of the label's box. */
  readonly pictureLeft: number;
  readonly pictureTop: number;
}

export const NEWLINE = /\r\n|[\n\r\u2028\u2029]/;
/** Matches a paragraph whose first letter is in Hebrew, Arabic or another right-to-left script. */
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const LINE_HEIGHT_EMS = 1.25;
/** From the middle of a line down to its baseline. It is the same for all fonts, so that layout is too. */
const BASELINE_EMS = 0.35;
/** Room for accents, italics and swashes that reach outside their line. */
const OVERHANG_EMS = 0.4;
const LINE_INK_EMS = 1.25;
export const SHARE_BEFORE = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

function marginFor({ fontSize, outline, shadow }: CheckedTextStyle, lineHeight: number): number {
  const shadowReach = shadow === null ? 0 : Math.max(Math.abs(shadow.x), Math.abs(shadow.y)) + 1.5 * shadow.blur;
  const tightLines = Math.max(0, fontSize * LINE_INK_EMS - lineHeight) / 2;
  return Math.ceil(fontSize * OVERHANG_EMS + tightLines + (outline?.width ?? 0) + shadowReach);
}

/** A side of `box` that is left out takes the size of the text. */
export function layOutText(style: CheckedTextStyle, box: Partial<Size>, widthOf: (line: string) => number): TextLayout {
  const wrapWidth = Math.min(box.width ?? Number.POSITIVE_INFINITY, style.maxWidth ?? Number.POSITIVE_INFINITY);
  const texts = style.text.split(NEWLINE).flatMap((paragraph) => {
    const direction = STARTS_RIGHT_TO_LEFT.test(paragraph) ? ('rtl' as const) : ('ltr' as const);
    return breakLines(paragraph, wrapWidth, widthOf).map((text) => ({ text, direction }));
  });
  const widths = texts.map(({ text }) => (text === '' ? 0 : widthOf(text)));
  const lineHeight = style.lineHeight ?? style.fontSize * LINE_HEIGHT_EMS;
  const textWidth = widths.reduce((widest, width) => Math.max(widest, width));
  const textHeight = texts.length * lineHeight;
  const { width = textWidth, height = textHeight } = box;
  const margin = marginFor(style, lineHeight);
  const lines = texts.map((line, index) => ({
    ...line,
    left: margin + (textWidth - widths[index]) * SHARE_BEFORE[style.align],
    baseline: margin + (index + 0.5) * lineHeight + style.fontSize * BASELINE_EMS,
  }));
  return {
    width,
    height,
    picture: { style, lines, width: Math.ceil(textWidth) + 2 * margin, height: Math.ceil(textHeight) + 2 * margin },
    pictureLeft: (width - textWidth) * SHARE_BEFORE[style.align] - margin,
    pictureTop: (height - textHeight) * SHARE_BEFORE[style.verticalAlign] - margin,
  };
}
