import { checkBoolean, checkChoice } from '../../base/checks.js';
import type { Point } from '../../math/geometry.js';
import type { Stage } from '../director/stage.js';
import { checkKeyCode, listener, touchListener } from '../tree/listen.js';
import { INPUT_EVENTS, type ListenOptionsFor } from '../tree/node-events.js';
import { subscribeStage } from '../tree/subscription.js';
import type { InputEvents, Tilt, TiltStatus, UserPropertyValue } from './events.js';
import { checkInput, type GameInput } from './game-input.js';
import type { Router } from './router.js';
import type { Slide } from './slide.js';
import type { TouchesListener, TouchListener } from './touch-types.js';

/**
 * The queue through which all outside events reach a game. It is `director.input`. Its own listeners hear events in
 * every scene: before all nodes if their priority is below 0, and otherwise after them.
 */
export class Input {
  /** @internal */
  readonly $router: Router;
  /** @internal True during a transition. It is separate from `enabled`, which only the game sets. */
  $blocked = false;
  readonly #stage: Stage;
  #enabled = true;

  /** @internal */
  constructor(stage: Stage, router: Router) {
    this.#stage = stage;
    this.$router = router;
  }

  /** Queues an event for the next frame. A malformed one throws, and is not queued. */
  push(event: GameInput): void {
    const checked = checkInput(event);
    if (!this.#stage.director.ended) this.$router.queue.push(checked);
  }

  /** Listens in every scene. Returns the function that unsubscribes, as `onTouch` and `onTouches` do. */
  on<K extends keyof InputEvents>(
    type: K,
    callback: (event: InputEvents[K]) => void,
    options?: ListenOptionsFor<K>,
  ): () => void {
    checkChoice('type', type, INPUT_EVENTS);
    return subscribeStage(this.#stage, listener(type, null, callback, options));
  }

  onTouch(handlers: Omit<TouchListener, 'hitTest'>): () => void {
    return subscribeStage(this.#stage, touchListener('touch', null, handlers));
  }

  onTouches(handlers: TouchesListener): () => void {
    return subscribeStage(this.#stage, touchListener('touches', null, handlers));
  }

  /**
   * Lets the latest back request do what it would have done with no listener: the browser goes back if the request was
   * its own, and with `endOnBack` the game ends. Escape never leaves the page.
   */
  declineBack(): void {
    for (const observer of this.$router.backDeclinedObservers) observer();
    if (this.$router.endOnBack) this.#stage.director.end();
  }

  /** Whether input reaches listeners. False cancels all touches, but `isDown`, `tilt` and `slide` stay up to date. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = checkBoolean('enabled', value);
    const { errorBoundary, director } = this.#stage;
    if (!value) errorBoundary.run(() => this.$router.touches.cancelAll(director.time));
  }

  /** @internal Whether input is dispatched. */
  get $open(): boolean {
    return this.#enabled && !this.$blocked;
  }

  /** Whether a key is held. `code` is as in `KeyboardEvent.code`. */
  isDown(code: string): boolean {
    return this.$router.keyboard.poll(checkKeyCode('code', code));
  }

  /** Where the mouse or pen is in world space, or null when it is not over the game. */
  get pointer(): Point | null {
    return this.$router.pointer;
  }

  /** The latest tilt. It is updated only while something listens to `accelerate`, and is zero otherwise. */
  get tilt(): Tilt {
    return this.$router.accelerometer.tilt;
  }

  /** Whether the real sensor is sending readings, and if not, why. */
  get tiltStatus(): TiltStatus {
    return this.$router.accelerometer.status;
  }

  /** The latest position of the home screen, or null if none has come. */
  get slide(): Slide | null {
    return this.$router.slide;
  }

  /** The latest value of each of a wallpaper's settings. */
  get userProperties(): ReadonlyMap<string, UserPropertyValue> {
    return this.$router.userProperties;
  }
}
