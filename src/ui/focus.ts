import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { HitTest } from '../core/input/hit-test.js';
import type { NodeState } from '../core/tree/node-state.js';
import { isWithin, rootOf } from '../core/tree/siblings.js';
import type { Point } from '../math/geometry.js';
import { actsAsFirstRelease } from './first-release.js';
import { FocusReturn } from './focus-return.js';
import { DIRECTIONS, middleOf, neighbourOf } from './navigation.js';
import type { WidgetCommand } from './widget-hooks.js';
import { type Focusable, WidgetRegistry } from './widget-registry.js';

/** Whether the middle of a widget is not clipped away. */
const isInView = (widget: Focusable): boolean => new HitTest(middleOf(widget)).hits(widget.$state);

/** Which of a director's widgets has the focus, and where commands move it. */
export class Focus {
  current: Focusable | null = null;
  /** Whether the player last used keys, a gamepad or a screen reader, and not a finger or the mouse. */
  isWanted: boolean;
  readonly registry: WidgetRegistry;
  readonly returns = new FocusReturn();
  /** The scene or modal node in which the current widget took the focus. */
  #root: NodeState | null = null;
  /** For each scene: where the focus was when a dialog, or another scene, took it away. The latest is last. */
  readonly #history = new WeakMap<object, Focusable[]>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    this.registry = serviceOf(director, WidgetRegistry);
    this.isWanted = director.input.$router.keyboard.held.size > 0;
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
    if (widget === null) this.#root = null;
    else this.#noteMove(widget);
    this.current = widget;
    this.registry.version++;
    const { errorBoundary } = this.#director.$stage;
    errorBoundary.run(() => {
      errorBoundary.call(() => old?.$focusChanged?.(false), undefined);
      if (widget === null || this.current !== widget) return;
      this.#reveal(widget);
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
    if (this.#root !== null) this.returns.noteLoss(this.#root, current);
    this.give(null);
  }

  /** Validates the focus, and then finds a widget for it if it was lost or has been asked for. */
  settle(): void {
    this.validate();
    const { returns } = this;
    if (!returns.isWaiting) return;
    returns.tidy();
    const root = this.registry.focusRoot();
    // In 0.1.0 the focus stayed away until the player pressed an arrow.
    if (this.current !== null || root === null || actsAsFirstRelease(root.node)) return;
    this.give(returns.successorIn(root, () => this.candidates(), this.isWanted) ?? null);
  }

  /** Focuses the most recently focused of those widgets, or else the first. Returns false if the list is empty. */
  enter(among: readonly Focusable[]): boolean {
    const remembered = this.#history.get(this.#director.scene?.$state ?? {}) ?? [];
    const widget =
      remembered.findLast((each) => among.includes(each)) ??
      among.find((each) => this.registry.isTabStop(each)) ??
      among[0];
    if (widget !== undefined) this.give(widget);
    return widget !== undefined;
  }

  /** Moves the focus to the next or previous widget in the tree, as Tab does. Returns false if there are none. */
  step(backwards: boolean): boolean {
    const stops = this.candidates().filter((widget) => widget === this.current || this.registry.isTabStop(widget));
    const order = backwards ? stops.reverse() : stops;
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
    // The wheel may have carried the widget out of view, and the player should see what is pressed.
    if (command === 'activate' && !actsAsFirstRelease(current) && !isInView(current)) this.#reveal(current);
    if (current.$handleCommand?.(command, repeated)) return true;
    if (command === 'activate') return false;
    const ancestors = this.registry.ancestorsOf(current);
    const navigates = ({ $hooks }: Focusable): boolean => $hooks?.navigate?.(command, current) === true;
    const uses = (ancestor: Focusable): boolean => ancestor.$handleCommand?.(command, repeated) === true;
    const direction = DIRECTIONS[command];
    if (direction === undefined) return ancestors.some((ancestor) => navigates(ancestor) || uses(ancestor));
    const others = this.candidates().filter((widget) => widget !== current);
    const inside = (ancestor: Focusable): Focusable[] =>
      others.filter((widget) => isWithin(widget.$state, ancestor.$state));
    // Rows that are scrolled out of view overlap what is outside the list, so the list's own rows are searched first.
    let next: Focusable | null = null;
    for (const ancestor of ancestors) {
      next ??= this.#neighbourOf(current, inside(ancestor), direction);
      if (next === null && navigates(ancestor)) return true;
    }
    next ??= this.#neighbourOf(current, others, direction);
    if (next === null && ancestors.some(uses)) return true;
    const menu = ancestors.find((ancestor) => ancestor.$isMenu);
    this.give(next ?? (menu && neighbourOf(current, inside(menu), direction, true)) ?? current);
    return true;
  }

  /** An arrow leads into another view only if the view itself lies that way, and then to a widget that it shows. */
  #neighbourOf(from: Focusable, candidates: readonly Focusable[], direction: Point): Focusable | null {
    if (actsAsFirstRelease(from)) return neighbourOf(from, candidates, direction, false);
    const views = candidates.map((widget) =>
      this.registry.ancestorsOf(widget).findLast((each) => each.$reveal && !isWithin(from.$state, each.$state)),
    );
    const shown = candidates.map((widget, index) => views[index] === undefined || isInView(widget));
    const viewsThatShowOne = new Set(views.filter((_, index) => shown[index]));
    const isOpen = (view: Focusable | undefined): boolean =>
      view !== undefined && !viewsThatShowOne.has(view) && neighbourOf(from, [view], direction, false) !== null;
    return neighbourOf(
      from,
      candidates.filter((_, index) => shown[index] || isOpen(views[index])),
      direction,
      false,
    );
  }

  #reveal(widget: Focusable): void {
    for (const ancestor of this.registry.ancestorsOf(widget)) ancestor.$reveal?.(widget);
  }

  #noteMove(widget: Focusable): void {
    const root = this.registry.focusRoot();
    // A dialog that takes the focus as it opens does so before `validate` has seen that the old widget is covered.
    if (this.current !== null && this.#root !== null && this.#root !== root)
      this.returns.noteLoss(this.#root, this.current);
    if (root !== null) this.returns.noteGain(root, widget);
    this.#root = root;
  }
}
