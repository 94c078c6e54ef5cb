import {
  checkArray,
  checkBoolean,
  checkColor,
  checkFunction,
  checkObject,
  checkPoint,
  checkString,
  wrongValue,
} from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { keptPart, SpriteFrame, wholeFrame } from '../../core/draw/sprite-frame.js';
import { ROTATED } from '../../core/draw/styles.js';
import { Texture } from '../../core/draw/texture.js';
import { Signal } from '../../core/tree/signal.js';
import type { Point } from '../../math/geometry.js';
import { ONE_PIXEL, WHITE_PIXEL } from '../sprites/white-pixel.js';
import { fitLines } from './fit-lines.js';
import { inkOf } from './font.js';
import { parseMarkup, type TextSpan } from './markup.js';
import { shownEndOf } from './reveal.js';
import { type Fragment, ICON_CHARACTER, placeFragments, RichMetrics, type StyledRange } from './rich-layout.js';
import { type TextLayout, TextNode, type TextNodeOptions } from './text-node.js';
import { checkTextStyle } from './text-style.js';

export interface RichTextOptions extends TextNodeOptions {
  /** To be given instead of `text`. */
  readonly spans?: readonly TextSpan[];
  /** The pictures that the text may name. */
  readonly icons?: Readonly<Record<string, SpriteFrame | Texture>>;
  /** A listener for `linkTapped`. */
  readonly onLink?: (link: string) => void;
}

// In font sizes, from the baseline.
const ICON_DROP = 0.15;
const UNDERLINE_DROP = 0.1;
const UNDERLINE_THICKNESS = 1 / 14;

function checkIcons(icons: NonNullable<RichTextOptions['icons']>): Map<string, SpriteFrame> {
  const entries = Object.entries(checkObject('icons', icons)).map(([name, picture]): [string, SpriteFrame] => {
    if (picture instanceof SpriteFrame) return [name, picture];
    if (picture instanceof Texture) return [name, wholeFrame(picture)];
    throw wrongValue(`icons.${name}`, 'a SpriteFrame or a Texture', picture);
  });
  return new Map(entries);
}

/**
 * Text whose parts have their own colour, size, weight, slant, underline and outline, with icons and links among them. Its
 * `text` is markup, such as `Take [color=#ff0000]3[/color] [icon=coin]`. It wraps as one paragraph. Default `align`: `start`.
 */
export class RichText extends TextNode {
  /** Tells the value of a link that was tapped. */
  readonly linkTapped = new Signal<string>();
  readonly #icons: ReadonlyMap<string, SpriteFrame>;
  #spans: readonly TextSpan[] = [];
  #fragments: readonly Fragment[] = [];
  #stopTaps: (() => void) | null = null;

  constructor(options: RichTextOptions = {}) {
    super({ ...checkObject('options', options), align: options.align ?? 'start' });
    const { text, spans, icons = {}, onLink } = options;
    if (text !== undefined && spans !== undefined)
      throw new TypeError('A RichText takes text or spans, but was given both');
    this.#icons = checkIcons(icons);
    // A link that overflows a set `height` is still shown, so it must still take taps.
    this.$quads.contains = (point) => this.#contains(point);
    if (onLink !== undefined) this.linkTapped.on(checkFunction('onLink', onLink));
    if (spans === undefined) this.#show(this.#parse(this.$text), this.$text);
    else this.#show(this.#checkSpans(spans), '');
  }

  /** The markup. It is empty after `spans` were given instead. Markup that is bad throws, and changes nothing. */
  override get text(): string {
    return this.$text;
  }
  override set text(value: string) {
    if (value !== this.$text || value === '') this.#show(this.#parse(checkString('text', value)), value);
  }

  /** The text as a list of parts, each with its own look. */
  get spans(): readonly TextSpan[] {
    return this.#spans;
  }
  set spans(value: readonly TextSpan[]) {
    this.#show(this.#checkSpans(value), '');
  }

  /** The words alone, without tags and icons. */
  get plainText(): string {
    return this.#spans.map((span) => ('text' in span ? span.text : '')).join('');
  }

  /** The value of the link at a point of world space, or null. A link that is not yet revealed does not count. */
  linkAt(worldPoint: Point): string | null {
    return this.#linkAtLocal(this.toLocal(checkPoint('worldPoint', worldPoint)));
  }

  #contains(point: Point): boolean {
    const { width, height } = this;
    const isInBox = width > 0 && height > 0 && point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
    return isInBox || this.#linkAtLocal(point) !== null;
  }

  #linkAtLocal({ x, y: up }: Point): string | null {
    const y = this.height - up;
    const shownEnd = shownEndOf(this.$layout.text, this.reveal);
    const holds = (part: Fragment): boolean =>
      x >= part.x && x <= part.x + part.width && y >= part.y && y <= part.y + part.height;
    return (
      this.#fragments.find((part) => part.span.link !== null && part.start < shownEnd && holds(part))?.span.link ?? null
    );
  }

  /** @internal */
  override $layOut(): TextLayout {
    let text = '';
    const ranges = this.#spans.map((span): StyledRange => {
      const start = text.length;
      text += 'icon' in span ? ICON_CHARACTER : span.text;
      const icon = 'icon' in span ? (this.#icons.get(span.icon) as SpriteFrame) : null;
      return {
        start,
        end: text.length,
        ink: this.#inkOf(span),
        icon,
        underline: span.underline ?? false,
        link: span.link ?? null,
      };
    });
    const spans = ranges.filter(({ start, end }) => start < end);
    const metrics = new RichMetrics(text, spans, this.$ink, this.$style.lineHeight, this.$measureText);
    const fitted = fitLines(text, this.$state, this.$style, metrics);
    const { placed, fragments } = placeFragments(metrics, fitted);
    this.#fragments = fragments;
    return { text, fitted, placed };
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    super.$paint(quads);
    const shownEnd = shownEndOf(this.$layout.text, this.reveal);
    for (const fragment of this.#fragments) {
      if (fragment.start >= shownEnd) continue;
      if (fragment.span.icon !== null) this.#paintIcon(quads, fragment, fragment.span.icon);
      else if (fragment.span.underline) this.#paintUnderline(quads, fragment, shownEnd);
    }
  }

  #parse(markup: string): TextSpan[] {
    return parseMarkup(markup, [...this.#icons.keys()]);
  }

  #inkOf(span: TextSpan): StyledRange['ink'] {
    const base = this.$style;
    const { color: textColor = base.textColor, fontSize = base.fontSize, fontWeight = base.fontWeight } = span;
    const { italic = base.italic, outline = base.outline } = span;
    return inkOf(checkTextStyle({ ...base, textColor, fontSize, fontWeight, italic, outline }));
  }

  #checkSpans(spans: readonly TextSpan[]): TextSpan[] {
    return checkArray('spans', spans).map((span, index) => {
      const name = `spans[${index}]`;
      if (!('icon' in checkObject(name, span))) checkString(`${name}.text`, (span as { text: string }).text);
      if ('icon' in span && !this.#icons.has(span.icon)) throw wrongValue(`${name}.icon`, 'a name in icons', span.icon);
      if (span.color !== undefined) checkColor(`${name}.color`, span.color);
      if (span.underline !== undefined) checkBoolean(`${name}.underline`, span.underline);
      if (span.link !== undefined) checkString(`${name}.link`, span.link);
      this.#inkOf(span);
      return span.outline ? { ...span, outline: Object.freeze({ ...span.outline }) } : { ...span };
    });
  }

  #show(spans: TextSpan[], markup: string): void {
    this.#spans = Object.freeze(spans.map((span) => Object.freeze(span)));
    this.$text = markup;
    this.$fit();
    // Only a touch that begins on a link is taken, so the rest of the text lets taps through to a dialogue box behind it.
    if (spans.every(({ link }) => link === undefined)) {
      this.#stopTaps?.();
      this.#stopTaps = null;
      return;
    }
    this.#stopTaps ??= this.onTouch({
      hitTest: true,
      swallow: true,
      began: (touch) => this.linkAt(touch) !== null,
      ended: (touch) => {
        const link = this.linkAt(touch);
        if (link !== null && link === this.linkAt(touch.start)) this.linkTapped.emit(link);
      },
    });
  }

  #paintIcon(quads: QuadList, { x, baseline, span }: Fragment, frame: SpriteFrame): void {
    const height = span.ink.fontSize * this.$layout.fitted.scale;
    const width = (height * frame.sourceSize.width) / frame.sourceSize.height;
    const kept = keptPart(frame);
    const left = x + kept.x * width;
    const bottom = this.height - baseline + (kept.y - ICON_DROP) * height;
    const style = blendStyle(this.blendMode) | (frame.rotated ? ROTATED : 0);
    quads.addRectangle(
      frame.texture,
      frame.region,
      style,
      left,
      bottom,
      left + kept.width * width,
      bottom + kept.height * height,
    );
  }

  #paintUnderline(
    quads: QuadList,
    { x, width, baseline, span, start, end, isRightToLeft }: Fragment,
    shownEnd: number,
  ): void {
    const fontSize = span.ink.fontSize * this.$layout.fitted.scale;
    const shownWidth = width * Math.min(1, (shownEnd - start) / (end - start));
    const left = isRightToLeft ? x + width - shownWidth : x;
    const top = this.height - baseline - fontSize * UNDERLINE_DROP;
    const bottom = top - this.$view.inWholePixels(fontSize * UNDERLINE_THICKNESS);
    const slot = quads.addRectangle(
      WHITE_PIXEL,
      ONE_PIXEL,
      blendStyle(this.blendMode),
      left,
      bottom,
      left + shownWidth,
      top,
    );
    quads.records.shapes.setColor(slot, span.ink.textColor, 1);
  }
}
