import type { Viewport } from '../director/viewport.js';
import type { InputEvents } from '../input/events.js';

/** What `node.on` can listen to, with the listener's argument. */
export interface NodeEvents extends InputEvents {
  /** Each frame, with its length in seconds after `timeScale`. */
  update: number;
  /** Each frame, with the argument of `update`, after every update and timer. Cameras have moved by then. */
  lateUpdate: number;
  /** Sixty times for each second of game time. The argument is always 1/60. */
  fixedUpdate: number;
  /**
   * The last thing in each frame before it is drawn, with the frame's unscaled seconds. It comes while the director is
   * paused too, and in Node. A node outside the scene hears it, with 0, when a `RenderTexture` draws it.
   */
  beforeDraw: number;
  /** The node has begun to run. */
  enter: undefined;
  /** The whole scene has entered. */
  enterFinished: undefined;
  /** The node is about to exit. */
  exitStarting: undefined;
  /** The node is stopping. It still has its parent and its director. */
  exit: undefined;
  /** The node was removed or its scene is over. A scene that is only pushed away does not hear this. */
  cleanup: undefined;
  /** The viewport changed. Paused nodes hear this too, and a scene that was pushed away hears it on its return. */
  resize: Viewport;
}

export interface ListenOptions {
  /** Lower numbers are called first. For input, nodes of one priority hear from front to back. Default 0. */
  readonly priority?: number;
}

export interface KeyListenOptions extends ListenOptions {
  /** The listener hears only these key codes, and their default action is prevented: Space no longer scrolls. */
  readonly keys?: readonly string[];
}

export type ListenOptionsFor<K extends keyof NodeEvents> = K extends 'keyDown' | 'keyUp'
  ? KeyListenOptions
  : ListenOptions;

/** @internal */
export const LIFECYCLE_EVENTS = ['enter', 'enterFinished', 'exitStarting', 'exit', 'cleanup'] as const;
/** @internal */
export type LifecycleEventName = (typeof LIFECYCLE_EVENTS)[number];

/** @internal */
export const INPUT_EVENTS: readonly (keyof InputEvents)[] = [
  'tap',
  'wheel',
  'keyDown',
  'keyUp',
  'back',
  'menu',
  'windowBlur',
  'accelerate',
  'tiltStatus',
  'text',
  'deleteBackward',
  'composition',
  'keyboardClosed',
  'buttonDown',
  'buttonUp',
  'gamepadConnected',
  'gamepadDisconnected',
  'slide',
  'userProperty',
  'message',
];

/** @internal */
export const NODE_EVENTS: readonly (keyof NodeEvents)[] = [
  'update',
  'lateUpdate',
  'fixedUpdate',
  'beforeDraw',
  'resize',
  ...LIFECYCLE_EVENTS,
  ...INPUT_EVENTS,
];
