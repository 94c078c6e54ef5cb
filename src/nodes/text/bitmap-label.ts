import { checkChoice, checkFinite, checkObject, checkPositive, checkString, wrongValue } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import { placePlain, type QuadList } from '../../core/draw/quad-list.js';
import { centreAnchor } from '../../core/tree/node-options.js';
import { fitNaturalSize, HEIGHT_SET, WIDTH_SET } from '../../core/tree/node-state.js';
import { pivotX, pivotY } from '../../core/tree/transform.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import { BitmapFont, type Glyph } from './bitmap-font.js';
import { type FittedText, fitLines, NEWLINE, type TextMetrics } from './fit-lines.js';
import { ALL_SHOWN, checkReveal, shownEndOf } from './reveal.js';
import {
  OVERFLOWS,
  TEXT_ALIGNS,
  type TextAlign,
  type TextFitting,
  type TextOverflow,
  VERTICAL_ALIGNS,
  type VerticalAlign,
} from './text-style.js';

export interface BitmapLabelOptions extends MultiQuadNodeOptions, TextFitting {
  readonly font: BitmapFont;
  readonly text?: string;
  readonly fontSize?: number | null;
  readonly align?: TextAlign;
  readonly verticalAlign?: VerticalAlign;
  readonly lineHeight?: number | null;
  readonly maxWidth?: number | null;
}

const LAST_SINGLE_UNIT = 0xffff;
const FIRST_SURROGATE = 0xd800;
const FIRST_PRINTABLE = 0x20;
const LINE_SEPARATOR = 0x2028;
const ELLIPSIS_CODE = 0x2026;
/** With spare quads, a score can gain or lose a few digits without the scene's draw order being rebuilt. */
const SPARE_QUADS = 3;

function checkFont(font: BitmapFont): BitmapFont {
  if (!(font instanceof BitmapFont)) throw wrongValue('font', 'a BitmapFont', font);
  return font;
}

const positiveOrNull = (name: string, value: number | null): number | null =>
  value === null ? null : checkPositive(name, value);

/** The code point at an index. Trying `charCodeAt` first is faster than `codePointAt` alone. */
function codeAt(text: string, at: number): number {
  const unit = text.charCodeAt(at);
  return unit < FIRST_SURROGATE ? unit : (text.codePointAt(at) as number);
}

/** The width of a line with the spacing after each character, all in the font's pixels. */
function advanceOf(font: BitmapFont, line: string, spacing: number): number {
  let pen = 0;
  let kerning: Glyph['kerning'] = null;
  for (let at = 0; at < line.length; at++) {
    const code = codeAt(line, at);
    const glyph = font.$glyph(code);
    if (code > LAST_SINGLE_UNIT) at++;
    if (kerning !== null) pen += kerning.get(code) ?? 0;
    if (glyph.xAdvance !== 0) pen += glyph.xAdvance + spacing;
    kerning = glyph.kerning;
  }
  return pen;
}

/** Faster than testing `NEWLINE`, which is needed only for text with control characters or codes from U+2028 up. */
function hasNewline(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < FIRST_PRINTABLE || code >= LINE_SEPARATOR) return NEWLINE.test(text);
  }
  return false;
}

/** Text in a bitmap font, laid out as a `Label` is. Changing it uploads no texture, so it suits scores and timers. */
export class BitmapLabel extends MultiQuadNode {
  #font: BitmapFont;
  #text: string;
  #fontSize: number | null;
  #align: TextAlign;
  #verticalAlign: VerticalAlign;
  #lineHeight: number | null;
  #maxWidth: number | null;
  #letterSpacing: number;
  #overflow: TextOverflow;
  #reveal: number;
  /** Null for a single plain line, which saves a score most of the work of each change. */
  #fitted: FittedText | null = null;
  /** Points for each of the font's pixels. */
  #scale = 1;
  #linePitch = 0;

  constructor(options: BitmapLabelOptions) {
    super(checkObject('options', options));
    this.#font = checkFont(options.font);
    this.#text = checkString('text', options.text ?? '');
    this.#fontSize = positiveOrNull('fontSize', options.fontSize ?? null);
    this.#align = checkChoice('align', options.align ?? 'left', TEXT_ALIGNS);
    this.#verticalAlign = checkChoice('verticalAlign', options.verticalAlign ?? 'top', VERTICAL_ALIGNS);
    this.#lineHeight = positiveOrNull('lineHeight', options.lineHeight ?? null);
    this.#maxWidth = positiveOrNull('maxWidth', options.maxWidth ?? null);
    this.#letterSpacing = checkFinite('letterSpacing', options.letterSpacing ?? 0);
    this.#overflow = checkChoice('overflow', options.overflow ?? 'visible', OVERFLOWS);
    this.#reveal = checkReveal(options.reveal ?? ALL_SHOWN);
    centreAnchor(this.$state, options);
    this.$fit();
  }

  get font(): BitmapFont {
    return this.#font;
  }
  set font(value: BitmapFont) {
    this.#font = checkFont(value);
    this.$fit();
  }

  /** Newlines start new lines. A character that the font lacks is shown as a box. */
  get text(): string {
    return this.#text;
  }
  set text(value: string) {
    if (value === this.#text) return;
    this.#text = checkString('text', value);
    const state = this.$state;
    const x = pivotX(state);
    const y = pivotY(state);
    this.#measure();
    // Most changes of text leave the node's matrix as it is.
    const isFollowed = state.onMove !== null || state.watchers !== null || state.follower !== null;
    if (x === pivotX(state) && y === pivotY(state) && !isFollowed) this.$quads.invalidate();
    else super.$fit();
  }

  /** Points. With null, the default, it is the font's own size. */
  get fontSize(): number | null {
    return this.#fontSize;
  }
  set fontSize(value: number | null) {
    this.#fontSize = positiveOrNull('fontSize', value);
    this.$fit();
  }

  /** How lines sit beside each other, and in a set `width`. Default `left`. */
  get align(): TextAlign {
    return this.#align;
  }
  set align(value: TextAlign) {
    this.#align = checkChoice('align', value, TEXT_ALIGNS);
    this.$fit();
  }

  /** How the text sits in a set `height`. Default `top`. */
  get verticalAlign(): VerticalAlign {
    return this.#verticalAlign;
  }
  set verticalAlign(value: VerticalAlign) {
    this.#verticalAlign = checkChoice('verticalAlign', value, VERTICAL_ALIGNS);
    this.$fit();
  }

  /** Points from one line to the next. With null, the font's own. */
  get lineHeight(): number | null {
    return this.#lineHeight;
  }
  set lineHeight(value: number | null) {
    this.#lineHeight = positiveOrNull('lineHeight', value);
    this.$fit();
  }

  /** Points at which lines wrap. Unlike `width`, it lets the label be narrower. */
  get maxWidth(): number | null {
    return this.#maxWidth;
  }
  set maxWidth(value: number | null) {
    this.#maxWidth = positiveOrNull('maxWidth', value);
    this.$fit();
  }

  /** Points between characters. */
  get letterSpacing(): number {
    return this.#letterSpacing;
  }
  set letterSpacing(value: number) {
    this.#letterSpacing = checkFinite('letterSpacing', value);
    this.$fit();
  }

  /** What happens to text that is too large for its `width`, `maxWidth` or `height`. Default `visible`. */
  get overflow(): TextOverflow {
    return this.#overflow;
  }
  set overflow(value: TextOverflow) {
    this.#overflow = checkChoice('overflow', value, OVERFLOWS);
    this.$fit();
  }

  /** How many characters are shown, as a reader counts them. The layout stays that of the whole. Default `Infinity`. */
  get reveal(): number {
    return this.#reveal;
  }
  set reveal(value: number) {
    this.#reveal = checkReveal(value);
    this.$quads.invalidate();
  }

  // Letters are placed on whole pixels from the anchor, so they are placed again when it moves.
  override get anchorX(): number {
    return super.anchorX;
  }
  override set anchorX(value: number) {
    super.anchorX = value;
    this.$quads.invalidate();
  }

  override get anchorY(): number {
    return super.anchorY;
  }
  override set anchorY(value: number) {
    super.anchorY = value;
    this.$quads.invalidate();
  }

  /** The text as it is wrapped and cut. */
  get lines(): readonly string[] {
    const text = this.#text;
    const lines = this.#fitted?.lines;
    return (
      lines?.map(({ start, end, hasEllipsis }) => text.slice(start, end) + (hasEllipsis ? this.#ellipsis : '')) ?? [
        text,
      ]
    );
  }

  /** @internal */
  get $shownText(): string {
    return this.#text;
  }

  get #ellipsis(): string {
    return this.#font.glyphs.has(ELLIPSIS_CODE) ? '…' : '...';
  }

  /** @internal */
  override $fit(): void {
    const { size, $data: data } = this.#font;
    this.#scale = (this.#fontSize ?? size) / data.size;
    this.#linePitch = this.#lineHeight ?? data.lineHeight * this.#scale;
    this.#measure();
    super.$fit();
  }

  #widthOf(line: string): number {
    const spacing = this.#letterSpacing / this.#scale;
    return Math.max(0, advanceOf(this.#font, line, spacing) - (line === '' ? 0 : spacing)) * this.#scale;
  }

  #measure(): void {
    const state = this.$state;
    const text = this.#text;
    const isPlain = !(state.flags & (WIDTH_SET | HEIGHT_SET)) && this.#maxWidth === null && !hasNewline(text);
    this.#fitted = isPlain ? null : this.#fitLines();
    if (this.#fitted === null) fitNaturalSize(state, this.#widthOf(text), this.#linePitch);
    else fitNaturalSize(state, this.#fitted.width, this.#fitted.height);
  }

  #fitLines(): FittedText {
    const metrics: TextMetrics = {
      widthOf: (start, end) => this.#widthOf(this.#text.slice(start, end)),
      heightOf: () => this.#linePitch,
      ellipsisWidthAt: () => this.#widthOf(this.#ellipsis) + this.#letterSpacing,
    };
    const options = {
      align: this.#align,
      verticalAlign: this.#verticalAlign,
      maxWidth: this.#maxWidth,
      overflow: this.#overflow,
    };
    return fitLines(this.#text, this.$state, options, metrics);
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const text = this.#text;
    const fitted = this.#fitted;
    const shownEnd = shownEndOf(text, this.#reveal);
    if (fitted === null) {
      this.#paintLine(quads, shownEnd < text.length ? text.slice(0, shownEnd) : text, 0, 0, 1);
    } else {
      for (const { start, end, x, y, hasEllipsis } of fitted.lines) {
        const ellipsis = hasEllipsis && end < shownEnd ? this.#ellipsis : '';
        this.#paintLine(quads, text.slice(start, Math.min(end, shownEnd)) + ellipsis, x, y, fitted.scale);
      }
    }
    quads.keepSpare(SPARE_QUADS);
  }

  /** `left` and `down` are points from the node's top left corner to the line's. */
  #paintLine(quads: QuadList, line: string, left: number, down: number, shrinking: number): void {
    const state = this.$state;
    const font = this.#font;
    const scale = this.#scale * shrinking;
    const spacing = this.#letterSpacing / this.#scale;
    const top = state.height - down - (this.#linePitch * shrinking - font.$data.lineHeight * scale) / 2;
    // Lines start a whole number of the font's pixels from the label's position, so that centring does not blur them.
    // Pixel art has put the label's corner on a whole point already.
    const x = quads.records.isPixelArt ? 0 : pivotX(state);
    const y = quads.records.isPixelArt ? 0 : pivotY(state);
    const lineLeft = x + Math.round((left - x) / scale) * scale;
    const lineTop = y + Math.round((top - y) / scale) * scale;
    const { shapes } = quads.records;
    const style = blendStyle(this.blendMode);
    let pen = 0;
    let kerning: Glyph['kerning'] = null;
    for (let at = 0; at < line.length; at++) {
      const code = codeAt(line, at);
      const glyph = font.$glyph(code);
      if (code > LAST_SINGLE_UNIT) at++;
      if (kerning !== null) pen += kerning.get(code) ?? 0;
      if (glyph.texture !== null) {
        const slot = quads.addPlain(glyph.texture, glyph, style);
        placePlain(
          shapes,
          slot,
          glyph,
          lineLeft + (pen + glyph.xOffset) * scale,
          lineTop - glyph.yOffset * scale,
          scale,
        );
      }
      if (glyph.xAdvance !== 0) pen += glyph.xAdvance + spacing;
      kerning = glyph.kerning;
    }
  }
}
