import type { Director } from '../../core/director/director.js';
import type { GameInput, TouchInput } from '../../core/input/game-input.js';
import type { TouchPhase } from '../../core/input/touch-types.js';
import type { SubscriptionType } from '../../core/tree/subscription.js';
import type { PageWindow } from '../../devices/dom-tree.js';
import { onGrid, Page } from '../../devices/page.js';
import type { Point } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { FrameLoop } from './frame-loop.js';
import type { Surface } from './surface.js';

const POINT_GRID = 64;

interface TouchBatch {
  readonly phase: TouchPhase;
  readonly timestamp: number;
  readonly touches: TouchInput[];
}

/** Passes DOM events to the director's input queue, in design points and on the game's clock. */
export class BrowserPage extends Page {
  readonly canvas: HTMLCanvasElement;
  readonly window: PageWindow;
  /** True while no frames run. The sensor is then off, and pointer events are dropped instead of piling up. */
  hidden = false;
  /** Called with the player's answer to the motion sensor's permission prompt. */
  readonly tiltPermissionObservers = new Set<(granted: boolean) => void>();
  readonly #batches: TouchBatch[] = [];
  readonly #surface: Surface;

  constructor(
    readonly director: Director,
    surface: Surface,
    /** Null when the game calls `step` itself. An event's time is then that of the frame which delivers it. */
    readonly loop: FrameLoop | null,
    readonly signal: AbortSignal,
  ) {
    super();
    this.#surface = surface;
    this.canvas = surface.canvas;
    this.window = surface.window;
    this.polls.push(() => this.#flushTouches());
  }

  setTiltPermission(granted: boolean): void {
    for (const observer of this.tiltPermissionObservers) observer(granted);
  }

  send(input: GameInput, timestamp = this.window.performance.now()): void {
    this.#flushTouches();
    this.#push(input, timestamp);
  }

  /** The DOM sends one event for each finger. Fingers with the same timestamp are joined, for `onTouches` listeners. */
  sendTouch(phase: TouchPhase, touch: TouchInput, timestamp: number): void {
    const batches = this.#batches;
    const isBarrier = (batch: TouchBatch): boolean =>
      batch.phase !== phase || batch.touches.some(({ id }) => id === touch.id);
    const match = batches.slice(batches.findLastIndex(isBarrier) + 1).find((batch) => batch.timestamp === timestamp);
    if (match === undefined) batches.push({ phase, timestamp, touches: [touch] });
    else match.touches.push(touch);
    match?.touches.sort((a, b) => a.id - b.id);
  }

  screenToClient(): Matrix {
    return this.#surface.frameToClient(this.director.viewport.frameSize);
  }

  /** To convert several points with one measurement of the page, pass the result of `screenToClient`. */
  toDesign(client: { readonly clientX: number; readonly clientY: number }, toClient = this.screenToClient()): Point {
    const { x, y } = this.director.viewport.toDesign(toClient.applyInverse({ x: client.clientX, y: client.clientY }));
    return { x: onGrid(x, POINT_GRID), y: onGrid(y, POINT_GRID) };
  }

  wants(type: SubscriptionType): boolean {
    return !this.signal.aborted && !this.hidden && this.director.$stage.wants(type);
  }

  /** Calls back in a microtask after one of these types gains its first listener or loses its last, and at the end. */
  watchDemand(types: readonly SubscriptionType[], callback: () => void): void {
    // After the end, the canvas may belong to the next game already.
    const callUnlessEnded = (): unknown => this.signal.aborted || callback();
    this.director.$stage.demandWatchers.add((type) => types.includes(type) && queueMicrotask(callUnlessEnded));
    this.signal.addEventListener('abort', callback);
  }

  #flushTouches(): void {
    if (this.#batches.length === 0) return;
    for (const { phase, touches, timestamp } of this.#batches.splice(0))
      this.#push({ type: 'touch', phase, touches }, timestamp);
  }

  #push(input: GameInput, timestamp: number): void {
    if (this.hidden && (input.type === 'touch' || input.type === 'hover')) return;
    this.director.input.push({ ...input, time: this.loop?.timeOf(timestamp) });
  }
}
