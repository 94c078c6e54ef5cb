import type { Director } from '../../core/director/director.js';
import type { GameInput, TouchInput } from '../../core/input/game-input.js';
import type { TouchPhase } from '../../core/input/touch-types.js';
import type { SubscriptionType } from '../../core/tree/subscription.js';
import { onGrid, Page } from '../../devices/page.js';
import type { Point } from '../../math/geometry.js';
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
    this.polls.push(() => this.#flushTouches());
  }

  setTiltPermission(granted: boolean): void {
    for (const observer of this.tiltPermissionObservers) observer(granted);
  }

  send(input: GameInput, timestamp: number): void {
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

  toDesign(client: { readonly clientX: number; readonly clientY: number }): Point {
    const { viewport } = this.director;
    // Fractions of the canvas stay right while a resize is still in the queue, and CSS pixels would not.
    const share = this.#surface.shareAt(client.clientX, client.clientY);
    const { x, y } = viewport.toDesign({
      x: share.x * viewport.frameSize.width,
      y: share.y * viewport.frameSize.height,
    });
    return { x: onGrid(x, POINT_GRID), y: onGrid(y, POINT_GRID) };
  }

  wants(type: SubscriptionType): boolean {
    return !this.signal.aborted && !this.hidden && this.director.$stage.wants(type);
  }

  /** Calls back in a microtask after one of these types gains its first listener or loses its last, and at the end. */
  watchDemand(types: readonly SubscriptionType[], callback: () => void): void {
    this.director.$stage.demandWatchers.add((type) => types.includes(type) && queueMicrotask(callback));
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
