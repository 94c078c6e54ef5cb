import { LineBreaker } from 'linebreak';
import { graphemesOf } from '../../base/graphemes.js';
import { firstReleaseOpportunitiesIn } from './first-release-breaks.js';
import { syllableStarts } from './syllables.js';

/** A part of a text, in UTF-16 units. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

export interface RangeWidths {
  widthOf(start: number, end: number): number;
  /** Whether the paragraph's widths come from a recording of release 0.1.0, which broke lines at other places. */
  isFromFirstRelease?(paragraph: TextRange): boolean;
}

const SPACES = ' \t\u3000';
/** Korean has spaces between words, and breaks only there. Unicode allows either way. */
const INSIDE_KOREAN_WORD = /^(?:\p{Script=Hangul}[\p{L}\p{N}]|[\p{L}\p{N}]\p{Script=Hangul})/u;
/** With Latin letters in their place, brackets and signs stay with a Korean word too. */
const HANGUL = /\p{Script=Hangul}/gu;
/** A break there would have to show a hyphen. */
const SOFT_HYPHEN = '\u00ad';

/** Where lines may break by Unicode's rules (UAX 14), in rising order. The last is the paragraph's end. */
function opportunitiesIn(paragraph: string): number[] {
  const places = syllableStarts(paragraph);
  const breaker = new LineBreaker(paragraph.replace(HANGUL, 'a'));
  for (let next = breaker.nextBreak(); next !== null; next = breaker.nextBreak()) {
    const around = paragraph.slice(next.position - 1, next.position + 1);
    const isRuledOut = around.length > 1 && (around[0] === SOFT_HYPHEN || INSIDE_KOREAN_WORD.test(around));
    if (!isRuledOut) places.push(next.position);
  }
  return [...new Set(places)].sort((a, b) => a - b);
}

export function trimmedEnd(text: string, start: number, end: number): number {
  let trimmed = end;
  while (trimmed > start && SPACES.includes(text[trimmed - 1])) trimmed--;
  return trimmed;
}

/**
 * Splits a paragraph of the text wherever a line would pass `maxWidth`. Spaces at a wrap are dropped. A word that is longer
 * than a whole line is cut between characters, and `onCut` hears of that.
 */
export function breakLines(
  text: string,
  paragraph: TextRange,
  maxWidth: number,
  widths: RangeWidths,
  onCut?: () => void,
): TextRange[] {
  if (maxWidth === Number.POSITIVE_INFINITY || widths.widthOf(paragraph.start, paragraph.end) <= maxWidth)
    return [paragraph];
  const fits = (from: number, to: number): boolean => widths.widthOf(from, trimmedEnd(text, from, to)) <= maxWidth;
  const lines: TextRange[] = [];
  let { start } = paragraph;
  let end = start;
  const extendTo = (next: number): void => {
    if (end > start && !SPACES.includes(text[end]) && !fits(start, next)) {
      lines.push({ start, end: trimmedEnd(text, start, end) });
      start = end;
    }
    end = next;
  };
  const placesIn = widths.isFromFirstRelease?.(paragraph) ? firstReleaseOpportunitiesIn : opportunitiesIn;
  for (const place of placesIn(text.slice(paragraph.start, paragraph.end))) {
    const wordEnd = paragraph.start + place;
    if (fits(end, wordEnd)) {
      extendTo(wordEnd);
      continue;
    }
    onCut?.();
    for (const grapheme of graphemesOf(text.slice(end, wordEnd))) extendTo(end + grapheme.length);
  }
  return [...lines, { start, end: trimmedEnd(text, start, end) }];
}
