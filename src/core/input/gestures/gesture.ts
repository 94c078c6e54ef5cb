import { checkFunction, checkObject } from '../../../base/checks.js';
import type { Point } from '../../../math/geometry.js';
import type { Director } from '../../director/director.js';
import { checkNode, type Node2D } from '../../tree/node.js';
import type { ListenOptions } from '../../tree/node-events.js';
import { parentSpaceMatrix } from '../../tree/transform.js';
import type { TouchListener } from '../touch-types.js';
import type { Touches } from '../touches.js';

/** Options of every gesture. A touch goes to the frontmost gesture of each kind, so one node can have all kinds. */
export interface GestureOptions extends ListenOptions {
  /** Only touches on the visible node count. Default true. */
  readonly hitTest?: boolean;
  /** Later listeners do not hear the gesture's touches. Default false. */
  readonly swallow?: boolean;
}

/** A gesture that takes time. Each `began` is followed by either `ended` or `cancelled`. */
export interface GestureListener<T> extends GestureOptions {
  readonly began?: (gesture: T) => void;
  readonly moved?: (gesture: T) => void;
  readonly ended?: (gesture: T) => void;
  readonly cancelled?: (gesture: T) => void;
}

/** @internal */
export function listenForGesture(node: Node2D, options: GestureOptions, handlers: TouchListener): () => void {
  checkNode('node', node);
  const { hitTest = true, swallow, priority } = checkObject('options', options);
  return node.onTouch({ ...handlers, hitTest, swallow, priority });
}

/** @internal */
export function checkPhases<T>(listener: GestureListener<T>): void {
  checkObject('listener', listener);
  for (const phase of ['began', 'moved', 'ended', 'cancelled'] as const) {
    if (listener[phase] !== undefined) checkFunction(phase, listener[phase]);
  }
}

/** @internal The node must be running, as it is whenever it hears a touch. */
export const touchesOf = (node: Node2D): Touches => (node.director as Director).input.$router.touches;

/** @internal From world space to the space in which the node's position is measured. */
export const inParentSpace = (node: Node2D, point: Point): Point => parentSpaceMatrix(node.$state).applyInverse(point);

/** @internal Calls the game's `began` in the error boundary, so that the touch is claimed and ends even if it throws. */
export function announce<T>(node: Node2D, callback: ((gesture: T) => void) | undefined, gesture: T): void {
  if (callback !== undefined) node.$state.stage?.errorBoundary.call(callback, gesture);
}
