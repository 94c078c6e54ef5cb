import { checkFunction, checkString } from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { WHITE } from '../math/color.js';
import type { Size } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { ChangeDetector } from './boxes.js';
import { widgetBody } from './custom-widgets.js';
import { lookOf, type SkinLook, type SkinStates } from './skin.js';
import { applyTextLook, centredOn, pictureSizeOf, SkinPicture } from './skin-picture.js';
import type { Widget } from './widget.js';

// In font sizes.
const WIDTH = 12;
const HEIGHT = 1.9;
const TRACK_HEIGHT = 0.36;
const KNOB_RADIUS = 0.58;
const HALO_RADIUS = 0.9;
const VALUE_PADDING = 0.3;

const HALO_OPACITY = 0.3;
const NO_SIZE: Size = { width: 0, height: 0 };

type Ranged = Widget & { readonly min: number; readonly max: number; readonly step: number; readonly value: number };

/** Draws a slider's track, thumb and value, and knows where each value lies. */
export class SliderView {
  readonly #slider: Ranged;
  readonly #drawing: DrawNode;
  readonly #pictures: Readonly<Record<'track' | 'fill' | 'thumb', SkinPicture>>;
  readonly #format: ((value: number) => string) | null;
  readonly #label: Label | null;
  /** Points at the right that are kept for the value's text. */
  #valueRoom = 0;
  readonly #changeDetector = new ChangeDetector();

  constructor(slider: Ranged, showValue: boolean | ((value: number) => string)) {
    const body = widgetBody(slider);
    this.#slider = slider;
    this.#drawing = body.addChild(new DrawNode());
    this.#pictures = { track: new SkinPicture(body, -2), fill: new SkinPicture(body), thumb: new SkinPicture(body, 1) };
    const plainly = (value: number): string =>
      slider.step > 0 ? String(value) : value.toFixed(slider.max - slider.min >= 20 ? 0 : 2);
    this.#format = showValue === false ? null : showValue === true ? plainly : checkFunction('showValue', showValue);
    this.#label = this.#format && body.addChild(new Label({ anchorX: 1 }));
  }

  get valueText(): string | undefined {
    return this.#label?.text;
  }

  /** Points from the middle of the thumb within which a touch takes hold of it. */
  get thumbReach(): number {
    const { fontSize, skin } = this.#slider.theme;
    return Math.max(HALO_RADIUS * fontSize, (pictureSizeOf(lookOf(skin?.sliderThumb))?.width ?? 0) / 2);
  }

  xOf(value: number): number {
    const { min, max } = this.#slider;
    return this.#inset + (this.#travel * (value - min)) / (max - min);
  }

  valueAt(x: number): number {
    const { min, max } = this.#slider;
    return min + ((x - this.#inset) / (this.#travel || 1)) * (max - min);
  }

  /** `halo` is from 0 to 1. */
  draw(states: SkinStates, halo: number): void {
    const slider = this.#slider;
    const { theme, value } = slider;
    const { fontSize: em, skin } = theme;
    const track = lookOf(skin?.sliderTrack, states);
    const artHeights = [skin?.sliderTrack, skin?.sliderThumb].map((part) => pictureSizeOf(lookOf(part))?.height ?? 0);
    this.#writeValue(track);
    setNaturalSize(slider, WIDTH * em + this.#valueRoom, Math.ceil(Math.max(HEIGHT * em, ...artHeights)));
    const { width, height } = slider;
    const looks = [width, height, theme, value, halo, this.#valueRoom, ...Object.values(states)];
    if (!this.#changeDetector.hasChanged(looks)) return;

    const y = height / 2;
    const [start, end, knob] = [slider.min, slider.max, value].map((each) => ({ x: this.xOf(each), y }));
    const showBar = (picture: SkinPicture, look: SkinLook, right: number): boolean => {
      // A bar reaches half its height beyond its ends, as the round caps of the plain lines do.
      const { height: thickness } = pictureSizeOf(look) ?? NO_SIZE;
      return picture.show(
        look,
        centredOn((start.x + right) / 2, y, { width: right - start.x + thickness, height: thickness }),
      );
    };
    const strokeWidth = TRACK_HEIGHT * em;
    const drawing = this.#drawing.clear();
    const hasTrack = showBar(this.#pictures.track, track, end.x);
    const hasFill = showBar(this.#pictures.fill, lookOf(skin?.sliderFill, states), knob.x);
    if (!hasTrack) drawing.drawLine(knob, end, { stroke: theme.surfaceColor, strokeWidth });
    if (!hasTrack && !hasFill) drawing.drawLine(start, knob, { stroke: theme.accentColor, strokeWidth });
    const thumb = lookOf(skin?.sliderThumb, states);
    if (!this.#pictures.thumb.show(thumb, centredOn(knob.x, y, pictureSizeOf(thumb) ?? NO_SIZE))) {
      drawing
        .drawCircle(knob, HALO_RADIUS * em, { fill: theme.accentColor, opacity: HALO_OPACITY * halo })
        .drawCircle(knob, KNOB_RADIUS * em, { fill: WHITE });
    }
    this.#label?.setPosition(width - VALUE_PADDING * em, y);
  }

  get #inset(): number {
    return Math.min(this.thumbReach, Math.max(0, this.#slider.width - this.#valueRoom) / 4);
  }

  /** Points from the thumb's first place to its last. */
  get #travel(): number {
    return Math.max(0, this.#slider.width - this.#valueRoom - 2 * this.#inset);
  }

  /** The room is that of values at and near the ends, so the track keeps its length under the player's finger. */
  #writeValue(look: SkinLook): void {
    const [label, format] = [this.#label, this.#format];
    if (label === null || format === null) return;
    const { theme, min, max, step, value } = this.#slider;
    applyTextLook(label, theme, look);
    const widthOf = (each: number): number => {
      label.text = checkString('the result of showValue', format(each));
      return label.width;
    };
    const samples = [min, max, min + step, max - step].map((each) => Number(each.toPrecision(12)));
    this.#valueRoom = Math.ceil(Math.max(...samples.map(widthOf)) + 2 * VALUE_PADDING * theme.fontSize);
    widthOf(value);
  }
}
