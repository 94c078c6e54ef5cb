import {
  addWidgetEvents,
  clamp,
  DrawNode,
  defineWidget,
  onDrag,
  onHover,
  refreshWidget,
  setNaturalSize,
  Widget,
  type WidgetCommand,
  type WidgetEvents,
  type WidgetOptions,
  widgetBody,
} from 'cacao2d';

export interface KnobEvents extends WidgetEvents {
  change: number;
}

const MAX = 100;
const STEPS: Partial<Record<WidgetCommand, number>> = { left: -5, right: 5, home: -MAX, end: MAX };

/** A dial from 0 to 100. Drag it up or down, or use the left and right arrows. */
export class Knob extends Widget<KnobEvents> {
  readonly #emit = addWidgetEvents<KnobEvents>(this, ['change']);
  readonly #dial = widgetBody(this).addChild(new DrawNode());
  #value = 0;
  /** What the dial shows, which follows `value` smoothly. */
  #shown = 0;
  #hovered = false;
  #drawn: unknown[] = [];

  constructor(options?: WidgetOptions) {
    super(options);
    onDrag(this, { swallow: true, moved: ({ delta }) => this.#turnBy(delta.y) });
    onHover(this, { swallow: true, began: () => (this.#hovered = true), ended: () => (this.#hovered = false) });
    defineWidget(this, {
      describe: () => ({ role: 'slider', states: { valuemin: 0, valuemax: MAX, valuenow: this.value } }),
      // A fresh press past either end is left unused, so it moves the focus. A held key stays here.
      command: (command, repeated) => command in STEPS && (this.#turnBy(STEPS[command] ?? 0) || repeated),
      animate: (dt) => {
        this.#shown += clamp(this.#value - this.#shown, -400 * dt, 400 * dt);
      },
      refresh: () => this.#draw(),
    });
  }

  get value(): number {
    return this.#value;
  }
  set value(value: number) {
    this.#value = clamp(value, 0, MAX);
    refreshWidget(this);
  }

  /** Returns whether the value changed. */
  #turnBy(amount: number): boolean {
    const old = this.value;
    if (this.enabled) this.value += amount;
    if (this.value !== old) this.#emit('change', this.value);
    return this.value !== old;
  }

  #draw(): void {
    const { theme } = this;
    setNaturalSize(this, 3 * theme.fontSize, 3 * theme.fontSize);
    const looks = [this.width, this.height, theme, this.#shown, this.#hovered];
    if (looks.every((each, index) => each === this.#drawn[index])) return;
    this.#drawn = looks;
    const centre = { x: this.width / 2, y: this.height / 2 };
    const radius = 0.8 * Math.min(centre.x, centre.y);
    const arc = { startAngle: -135, strokeWidth: this.#hovered ? 12 : 9 };
    this.#dial
      .clear()
      .drawArc(centre, radius, { ...arc, sweep: 270, stroke: theme.surfaceColor })
      .drawArc(centre, radius, { ...arc, sweep: (270 * this.#shown) / MAX, stroke: theme.accentColor });
  }
}
