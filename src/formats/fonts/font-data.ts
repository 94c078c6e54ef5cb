import { describe } from '../../base/checks.js';
import type { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';

/** One character of a bitmap font. Lengths are in pixels, with y down. */
export interface GlyphData {
  /** The glyph's left edge in its page's image. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the pen, at the top of the line, to the glyph's top left corner. */
  readonly xOffset: number;
  readonly yOffset: number;
  /** How far the glyph moves the pen. */
  readonly xAdvance: number;
  readonly page: number;
}

export interface BitmapFontData {
  readonly face: string;
  /** The pixel size at which the font was made. */
  readonly size: number;
  /** Pixels from one line to the next. */
  readonly lineHeight: number;
  /** Pixels from the top of a line down to its baseline. */
  readonly base: number;
  /** The paths of the font's images, as the file gives them. */
  readonly pages: readonly string[];
  /** The glyphs by code point. The font's glyph for missing characters, if it has one, is at −1. */
  readonly glyphs: ReadonlyMap<number, GlyphData>;
  /** Pixels to add between two characters: by the first code point, and then the second. */
  readonly kernings: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

/** @internal */
export const MISSING_GLYPH = -1;
const LAST_PAGE = 255;
const ALL_CHANNELS = 15;

/** Some generators write −1 without its sign. */
const codeAt = (place: DataValue): number => place.integer(-1, 0xffffffff) | 0;
const signed = (place: DataValue, fallback?: number): number => place.between(-MOST_PIXELS, MOST_PIXELS, fallback);

/** @internal Builds a font from the tags of a BMFont file, which are the same in its text, XML and binary forms. */
export class FontBuilder {
  #info = { face: '', size: 0 };
  #common: { lineHeight: number; base: number } | null = null;
  #isPacked = false;
  #declared: { place: DataValue; count: number } | null = null;
  #glyphTags = 0;
  readonly #pages = new Map<number, string>();
  readonly #firstGlyphByPage = new Map<number, DataValue>();
  readonly #glyphs = new Map<number, GlyphData>();
  readonly #kernings = new Map<number, Map<number, number>>();

  add(name: string, tag: DataValue): void {
    if (name === 'info') {
      // A negative size means that the size is the height of the letters.
      this.#info = { face: tag.at('face').text(), size: Math.abs(signed(tag.at('size'), 0)) };
    } else if (name === 'common') {
      const lineHeight = tag.at('lineHeight').between(1, MOST_PIXELS);
      this.#common = { lineHeight, base: signed(tag.at('base'), lineHeight) };
      this.#isPacked = tag.at('packed').flag();
    } else if (name === 'page') {
      if (tag.at('file').text() === '') throw tag.at('file').wrong('the name of an image');
      this.#pages.set(tag.at('id').integer(0, LAST_PAGE, 0), tag.at('file').text());
    } else if (name === 'chars') {
      this.#declared = { place: tag, count: tag.at('count').number(0) };
    } else if (name === 'char') {
      this.#addGlyph(tag);
    } else if (name === 'kerning') {
      const first = codeAt(tag.at('first'));
      const seconds = this.#kernings.get(first) ?? new Map<number, number>();
      this.#kernings.set(first, seconds.set(codeAt(tag.at('second')), signed(tag.at('amount'))));
    }
  }

  finish(file: string): BitmapFontData {
    const common = this.#common;
    if (common === null) throw new FormatError('this is not a BMFont file: it has no "common" tag', { file });
    if (this.#glyphs.size === 0) throw new FormatError('the font has no characters: the file may be cut off', { file });
    // Generators miscount by one or two.
    if (this.#declared !== null && this.#kernings.size === 0 && this.#glyphTags < this.#declared.count - 2) {
      throw this.#declared.place.fault(
        `the font has ${this.#glyphTags} of its ${this.#declared.count} characters: the file may be cut off`,
      );
    }
    for (const [page, glyph] of this.#firstGlyphByPage) {
      if (!this.#pages.has(page))
        throw glyph.fault(`character ${describe(glyph.at('id').number())} is on page ${page}, which the font lacks`);
    }
    const pages = Array.from({ length: Math.max(...this.#pages.keys()) + 1 }, (_, id) => this.#pages.get(id) ?? '');
    return {
      ...this.#info,
      ...common,
      size: this.#info.size || common.lineHeight,
      pages,
      glyphs: this.#glyphs,
      kernings: this.#kernings,
    };
  }

  #addGlyph(tag: DataValue): void {
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) =>
      Math.round(tag.at(key).between(0, MOST_PIXELS)),
    );
    const [xOffset, yOffset, xAdvance] = ['xoffset', 'yoffset', 'xadvance'].map((key) => signed(tag.at(key)));
    const page = tag.at('page').integer(0, LAST_PAGE, 0);
    if (this.#isPacked && tag.at('chnl').number(0) % ALL_CHANNELS !== 0) {
      throw tag.fault(
        'characters packed into colour channels are not supported: export without "Pack chars in multiple channels"',
      );
    }
    this.#glyphTags++;
    if (!this.#firstGlyphByPage.has(page)) this.#firstGlyphByPage.set(page, tag);
    this.#glyphs.set(codeAt(tag.at('id')), { x, y, width, height, xOffset, yOffset, xAdvance, page });
  }
}
