import type { Texture } from '../../core/draw/texture.js';
import { type BitmapFontData, type GlyphData, MISSING_GLYPH } from '../../formats/fonts/font-data.js';
import { textureFromPixels } from '../sprites/texture-from-pixels.js';

/** @internal A glyph that is ready to draw. Its `x`, `y`, `width` and `height` are its region of the texture. */
export interface Glyph extends GlyphData {
  /** Null for a glyph, such as a space, that only advances the pen. */
  readonly texture: Texture | null;
  /** Kerning in pixels, keyed by the code point that follows. */
  readonly kerning: ReadonlyMap<number, number> | null;
}

/** Code points below this are found in an array. */
const COMMON_CODES = 256;
const SPACE = 32;
const TAB = 9;
const TAB_SPACES = 4;
const IS_SPACE = /\p{Zs}/u;
/** Control characters, joiners, variation selectors and the like. */
const IS_UNSEEN = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
const LARGEST_STAND_IN = 256;

function glyphOf(
  { x, y, width, height, xOffset, yOffset, xAdvance, page }: GlyphData,
  texture: Texture | null,
  kerning: Glyph['kerning'],
): Glyph {
  return {
    x,
    y,
    width,
    height,
    xOffset,
    yOffset,
    xAdvance,
    page,
    texture: width * height === 0 ? null : texture,
    kerning,
  };
}

function blank(xAdvance: number): Glyph {
  return glyphOf({ x: 0, y: 0, width: 0, height: 0, xOffset: 0, yOffset: 0, xAdvance, page: 0 }, null, null);
}

/** A white box with a dark rim, which shows on any background. */
function hollowBox({ lineHeight }: BitmapFontData): Glyph {
  const height = Math.max(5, Math.min(Math.round(0.6 * lineHeight), LARGEST_STAND_IN));
  const width = Math.ceil(0.7 * height);
  const stroke = Math.ceil(height / 14);
  const data = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const ring = Math.floor(Math.min(x, y, width - 1 - x, height - 1 - y) / stroke);
    return ring === 0 ? [255, 255, 255, 255] : [0, 0, 0, ring === 1 ? 160 : 0];
  }).flat();
  const metrics = {
    x: 0,
    y: 0,
    width,
    height,
    xOffset: stroke,
    yOffset: Math.round((lineHeight - height) / 2),
    xAdvance: width + 2 * stroke,
    page: 0,
  };
  return glyphOf(metrics, textureFromPixels({ width, height, data }), null);
}

/** Letters as pictures, for `BitmapLabel`. Get one from `loadBitmapFont`. */
export class BitmapFont {
  readonly face: string;
  /** Points: the `fontSize` at which it is drawn pixel for pixel. */
  readonly size: number;
  /** Points from one line to the next, at that size. */
  readonly lineHeight: number;
  /** By code point, in pixels. */
  readonly glyphs: ReadonlyMap<number, GlyphData>;
  /** A message for each part of the file that was left out or replaced. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly $data: BitmapFontData;
  readonly #ready = new Map<number, Glyph>();
  readonly #common: Glyph[];
  readonly #standIn: Glyph;

  /** @internal */
  constructor(data: BitmapFontData, pages: readonly (Texture | null)[]) {
    const density = pages.find((page) => page !== null)?.density ?? 1;
    this.face = data.face;
    this.size = data.size / density;
    this.lineHeight = data.lineHeight / density;
    this.glyphs = data.glyphs;
    this.warnings = data.warnings;
    this.$data = data;
    for (const [code, glyph] of data.glyphs)
      this.#ready.set(code, glyphOf(glyph, pages[glyph.page], data.kernings.get(code) ?? null));
    const own = this.#ready.get(MISSING_GLYPH);
    this.#standIn = own?.texture ? own : hollowBox(data);
    this.#common = Array.from({ length: COMMON_CODES }, (_, code) => this.#find(code));
  }

  /** @internal */
  $glyph(code: number): Glyph {
    return code < COMMON_CODES ? this.#common[code] : this.#find(code);
  }

  #find(code: number): Glyph {
    const glyph = this.#ready.get(code);
    if (glyph !== undefined) return glyph;
    const space = this.glyphs.get(SPACE)?.xAdvance ?? Math.round(this.$data.size / 4);
    const letter = String.fromCodePoint(code);
    if (code === TAB || IS_SPACE.test(letter)) return blank(code === TAB ? TAB_SPACES * space : space);
    return IS_UNSEEN.test(letter) ? blank(0) : this.#standIn;
  }
}
