import { checkFunction, checkNonNegative, checkObject } from '../../../base/checks.js';
import type { Point } from '../../../math/geometry.js';
import type { Director } from '../../director/director.js';
import type { Node2D } from '../../tree/node.js';
import type { GameEvent } from '../events.js';
import type { TouchPoint } from '../touch-types.js';
import { screenDistance } from '../touches.js';
import { type GestureOptions, listenForGesture, touchesOf } from './gesture.js';

export interface Swipe {
  readonly touch: TouchPoint;
  /** The direction as the player sees it, however the node is turned. */
  readonly direction: 'left' | 'right' | 'up' | 'down';
  /** World points a second, as the finger left. */
  readonly velocity: Point;
}

export interface SwipeOptions extends GestureOptions {
  /** The least distance from start to end, in screen points. Default 30. */
  readonly minDistance?: number;
  /** The least speed as the finger leaves, in screen points a second. Default 200. */
  readonly minSpeed?: number;
}

interface Sample extends Point {
  readonly time: number;
}

/** Speed is measured over these last seconds of a touch, so that a drag which comes to rest is no swipe. */
const SPEED_WINDOW = 0.15;
/** Seconds. Events with the same time, as a test pushes them, count as this far apart. */
const SHORTEST_SPAN = 1 / 240;

/** Hears a quick flick when the finger leaves. Returns the function that unsubscribes. */
export function onSwipe(node: Node2D, callback: (swipe: Swipe) => void, options: SwipeOptions = {}): () => void {
  checkFunction('callback', callback);
  const { minDistance = 30, minSpeed = 200 } = checkObject('options', options);
  checkNonNegative('minDistance', minDistance);
  checkNonNegative('minSpeed', minSpeed);
  const trails = new Map<number, Sample[]>();

  /** Adds a sample. Returns the newest one that is at least `SPEED_WINDOW` old, or else the first. */
  const extendTrail = ({ id, x, y }: TouchPoint, { time }: GameEvent): Sample => {
    const trail = trails.get(id) as Sample[];
    trail.push({ x, y, time });
    while (trail[1].time <= time - SPEED_WINDOW) trail.shift();
    return trail[0];
  };

  return listenForGesture(node, options, {
    began: ({ id, x, y }, { time }) => {
      const isTaken = touchesOf(node).take(id, 'swipe');
      if (isTaken) trails.set(id, [{ x, y, time }]);
      return isTaken;
    },
    moved: extendTrail,
    ended: (touch, event) => {
      const { viewport } = node.director as Director;
      const from = extendTrail(touch, event);
      const span = Math.max(event.time - from.time, SHORTEST_SPAN);
      trails.delete(touch.id);
      if (screenDistance(touch.start, touch, viewport) < minDistance) return;
      if (screenDistance(from, touch, viewport) / span < minSpeed) return;
      if (!touchesOf(node).take(touch.id, 'swipe heard')) return;
      const velocity = { x: (touch.x - from.x) / span, y: (touch.y - from.y) / span };
      const sideways = Math.abs(velocity.x * viewport.scaleX) >= Math.abs(velocity.y * viewport.scaleY);
      const direction = sideways ? (velocity.x > 0 ? 'right' : 'left') : velocity.y > 0 ? 'up' : 'down';
      callback({ touch, direction, velocity });
    },
    cancelled: ({ id }) => trails.delete(id),
  });
}
