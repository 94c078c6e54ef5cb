// Where the focus goes when the widget that had it is covered, removed, hidden or disabled.
import type { Node2D } from '../core/tree/node.js';
import { type NodeState, STACKED } from '../core/tree/node-state.js';
import { isWithin, rootOf } from '../core/tree/siblings.js';
import type { Point } from '../math/geometry.js';
import { middleOf, nearestTo } from './navigation.js';
import { type Focusable, isShown } from './widget-registry.js';

interface Loss {
  readonly widget: Focusable;
  /** The widget's middle in world space. */
  readonly place: Point;
  /** The widget itself, and the widgets, layouts and modal node round it, nearest first. */
  readonly groups: readonly NodeState[];
}

/** A _root_ is what the focus keeps inside: the frontmost modal node, or else the scene. */
export class FocusReturn {
  /** For each root, the widget that lost the focus and that has no successor yet. */
  readonly #losses = new Map<NodeState, Loss>();
  /** The roots that asked for the focus through `carryFocus`, each with the node whose widget should get it. */
  readonly #invitations = new Map<NodeState, Node2D | null>();
  #lastName = '';

  get isWaiting(): boolean {
    return this.#losses.size + this.#invitations.size > 0;
  }

  noteLoss(root: NodeState, widget: Focusable): void {
    const groups: NodeState[] = [];
    for (let node: Node2D | null = widget; node !== null; node = node.parent) {
      const isModal = node.$state === root && node.parent !== null;
      // Widgets that only share a scene may have nothing to do with each other, as a shop and a pause button have not.
      if (isModal || '$refresher' in node) groups.push(node.$state);
    }
    this.#losses.set(root, { widget, place: middleOf(widget), groups });
  }

  noteGain(root: NodeState, widget: Focusable): void {
    this.#losses.delete(root);
    this.#invitations.delete(root);
    this.#lastName = widget.name;
  }

  invite(root: NodeState, first: Node2D | null): void {
    this.#invitations.set(root, first);
  }

  forgetLosses(): void {
    this.#losses.clear();
  }

  /** Drops what was kept for dialogs that have closed and scenes that have ended. */
  tidy(): void {
    for (const root of this.#losses.keys())
      if (!(rootOf(root).flags & STACKED) || !isShown(root)) this.#losses.delete(root);
    for (const root of this.#invitations.keys()) if (root.stage === null) this.#invitations.delete(root);
  }

  /** The widget that should take the focus in that root, if any should. Each loss is answered only once. */
  successorIn(root: NodeState, findCandidates: () => Focusable[], isWanted: boolean): Focusable | undefined {
    const loss = this.#losses.get(root);
    const isInvited = isWanted && this.#invitations.has(root);
    if (loss === undefined && !isInvited) return undefined;
    this.#losses.delete(root);
    const candidates = findCandidates();
    const within = (group: NodeState): Focusable[] => candidates.filter(({ $state }) => isWithin($state, group));
    if (loss !== undefined && candidates.includes(loss.widget)) return loss.widget;
    const neighbours = loss?.groups.map(within).find((found) => found.length > 0);
    if (loss !== undefined && neighbours !== undefined) return nearestTo(loss.place, neighbours);
    if (!isInvited) return undefined;
    const first = this.#invitations.get(root);
    const namesake = candidates.find(({ name }) => name !== '' && name === this.#lastName);
    return (first ? within(first.$state)[0] : namesake) ?? candidates[0];
  }
}
