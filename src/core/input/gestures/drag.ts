import type { Point } from '../../../math/geometry.js';
import type { Node2D } from '../../tree/node.js';
import type { TouchPoint } from '../touch-types.js';
import { announce, checkPhases, type GestureListener, inParentSpace, listenForGesture, touchesOf } from './gesture.js';

export interface Drag {
  readonly touch: TouchPoint;
  /** The position that keeps the node under the finger. */
  readonly position: Point;
  /** The finger's latest move, in the parent's space. */
  readonly delta: Point;
}

/**
 * Follows one finger at a time. To move the node, write `moved: ({ position }) => node.setPosition(position.x,
 * position.y)`. Returns the function that unsubscribes.
 */
export function onDrag(node: Node2D, listener: GestureListener<Drag>): () => void {
  checkPhases(listener);
  /** From the finger to the node's position, in the parent's space. */
  let grip: Point | null = null;
  let finger: number | null = null;

  const dragOf = (touch: TouchPoint): Drag => {
    const now = inParentSpace(node, touch);
    const before = inParentSpace(node, touch.previous);
    grip ??= { x: node.x - now.x, y: node.y - now.y };
    return {
      touch,
      position: { x: now.x + grip.x, y: now.y + grip.y },
      delta: { x: now.x - before.x, y: now.y - before.y },
    };
  };
  const finish = (phase: 'ended' | 'cancelled') => (touch: TouchPoint) => {
    if (touch.id !== finger) return;
    const drag = dragOf(touch);
    grip = finger = null;
    listener[phase]?.(drag);
  };

  return listenForGesture(node, listener, {
    began: (touch) => {
      if (!touchesOf(node).take(touch.id, 'drag')) return false;
      // A second finger is claimed and ignored, so that it does not reach what lies behind.
      if (finger !== null) return true;
      finger = touch.id;
      announce(node, listener.began, dragOf(touch));
      return true;
    },
    moved: (touch) => touch.id === finger && listener.moved?.(dragOf(touch)),
    ended: finish('ended'),
    cancelled: finish('cancelled'),
  });
}
