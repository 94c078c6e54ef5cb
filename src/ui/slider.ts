import { checkFinite, checkFunction, checkNonNegative, wrongValue } from '../base/checks.js';
import { touchesOf } from '../core/input/gestures/gesture.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { WHITE } from '../math/color.js';
import { clamp } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { ChangeDetector } from './boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
import { glide, trackHover } from './feedback.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';
import { focusOf } from './widget-service.js';

export interface SliderOptions extends WidgetOptions {
  /** Default 0. */
  readonly min?: number;
  /** Default 1. */
  readonly max?: number;
  /** Values are `min` plus a multiple of the step. With 0, the default, any value is allowed and a key moves a twentieth of the range. */
  readonly step?: number;
  /** Default: `min`. */
  readonly value?: number;
  /** A listener for the `change` event. */
  readonly onChange?: (value: number) => void;
}

export interface SliderEvents extends WidgetEvents {
  /** The new value, each time that the player changes it. */
  change: number;
}

// In font sizes.
const WIDTH = 12;
const HEIGHT = 1.9;
const TRACK_HEIGHT = 0.36;
const KNOB_RADIUS = 0.58;
const HALO_RADIUS = 0.9;

const HALO_OPACITY = 0.3;
const KEY_STEPS = 20;
/** An arrow key crosses the whole range in at most this many presses, however fine the `step`. */
const MOST_KEY_STEPS = 100;
const STEPS_IN_A_PAGE = 5;
/** Significant digits that a value keeps, which hides the rounding error of products such as 3 × 0.1. */
const DIGITS = 12;

/** A number that is set by dragging, or by the left and right arrows. Give it a `label`. */
export class Slider extends Widget<SliderEvents> {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  #value = 0;
  /** `grip` is points from the finger to the knob, or null while the touch may yet turn out to be a scroll. */
  #drag: { readonly id: number; grip: number | null } | null = null;
  #halo = 0;
  readonly #drawing = widgetBody(this).addChild(new DrawNode());
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<SliderEvents>(this, ['change']);
  readonly #isHovered = trackHover(this);

  constructor(options: SliderOptions = {}) {
    super(options);
    const { min = 0, max = 1, step = 0, value = min, onChange } = options;
    this.min = checkFinite('min', min);
    if (checkFinite('max', max) <= min) throw wrongValue('max', `above min (${min})`, max);
    this.max = max;
    this.step = checkNonNegative('step', step);
    if (onChange !== undefined) this.on('change', checkFunction('onChange', onChange));
    this.onTouch({
      hitTest: true,
      swallow: true,
      began: (touch) => this.#begin(touch),
      moved: (touch) => this.#move(touch, false),
      ended: (touch) => this.#move(touch, true),
      cancelled: ({ id }) => id === this.#drag?.id && this.#letGo(),
    });
    this.value = value;
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: (dt) => this.#animate(dt),
      command: (command, repeated) => this.#handleCommand(command, repeated),
      describe: () => this.#describe(),
    });
  }

  /** The value is kept in range and on a step. Setting it does not send `change`. */
  get value(): number {
    return this.#value;
  }
  set value(value: number) {
    const { min, max, step } = this;
    const stepped = step === 0 || value >= max ? value : min + Math.round((value - min) / step) * step;
    checkFinite('value', value);
    this.#value = clamp(Number(stepped.toPrecision(DIGITS)), min, max);
    refreshWidget(this);
  }

  #describe(): WidgetDescription {
    return { role: 'slider', states: { valuemin: this.min, valuemax: this.max, valuenow: this.#value } };
  }

  #handleCommand(command: WidgetCommand, repeated: boolean): boolean {
    const range = this.max - this.min;
    const { step } = this;
    const stride = step === 0 ? range / KEY_STEPS : step * Math.ceil(range / step / MOST_KEY_STEPS);
    const page = STEPS_IN_A_PAGE * stride;
    const moves: Partial<Record<WidgetCommand, number>> = {
      left: -stride,
      right: stride,
      pageDown: -page,
      pageUp: page,
      home: -range,
      end: range,
    };
    const move = moves[command];
    if (move === undefined) return false;
    const old = this.#value;
    this.#setByPlayer(old + move);
    // A fresh press beyond the end leaves the slider, which is the only way out for a gamepad in a row.
    return this.#value !== old || (repeated && this.focused) || (command !== 'left' && command !== 'right');
  }

  #animate(dt: number): void {
    this.#halo = glide(this.#halo, Number(this.enabled && (this.#isHovered() || this.#drag !== null)), dt);
  }

  #refresh(): void {
    const { theme } = this;
    const { fontSize: em } = theme;
    setNaturalSize(this, WIDTH * em, Math.ceil(HEIGHT * em));
    const { width, height } = this;
    if (!this.#changeDetector.hasChanged([width, height, theme, this.#value, this.#halo])) return;
    const [start, end, knob] = [this.min, this.max, this.#value].map((value) => ({
      x: this.#xOf(value),
      y: height / 2,
    }));
    const strokeWidth = TRACK_HEIGHT * em;
    this.#drawing
      .clear()
      .drawLine(knob, end, { stroke: theme.surfaceColor, strokeWidth })
      .drawLine(start, knob, { stroke: theme.accentColor, strokeWidth })
      .drawCircle(knob, HALO_RADIUS * em, { fill: theme.accentColor, opacity: HALO_OPACITY * this.#halo })
      .drawCircle(knob, KNOB_RADIUS * em, { fill: WHITE });
  }

  get #inset(): number {
    return Math.min(HALO_RADIUS * this.theme.fontSize, this.width / 4);
  }

  #xOf(value: number): number {
    return this.#inset + ((this.width - 2 * this.#inset) * (value - this.min)) / (this.max - this.min);
  }

  #begin(touch: TouchPoint): boolean {
    if (this.#drag !== null || !this.enabled) return true;
    const grip = this.#xOf(this.#value) - this.toLocal(touch).x;
    const onKnob = Math.abs(grip) <= HALO_RADIUS * this.theme.fontSize;
    // A slider and a scroll view round it settle between them, through the touch router, which one a drag belongs to.
    const mayScroll = focusOf(this)
      ?.registry.ancestorsOf(this)
      .some(({ $reveal }) => $reveal !== undefined);
    this.#drag = { id: touch.id, grip: onKnob ? grip : mayScroll ? null : 0 };
    if (this.#drag.grip !== null) touchesOf(this).take(touch.id, 'drag');
    if (!onKnob) this.#move(touch, false);
    return true;
  }

  #move(touch: TouchPoint, isLast: boolean): void {
    const drag = this.#drag;
    if (drag?.id !== touch.id) return;
    const touches = touchesOf(this);
    // A scroll view hears first. If it has not taken a touch that has wandered, the touch is a drag of the knob.
    if (drag.grip === null && (isLast || !touches.isStill(touch.id)) && touches.take(touch.id, 'drag')) drag.grip = 0;
    if (isLast) this.#letGo();
    if (drag.grip === null || !this.enabled) return;
    const share = (this.toLocal(touch).x + drag.grip - this.#inset) / (this.width - 2 * this.#inset || 1);
    this.#setByPlayer(this.min + share * (this.max - this.min));
  }

  #letGo(): void {
    this.#drag = null;
  }

  #setByPlayer(value: number): void {
    const old = this.#value;
    this.value = value;
    if (this.#value !== old) this.#emit('change', this.#value);
  }
}
