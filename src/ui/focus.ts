import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { isWithin, rootOf } from '../core/tree/siblings.js';
import { DIRECTIONS, neighbourOf } from './navigation.js';
import type { WidgetCommand } from './widget-hooks.js';
import { type Focusable, WidgetRegistry } from './widget-registry.js';

/** Which of a director's widgets has the focus, and where commands move it. */
export class Focus {
  current: Focusable | null = null;
  readonly registry: WidgetRegistry;
  /** For each scene: where the focus was when a dialog, or another scene, took it away. The latest is last. */
  readonly #history = new WeakMap<object, Focusable[]>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    this.registry = serviceOf(director, WidgetRegistry);
  }

  canFocus(widget: Focusable): boolean {
    return this.registry.reaches(widget) && widget.$takesFocus();
  }

  candidates(): Focusable[] {
    return this.registry.reachable().filter((widget) => widget.$takesFocus());
  }

  give(widget: Focusable | null): void {
    const old = this.current;
    if (widget === old) return;
    this.current = widget;
    this.registry.version++;
    const { errorBoundary } = this.#director.$stage;
    errorBoundary.run(() => {
      errorBoundary.call(() => old?.$focusChanged?.(false), undefined);
      if (widget === null || this.current !== widget) return;
      for (const ancestor of this.registry.ancestorsOf(widget)) ancestor.$reveal?.(widget);
      errorBoundary.call(() => widget.$focusChanged?.(true), undefined);
    });
  }

  /** Takes the focus from a widget that can no longer have it. */
  validate(): void {
    const { current } = this;
    if (current === null || this.canFocus(current)) return;
    const scene = rootOf(current.$state);
    const earlier = (this.#history.get(scene) ?? []).filter(
      (widget) => widget !== current && isWithin(widget.$state, scene),
    );
    this.#history.set(scene, [...earlier, current]);
    this.give(null);
  }

  /** Focuses the most recently focused of those widgets, or else the first. Returns false if the list is empty. */
  enter(among: readonly Focusable[]): boolean {
    const remembered = this.#history.get(this.#director.scene?.$state ?? {}) ?? [];
    const widget = remembered.findLast((each) => among.includes(each)) ?? among[0];
    if (widget !== undefined) this.give(widget);
    return widget !== undefined;
  }

  /** Moves the focus to the next or previous widget in the tree, as Tab does. Returns false if there are none. */
  step(backwards: boolean): boolean {
    const order = backwards ? this.candidates().reverse() : this.candidates();
    if (order.length > 0) this.give(order[(order.indexOf(this.current as Focusable) + 1) % order.length]);
    return order.length > 0;
  }

  /**
   * Offers a command to the focused widget. If that has no use for it, an arrow moves the focus to a neighbour. Failing
   * that, the command goes to the enclosing widgets, such as a scroll view. Returns whether it was used.
   */
  dispatch(command: WidgetCommand, repeated = false): boolean {
    const { current } = this;
    if (current === null) return false;
    if (current.$handleCommand?.(command, repeated)) return true;
    const ancestors = this.registry.ancestorsOf(current);
    const direction = DIRECTIONS[command];
    if (direction === undefined)
      return command !== 'activate' && ancestors.some((ancestor) => ancestor.$handleCommand?.(command, repeated));
    const others = this.candidates().filter((widget) => widget !== current);
    const inside = (ancestor: Focusable): Focusable[] =>
      others.filter((widget) => isWithin(widget.$state, ancestor.$state));
    // Rows that are scrolled out of view overlap what is outside the list, so the list's own rows are searched first.
    const searches = [
      ...ancestors.map((ancestor) => () => neighbourOf(current, inside(ancestor), direction, false)),
      () => neighbourOf(current, others, direction, false),
    ];
    const next = searches.reduce<Focusable | null>((found, search) => found ?? search(), null);
    if (next === null && ancestors.some((ancestor) => ancestor.$handleCommand?.(command, repeated))) return true;
    const menu = ancestors.find((ancestor) => ancestor.$isMenu);
    this.give(next ?? (menu && neighbourOf(current, inside(menu), direction, true)) ?? current);
    return true;
  }
}
