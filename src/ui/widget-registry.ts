import type { Director } from '../core/director/director.js';
import { frontToBack } from '../core/tree/front-to-back.js';
import type { Node2D } from '../core/tree/node.js';
import { ASLEEP, HIDDEN, LEAVING, type NodeState } from '../core/tree/node-state.js';
import { isWithin } from '../core/tree/siblings.js';
import type { Subscription } from '../core/tree/subscription.js';
import type { Point } from '../math/geometry.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';

/** A node that takes part in focus and accessibility. */
export interface Focusable extends Node2D {
  $describe(): WidgetDescription;
  /** Whether the focus may rest on it. */
  $takesFocus(): boolean;
  /** Returns whether it has a use for the command. `repeated` says that it comes from a key that is being held. */
  $handleCommand?(command: WidgetCommand, repeated: boolean): boolean;
  $focusChanged?(focused: boolean): void;
  /** Whether a touch at that point leaves the focus with it. Any other touch takes the focus away. */
  $keepsFocusUnder?(point: Point): boolean;
  /** A descendant has taken the focus, and should be brought into view. */
  readonly $reveal?: (descendant: Node2D) => void;
  /** Arrow keys go round inside it, and reach it even in a game that uses them too. */
  readonly $isMenu?: boolean;
}

export function isShown(state: NodeState | null): boolean {
  return state === null || (!(state.flags & HIDDEN) && isShown(state.parent));
}

const isLive = (state: NodeState): boolean =>
  state.stage !== null && !(state.flags & (ASLEEP | LEAVING)) && isShown(state);

/** The running widgets of one director, and which of them the player can reach. */
export class WidgetRegistry {
  /** Numbers that the page can send back through the door. */
  readonly ids = new Map<Focusable, number>();
  /** The touch blockers of running modal nodes. */
  readonly modals = new Set<Subscription>();
  /** Rises when the page's mirror should look again without delay. */
  version = 0;
  #nextId = 1;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  add(member: Focusable): void {
    this.ids.set(member, this.#nextId++);
    this.version++;
  }

  remove(member: Focusable): void {
    this.ids.delete(member);
    this.version++;
  }

  withId(id: number): Focusable | undefined {
    return [...this.ids].find(([, each]) => each === id)?.[0];
  }

  /** It is in the scene in charge, awake, visible, and not behind a modal node. */
  reaches(member: Focusable): boolean {
    const focusRoot = this.#focusRoot();
    return focusRoot !== null && this.ids.has(member) && isLive(member.$state) && isWithin(member.$state, focusRoot);
  }

  /** In the order of the tree. Only the ancestors of widgets are walked, however large the scene. */
  reachable(): Focusable[] {
    const focusRoot = this.#focusRoot();
    const onTheWay = new Set<NodeState>();
    for (const { $state } of this.ids.keys()) {
      for (let state: NodeState | null = $state; state !== null && !onTheWay.has(state); state = state.parent)
        onTheWay.add(state);
    }
    const below = new Map<NodeState | null, NodeState[]>();
    for (const state of onTheWay) {
      if (!below.has(state.parent)) below.set(state.parent, []);
      below.get(state.parent)?.push(state);
    }
    const visit = (state: NodeState): Focusable[] => {
      const children = (below.get(state) ?? []).sort((a, b) => a.zIndex - b.zIndex || a.arrival - b.arrival);
      const member = state.node as Focusable;
      return [...(this.ids.has(member) && isLive(state) ? [member] : []), ...children.flatMap(visit)];
    };
    return focusRoot === null ? [] : visit(focusRoot);
  }

  hasFocusableInside(container: Focusable): boolean {
    for (const member of this.ids.keys())
      if (member !== container && isWithin(member.$state, container.$state) && member.$takesFocus()) return true;
    return false;
  }

  hasModal(): boolean {
    return this.#focusRoot() !== this.#director.scene?.$state;
  }

  /** Nearest first. */
  ancestorsOf(member: Node2D): Focusable[] {
    const found: Focusable[] = [];
    for (let node = member.parent; node !== null; node = node.parent)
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
