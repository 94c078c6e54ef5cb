import type { Director } from '../core/director/director.js';
import { frontToBack } from '../core/tree/front-to-back.js';
import type { Node2D } from '../core/tree/node.js';
import { ASLEEP, HIDDEN, LEAVING, type NodeState } from '../core/tree/node-state.js';
import { compareSiblings } from '../core/tree/sibling-order.js';
import { isWithin } from '../core/tree/siblings.js';
import type { Subscription } from '../core/tree/subscription.js';
import type { Point } from '../math/geometry.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';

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
}

export function isShown(state: NodeState | null): boolean {
  return state === null || (!(state.flags & HIDDEN) && isShown(state.parent));
}

const isLive = (state: NodeState): boolean =>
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
    const focusRoot = this.#focusRoot();
    return focusRoot !== null && this.ids.has(widget) && isLive(widget.$state) && isWithin(widget.$state, focusRoot);
  }

  /** The widgets that the player can reach, in tree order. Only the ancestors of widgets are walked, however large the scene. */
  reachable(): Focusable[] {
    const focusRoot = this.#focusRoot();
    const visited = new Set<NodeState>();
    for (const { $state } of this.ids.keys()) {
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
    return focusRoot === null ? [] : visit(focusRoot);
  }

  hasFocusableInside(container: Focusable): boolean {
    for (const widget of this.ids.keys())
      if (widget !== container && isWithin(widget.$state, container.$state) && widget.$takesFocus()) return true;
    return false;
  }

  hasModal(): boolean {
    return this.#focusRoot() !== this.#director.scene?.$state;
  }

  /** The widgets and menus that contain the node, nearest first. */
  ancestorsOf(widget: Node2D): Focusable[] {
    const found: Focusable[] = [];
    for (let node = widget.parent; node !== null; node = node.parent)
      if (this.ids.has(node as Focusable)) found.push(node as Focusable);
    return found;
  }

  /** The frontmost modal node, or else the scene. */
  #focusRoot(): NodeState | null {
    const scene = this.#director.scene?.$state;
    if (scene === undefined) return null;
    const shown = [...this.modals].filter(({ owner }) => isWithin(owner, scene) && isLive(owner as NodeState));
    return frontToBack(shown)[0]?.owner ?? scene;
  }
}
