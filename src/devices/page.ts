import type { Director } from '../core/director/director.js';
import type { GameInput } from '../core/input/game-input.js';
import type { Point } from '../math/geometry.js';

/** What the browser host lends to the code that listens to one device. */
export interface Page {
  readonly canvas: HTMLCanvasElement;
  /** Aborts when the game ends. Every DOM listener is added with it, so that none can be forgotten. */
  readonly signal: AbortSignal;
  /** Called before each frame. */
  readonly polls: (() => void)[];
  /** The game's own hidden field, whose keys are not the page's. */
  textField: HTMLElement | null;
  /** Pushes an event, stamped with the DOM time at which it happened. */
  send(input: GameInput, timestamp: number): void;
  /** Passes on the player's answer, and starts the sensor afresh. */
  setTiltPermission(granted: boolean): void;
  toDesign(client: { readonly clientX: number; readonly clientY: number }): Point;
}

/** `DeviceMotionEvent`, with what only some browsers add to it. */
export interface MotionSensor {
  readonly requestPermission?: () => Promise<string>;
}

/** Null outside a browser, where devices are driven only by `director.input.push`. */
export function pageOf(director: Director): Page | null {
  return director.$host.page as Page | null;
}

/** Rounds to so many parts of one. Powers of two are exact in binary, and keep recordings small. */
export function onGrid(value: number, parts: number): number {
  return Math.round(value * parts) / parts + 0;
}
