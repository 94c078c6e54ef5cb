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
  readonly #left = new WeakMap<object, Focusable[]>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    this.registry = serviceOf(director, WidgetRegistry);
  }

  canRestOn(member: Focusable): boolean {
    return this.registry.reaches(member) && member.$takesFocus();
  }

  candidates(): Focusable[] {
    return this.registry.reachable().filter((member) => member.$takesFocus());
  }

  give(member: Focusable | null): void {
    const old = this.current;
    if (member === old) return;
    this.current = member;
    this.registry.version++;
    const { errorBoundary } = this.#director.$stage;
    errorBoundary.run(() => {
      errorBoundary.call(() => old?.$focusChanged?.(false), undefined);
      if (member === null || this.current !== member) return;
      for (const ancestor of this.registry.ancestorsOf(member)) ancestor.$reveal?.(member);
      errorBoundary.call(() => member.$focusChanged?.(true), undefined);
    });
  }

  /** Takes the focus from a widget that can no longer have it. */
  validate(): void {
    const { current } = this;
    if (current === null || this.canRestOn(current)) return;
    const scene = rootOf(current.$state);
    const earlier = (this.#left.get(scene) ?? []).filter(
      (member) => member !== current && isWithin(member.$state, scene),
    );
    this.#left.set(scene, [...earlier, current]);
    this.give(null);
  }

  /** Gives the focus to one of those: where it last was, or else the first. Returns whether there was one. */
  enter(among: readonly Focusable[]): boolean {
    const remembered = this.#left.get(this.#director.scene?.$state ?? {}) ?? [];
    const member = remembered.findLast((each) => among.includes(each)) ?? among[0];
    if (member !== undefined) this.give(member);
    return member !== undefined;
  }

  /** As Tab does. */
  step(backwards: boolean): boolean {
    const order = backwards ? this.candidates().reverse() : this.candidates();
    if (order.length > 0) this.give(order[(order.indexOf(this.current as Focusable) + 1) % order.length]);
    return order.length > 0;
  }

  /** The focused widget has the first say, then a neighbour that way, then a scroll view round it. */
  obey(command: WidgetCommand, repeated = false): boolean {
    const { current } = this;
    if (current === null) return false;
    if (current.$handleCommand?.(command, repeated)) return true;
    const ancestors = this.registry.ancestorsOf(current);
    const direction = DIRECTIONS[command];
    if (direction === undefined)
      return command !== 'activate' && ancestors.some((ancestor) => ancestor.$handleCommand?.(command, repeated));
    const others = this.candidates().filter((member) => member !== current);
    const inside = (ancestor: Focusable): Focusable[] =>
      others.filter((member) => isWithin(member.$state, ancestor.$state));
    // Rows that are scrolled out of view overlap what is outside the list, so the list's own come first.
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
