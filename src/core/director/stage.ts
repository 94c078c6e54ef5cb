import { TickCounter } from '../../base/ticks.js';
import type { Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { DrawRecords } from '../draw/draw-records.js';
import { frontToBack } from '../tree/front-to-back.js';
import { byPriority, ListenerList } from '../tree/listener-list.js';
import type { NodeState } from '../tree/node-state.js';
import type { Subscription, SubscriptionType } from '../tree/subscription.js';
import type { Director } from './director.js';
import { ErrorBoundary } from './error-boundary.js';

const CALLED_BY_PRIORITY: readonly SubscriptionType[] = [
  'update',
  'lateUpdate',
  'fixedUpdate',
  'timer',
  'gameFrame',
  'beforeDraw',
  'resize',
];

/** What a running node can reach. Each director has one. */
export class Stage {
  /** They are replaced when they have become far too large: see `draw/shrink.ts`. */
  records = new DrawRecords();
  oversizedFrames = 0;
  readonly errorBoundary = new ErrorBoundary();
  readonly ticks = new TickCounter();
  readonly services = new Map<unknown, unknown>();
  /** Running nodes whose size depends on the viewport or on fonts. */
  readonly followers = new Set<NodeState>();
  /** Rises when listening nodes may have changed places in the drawing order. */
  orderVersion = 0;
  nextSequence = 0;
  /** These hear when a kind of event gets its first awake listener, and when it loses its last. */
  readonly demandWatchers = new Set<(type: SubscriptionType) => void>();
  /** The renderer calls these before it draws a frame. `clip` is the part of the canvas that is drawn on, in pixels. */
  readonly drawPreparers = new Set<(designToPixels: Matrix, clip: Rect) => void>();
  /** Points beyond the screen from which filters may spread a picture onto it. The renderer sets it after each frame. */
  drawMargin = 0;
  /** The game is replaying a recording of 0.1.0, which must meet that release's widgets. */
  replaysFirstFormat = false;
  readonly #lists = new Map<SubscriptionType, ListenerList>();
  #sortedVersion = 0;

  constructor(readonly director: Director) {}

  /** Call it before any node runs. */
  setPixelArt(isOn: boolean): void {
    if (isOn !== this.records.isPixelArt) this.records = new DrawRecords(isOn);
  }

  list(type: SubscriptionType): ListenerList {
    let list = this.#lists.get(type);
    if (list === undefined) {
      list = new ListenerList(this, CALLED_BY_PRIORITY.includes(type) ? byPriority : frontToBack);
      this.#lists.set(type, list);
    }
    return list;
  }

  emit(type: SubscriptionType, argument: unknown): void {
    this.list(type).emit(argument, this.errorBoundary);
  }

  /** Whether any listener to that is awake. */
  wants(type: SubscriptionType): boolean {
    return this.list(type).awakeCount > 0;
  }

  demandChanged(type: SubscriptionType): void {
    for (const watcher of this.demandWatchers) watcher(type);
  }

  /** The listeners to an input event, in calling order. */
  inputListeners(list: ListenerList): readonly Subscription[] {
    if (this.#sortedVersion !== this.orderVersion) {
      this.#sortedVersion = this.orderVersion;
      for (const [type, each] of this.#lists) {
        if (!CALLED_BY_PRIORITY.includes(type)) each.markUnsorted();
      }
    }
    return list.snapshot();
  }

  refitFollowers(): void {
    for (const follower of this.followers) follower.node.$fit();
  }

  dropSleepers(): void {
    this.#lists.forEach(dropSleepersOf);
  }
}

function dropSleepersOf(list: ListenerList): void {
  list.dropSleepers();
}
