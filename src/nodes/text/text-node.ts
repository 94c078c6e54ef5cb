import { checkString } from '../../base/checks.js';
import type { TextMeasurer } from '../../core/director/host.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { centreAnchor } from '../../core/tree/node-options.js';
import { FOLLOWS_HOST, fitNaturalSize } from '../../core/tree/node-state.js';
import type { PlacedText, TextInk } from '../../render/text/text-run.js';
import { TextView } from '../../render/text/text-view.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import type { FittedText } from './fit-lines.js';
import { inkOf } from './font.js';
import { ALL_SHOWN, checkReveal, shownEndOf } from './reveal.js';
import { ELLIPSIS } from './text-layout.js';
import {
  type CheckedTextStyle,
  checkTextStyle,
  DEFAULT_TEXT_STYLE,
  type FontWeight,
  type TextAlign,
  type TextFitting,
  type TextOutline,
  type TextOverflow,
  type TextShadow,
  type TextStyle,
  type VerticalAlign,
} from './text-style.js';

export interface TextNodeOptions extends MultiQuadNodeOptions, Partial<TextStyle>, TextFitting {}

/** @internal */
export interface TextLayout {
  /** What is shown, without any markup. */
  readonly text: string;
  readonly fitted: FittedText;
  readonly placed: PlacedText;
}

/**
 * The base of text in a system or web font, anchored at its centre. It takes the size of its text; a set `width` wraps the
 * text instead of stretching it. Until it has been in a running scene, its size is an estimate.
 */
export abstract class TextNode extends MultiQuadNode {
  /** @internal */
  $layout!: TextLayout;
  /** @internal The text measurer of the last host that the node ran under. */
  $measureText: TextMeasurer | null = null;
  /** @internal */
  $style: CheckedTextStyle;
  /** @internal */
  $ink: TextInk;
  /** @internal */
  $text: string;
  /** @internal */
  readonly $view: TextView = new TextView(this.$state, this.$quads);
  #reveal: number;

  /** @internal A subclass calls `$fit` when its own fields are set. */
  constructor(options: TextNodeOptions) {
    super(options);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.$style = checkTextStyle({ ...DEFAULT_TEXT_STYLE, ...Object.fromEntries(given) });
    this.$ink = inkOf(this.$style);
    this.$text = checkString('text', options.text === undefined ? '' : options.text);
    this.#reveal = checkReveal(options.reveal ?? ALL_SHOWN);
    centreAnchor(this.$state, options);
    this.$state.flags |= FOLLOWS_HOST;
  }

  #restyle<K extends keyof CheckedTextStyle>(key: K, value: CheckedTextStyle[K] | TextOutline | TextShadow): void {
    if (value === this.$style[key]) return;
    this.$style = checkTextStyle({ ...this.$style, [key]: value });
    this.$ink = inkOf(this.$style);
    this.$fit();
  }

  /** Newlines start new lines. */
  get text(): string {
    return this.$text;
  }
  set text(value: string) {
    if (value === this.$text) return;
    this.$text = checkString('text', value);
    this.$fit();
  }

  /** One name, or several with commas between, as in CSS. Default `sans-serif`. */
  get fontFamily(): string {
    return this.$style.fontFamily;
  }
  set fontFamily(value: string) {
    this.#restyle('fontFamily', value);
  }

  /** Points. Default 24. */
  get fontSize(): number {
    return this.$style.fontSize;
  }
  set fontSize(value: number) {
    this.#restyle('fontSize', value);
  }

  get fontWeight(): FontWeight {
    return this.$style.fontWeight;
  }
  set fontWeight(value: FontWeight) {
    this.#restyle('fontWeight', value);
  }

  get italic(): boolean {
    return this.$style.italic;
  }
  set italic(value: boolean) {
    this.#restyle('italic', value);
  }

  /** 0xRRGGBB, for the letters alone. `color` tints outline, shadow and emoji too. */
  get textColor(): number {
    return this.$style.textColor;
  }
  set textColor(value: number) {
    this.#restyle('textColor', value);
  }

  /** How lines sit beside each other, and in a set `width`. `start` and `end` follow each paragraph's direction. */
  get align(): TextAlign {
    return this.$style.align;
  }
  set align(value: TextAlign) {
    this.#restyle('align', value);
  }

  /** How the text sits in a set `height`. Default `top`. */
  get verticalAlign(): VerticalAlign {
    return this.$style.verticalAlign;
  }
  set verticalAlign(value: VerticalAlign) {
    this.#restyle('verticalAlign', value);
  }

  /** Points from one line to the next. With null, 1.25 times the font size. */
  get lineHeight(): number | null {
    return this.$style.lineHeight;
  }
  set lineHeight(value: number | null) {
    this.#restyle('lineHeight', value);
  }

  /** Points at which lines wrap. Unlike `width`, it lets the label be narrower. */
  get maxWidth(): number | null {
    return this.$style.maxWidth;
  }
  set maxWidth(value: number | null) {
    this.#restyle('maxWidth', value);
  }

  get outline(): TextOutline | null {
    return this.$style.outline;
  }
  set outline(value: TextOutline | null) {
    this.#restyle('outline', value);
  }

  get shadow(): TextShadow | null {
    return this.$style.shadow;
  }
  set shadow(value: TextShadow | null) {
    this.#restyle('shadow', value);
  }

  /** Points between characters. Words of scripts whose letters join or stack, such as Arabic and Thai, get none inside. */
  get letterSpacing(): number {
    return this.$style.letterSpacing;
  }
  set letterSpacing(value: number) {
    this.#restyle('letterSpacing', value);
  }

  /** What happens to text that is too large for its `width`, `maxWidth` or `height`. Default `visible`. */
  get overflow(): TextOverflow {
    return this.$style.overflow;
  }
  set overflow(value: TextOverflow) {
    this.#restyle('overflow', value);
  }

  /** How many characters are shown, as a reader counts them. The layout stays that of the whole. Default `Infinity`. */
  get reveal(): number {
    return this.#reveal;
  }
  set reveal(value: number) {
    if (Math.floor(checkReveal(value)) !== Math.floor(this.#reveal)) this.$quads.invalidate();
    this.#reveal = value;
  }

  /** The text as it is wrapped and cut. */
  get lines(): readonly string[] {
    const { text, fitted } = this.$layout;
    return fitted.lines.map(({ start, end, hasEllipsis }) => text.slice(start, end) + (hasEllipsis ? ELLIPSIS : ''));
  }

  /** @internal */
  get $shownText(): string {
    return this.$layout.text;
  }

  /** @internal */
  abstract $layOut(text: string): TextLayout;

  /** @internal */
  override $fit(): void {
    const state = this.$state;
    if (state.stage !== null) this.$measureText = state.stage.director.$host.measureText;
    this.$layout = this.$layOut(this.$text);
    this.$view.text = this.$layout.placed;
    fitNaturalSize(state, this.$layout.fitted.width, this.$layout.fitted.height);
    super.$fit();
  }

  /** @internal */
  override $paint(_quads: QuadList): void {
    this.$view.paint(blendStyle(this.blendMode), shownEndOf(this.$layout.text, this.#reveal));
  }
}
