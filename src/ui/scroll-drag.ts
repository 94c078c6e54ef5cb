import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { GameEvent } from '../core/input/events.js';
import { touchesOf } from '../core/input/gestures/gesture.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { touchListener } from '../core/tree/listen.js';
import type { Node2D } from '../core/tree/node.js';
import { subscribeNode } from '../core/tree/subscription.js';
import { clamp, type Point } from '../math/geometry.js';
import type { ScrollAxis } from './scroll-axis.js';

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
}

/**
 * Lets a finger scroll. The sensor node lies in front of the content and lets touches through. Once a touch has moved along
 * an axis that scrolls, it is cancelled for all other listeners, so a drag that starts on a button does not press it.
 */
export class ScrollDrag {
  #finger: Finger | null = null;
  /** The id of a touch that stopped moving content, and so must press nothing. */
  #caught: number | null = null;
  readonly #sensor: Node2D;
  readonly #x: ScrollAxis;
  readonly #y: ScrollAxis;

  constructor(sensor: Node2D, x: ScrollAxis, y: ScrollAxis, isEnabled: () => boolean) {
    this.#sensor = sensor;
    this.#x = x;
    this.#y = y;
    const subscription = touchListener('touch', sensor.$state, {
      hitTest: true,
      began: (touch: TouchPoint, { time }: GameEvent) => isEnabled() && this.#begin(touch, time),
      moved: (touch: TouchPoint, { time }: GameEvent) => {
        if (this.#wins(touch)) touchesOf(sensor).seize(touch.id, subscription, time);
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
    if (this.#finger !== null) return false;
    const axes = [this.#x, this.#y];
    this.#caught = axes.some(({ velocity }) => Math.abs(velocity) > CATCH_SPEED) ? touch.id : null;
    for (const axis of axes) axis.grab();
    this.#finger = { id: touch.id, path: [this.#sample(touch, time)], scrolling: false };
    this.#contenders.set(touch.id, [...(this.#contenders.get(touch.id) ?? []), this]);
    return true;
  }

  #sample(point: Point, time: number): Finger['path'][number] {
    const { x, y } = this.#sensor.toLocal(point);
    return { x: -x, y, time };
  }

  #scrollsAlong(touch: TouchPoint): boolean {
    const [from, to] = [touch.start, touch].map((point) => this.#sample(point, 0));
    return (Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? this.#x : this.#y).range > 0;
  }

  /** Whether this move makes the touch a scroll. Among nested views, the innermost that scrolls that way wins. */
  #wins(touch: TouchPoint): boolean {
    const finger = this.#finger;
    const touches = touchesOf(this.#sensor);
    if (finger === null || finger.scrolling || touches.isStill(touch.id)) return false;
    const winner = this.#contenders.get(touch.id)?.findLast((drag) => drag.#scrollsAlong(touch));
    finger.scrolling = winner === this && touches.take(touch.id, 'drag');
    return finger.scrolling;
  }

  #move(touch: TouchPoint, time: number): void {
    if (!this.#finger?.scrolling) return;
    const { path } = this.#finger;
    const [last, now] = [path[path.length - 1], this.#sample(touch, time)];
    this.#x.pull(now.x - last.x);
    this.#y.pull(now.y - last.y);
    path.push(now);
    while (path.length > 2 && time - path[1].time >= FLING_WINDOW) path.shift();
  }

  /** `time` is null for a touch that was cancelled, which flings nothing. */
  #end(touch: TouchPoint, time: number | null): void {
    const finger = this.#finger as Finger;
    if (time !== null) this.#move(touch, time);
    const [first, last] = [finger.path[0], finger.path[finger.path.length - 1]];
    const span = time === null ? 0 : last.time - first.time;
    const speedOf = (axis: 'x' | 'y'): number =>
      span > 0 ? clamp((last[axis] - first[axis]) / span, -FASTEST_FLING, FASTEST_FLING) : 0;
    this.#x.release(speedOf('x'));
    this.#y.release(speedOf('y'));
    this.#finger = this.#caught = null;
    const others = this.#contenders.get(touch.id)?.filter((drag) => drag !== this) ?? [];
    this.#contenders.set(touch.id, others);
    if (others.length === 0) this.#contenders.delete(touch.id);
  }
}
