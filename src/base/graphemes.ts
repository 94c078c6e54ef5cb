/** A segmenter holds no state, so all callers can share one. */
const SEGMENTER = /* @__PURE__ */ new Intl.Segmenter('en', { granularity: 'grapheme' });
/** Segmenting takes quadratic time on long strings in some engines, so they go in pieces. */
const PIECE_LENGTH = 512;

/** What a reader sees as single characters: a letter with its accents, a flag, a family emoji. */
export function graphemesOf(text: string): string[] {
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
