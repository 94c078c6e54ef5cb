import { checkBoolean, checkChoice, checkObject, checkString } from '../base/checks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import { onHover } from '../core/input/gestures/hover.js';
import { addPart } from '../core/tree/custom-nodes.js';
import { ListenerList } from '../core/tree/listener-list.js';
import { Node2D } from '../core/tree/node.js';
import { type ListenOptions, type ListenOptionsFor, NODE_EVENTS, type NodeEvents } from '../core/tree/node-events.js';
import { centreAnchor, type NodeOptions } from '../core/tree/node-options.js';
import type { Signal } from '../core/tree/signal.js';
import { grow, type Rect } from '../math/geometry.js';
import { exp } from '../math/portable-math.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import type { Label, LabelOptions } from '../nodes/text/label.js';
import { Memo } from './boxes.js';
import { enlist, focusOf } from './enlist.js';
import { checkTheme, type WidgetTheme } from './theme.js';
import type { Description } from './widget-registry.js';

export interface WidgetOptions extends NodeOptions {
  readonly enabled?: boolean;
  readonly focusable?: boolean;
  readonly label?: string;
  /** What it leaves out keeps its default. */
  readonly theme?: Partial<WidgetTheme>;
}

/** What every widget can be listened to for, beside the events of a node. */
export interface WidgetEvents {
  focus: undefined;
  blur: undefined;
}

type Listener = (event: never) => void;

const DISABLED_OPACITY = 0.45;
/** Points. */
const RING_GAP = 4;
const RING_WIDTH = 3;
/** The share of its way that a moving part covers in a second is 1 − e^−this. */
const GLIDE_RATE = 25;
const GLIDE_END = 0.002;

/** @internal Moves a value towards a goal, quickly at first, and onto it in the end. */
export function glide(value: number, goal: number, dt: number): number {
  const left = (value - goal) * exp(-GLIDE_RATE * dt);
  return Math.abs(left) < GLIDE_END ? goal : goal + left;
}

/** The base of buttons, toggles, sliders, text fields and scroll views. Its default anchor is its centre. */
export abstract class Widget<Events extends WidgetEvents = WidgetEvents> extends Node2D {
  /** @internal Holds the parts that make its look, behind the game's own children. */
  readonly $body: Node2D = addPart(this, new Node2D({ zIndex: -1, cascadeColor: true }));
  /** @internal */
  $hovered = false;
  #theme: WidgetTheme;
  /** The parts of the theme that the game has named for this widget. */
  readonly #ownTheme: Partial<WidgetTheme>;
  #enabled: boolean;
  #focusable: boolean;
  #label: string;
  #focusesOnEnter = false;
  readonly #ring = addPart(this, new DrawNode({ zIndex: Number.MAX_VALUE }));
  readonly #ringMemo = new Memo();
  readonly #listeners: Map<string, ListenerList>;

  protected constructor(events: readonly Exclude<keyof Events, keyof WidgetEvents>[], options: WidgetOptions) {
    super(options);
    centreAnchor(this.$state, options);
    this.cascadeColor = options.cascadeColor ?? true;
    this.#theme = checkTheme(options.theme);
    this.#ownTheme = { ...options.theme };
    this.#enabled = checkBoolean('enabled', options.enabled ?? true);
    this.#focusable = checkBoolean('focusable', options.focusable ?? true);
    this.#label = checkString('label', options.label ?? '');
    this.#listeners = new Map(['focus', 'blur', ...events].map((type) => [type as string, new ListenerList()]));
    enlist(this);
    super.on('enter', () => {
      this.$arrange();
      if (this.#focusesOnEnter) this.focus();
    });
    super.on('beforeDraw', (dt) => {
      this.$animate(dt);
      this.$arrange();
    });
  }

  /** A disabled widget is faint, and hears nothing. It still keeps touches from what is behind it. Default true. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = checkBoolean('enabled', value);
    focusOf(this)?.validate();
    this.$changed();
  }

  /** Whether keys, a gamepad or a screen reader can move the focus to it. Default true. */
  get focusable(): boolean {
    return this.#focusable;
  }
  set focusable(value: boolean) {
    this.#focusable = checkBoolean('focusable', value);
    focusOf(this)?.validate();
  }

  /** Its name for screen readers. If that is empty, as it is by default, they read its visible text. */
  get label(): string {
    return this.#label;
  }
  set label(value: string) {
    this.#label = checkString('label', value);
    this.$changed();
  }

  /** Setting it changes only what the new value names. */
  get theme(): WidgetTheme {
    return this.#theme;
  }
  set theme(value: Partial<WidgetTheme>) {
    this.#theme = checkTheme({ ...this.#theme, ...checkObject('theme', value) });
    Object.assign(this.#ownTheme, value);
    this.$changed();
  }

  get focused(): boolean {
    return focusOf(this)?.current === this;
  }

  /** Takes the focus, now or when it starts to run. It does nothing while it is disabled, hidden or paused. */
  focus(): void {
    const focus = focusOf(this);
    this.#focusesOnEnter = !focus?.registry.ids.has(this);
    if (focus?.canRestOn(this)) focus.give(this);
  }

  blur(): void {
    this.#focusesOnEnter = false;
    if (this.focused) focusOf(this)?.give(null);
  }

  /** Hears what the player does to the widget. Returns the function that unsubscribes. */
  override on<K extends keyof Events>(type: K, callback: (event: Events[K]) => void): () => void;
  override on<K extends keyof NodeEvents>(
    type: K,
    callback: (event: NodeEvents[K]) => void,
    options?: ListenOptionsFor<K>,
  ): () => void;
  override on<T>(signal: Signal<T>, callback: (value: T) => void, options?: ListenOptions): () => void;
  override on(type: string | Signal<unknown>, callback: Listener, options?: ListenOptions): () => void {
    if (typeof type === 'object') return super.on(type, callback as () => void, options);
    const listeners = this.#listeners.get(type);
    if (listeners === undefined) {
      checkChoice('type', type, [...this.#listeners.keys(), ...NODE_EVENTS]);
      return super.on(type as keyof NodeEvents, callback as () => void, options);
    }
    return listeners.listen(callback);
  }

  /** @internal */
  abstract $describe(): Description;

  /** @internal Takes its natural size and brings its parts into line. It must be quick when nothing has changed. */
  abstract $refresh(): void;

  /** @internal `dt` is unscaled. */
  $animate(_dt: number): void {}

  /** @internal The rectangle that the focus ring goes round. */
  $focusRect(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** @internal */
  $arrange(): void {
    this.$refresh();
    const opacity = this.#enabled ? 1 : DISABLED_OPACITY;
    if (this.$body.opacity !== opacity) this.$body.opacity = opacity;
    const rect = this.focused ? this.$focusRect() : null;
    if (!this.#ringMemo.changed([rect?.x, rect?.y, rect?.width, rect?.height, this.#theme])) return;
    const { focusColor, radius } = this.#theme;
    this.#ring.clear();
    if (rect === null) return;
    this.#ring.drawRect(grow(rect, RING_GAP), {
      stroke: focusColor,
      strokeWidth: RING_WIDTH,
      radius: radius + RING_GAP,
    });
  }

  /** @internal Something that it shows, or that a screen reader is told, is different now. */
  $changed(): void {
    const focus = focusOf(this);
    if (focus?.current === this) focus.registry.version++;
    this.$arrange();
  }

  /** @internal */
  $takesFocus(): boolean {
    return this.#enabled && this.#focusable;
  }

  /** @internal */
  $focusChanged(focused: boolean): void {
    this.$emit(focused ? 'focus' : 'blur', undefined as never);
  }

  /** @internal One listener's error does not keep the others from hearing. */
  $emit<K extends keyof Events & string>(type: K, event: Events[K]): void {
    const listeners = this.#listeners.get(type) as ListenerList;
    const errorBoundary = this.$state.stage?.errorBoundary ?? new ErrorBoundary();
    errorBoundary.run(() => listeners.emit(event, errorBoundary));
  }

  /** @internal */
  $watchHover(): void {
    const setter = (hovered: boolean) => (): void => {
      this.$hovered = hovered;
    };
    onHover(this, { began: setter(true), ended: setter(false), swallow: true });
  }

  /** @internal Takes from a menu's theme what it was not given itself. */
  $inherit(theme: Partial<WidgetTheme>): void {
    this.#theme = checkTheme({ ...theme, ...this.#ownTheme });
    this.$changed();
  }

  /** @internal Gives a part the theme's font. */
  $applyFont(label: Label, textColor: number): Label {
    const { fontFamily, fontSize } = this.#theme;
    const isDressed = label.fontFamily === fontFamily && label.fontSize === fontSize && label.textColor === textColor;
    return isDressed ? label : Object.assign(label, { fontFamily, fontSize, textColor } satisfies LabelOptions);
  }
}
