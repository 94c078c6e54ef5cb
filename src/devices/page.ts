import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import type { GameInput } from '../core/input/game-input.js';
import type { Point } from '../math/geometry.js';
import type { Matrix } from '../math/matrix.js';
import type { PageWindow } from './dom-tree.js';

/** The part of the browser host that device code builds on. */
export abstract class Page {
  abstract readonly canvas: HTMLCanvasElement;
  /** The canvas's window, which may be an iframe or a popup. Use it in place of the script's own globals. */
  abstract readonly window: PageWindow;
  /** Aborts when the game ends. Every DOM listener is added with it, so that none can be forgotten. */
  abstract readonly signal: AbortSignal;
  /** These functions are called before each frame. */
  readonly polls: (() => void)[] = [];
  /** The game's own hidden text field. Keys that are typed in it belong to the game, and not to the page. */
  textField: HTMLElement | null = null;
  /** The key events that the hidden text field has used for editing, and that so press no key of the game. */
  readonly editingKeys = new WeakSet<Event>();
  /** Pushes an event. `timestamp` is when it happened, on the clock of `window.performance`. Default: now. */
  abstract send(input: GameInput, timestamp?: number): void;
  /** Passes on the player's answer to the permission prompt, and starts the motion sensor afresh. */
  abstract setTiltPermission(granted: boolean): void;
  abstract toDesign(client: { readonly clientX: number; readonly clientY: number }): Point;
  /** From the game's screen points to the window's CSS pixels, under any 2D CSS transform. It measures the page. */
  abstract screenToClient(): Matrix;

  /** Adds an element until the game ends. Beside the canvas, it is in the same dialog, slot or full-screen element. */
  addBesideCanvas(element: HTMLElement): void {
    if (this.canvas.slot !== '') element.slot = this.canvas.slot;
    this.canvas.after(element);
    this.signal.addEventListener('abort', () => element.remove());
  }
}

/** `DeviceMotionEvent`, with what only some browsers add to it. */
export interface MotionSensor {
  readonly requestPermission?: () => Promise<string>;
}

/** Null outside a browser, where devices are driven only by `director.input.push`. */
export function pageOf(director: Director): Page | null {
  return hostPart(director, Page);
}

/** Rounds to a multiple of 1 / `parts`. With a power of two the result is exact in binary, and short to record. */
export function onGrid(value: number, parts: number): number {
  return Math.round(value * parts) / parts + 0;
}
