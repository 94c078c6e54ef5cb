import { AtlasPage, type Brush, type Stamp } from './atlas-page.js';
import { FontPieces, type Piece } from './font-pieces.js';
import { BLUR_REACH } from './text-run.js';

const PAGE_SIDE = 1024;
/** The largest texture that WebGL2 guarantees. A piece that would be larger is painted more coarsely. */
const LARGEST_SIDE = 2048;
/** The atlas starts afresh beyond this many pixels, which are 16 MB, unless one screen needs over half of that. */
const USUAL_BUDGET = 4 * PAGE_SIDE * PAGE_SIDE;
/** Clear pixels round a piece's ink, for its soft edge and for smooth filtering. */
const PADDING = 2;
/** Points by which a browser's ink box may be too small, because it is rounded and hinted at the font's own size. */
const INK_TOLERANCE = 0.5;
/** A piece is painted at up to this many places between two pixels, as a canvas places glyphs. */
export const PHASES = 4;

/** The stamps of one brush at one scale. */
export class StampSet {
  /** By a piece's id times `PHASES`, plus the phase. */
  readonly #stamps = new Map<number, Stamp>();
  readonly #atlas: GlyphAtlas;

  constructor(
    atlas: GlyphAtlas,
    readonly brush: Brush,
    readonly scaleX: number,
    readonly scaleY: number,
  ) {
    this.#atlas = atlas;
  }

  stampOf(piece: Piece, phase: number): Stamp {
    const key = piece.id * PHASES + phase;
    let stamp = this.#stamps.get(key);
    if (stamp === undefined) {
      stamp = this.#add(piece, phase);
      this.#stamps.set(key, stamp);
    }
    return stamp;
  }

  #add(piece: Piece, phase: number): Stamp {
    const { brush } = this;
    const { x: shadowX = 0, y: shadowY = 0, blur = 0 } = brush.shadow ?? {};
    const margin = INK_TOLERANCE + (brush.outline?.width ?? 0) + BLUR_REACH * blur;
    const left = piece.left - margin + Math.min(0, shadowX);
    const right = piece.right + margin + Math.max(0, shadowX);
    const ascent = piece.ascent + margin + Math.max(0, shadowY);
    const descent = piece.descent + margin - Math.min(0, shadowY);
    const room = LARGEST_SIDE - 4 * PADDING;
    const scaleX = Math.min(this.scaleX, room / (right - left));
    const scaleY = Math.min(this.scaleY, room / (ascent + descent));
    const wholePenX = PADDING - Math.floor(left * scaleX);
    const penY = PADDING + Math.ceil(ascent * scaleY);
    const width = wholePenX + Math.ceil(right * scaleX) + PADDING;
    const height = penY + Math.ceil(descent * scaleY) + PADDING;
    const [page, { x, y }] = this.#atlas.take(width, height);
    const penX = wholePenX + phase / PHASES;
    const stamp = { x, y, width, height, texture: page.texture, piece, brush, scaleX, scaleY, penX, penY };
    page.stamps.push(stamp);
    return stamp;
  }
}

/** The painted pieces of all of a director's text. It only grows, until its owner replaces it with an empty one. */
export class GlyphAtlas {
  readonly pages: AtlasPage[] = [];
  #pixelCount = 0;
  #budget: number | null = null;
  readonly #fonts = new Map<string, FontPieces>();
  readonly #sets = new Map<string, StampSet>();
  #context: CanvasRenderingContext2D | null = null;
  #contextFont = '';
  #pieceCount = 0;
  #faceCount: number | null = null;

  /** Call it between frames. At the first call after a renewal, the atlas holds just what one screen needs. */
  isOverBudget(): boolean {
    this.#budget ??= Math.max(USUAL_BUDGET, 2 * this.#pixelCount);
    return this.#pixelCount > this.#budget;
  }

  /**
   * Forgets its pieces if the page has gained or lost a font. The atlas is renewed for that before the next frame, which is
   * too late for a render texture that is drawn on as soon as the font has loaded.
   */
  catchUpWithFonts(): void {
    if (this.#faceCount === null || this.#faceCount === document.fonts.size) return;
    this.#fonts.clear();
    this.#faceCount = this.#context = null;
    this.#contextFont = '';
  }

  piecesOf(font: string): FontPieces {
    let pieces = this.#fonts.get(font);
    if (pieces === undefined) {
      this.#faceCount ??= document.fonts.size;
      pieces = new FontPieces(font, this.#measure, () => this.#pieceCount++);
      this.#fonts.set(font, pieces);
    }
    return pieces;
  }

  setOf(brush: Brush, scaleX: number, scaleY: number): StampSet {
    const key = JSON.stringify([brush, scaleX, scaleY]);
    const set = this.#sets.get(key) ?? new StampSet(this, brush, scaleX, scaleY);
    this.#sets.set(key, set);
    return set;
  }

  take(width: number, height: number): [AtlasPage, { x: number; y: number }] {
    for (const page of this.pages) {
      const corner = page.take(width, height);
      if (corner !== null) return [page, corner];
    }
    const page = new AtlasPage(Math.max(width, PAGE_SIDE), Math.max(height, PAGE_SIDE));
    this.pages.unshift(page);
    this.#pixelCount += page.texture.width * page.texture.height;
    return this.take(width, height);
  }

  readonly #measure = (text: string, font: string, isRightToLeft: boolean): TextMetrics => {
    this.#context ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    const context = this.#context;
    if (font !== this.#contextFont) context.font = this.#contextFont = font;
    context.direction = isRightToLeft ? 'rtl' : 'ltr';
    context.textAlign = 'left';
    return context.measureText(text);
  };
}
