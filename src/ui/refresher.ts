import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { Node2D } from '../core/tree/node.js';
import { ASLEEP, type NodeState } from '../core/tree/node-state.js';
import { Subscription, subscribeNode, subscribeStage } from '../core/tree/subscription.js';
import { tellWatchers, watchNode } from '../core/tree/watch-node.js';
import { actsAsFirstRelease } from './first-release.js';

/** A `beforeDraw` priority that comes after those of layouts, widgets and pins. */
const LATE = 1.5;
/** Nodes that keep changing each other are left until the next frame after this many rounds. */
const MOST_LATE_ROUNDS = 8;

/** Refreshes the nodes that changed after their own turn in a frame, so that none is drawn a frame late. */
class LateRefreshes {
  readonly waiting = new Set<Refresher>();

  constructor({ $stage: stage }: Director) {
    const refreshAll = (): void => {
      for (let round = 0; round < MOST_LATE_ROUNDS && this.waiting.size > 0; round++) {
        const refreshers = [...this.waiting];
        this.waiting.clear();
        for (const refresher of refreshers) stage.errorBoundary.call(() => refresher.refreshLate(), undefined);
      }
    };
    subscribeStage(stage, new Subscription('beforeDraw', null, refreshAll, LATE));
  }
}

export interface RefreshWork {
  /** Brings the node's size and parts up to date. */
  readonly refresh: () => void;
  readonly animate?: (dt: number) => void;
  /** Whether the node needs no more frames until it is told of a change. */
  readonly isIdle: () => boolean;
}

/** Refreshes a widget or a layout before each frame is drawn, but only while it has changed or is moving. */
export class Refresher {
  isRefreshing = false;
  #isStale = true;
  readonly #node: Node2D;
  readonly #work: RefreshWork;
  readonly #eachFrame: Subscription;

  constructor(node: Node2D, work: RefreshWork) {
    this.#node = node;
    this.#work = work;
    this.#eachFrame = new Subscription('beforeDraw', node.$state, (dt: number) => this.#runFrame(dt), 0);
  }

  /** Nodes have their turns in the order in which they started, or were added to the tree. */
  start(): void {
    subscribeNode(this.#node.$state, this.#eachFrame);
  }

  /** Asks for a refresh before the next drawing, for a change that leaves the node's size alone. */
  wake(): void {
    if (this.isRefreshing) return;
    this.#isStale = true;
    this.#eachFrame.refresh();
    const { director } = this.#node;
    if (director !== null) serviceOf(director, LateRefreshes).waiting.add(this);
  }

  /** Asks for a refresh of the node and of the layouts round it. It only takes note, so it can serve as a watcher. */
  readonly invalidate = (): void => {
    if (this.isRefreshing) return;
    this.wake();
    tellWatchers(this.#node.$state);
  };

  /** Invalidates the node whenever a child of `holder` comes, goes, moves, or changes its size, order or visibility. */
  watchChildrenOf({ $state: holder }: Node2D): void {
    const stops = new Map<NodeState, () => void>();
    holder.childWatcher = (child) => {
      if (child.parent !== holder) {
        stops.get(child)?.();
        stops.delete(child);
      } else if (!stops.has(child)) {
        stops.set(child, watchNode(child, this.invalidate));
      }
      this.invalidate();
    };
  }

  /** Refreshes the node unless it is known to be up to date. */
  catchUp(): void {
    if (this.#isStale || !this.#canRest()) this.refresh();
  }

  refresh(): void {
    // The work may use a setter, such as a widget's `label`, that asks for a refresh.
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    try {
      this.#work.refresh();
    } finally {
      this.isRefreshing = false;
      this.#isStale = false;
    }
    if (!this.#canRest()) this.#eachFrame.refresh();
  }

  refreshLate(): void {
    const { stage, flags } = this.#node.$state;
    if (this.#isStale && stage !== null && !(flags & ASLEEP) && !actsAsFirstRelease(this.#node)) this.refresh();
  }

  /** 0.1.0 refreshed everything in every frame, and its recordings hold the order in which that happened. */
  #canRest(): boolean {
    return this.#node.$state.stage !== null && !actsAsFirstRelease(this.#node) && this.#work.isIdle();
  }

  #runFrame(dt: number): void {
    // A widget that has a new ancestor is only woken, and may have a new theme.
    this.#isStale ||= this.#work.animate !== undefined;
    this.#work.animate?.(dt);
    this.catchUp();
    if (this.#canRest()) this.#eachFrame.list?.sleep(this.#eachFrame);
  }
}
