import type { Host } from '../../core/director/host.js';
import { type BlendMode, blendStyle, checkBlendMode } from '../../core/draw/blend-mode.js';
import type { DrawRecords } from '../../core/draw/draw-records.js';
import {
  applyFlashOptions,
  type FlashOptions,
  flashColorOf,
  flashOf,
  setFlash,
  setFlashColor,
} from '../../core/draw/flash.js';
import { SNAPPED } from '../../core/draw/styles.js';
import { setTexture, syncShape } from '../../core/draw/sync.js';
import { Texture } from '../../core/draw/texture.js';
import { Node2D } from '../../core/tree/node.js';
import { centreAnchor, type NodeOptions } from '../../core/tree/node-options.js';
import { FOLLOWS_HOST, fitNaturalSize, HEIGHT_SET, WIDTH_SET } from '../../core/tree/node-state.js';
import { pivotX, pivotY } from '../../core/tree/transform.js';
import type { Rect } from '../../math/geometry.js';
import { PaintedText } from '../../render/text/paint-text.js';
import { approximateWidth } from './approximate-width.js';
import { cssFont } from './font.js';
import { layOutText, type TextLayout } from './text-layout.js';
import {
  type CheckedTextStyle,
  checkTextStyle,
  DEFAULT_TEXT_STYLE,
  type FontWeight,
  type TextAlign,
  type TextOutline,
  type TextShadow,
  type TextStyle,
  type VerticalAlign,
} from './text-style.js';

export interface LabelOptions extends NodeOptions, FlashOptions, Partial<TextStyle> {
  readonly blendMode?: BlendMode;
}

/** A text texture counts as one pixel, however finely the renderer paints it. */
const WHOLE_PICTURE: Rect = { x: 0, y: 0, width: 1, height: 1 };

/**
 * Text in a system or web font, anchored at its centre. It takes the size of its text; a set `width` wraps the text
 * instead of stretching it. Until it has been in a running scene, its size is an estimate.
 */
export class Label extends Node2D {
  #style: CheckedTextStyle;
  #blendMode: BlendMode;
  #layout!: TextLayout;
  /** The text measurer of the last host that the label ran under. */
  #measureText: Host['measureText'] = null;

  constructor(options: LabelOptions = {}) {
    super(options);
    applyFlashOptions(this.$state, options);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.#style = checkTextStyle({ ...DEFAULT_TEXT_STYLE, ...Object.fromEntries(given) });
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
    centreAnchor(this.$state, options);
    this.$state.flags |= FOLLOWS_HOST;
    this.$fit();
  }

  #restyle<K extends keyof TextStyle>(key: K, value: TextStyle[K]): void {
    if (value === this.#style[key]) return;
    this.#style = checkTextStyle({ ...this.#style, [key]: value });
    this.$fit();
  }

  /** Newlines start new lines. */
  get text(): string {
    return this.#style.text;
  }
  set text(value: string) {
    this.#restyle('text', value);
  }

  /** One name, or several with commas between, as in CSS. Default `sans-serif`. */
  get fontFamily(): string {
    return this.#style.fontFamily;
  }
  set fontFamily(value: string) {
    this.#restyle('fontFamily', value);
  }

  /** Points. Default 24. */
  get fontSize(): number {
    return this.#style.fontSize;
  }
  set fontSize(value: number) {
    this.#restyle('fontSize', value);
  }

  get fontWeight(): FontWeight {
    return this.#style.fontWeight;
  }
  set fontWeight(value: FontWeight) {
    this.#restyle('fontWeight', value);
  }

  get italic(): boolean {
    return this.#style.italic;
  }
  set italic(value: boolean) {
    this.#restyle('italic', value);
  }

  /** 0xRRGGBB, for the letters alone. `color` tints outline, shadow and emoji too, and needs no repainting. */
  get textColor(): number {
    return this.#style.textColor;
  }
  set textColor(value: number) {
    this.#restyle('textColor', value);
  }

  /** How lines sit beside each other, and in a set `width`. Default `left`. */
  get align(): TextAlign {
    return this.#style.align;
  }
  set align(value: TextAlign) {
    this.#restyle('align', value);
  }

  /** How the text sits in a set `height`. Default `top`. */
  get verticalAlign(): VerticalAlign {
    return this.#style.verticalAlign;
  }
  set verticalAlign(value: VerticalAlign) {
    this.#restyle('verticalAlign', value);
  }

  /** Points from one line to the next. With null, 1.25 times the font size. */
  get lineHeight(): number | null {
    return this.#style.lineHeight;
  }
  set lineHeight(value: number | null) {
    this.#restyle('lineHeight', value);
  }

  /** Points at which lines wrap. Unlike `width`, it lets the label be narrower. */
  get maxWidth(): number | null {
    return this.#style.maxWidth;
  }
  set maxWidth(value: number | null) {
    this.#restyle('maxWidth', value);
  }

  get outline(): TextOutline | null {
    return this.#style.outline;
  }
  set outline(value: TextOutline | null) {
    this.#restyle('outline', value);
  }

  get shadow(): TextShadow | null {
    return this.#style.shadow;
  }
  set shadow(value: TextShadow | null) {
    this.#restyle('shadow', value);
  }

  /** How much of `flashColor` is mixed into the picture: none up to 0, the default, and all from 1. It is not inherited. */
  get flash(): number {
    return flashOf(this.$state);
  }
  set flash(value: number) {
    setFlash(this.$state, value);
  }

  /** 0xRRGGBB. Default white. */
  get flashColor(): number {
    return flashColorOf(this.$state);
  }
  set flashColor(value: number) {
    setFlashColor(this.$state, value);
  }

  get blendMode(): BlendMode {
    return this.#blendMode;
  }
  set blendMode(value: BlendMode) {
    this.#blendMode = checkBlendMode(value);
    syncShape(this.$state);
  }

  /** The text as it is wrapped. */
  get lines(): readonly string[] {
    return this.#layout.picture.lines.map((line) => line.text);
  }

  /** @internal */
  override $fit(): void {
    const state = this.$state;
    if (state.stage !== null) this.#measureText = state.stage.director.$host.measureText;
    const box = {
      width: state.flags & WIDTH_SET ? state.width : undefined,
      height: state.flags & HEIGHT_SET ? state.height : undefined,
    };
    const font = cssFont(this.#style);
    const widthOf = (line: string): number =>
      this.#measureText?.(line, font) ?? approximateWidth(line, this.#style.fontSize);
    this.#layout = layOutText(this.#style, box, widthOf);
    const { width, height, picture } = this.#layout;
    fitNaturalSize(state, width, height);
    setTexture(
      state,
      this.#style.text === '' ? null : Texture.fromSource(1, 1, new PaintedText(picture, font), { filter: 'linear' }),
    );
    syncShape(state);
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    const state = this.$state;
    const { picture, pictureLeft, pictureTop } = this.#layout;
    const left = pictureLeft - pivotX(state);
    const top = state.height - pictureTop - pivotY(state);
    records.shapes.setRectangle(slot, left, top - picture.height, left + picture.width, top);
    records.setPicture(slot, WHOLE_PICTURE, SNAPPED | blendStyle(this.#blendMode));
  }
}
