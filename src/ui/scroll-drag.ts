import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { GameEvent } from '../core/input/events.js';
import { touchesOf } from '../core/input/gestures/gesture.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { touchListener } from '../core/tree/listen.js';
import type { Node2D } from '../core/tree/node.js';
import { subscribeNode } from '../core/tree/subscription.js';
import { clamp, type Point } from '../math/geometry.js';
import { actsAsFirstRelease } from './first-release.js';
import type { ScrollAxis } from './scroll-axis.js';
import { isLive } from './widget-registry.js';

/** Seconds of a finger's path that give its speed as it lifts. */
const FLING_WINDOW = 0.1;
/** Points a second. A touch on content that moves faster only stops it. */
const CATCH_SPEED = 60;
const FASTEST_FLING = 8000;

/** The scroll views that each touch began on, outermost first. */
class Contenders {
  readonly byTouch = new Map<number, ScrollDrag[]>();
}

interface Finger {
  readonly id: number;
  /** Recent positions in the view's space, with x negated, because scroll offsets grow as a finger moves left or up. */
  readonly path: (Point & { readonly time: number })[];
  scrolling: boolean;
  /** The views round this one that the touch began on, outermost first. They no longer hear the touch themselves. */
  outer: readonly ScrollDrag[];
}

export interface ScrollDragListener {
  isEnabled(): boolean;
  /** A finger has taken hold of the axes, or has let go of them. */
  changed(): void;
  started(): void;
  ended(velocity: Point): void;
}

/**
 * Lets a finger scroll. The sensor node lies in front of the content and lets touches through. Once a touch has moved along
 * an axis that scrolls, it is cancelled for all other listeners, so a drag that starts on a button does not press it.
 * A drag that reaches the end of an inner view passes to an outer one that can go on.
 */
export class ScrollDrag {
  #finger: Finger | null = null;
  /** The id of a touch that stopped moving content, and so must press nothing. */
  #caught: number | null = null;
  /** The outer view to which this one has passed its touch. */
  #heir: ScrollDrag | null = null;
  readonly #listener: ScrollDragListener;
  readonly #sensor: Node2D;
  readonly #x: ScrollAxis;
  readonly #y: ScrollAxis;

  constructor(sensor: Node2D, x: ScrollAxis, y: ScrollAxis, listener: ScrollDragListener) {
    this.#listener = listener;
    this.#sensor = sensor;
    this.#x = x;
    this.#y = y;
    const subscription = touchListener('touch', sensor.$state, {
      hitTest: true,
      began: (touch: TouchPoint, { time }: GameEvent) => listener.isEnabled() && this.#begin(touch, time),
      moved: (touch: TouchPoint, { time }: GameEvent) => {
        if (this.#wins(touch)) {
          touchesOf(sensor).seize(touch.id, subscription, time);
          listener.started();
        }
        this.#move(touch, time);
      },
      ended: (touch: TouchPoint, { time }: GameEvent) => this.#end(touch, time),
      cancelled: (touch: TouchPoint) => this.#end(touch, null),
    });
    subscribeNode(sensor.$state, subscription);
    sensor.onTouch({ hitTest: true, swallow: true, began: ({ id }) => id === this.#caught });
  }

  get #contenders(): Map<number, ScrollDrag[]> {
    return serviceOf(this.#sensor.director as Director, Contenders).byTouch;
  }

  #begin(touch: TouchPoint, time: number): boolean {
    if (this.#finger !== null || this.#heir !== null) return false;
    const axes = [this.#x, this.#y];
    this.#caught = axes.some(({ velocity }) => Math.abs(velocity) > CATCH_SPEED) ? touch.id : null;
    const outer = this.#contenders.get(touch.id) ?? [];
    this.#grab({ id: touch.id, path: [this.#sample(touch, time)], scrolling: false, outer });
    this.#contenders.set(touch.id, [...outer, this]);
    return true;
  }

  #grab(finger: Finger): void {
    this.#finger = finger;
    for (const axis of [this.#x, this.#y]) axis.grab();
    this.#listener.changed();
  }

  #sample(point: Point, time: number): Finger['path'][number] {
    const { x, y } = this.#sensor.toLocal(point);
    return { x: -x, y, time };
  }

  /** The axis along which a finger mostly goes between two points, and how far that would scroll it. */
  #pullOf(start: Point, end: Point): { axis: ScrollAxis; distance: number } {
    const [from, to] = [start, end].map((point) => this.#sample(point, 0));
    const [x, y] = [to.x - from.x, to.y - from.y];
    return Math.abs(x) > Math.abs(y) ? { axis: this.#x, distance: x } : { axis: this.#y, distance: y };
  }

  #canFollow(start: Point, end: Point): boolean {
    const { axis, distance } = this.#pullOf(start, end);
    return !actsAsFirstRelease(this.#sensor) && axis.canMove(distance);
  }

  /** Whether this move makes the touch a scroll. Among nested views, the innermost that can go that way wins. */
  #wins(touch: TouchPoint): boolean {
    const finger = this.#finger;
    const touches = touchesOf(this.#sensor);
    if (finger === null || finger.scrolling || touches.isStill(touch.id)) return false;
    const contenders = this.#contenders.get(touch.id) ?? [];
    const winner =
      contenders.findLast((drag) => drag.#canFollow(touch.start, touch)) ??
      contenders.findLast((drag) => drag.#pullOf(touch.start, touch).axis.range > 0);
    finger.scrolling = winner === this && touches.take(touch.id, 'drag');
    return finger.scrolling;
  }

  #move(touch: TouchPoint, time: number): void {
    if (this.#finger?.scrolling) this.#passOnAtEnd(this.#finger, touch);
    if (this.#heir !== null) this.#heir.#move(touch, time);
    if (!this.#finger?.scrolling) return;
    const { path } = this.#finger;
    const [last, now] = [path[path.length - 1], this.#sample(touch, time)];
    this.#x.pull(now.x - last.x);
    this.#y.pull(now.y - last.y);
    path.push(now);
    while (path.length > 2 && time - path[1].time >= FLING_WINDOW) path.shift();
  }

  #passOnAtEnd({ outer, path }: Finger, touch: TouchPoint): void {
    const { previous } = touch;
    const { axis, distance } = this.#pullOf(previous, touch);
    // A move across the axis that this view scrolls along is only the finger's wobble.
    if (axis.range === 0 || distance === 0 || axis.canMove(distance)) return;
    const isFree = (drag: ScrollDrag): boolean =>
      drag.#finger === null && drag.#heir === null && drag.#listener.isEnabled();
    const index = outer.findLastIndex((drag) => isFree(drag) && drag.#canFollow(previous, touch));
    if (index < 0) return;
    const drag = outer[index];
    const since = path[path.length - 1].time;
    this.#letGo(null);
    // A listener that has just heard of the drag's end may have removed the view, which cancels the touch.
    if (!isLive(this.#sensor.$state)) return;
    this.#heir = drag;
    drag.#grab({ id: touch.id, path: [drag.#sample(previous, since)], scrolling: true, outer: outer.slice(0, index) });
    drag.#listener.started();
  }

  /** `time` is null for a touch that was cancelled, which flings nothing. */
  #end(touch: TouchPoint, time: number | null): void {
    const others = this.#contenders.get(touch.id)?.filter((drag) => drag !== this) ?? [];
    this.#contenders.set(touch.id, others);
    if (others.length === 0) this.#contenders.delete(touch.id);
    if (time !== null) this.#move(touch, time);
    this.#letGoOfAll(time);
  }

  #letGoOfAll(time: number | null): void {
    const heir = this.#heir;
    this.#heir = null;
    this.#letGo(time);
    if (heir !== null) heir.#letGoOfAll(time);
  }

  #letGo(time: number | null): void {
    const finger = this.#finger;
    if (finger === null) return;
    const [first, last] = [finger.path[0], finger.path[finger.path.length - 1]];
    const span = time === null ? 0 : last.time - first.time;
    const speedOf = (name: 'x' | 'y', axis: ScrollAxis): number =>
      span > 0 && axis.range > 0 ? clamp((last[name] - first[name]) / span, -FASTEST_FLING, FASTEST_FLING) : 0;
    const velocity = Object.freeze({ x: speedOf('x', this.#x), y: speedOf('y', this.#y) });
    this.#x.release(velocity.x);
    this.#y.release(velocity.y);
    this.#finger = this.#caught = null;
    this.#listener.changed();
    if (finger.scrolling) this.#listener.ended(velocity);
  }
}
