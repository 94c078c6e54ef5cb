import type { Director } from '../core/director/director.js';
import { frontToBack } from '../core/tree/front-to-back.js';
import type { Node2D } from '../core/tree/node.js';
import { ASLEEP, HIDDEN, LEAVING, type NodeState } from '../core/tree/node-state.js';
import { compareSiblings } from '../core/tree/sibling-order.js';
import { isWithin } from '../core/tree/siblings.js';
import type { Subscription } from '../core/tree/subscription.js';
import type { Point } from '../math/geometry.js';
import { actsAsFirstRelease } from './first-release.js';
import type { WidgetTheme } from './theme.js';
import type { WidgetCommand, WidgetDescription, WidgetHooks } from './widget-hooks.js';

/** A node that takes part in focus and accessibility. */
export interface Focusable extends Node2D {
  $describe(): WidgetDescription;
  /** Whether the widget can have the focus now. */
  $takesFocus(): boolean;
  /** Returns whether the widget used the command. `repeated` says that the command comes from a key that is being held. */
  $handleCommand?(command: WidgetCommand, repeated: boolean): boolean;
  $focusChanged?(focused: boolean): void;
  /** Whether a touch at that point leaves the focus with the widget. Any other touch takes the focus away. */
  $keepsFocusUnder?(point: Point): boolean;
  /** A descendant has taken the focus, and should be brought into view. */
  readonly $reveal?: (descendant: Node2D) => void;
  /** Arrow keys wrap round inside a menu, and reach a menu even in a game that listens to the arrows itself. */
  readonly $isMenu?: boolean;
  /** Screen readers find it even outside a modal node. */
  readonly $isAnnouncement?: boolean;
  readonly $hooks?: WidgetHooks;
  readonly theme?: WidgetTheme;
}

export function isShown(state: NodeState | null): boolean {
  return state === null || (!(state.flags & HIDDEN) && isShown(state.parent));
}

/** Whether a node is running, visible and not paused. */
export const isLive = (state: NodeState): boolean =>
  state.stage !== null && !(state.flags & (ASLEEP | LEAVING)) && isShown(state);

/** The running widgets of one director, and which of them the player can reach. */
export class WidgetRegistry {
  /** The numbers by which input events from the page name widgets. */
  readonly ids = new Map<Focusable, number>();
  /** The touch blockers of running modal nodes. */
  readonly modals = new Set<Subscription>();
  /** Rises when the page's mirror should update in this frame. */
  version = 0;
  #nextId = 1;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  add(widget: Focusable): void {
    this.ids.set(widget, this.#nextId++);
    this.version++;
  }

  remove(widget: Focusable): void {
    this.ids.delete(widget);
    this.version++;
  }

  withId(id: number): Focusable | undefined {
    return [...this.ids].find(([, each]) => each === id)?.[0];
  }

  /** Whether the widget is in the current scene, not paused, visible, and not behind a modal node. */
  reaches(widget: Focusable): boolean {
    const focusRoot = this.focusRoot();
    if (focusRoot === null || !this.ids.has(widget)) return false;
    return isLive(widget.$state) && isWithin(widget.$state, focusRoot) && this.#isExposed(widget);
  }

  /** Whether Tab stops at a widget that can take the focus. */
  isTabStop(widget: Focusable): boolean {
    return this.ancestorsOf(widget).every(({ $hooks }) => $hooks?.isTabStop?.(widget) !== false);
  }

  /** The visible widgets that screen readers are told of wherever the focus is. */
  announcements(): Focusable[] {
    return [...this.ids.keys()].filter((widget) => widget.$isAnnouncement && isLive(widget.$state));
  }

  /** The widgets that the player can reach, in tree order. Only the ancestors of widgets are walked, however large the scene. */
  reachable(): Focusable[] {
    const focusRoot = this.focusRoot();
    const visited = new Set<NodeState>();
    for (const { $state } of this.ids.keys()) {
      if (!isLive($state)) continue;
      for (let state: NodeState | null = $state; state !== null && !visited.has(state); state = state.parent)
        visited.add(state);
    }
    const childrenOf = new Map<NodeState | null, NodeState[]>();
    for (const state of visited) {
      if (!childrenOf.has(state.parent)) childrenOf.set(state.parent, []);
      childrenOf.get(state.parent)?.push(state);
    }
    const visit = (state: NodeState): Focusable[] => {
      const children = (childrenOf.get(state) ?? []).sort(compareSiblings);
      const widget = state.node as Focusable;
      return [...(this.ids.has(widget) && isLive(state) ? [widget] : []), ...children.flatMap(visit)];
    };
    return focusRoot === null ? [] : visit(focusRoot).filter((widget) => this.#isExposed(widget));
  }

  hasFocusableInside(container: Focusable): boolean {
    const counts = (widget: Focusable): boolean =>
      actsAsFirstRelease(container) || (isShown(widget.$state) && this.#isExposed(widget));
    const holdsOne = (parent: NodeState): boolean => {
      for (let child = parent.firstChild; child !== null; child = child.next) {
        const widget = child.node as Focusable;
        if ((this.ids.has(widget) && widget.$takesFocus() && counts(widget)) || holdsOne(child)) return true;
      }
      return false;
    };
    return holdsOne(container.$state);
  }

  hasModal(): boolean {
    return this.focusRoot() !== this.#director.scene?.$state;
  }

  /** The widgets and menus that contain the node, nearest first. */
  ancestorsOf(widget: Node2D): Focusable[] {
    const found: Focusable[] = [];
    for (let node = widget.parent; node !== null; node = node.parent)
      if (this.ids.has(node as Focusable)) found.push(node as Focusable);
    return found;
  }

  #isExposed(widget: Focusable): boolean {
    return this.ancestorsOf(widget).every(({ $hooks }) => $hooks?.exposes?.(widget) !== false);
  }

  /** The frontmost modal node, or else the scene. */
  focusRoot(): NodeState | null {
    const scene = this.#director.scene?.$state;
    if (scene === undefined) return null;
    const shown = [...this.modals].filter(({ owner }) => isWithin(owner, scene) && isLive(owner as NodeState));
    return frontToBack(shown)[0]?.owner ?? scene;
  }
}
