// The order of text that runs both ways, by Unicode's bidirectional algorithm (UAX 9).
import bidiFactory from 'bidi-js';
import type { TextRange } from './line-breaks.js';

interface Bidi {
  getEmbeddingLevels(text: string): { levels: Uint8Array; paragraphs: readonly { level: number }[] };
}

// The package's own types say that its default export is a function only under some module settings.
const BIDI = /* @__PURE__ */ (bidiFactory as unknown as () => Bidi)();
/** Hebrew, Arabic and their kin, and the controls that start right-to-left text. */
const MAY_RUN_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

/** The library reads UTF-16 units, so each character beyond them is replaced by two that have its direction. */
const standInFor = (character: string): string =>
  (MAY_RUN_LEFT.test(character) ? '\u05d0' : /\p{L}/u.test(character) ? 'a' : '\ufffc').repeat(2);

export interface DirectedRange extends TextRange {
  readonly isRightToLeft: boolean;
}

/** A paragraph, whose direction is that of its first letter. */
export class Paragraph implements DirectedRange {
  readonly isRightToLeft: boolean = false;
  /** For each unit, how deeply it is nested in changes of direction. Odd levels run to the left. Null if all are 0. */
  readonly #levels: Uint8Array | null = null;

  constructor(
    text: string,
    readonly start: number,
    readonly end: number,
  ) {
    const own = text.slice(start, end);
    if (!MAY_RUN_LEFT.test(own)) return;
    const { levels, paragraphs } = BIDI.getEmbeddingLevels(own.replace(ASTRAL, standInFor));
    this.#levels = levels;
    this.isRightToLeft = paragraphs[0].level % 2 === 1;
  }

  /** A line's parts of one direction, from left to right. */
  runsOf(line: TextRange): DirectedRange[] {
    const levels = this.#levels;
    if (levels === null || line.start === line.end) {
      return [{ start: line.start, end: line.end, isRightToLeft: this.isRightToLeft }];
    }
    const runs: { start: number; end: number; level: number }[] = [];
    for (let at = line.start; at < line.end; at++) {
      const level = levels[at - this.start];
      if (runs.at(-1)?.level === level) runs[runs.length - 1].end++;
      else runs.push({ start: at, end: at + 1, level });
    }
    // Rule L2: from the deepest level to 1, reverse each stretch of runs that are at least that deep.
    for (let level = runs.reduce((deepest, run) => Math.max(deepest, run.level), 0); level > 0; level--) {
      for (let first = 0, end = 0; first < runs.length; first = end + 1) {
        for (end = first; end < runs.length && runs[end].level >= level; ) end++;
        runs.splice(first, 0, ...runs.splice(first, end - first).reverse());
      }
    }
    return runs.map(({ start, end, level }) => ({ start, end, isRightToLeft: level % 2 === 1 }));
  }
}
