import type { Point } from '../../../math/geometry.js';
import { atan2 } from '../../../math/portable-math.js';
import type { Node2D } from '../../tree/node.js';
import type { TouchPoint } from '../touch-types.js';
import { announce, checkPhases, type GestureListener, inParentSpace, listenForGesture, touchesOf } from './gesture.js';

/** Scale and rotation are measured in the parent's space, so they can be applied to the node as they are. */
export interface Pinch {
  /** Midway between the fingers, in world space. */
  readonly center: Point;
  /** The fingers' distance, as a multiple of what it was when the pinch began. */
  readonly scale: number;
  /** Degrees clockwise since the pinch began. It goes on past a full turn. */
  readonly rotation: number;
  /** The factor by which `scale` has changed since the last call. */
  readonly deltaScale: number;
  /** Degrees by which `rotation` has changed since the last call. */
  readonly deltaRotation: number;
}

const DEGREES_PER_RADIAN = 180 / Math.PI;

const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

/** Follows two fingers that spread and turn. Returns the function that unsubscribes. */
export function onPinch(node: Node2D, listener: GestureListener<Pinch>): () => void {
  checkPhases(listener);
  const fingers = new Map<number, TouchPoint>();
  /** From the first finger to the second, in the parent's space. Null while they have not been apart. */
  let span: Point | null = null;
  let scale = 1;
  let rotation = 0;

  const measure = (): Pinch => {
    const [first, second] = fingers.values();
    const [from, to] = [first, second].map((finger) => inParentSpace(node, finger));
    const now = { x: to.x - from.x, y: to.y - from.y };
    let deltaScale = 1;
    let deltaRotation = 0;
    if (lengthOf(now) > 0) {
      const before = span ?? now;
      deltaScale = lengthOf(now) / lengthOf(before);
      deltaRotation =
        atan2(before.y * now.x - before.x * now.y, before.x * now.x + before.y * now.y) * DEGREES_PER_RADIAN;
      span = now;
    }
    scale *= deltaScale;
    rotation += deltaRotation;
    return {
      center: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
      scale,
      rotation,
      deltaScale,
      deltaRotation,
    };
  };
  const finish = (phase: 'ended' | 'cancelled') => (touch: TouchPoint) => {
    const pinch = fingers.size === 2 ? measure() : null;
    fingers.delete(touch.id);
    if (pinch !== null) listener[phase]?.(pinch);
  };

  return listenForGesture(node, listener, {
    began: (touch) => {
      const touches = touchesOf(node);
      if (!touches.take(touch.id, 'pinch') || fingers.size === 2) return false;
      if (fingers.set(touch.id, touch).size < 2) return true;
      for (const id of fingers.keys()) {
        for (const other of ['tap', 'long press heard', 'swipe heard']) touches.take(id, other);
      }
      [span, scale, rotation] = [null, 1, 0];
      announce(node, listener.began, measure());
      return true;
    },
    moved: (touch) => {
      if (fingers.set(touch.id, touch).size < 2) return;
      const pinch = measure();
      listener.moved?.(pinch);
    },
    ended: finish('ended'),
    cancelled: finish('cancelled'),
  });
}
