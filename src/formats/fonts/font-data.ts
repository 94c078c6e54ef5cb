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

/**
 * What one channel of a font's pages holds. `glyphAndOutline` has the outline's coverage in the lower half of its range,
 * and the glyph's in the upper half.
 */
export type FontChannel = 'glyph' | 'outline' | 'glyphAndOutline' | 'zero' | 'one';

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
  /** The thickness of the glyphs' outline in pixels, or 0. */
  readonly outline: number;
  /** What each channel of the pages holds, or null if the file does not say. */
  readonly channels: Readonly<Record<'alpha' | 'red' | 'green' | 'blue', FontChannel>> | null;
  /** A message for each part of the file that was left out or replaced. */
  readonly warnings: readonly string[];
}

/** @internal */
export const MISSING_GLYPH = -1;
