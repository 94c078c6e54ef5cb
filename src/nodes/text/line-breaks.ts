import { graphemesOf } from '../../base/graphemes.js';

/** Lines may break on either side of these: Chinese, Japanese, full-width forms and emoji. */
const BREAKS_AROUND = /^(?:[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]|\p{Emoji_Presentation})/u;
const BREAKS_AFTER = /^[ \t\u3000\u200b\u2010\u2013\u2014-]/;
const SPACE = /^[ \t\u3000]/;
const TRAILING_SPACES = /(?<![ \t\u3000])[ \t\u3000]+$/;
/** Closing punctuation, small kana and marks of length or repetition never start a line. */
const NEVER_FIRST =
  /^[!%),.:;?\]}’”…‥、。々〉》」』】〕〗〙〟ぁぃぅぇぉっゃゅょゎゕゖゝゞァィゥェォッャュョヮヵヶ・ーヽヾ！％），．：；？］｝～｡｣､ｰ]/;
/** French sets a space before these. */
const SPACED_CLOSER = /^[!?:;»]/;
const NEVER_LAST = /^[([{‘“〈《「『【〔〖〘〝（［｛｢＄￥]/;

function mayBreak(beforeLast: string, last: string, next: string): boolean {
  if (SPACE.test(next) || NEVER_LAST.test(last)) return false;
  if (SPACE.test(last)) return !SPACED_CLOSER.test(next);
  if (NEVER_FIRST.test(next)) return false;
  // A hyphen that starts a word is a minus sign.
  if (last === '-' && (beforeLast === '' || SPACE.test(beforeLast))) return false;
  return BREAKS_AFTER.test(last) || BREAKS_AROUND.test(last) || BREAKS_AROUND.test(next);
}

/** Runs of text that stay together if they can, each with the spaces that follow it. */
function wordsOf(paragraph: string): string[] {
  const words: string[] = [];
  let [beforeLast, last] = ['', ''];
  for (const grapheme of graphemesOf(paragraph)) {
    if (last === '' || mayBreak(beforeLast, last, grapheme)) words.push(grapheme);
    else words[words.length - 1] += grapheme;
    [beforeLast, last] = [last, grapheme];
  }
  return words;
}

/** Splits a paragraph wherever a line would pass `maxWidth`. Spaces at a wrap are dropped. */
export function breakLines(paragraph: string, maxWidth: number, widthOf: (line: string) => number): string[] {
  const fits = (line: string): boolean => widthOf(line) <= maxWidth;
  if (maxWidth === Number.POSITIVE_INFINITY || fits(paragraph)) return [paragraph];
  const trimmed = (line: string): string => line.replace(TRAILING_SPACES, '');
  const lines: string[] = [];
  let line = '';
  const append = (piece: string): void => {
    if (line !== '' && !SPACE.test(piece) && !fits(trimmed(line + piece))) {
      lines.push(trimmed(line));
      line = '';
    }
    line += piece;
  };
  for (const word of wordsOf(paragraph)) {
    // A word that is longer than a whole line is cut between characters.
    if (fits(trimmed(word))) append(word);
    else graphemesOf(word).forEach(append);
  }
  return [...lines, trimmed(line)];
}
