import type { Point } from '../../math/geometry.js';
import type { GamepadButtonEvent, GamepadConnectionEvent } from './gamepads.js';
import type { Slide } from './slide.js';
import type { TouchPoint } from './touch-types.js';

/** What every input listener receives. */
export interface GameEvent {
  /** When the event happened, in unscaled seconds on the clock of `director.time`. */
  readonly time: number;
  /** Keeps all later listeners from hearing this event. */
  stopPropagation(): void;
}

export interface GameKeyEvent extends GameEvent {
  /** The physical key, as in `KeyboardEvent.code`: `KeyA`, `ArrowLeft`, `Space`. */
  readonly code: string;
  /** What the key means in the player's layout, as in `KeyboardEvent.key`. Empty when that is unknown. */
  readonly key: string;
}

/** Gravity in g, pointing to the ground: x to the screen's right, y to its top, z out of the glass. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface TiltEvent extends GameEvent, Tilt {
  /** The unscaled seconds that this reading stands for. Multiply by it to move at the same speed on any screen. */
  readonly dt: number;
}

/**
 * - `off`: nothing listens to `accelerate`.
 * - `waiting`: the sensor has been switched on, and has not answered yet.
 * - `active`: real readings are arriving.
 * - `needsPermission`: call `tiltSensor(director).requestPermission()`.
 * - `denied`, `unavailable`: there will be no readings. Keys and gamepads still tilt.
 */
export type TiltStatus = 'off' | 'waiting' | 'active' | 'needsPermission' | 'denied' | 'unavailable';

export interface TiltStatusEvent extends GameEvent {
  readonly status: TiltStatus;
}

export interface TapEvent extends GameEvent, TouchPoint {}

/** A turn of the wheel. `x` and `y` are the mouse's position in world space. */
export interface GameWheelEvent extends GameEvent, Point {
  /** Screen points. Positive when scrolling to the right. */
  readonly deltaX: number;
  /** Screen points. Positive when scrolling up. */
  readonly deltaY: number;
}

export interface SlideEvent extends GameEvent, Slide {}

export interface GameTextEvent extends GameEvent {
  readonly text: string;
}

export type UserPropertyValue = string | number | boolean;

export interface UserPropertyEvent extends GameEvent {
  readonly name: string;
  readonly value: UserPropertyValue;
}

export interface GameMessageEvent extends GameEvent {
  readonly name: string;
  /** A frozen copy of what was pushed, or undefined if nothing was. */
  readonly data: unknown;
}

/** The input that nodes and `director.input` can listen to. */
export interface InputEvents {
  /** A touch began and ended on the visible node, and hardly moved. */
  tap: TapEvent;
  /** The wheel turned over the visible node. */
  wheel: GameWheelEvent;
  /** Once for each press. The system's key repeat is not passed on. */
  keyDown: GameKeyEvent;
  /** Once for each press, also when the window loses focus. A node that is paused misses it: see `isDown`. */
  keyUp: GameKeyEvent;
  /** Android's back, Escape, or Shift+F1. */
  back: GameEvent;
  /** The context-menu key, or Shift+F2. */
  menu: GameEvent;
  /** The window has lost the focus or been hidden: the moment to pause. Touches and keys are released just after. */
  windowBlur: GameEvent;
  /** At most once a frame, with the latest reading. */
  accelerate: TiltEvent;
  tiltStatus: TiltStatusEvent;
  /** Text was typed or pasted. Enter is a newline. */
  text: GameTextEvent;
  deleteBackward: GameEvent;
  /** What an input method is composing has changed. The text is empty when composing ends. */
  composition: GameTextEvent;
  /** The player has put the soft keyboard away, or moved on to another part of the page. */
  keyboardClosed: GameEvent;
  /** Gamepad events come after `enableGamepads`. */
  buttonDown: GamepadButtonEvent;
  buttonUp: GamepadButtonEvent;
  gamepadConnected: GamepadConnectionEvent;
  gamepadDisconnected: GamepadConnectionEvent;
  /** The home screen behind a wallpaper moved. */
  slide: SlideEvent;
  /** The user changed a setting of the wallpaper. */
  userProperty: UserPropertyEvent;
  /** The page, a socket or an advert has pushed a `message`. It comes during transitions and while input is off too. */
  message: GameMessageEvent;
}
