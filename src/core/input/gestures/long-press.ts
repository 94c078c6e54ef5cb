import { checkFunction, checkObject, checkPositive } from '../../../base/checks.js';
import type { Node2D } from '../../tree/node.js';
import type { GameEvent } from '../events.js';
import type { TouchPoint } from '../touch-types.js';
import { type GestureOptions, listenForGesture, touchesOf } from './gesture.js';

export interface LongPressOptions extends GestureOptions {
  /** Unscaled seconds. Default 0.5. */
  readonly duration?: number;
}

/** Seconds. It absorbs the rounding in a sum of frames. */
const TOLERANCE = 1e-9;

/** Hears a finger that is held still, once. That touch is then no tap. Returns the function that unsubscribes. */
export function onLongPress(
  node: Node2D,
  callback: (touch: TouchPoint) => void,
  options: LongPressOptions = {},
): () => void {
  checkFunction('callback', callback);
  const duration = checkPositive('duration', checkObject('options', options).duration ?? 0.5);

  const check = (touch: TouchPoint, { time }: GameEvent): void => {
    const touches = touchesOf(node);
    if (time - touch.startTime < duration - TOLERANCE || !touches.isStill(touch.id)) return;
    // The first `take` fails during a pinch, and the second fails once this listener has been called.
    if (!touches.take(touch.id, 'long press heard', node) || !touches.take(touch.id, check)) return;
    touches.take(touch.id, 'tap');
    callback(touch);
  };

  // A press may reach its duration and end between two frames, so `ended` checks too.
  return listenForGesture(node, options, {
    began: ({ id }) => touchesOf(node).take(id, 'long press', node),
    $held: check,
    ended: check,
  });
}
