import { checkBoolean, checkChoice, checkObject, checkRect, checkString, wrongValue } from '../base/checks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import { addPart } from '../core/tree/custom-nodes.js';
import { ListenerList } from '../core/tree/listener-list.js';
import { Node2D } from '../core/tree/node.js';
import { type ListenOptions, type ListenOptionsFor, NODE_EVENTS, type NodeEvents } from '../core/tree/node-events.js';
import { centreAnchor, type NodeOptions } from '../core/tree/node-options.js';
import { FOLLOWS_HOST } from '../core/tree/node-state.js';
import type { Signal } from '../core/tree/signal.js';
import type { Point, Rect } from '../math/geometry.js';
import { ChangeDetector } from './boxes.js';
import { FocusRing } from './focus-ring.js';
import { Refresher } from './refresher.js';
import { themesOver } from './subtree-theme.js';
import { checkThemeFields, mergeThemes, type WidgetTheme } from './theme.js';
import { checkDescription, type WidgetCommand, type WidgetDescription, type WidgetHooks } from './widget-hooks.js';
import { focusOf, registerFocusable } from './widget-service.js';

export interface WidgetOptions extends NodeOptions {
  readonly enabled?: boolean;
  readonly focusable?: boolean;
  readonly label?: string;
  /** What differs from the default theme, and from those that `setTheme` has put round the widget. */
  readonly theme?: Partial<WidgetTheme>;
}

/** What every widget can be listened to for, beside the events of a node. */
export interface WidgetEvents {
  focus: undefined;
  blur: undefined;
}

type Listener = (event: never) => void;

const DISABLED_OPACITY = 0.45;

/** @internal */
export function checkWidget(widget: Widget): Widget {
  if (!(widget instanceof Widget)) throw wrongValue('widget', 'a Widget', widget);
  return widget;
}

// Games subclass widgets, so a new plainly named member here could collide with one of theirs. What authors need is in
// custom-widgets.ts. The `$` members serve those functions, the focus, layouts and menus.

/**
 * The base of everything that takes the focus and is read by screen readers. Its default anchor is its centre. To make
 * a widget of your own, extend it and call `defineWidget` in the constructor.
 */
export abstract class Widget<Events extends WidgetEvents = WidgetEvents> extends Node2D {
  /** @internal Holds the parts that make its look, behind the game's own children. */
  readonly $body: Node2D = addPart(this, new Node2D({ zIndex: -1, cascadeColor: true }));
  /** @internal */
  $hooks: WidgetHooks = {};
  /** @internal */
  readonly $refresher: Refresher = new Refresher(this, {
    refresh: () => this.#refresh(),
    animate: (dt) => this.$hooks.animate?.(dt),
    isIdle: () => this.$hooks.isIdle?.() ?? true,
  });
  #theme!: WidgetTheme;
  /** The parts of the theme that the game has named for this widget. */
  #ownTheme: Partial<WidgetTheme>;
  #menuTheme: Partial<WidgetTheme> = {};
  readonly #themeChanges = new ChangeDetector();
  #enabled: boolean;
  #focusable: boolean;
  #label: string;
  #focusesOnEnter = false;
  readonly #ring = new FocusRing();
  readonly #listeners = new Map<string, ListenerList>();

  constructor(options: WidgetOptions = {}) {
    super(options);
    addPart(this, this.#ring.node);
    centreAnchor(this.$state, options);
    this.cascadeColor = options.cascadeColor ?? true;
    this.#ownTheme = checkThemeFields(options.theme);
    this.#resolveTheme();
    // Fonts that arrive late change the size of a widget's text.
    this.$state.flags |= FOLLOWS_HOST;
    this.#enabled = checkBoolean('enabled', options.enabled ?? true);
    this.#focusable = checkBoolean('focusable', options.focusable ?? true);
    this.#label = checkString('label', options.label ?? '');
    this.$addEvents(['focus', 'blur']);
    registerFocusable(this);
    super.on('enter', () => {
      this.$arrange();
      if (this.#focusesOnEnter) this.focus();
      // Only a page reads the description. Checking it here makes a wrong one fail in Node too.
      this.$describe();
    });
    this.$refresher.start();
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

  /** Whether keys, a gamepad or a screen reader can move the focus to the widget. Default true. */
  get focusable(): boolean {
    return this.#focusable;
  }
  set focusable(value: boolean) {
    this.#focusable = checkBoolean('focusable', value);
    this.$refresher.wake();
    focusOf(this)?.validate();
  }

  /** The widget's name for screen readers. If it is empty, as it is by default, they read the widget's visible text. */
  get label(): string {
    return this.#label;
  }
  set label(value: string) {
    this.#label = checkString('label', value);
    this.$changed();
  }

  /** The widget's colours, sizes, art and sounds. Setting it changes only the fields that the new value has. */
  get theme(): WidgetTheme {
    return this.#theme;
  }
  set theme(value: Partial<WidgetTheme>) {
    this.#ownTheme = { ...this.#ownTheme, ...checkThemeFields(checkObject('theme', value)) };
    this.#resolveTheme();
    this.$changed();
  }

  get focused(): boolean {
    return focusOf(this)?.current === this;
  }

  /** Takes the focus, now or when the widget starts to run. Does nothing while the widget is disabled, hidden or paused. */
  focus(): void {
    const focus = focusOf(this);
    this.#focusesOnEnter = !focus?.registry.ids.has(this);
    if (focus?.canFocus(this)) focus.give(this);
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
  $addEvents(names: readonly string[]): void {
    for (const name of names) if (!this.#listeners.has(name)) this.#listeners.set(name, new ListenerList());
  }

  /** @internal One listener's error does not keep the others from hearing. */
  $emit(name: string, event: unknown): void {
    checkChoice('name', name, [...this.#listeners.keys()]);
    const errorBoundary = this.$state.stage?.errorBoundary ?? new ErrorBoundary();
    errorBoundary.run(() => this.#listeners.get(name)?.emit(event, errorBoundary));
  }

  /** @internal Brings the widget's size, parts and focus ring up to date. */
  $arrange(): void {
    this.$refresher.catchUp();
  }

  /** @internal */
  override $fit(): void {
    super.$fit();
    this.$refresher.invalidate();
  }

  /** @internal Something that the widget shows, or that a screen reader is told, is different now. */
  $changed(): void {
    if (!this.$refresher.isRefreshing) this.#tellScreenReader();
    this.$refresher.refresh();
  }

  /** @internal */
  $describe(): WidgetDescription {
    const { role, name, states, text } = checkDescription(this.$hooks.describe?.() ?? { role: 'group' });
    return { role, name: this.label || name, states: { disabled: !this.enabled, ...states }, text };
  }

  /** @internal */
  $handleCommand(command: WidgetCommand, repeated: boolean): boolean {
    const used = this.#enabled && this.$hooks.command?.(command, repeated) === true;
    if (used) this.#tellScreenReader();
    if (used) this.$refresher.wake();
    return used;
  }

  /** @internal */
  $takesFocus(): boolean {
    const { takesFocus, reveal } = this.$hooks;
    if (!this.#enabled || !this.#focusable || takesFocus?.() === false) return false;
    return reveal === undefined || !focusOf(this)?.registry.hasFocusableInside(this);
  }

  /** @internal */
  $focusChanged(focused: boolean): void {
    this.$refresher.wake();
    this.$emit(focused ? 'focus' : 'blur', undefined);
  }

  /** @internal */
  $keepsFocusUnder(point: Point): boolean {
    return this.$hooks.keepsFocusUnder?.(point) ?? false;
  }

  /** @internal */
  get $reveal(): WidgetHooks['reveal'] {
    return this.$hooks.reveal;
  }

  /** @internal A `Menu` hands its theme down to its widgets. What a widget was given itself comes first. */
  $inherit(theme: Partial<WidgetTheme>): void {
    this.#menuTheme = checkThemeFields({ ...theme, ...this.#ownTheme, skin: theme.skin, sounds: theme.sounds });
    this.$changed();
  }

  /** @internal `setTheme` has been called on the widget or on an ancestor. */
  $themesChanged(): void {
    this.#resolveTheme();
    this.$refresher.invalidate();
  }

  #resolveTheme(): void {
    const themes = [...themesOver(this), this.#menuTheme, this.#ownTheme];
    if (this.#themeChanges.hasChanged(themes)) this.#theme = mergeThemes(themes);
  }

  #refresh(): void {
    this.#resolveTheme();
    this.$hooks.refresh?.();
    const opacity = this.#enabled || this.$hooks.dimsWhenDisabled?.() === false ? 1 : DISABLED_OPACITY;
    if (this.$body.opacity !== opacity) this.$body.opacity = opacity;
    this.#ring.update(this.focused ? this.#focusRect() : null, this.#theme);
  }

  #focusRect(): Rect | null {
    const rect = this.$hooks.focusRect?.();
    return rect === undefined
      ? { x: 0, y: 0, width: this.width, height: this.height }
      : rect && checkRect('focusRect', rect);
  }

  /** A change to the focused widget is announced in this frame. Other widgets wait for the mirror's next regular update. */
  #tellScreenReader(): void {
    const focus = focusOf(this);
    if (focus?.current === this) focus.registry.version++;
  }
}
