// A body lives in its world's space, and its node lives in the space of the node's parent.

import type { NodeState } from '../core/tree/node-state.js';
import { matrixWithin } from '../core/tree/transform.js';
import { watchPlaceOnce } from '../core/tree/watch-node.js';
import { Matrix } from '../math/matrix.js';
import { atan2 } from '../math/portable-math.js';
import { isEven, scaleOf } from './shapes/transform-outline.js';
import { type Placement, toDegrees } from './units.js';

/** A parent's place in the world at one moment. */
export class Space {
  /** Degrees clockwise. */
  readonly rotation: number;
  /** −1 in a mirror, where a node's turn runs the other way. */
  readonly handedness: number;
  readonly scale: number;

  constructor(readonly matrix: Matrix) {
    this.rotation = toDegrees(atan2(matrix.b, matrix.a));
    this.handedness = matrix.determinant < 0 ? -1 : 1;
    this.scale = scaleOf(matrix);
  }

  /** False under a skew or an uneven scale, where a turning body would change its shape, and at scale 0. */
  get isUsable(): boolean {
    return this.scale > 0 && isEven(this.matrix);
  }

  toWorld(local: Placement): Placement {
    return { ...this.matrix.apply(local), rotation: this.rotation + this.handedness * local.rotation };
  }

  toLocal(world: Placement): Placement {
    return { ...this.matrix.applyInverse(world), rotation: this.handedness * (world.rotation - this.rotation) };
  }
}

export const WORLD_SPACE = /* @__PURE__ */ new Space(/* @__PURE__ */ new Matrix());

interface SpaceObserver {
  markStale(): void;
}

const PARTS = ['a', 'b', 'c', 'd', 'tx', 'ty'] as const;

interface WatchedParent {
  readonly parent: NodeState;
  /** Parents are polled in the order in which they were first entered, because Box2D's results depend on order. */
  readonly sequence: number;
  readonly observers: Set<SpaceObserver>;
  space: Space;
  /** Null while the parent is among those that may have moved. */
  stopWatching: (() => void) | null;
}

/** Watches the parents that lie between bodies and the world's node. The cost grows with the parents that move. */
export class ParentSpaces {
  readonly #parents = new Map<NodeState, WatchedParent>();
  readonly #moved = new Set<WatchedParent>();
  #nextSequence = 0;

  constructor(readonly root: NodeState) {}

  /** The observer is told whenever the space changes, until it leaves. */
  enter(parent: NodeState, observer: SpaceObserver): Space {
    if (parent === this.root) return WORLD_SPACE;
    const entry = this.#parents.get(parent) ?? {
      parent,
      sequence: this.#nextSequence++,
      observers: new Set(),
      space: WORLD_SPACE,
      stopWatching: null,
    };
    this.#parents.set(parent, entry);
    this.pollOne(parent);
    entry.observers.add(observer);
    return entry.space;
  }

  leave(parent: NodeState, observer: SpaceObserver): void {
    const entry = this.#parents.get(parent);
    if (!entry?.observers.delete(observer) || entry.observers.size > 0) return;
    entry.stopWatching?.();
    this.#parents.delete(parent);
    this.#moved.delete(entry);
  }

  poll(): void {
    if (this.#moved.size === 0) return;
    for (const { parent } of [...this.#moved].sort((a, b) => a.sequence - b.sequence)) this.pollOne(parent);
  }

  pollOne(parent: NodeState): void {
    const entry = this.#parents.get(parent);
    if (entry === undefined || entry.stopWatching !== null) return;
    this.#moved.delete(entry);
    entry.stopWatching = watchPlaceOnce(parent, this.root, () => {
      entry.stopWatching = null;
      this.#moved.add(entry);
    });
    const matrix = matrixWithin(parent, this.root);
    if (PARTS.every((part) => matrix[part] === entry.space.matrix[part])) return;
    entry.space = new Space(matrix);
    for (const observer of entry.observers) observer.markStale();
  }
}
