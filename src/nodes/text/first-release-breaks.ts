// Where release 0.1.0 broke lines. Its recordings hold only the widths that these rules ask for, and their state hashes
// cover the sizes that result, so the rules must never change.
import { graphemesOf } from '../../base/graphemes.js';

/** Lines may break on either side of these: Chinese, Japanese, full-width forms and emoji. */
const BREAKS_AROUND = /^(?:[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{3ffff}]|\p{Emoji_Presentation})/u;
const BREAKS_AFTER = /^[ \t\u3000\u200b\u2010\u2013\u2014-]/;
const SPACE = /^[ \t\u3000]/;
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

/** The offsets at which a line may break, in rising order. The last is the paragraph's end. */
export function firstReleaseOpportunitiesIn(paragraph: string): number[] {
  const places: number[] = [];
  let [beforeLast, last, offset] = ['', '', 0];
  for (const grapheme of graphemesOf(paragraph)) {
    if (last !== '' && mayBreak(beforeLast, last, grapheme)) places.push(offset);
    [beforeLast, last] = [last, grapheme];
    offset += grapheme.length;
  }
  return [...places, offset];
}
