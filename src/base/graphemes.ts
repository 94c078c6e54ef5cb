/** A segmenter holds no state, so all callers can share one. */
const SEGMENTER = /* @__PURE__ */ new Intl.Segmenter('en', { granularity: 'grapheme' });
/** Segmenting takes quadratic time on long strings in some engines, so they go in pieces. */
const PIECE_LENGTH = 512;

/** In text with none of these, each UTF-16 unit is a character. That holds for most Latin, Chinese and Japanese text. */
const MAY_COMBINE = /[^\n\t -\u02ff\u2010-\u2027\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff5e]/;
/** A letter or mark of any script but those whose letters stand alone. */
const SHAPED =
  /^(?:\u0640|(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}])[\p{L}\p{M}])/u;

/** Whether the text starts in a script whose letters join, stack or change places, such as Arabic, Hindi or Thai. */
export const isShaped = (text: string): boolean => SHAPED.test(text);

/** The parts of a text between which space may be added: characters, and whole words of the scripts that are shaped. */
export function clustersOf(text: string): string[] {
  if (!MAY_COMBINE.test(text)) return text.split('');
  const clusters: string[] = [];
  let isInWord = false;
  for (const grapheme of graphemesOf(text)) {
    const continues: boolean = isInWord;
    isInWord = isShaped(grapheme);
    if (continues && isInWord) clusters[clusters.length - 1] += grapheme;
    else clusters.push(grapheme);
  }
  return clusters;
}

/** What a reader sees as single characters: a letter with its accents, a flag, a family emoji. */
export function graphemesOf(text: string): string[] {
  if (!MAY_COMBINE.test(text)) return text.split('');
  const graphemes: string[] = [];
  for (let start = 0; start < text.length; ) {
    // The last grapheme may have been cut by the end of the piece, so it is read again with the next piece.
    const carried = graphemes.pop() ?? '';
    const splitsPair = (text.codePointAt(start + PIECE_LENGTH - 1) ?? 0) > 0xffff;
    const end = start + PIECE_LENGTH + (splitsPair ? 1 : 0);
    for (const { segment } of SEGMENTER.segment(carried + text.slice(start, end))) graphemes.push(segment);
    start = end;
  }
  return graphemes;
}
