// Cuts text into pieces that look the same wherever they stand, so that each is painted once. A piece is a character,
// a ligature, or a whole word of a script whose letters change with their neighbours.
import { clustersOf, isShaped } from '../../base/graphemes.js';

/** Text that is painted as a unit. Lengths are points, and its ink is measured from its pen position on the baseline. */
export interface Piece {
  readonly id: number;
  /** What is painted, and how far right of the pen. */
  readonly marks: readonly { readonly text: string; readonly x: number }[];
  readonly isRightToLeft: boolean;
  /** It may have colours of its own, which a tint would spoil. */
  readonly isEmoji: boolean;
  /** Whether it may be kerned against its neighbours. */
  readonly kerns: boolean;
  readonly advance: number;
  readonly left: number;
  readonly right: number;
  readonly ascent: number;
  readonly descent: number;
}

export interface PlacedPiece {
  readonly piece: Piece;
  /** Points from the run's left edge. */
  x: number;
  /** Its text, and where that starts in the run. */
  readonly text: string;
  readonly start: number;
  /** If it was merged from several, the last of them in the text. */
  readonly last?: PlacedPiece;
}

export interface ShapedRun {
  readonly pieces: readonly PlacedPiece[];
  /** With the spacing after the last piece. */
  readonly advance: number;
}

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
/** No font kerns these, and there are too many to remember their pairs. */
const NEVER_KERNED = /^[\p{Script=Han}\p{Script=Hangul}]/u;
/** These ligatures often have the very width and outline of their letters, so measuring cannot find them. */
const COMMON_LIGATURE = /^f[bfhijklt]$/;
const DIGITS = /^[\d\s]+$/;
/** Browsers round ink boxes to whole pixels, so pairs are compared at this size and with this tolerance. */
const PROBE_SIZE = '400px';
const PROBE_TOLERANCE = 3;
/** In place of a pair's kerning: the font draws the two as one. */
const JOINED = Number.POSITIVE_INFINITY;
const PAIR_KEY_BASE = 1 << 24;
/** Pixels. A merged piece ends at the first space beyond this width, so that a long line fits textures at full sharpness. */
const MERGED_WIDTH = 1024;
/** With no space in it, it ends at this width instead, if it has more pieces than a word would. */
const WIDEST_MERGED = 1536;
const LONGEST_WORD = 16;

/** The pieces of one font. */
export class FontPieces {
  readonly #leftToRight = new Map<string, Piece>();
  readonly #rightToLeft = new Map<string, Piece>();
  readonly #merged = new Map<string, Piece>();
  readonly #kernings = new Map<number, number>();
  readonly #measure: (text: string, font: string, isRightToLeft: boolean) => TextMetrics;
  readonly #takeId: () => number;

  constructor(
    readonly font: string,
    measure: (text: string, font: string, isRightToLeft: boolean) => TextMetrics,
    takeId: () => number,
  ) {
    this.#measure = measure;
    this.#takeId = takeId;
  }

  shape(text: string, isRightToLeft: boolean, letterSpacing: number): ShapedRun {
    const clusters = clustersOf(text);
    const pieces: PlacedPiece[] = [];
    let pen = 0;
    let start = 0;
    let joined = '';
    let next = clusters.length === 0 ? null : this.pieceOf(clusters[0], isRightToLeft);
    for (let index = 0; next !== null; index++) {
      const own: Piece = next;
      next = index + 1 === clusters.length ? null : this.pieceOf(clusters[index + 1], isRightToLeft);
      const kerning = next !== null && own.kerns && next.kerns ? this.#kerning(own, next) : 0;
      const whole = joined + clusters[index];
      joined = kerning === JOINED && letterSpacing === 0 ? whole : '';
      if (joined !== '') continue;
      const piece = whole === clusters[index] ? own : this.pieceOf(whole, isRightToLeft);
      pieces.push({ piece, x: pen, text: whole, start });
      pen += piece.advance + letterSpacing + (kerning === JOINED ? 0 : kerning);
      start += whole.length;
    }
    if (isRightToLeft) for (const placed of pieces) placed.x = pen - letterSpacing - placed.x - placed.piece.advance;
    return { pieces, advance: pen };
  }

  /** Joins a run's pieces into as few as suit that many pixels a point, for when they must not show through each other. */
  merge(pieces: readonly PlacedPiece[], scale: number): PlacedPiece[] {
    const merged: PlacedPiece[] = [];
    let first = 0;
    for (const [index, { x, text }] of pieces.entries()) {
      const width = Math.abs(x - pieces[first].x) * scale;
      const isFull = text === ' ' ? width > MERGED_WIDTH : width > WIDEST_MERGED && index - first >= LONGEST_WORD;
      if (!isFull && index < pieces.length - 1) continue;
      merged.push(this.#join(pieces.slice(first, index + 1)));
      first = index + 1;
    }
    return merged;
  }

  #join(parts: readonly PlacedPiece[]): PlacedPiece {
    const most = (of: (placed: PlacedPiece) => number): number =>
      parts.reduce((largest, placed) => Math.max(largest, of(placed)), Number.NEGATIVE_INFINITY);
    const { isRightToLeft } = parts[0].piece;
    const text = parts.map((part) => part.text).join('');
    const pen = -most(({ x }) => -x);
    const advance = most(({ piece, x }) => x + piece.advance) - pen;
    const key = `${isRightToLeft} ${advance} ${text}`;
    const piece = this.#merged.get(key) ?? {
      id: this.#takeId(),
      marks: parts.map(({ text, x }) => ({ text, x: x - pen })),
      isRightToLeft,
      isEmoji: true,
      kerns: false,
      advance,
      left: -most(({ piece, x }) => -x - piece.left) - pen,
      right: most(({ piece, x }) => x + piece.right) - pen,
      ascent: most(({ piece }) => piece.ascent),
      descent: most(({ piece }) => piece.descent),
    };
    this.#merged.set(key, piece);
    return { piece, x: pen, text, start: parts[0].start, last: parts[parts.length - 1] };
  }

  pieceOf(text: string, isRightToLeft: boolean): Piece {
    const known = isRightToLeft ? this.#rightToLeft : this.#leftToRight;
    let piece = known.get(text);
    if (piece === undefined) {
      const metrics = this.#measure(text, this.font, isRightToLeft);
      const isEmoji = EMOJI.test(text);
      piece = {
        id: this.#takeId(),
        marks: [{ text, x: 0 }],
        isRightToLeft,
        isEmoji,
        kerns: !(isRightToLeft || isEmoji || isShaped(text) || NEVER_KERNED.test(text)),
        advance: metrics.width,
        left: -metrics.actualBoundingBoxLeft,
        right: metrics.actualBoundingBoxRight,
        ascent: metrics.actualBoundingBoxAscent,
        descent: metrics.actualBoundingBoxDescent,
      };
      known.set(text, piece);
    }
    return piece;
  }

  #kerning(first: Piece, second: Piece): number {
    const key = first.id * PAIR_KEY_BASE + second.id;
    let kerning = this.#kernings.get(key);
    if (kerning === undefined) {
      const [a, b] = [first.marks[0].text, second.marks[0].text];
      kerning = this.#areJoined(a, b)
        ? JOINED
        : this.#measure(a + b, this.font, false).width - first.advance - second.advance;
      this.#kernings.set(key, kerning);
    }
    return kerning;
  }

  /** Whether the pair's ink lies elsewhere than that of its two characters, as with a ligature or another letter form. */
  #areJoined(first: string, second: string): boolean {
    const both = first + second;
    if (COMMON_LIGATURE.test(both)) return true;
    if (DIGITS.test(both) || first.trim() === '' || second.trim() === '') return false;
    const font = this.font.replace(/\S+px/, PROBE_SIZE);
    const [a, b, pair] = [first, second, both].map((text) => this.#measure(text, font, false));
    const secondAt = pair.width - b.width;
    return [
      pair.actualBoundingBoxLeft - Math.max(a.actualBoundingBoxLeft, b.actualBoundingBoxLeft - secondAt),
      pair.actualBoundingBoxRight - Math.max(a.actualBoundingBoxRight, b.actualBoundingBoxRight + secondAt),
      pair.actualBoundingBoxAscent - Math.max(a.actualBoundingBoxAscent, b.actualBoundingBoxAscent),
      pair.actualBoundingBoxDescent - Math.max(a.actualBoundingBoxDescent, b.actualBoundingBoxDescent),
    ].some((difference) => Math.abs(difference) > PROBE_TOLERANCE);
  }
}
