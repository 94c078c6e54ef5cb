import type { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';
import { WarningList } from '../warning-list.js';
import type { BitmapFontData, FontChannel, GlyphData } from './font-data.js';

const LAST_PAGE = 255;
const ALL_CHANNELS = 15;
/** In the order of their numbers in a file. */
const CHANNELS: readonly FontChannel[] = ['glyph', 'outline', 'glyphAndOutline', 'zero', 'one'];

/** Some generators write −1 without its sign. */
const codeAt = (place: DataValue): number => place.integer(-1, 0xffffffff) | 0;
const signed = (place: DataValue, fallback?: number): number => place.between(-MOST_PIXELS, MOST_PIXELS, fallback);

function readChannels(common: DataValue): BitmapFontData['channels'] {
  if (!common.at('alphaChnl').exists) return null;
  const [alpha, red, green, blue] = ['alphaChnl', 'redChnl', 'greenChnl', 'blueChnl'].map(
    (key) => CHANNELS[common.at(key).integer(0, CHANNELS.length - 1, 0)],
  );
  return { alpha, red, green, blue };
}

function readGlyph(tag: DataValue): GlyphData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => Math.round(signed(tag.at(key))) + 0);
  const [xOffset, yOffset, xAdvance] = ['xoffset', 'yoffset', 'xadvance'].map((key) => signed(tag.at(key)));
  // Padding can put a glyph's corner before the corner of its page. That margin is cut off.
  const [left, top] = [Math.max(0, -x), Math.max(0, -y)];
  return {
    x: x + left,
    y: y + top,
    width: Math.max(0, width - left),
    height: Math.max(0, height - top),
    xOffset: xOffset + left,
    yOffset: yOffset + top,
    xAdvance,
    page: tag.at('page').integer(0, LAST_PAGE, 0),
  };
}

/** Builds a font from the tags of a BMFont file, which are the same in its text, XML and binary forms. */
export class FontBuilder {
  readonly warnings = new WarningList();
  #info = { face: '', size: 0, outline: 0 };
  #common: Pick<BitmapFontData, 'lineHeight' | 'base' | 'channels'> | null = null;
  #isPacked = false;
  #declaredPages: unknown;
  /** How many `char` and `kerning` tags the file says it has, and how many it has had so far. */
  readonly #counts = { char: { declared: 0, seen: 0 }, kerning: { declared: 0, seen: 0 } };
  #firstGlyphFault: FormatError | null = null;
  readonly #pages = new Map<number, string>();
  readonly #glyphs = new Map<number, GlyphData>();
  readonly #kernings = new Map<number, Map<number, number>>();

  /** Whether the file has announced more tags of this name than it has had so far. */
  expectsMore(name: 'char' | 'kerning'): boolean {
    return this.#counts[name].seen < this.#counts[name].declared;
  }

  /** Returns false if the tag is faulty, and so was left out with a warning. */
  add(name: string, tag: DataValue): boolean {
    // No text can be laid out without this tag, so a fault in it is an error.
    if (name === 'common') this.#readCommon(tag);
    if (name === 'char' && this.#isPacked && Number(tag.at('chnl').value) % ALL_CHANNELS > 0) {
      const advice = 'export without "Pack chars in multiple channels"';
      throw tag.fault(`characters packed into colour channels are not supported: ${advice}`);
    }
    try {
      this.#read(name, tag);
      return true;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      if (name === 'char') this.#firstGlyphFault ??= error;
      this.warnings.addFault(error, `The "${name}" tag is left out`);
      return false;
    }
  }

  finish(file: string): BitmapFontData {
    const common = this.#common;
    if (common === null) throw new FormatError('this is not a BMFont file: it has no "common" tag', { file });
    if (this.#glyphs.size === 0)
      throw this.#firstGlyphFault ?? new FormatError('the font has no characters: the file may be cut off', { file });
    for (const [name, { declared, seen }] of Object.entries(this.#counts)) {
      const cause = 'Either the count is stale, or the file has lost lines';
      if (seen < declared)
        this.warnings.add(`The font says that it has ${declared} "${name}" tags, but has ${seen}. ${cause}`);
    }
    this.#checkGlyphPages(file);
    return {
      ...this.#info,
      ...common,
      size: this.#info.size || common.lineHeight,
      pages: Array.from({ length: Math.max(...this.#pages.keys()) + 1 }, (_, id) => this.#pages.get(id) ?? ''),
      glyphs: this.#glyphs,
      kernings: this.#kernings,
      warnings: this.warnings.messages,
    };
  }

  #readCommon(tag: DataValue): void {
    const { warnings } = this;
    const lineHeight = tag.at('lineHeight').between(1, MOST_PIXELS);
    this.#common = {
      lineHeight,
      base: warnings.attempt(() => signed(tag.at('base'), lineHeight), lineHeight, 'The line height is used'),
      channels: warnings.attempt(() => readChannels(tag), null, 'The pages are drawn as they are'),
    };
    this.#isPacked = warnings.attempt(() => tag.at('packed').flag(), false, 'It is taken as false');
    this.#declaredPages = tag.at('pages').value;
  }

  #read(name: string, tag: DataValue): void {
    if (name === 'info') {
      // A negative size means that the size is the height of the letters.
      const size = Math.abs(signed(tag.at('size'), 0));
      const outline = this.warnings.attempt(() => signed(tag.at('outline'), 0), 0, 'It is taken as 0');
      this.#info = { face: tag.at('face').text(), size, outline };
    } else if (name === 'page') {
      if (tag.at('file').text() === '') throw tag.at('file').wrong('the name of an image');
      this.#pages.set(tag.at('id').integer(0, LAST_PAGE, 0), tag.at('file').text());
    } else if (name === 'chars' || name === 'kernings') {
      this.#counts[name === 'chars' ? 'char' : 'kerning'].declared = tag.at('count').number(0);
    } else if (name === 'char') {
      this.#counts.char.seen++;
      this.#glyphs.set(codeAt(tag.at('id')), readGlyph(tag));
    } else if (name === 'kerning') {
      this.#counts.kerning.seen++;
      const first = codeAt(tag.at('first'));
      const seconds = this.#kernings.get(first) ?? new Map<number, number>();
      this.#kernings.set(first, seconds.set(codeAt(tag.at('second')), signed(tag.at('amount'))));
    } else if (name === 'distanceField') {
      this.warnings.add('The pages are distance fields, which are drawn as plain pictures. Export a plain bitmap font');
    }
  }

  /** Cocos ignores a glyph's page number, so in a font of one page any number means that page. */
  #checkGlyphPages(file: string): void {
    const onlyPage = this.#pages.size === 1 && Number(this.#declaredPages) === 1 ? [...this.#pages.keys()][0] : null;
    for (const [code, glyph] of this.#glyphs) {
      if (this.#pages.has(glyph.page)) continue;
      const fault = new FormatError(`character ${code} is on page ${glyph.page}, which the font lacks`, { file });
      this.warnings.addFault(fault, onlyPage === null ? 'It is left out' : `Page ${onlyPage} is used`);
      if (onlyPage === null) this.#glyphs.delete(code);
      else this.#glyphs.set(code, { ...glyph, page: onlyPage });
      if (this.#glyphs.size === 0) throw fault;
    }
  }
}
