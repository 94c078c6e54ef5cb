import type { Stage } from '../director/stage.js';
import type { KeyListenOptions } from '../tree/node-events.js';
import type { Subscription } from '../tree/subscription.js';
import { notify } from './dispatch.js';

/** A key that `isDown` was asked about within this many frames counts as one that the game uses. */
export const POLL_MEMORY_FRAMES = 60;

const keysOf = (subscription: Subscription): readonly string[] | undefined =>
  (subscription.options as KeyListenOptions).keys;

/** The request that a key stands for, if any. */
export function intentOf(code: string, key: string, shift: boolean): 'back' | 'menu' | null {
  if (code === 'Escape' || key === 'Escape' || (shift && code === 'F1')) return 'back';
  return code === 'ContextMenu' || (shift && code === 'F2') ? 'menu' : null;
}

/** Tracks which keys are held. A key stays held when the scene changes. */
export class Keyboard {
  /** The held keys, by code. `heard` is false if input was disabled at the press; then no `keyUp` is sent either. */
  readonly held = new Map<string, { readonly key: string; readonly heard: boolean }>();
  readonly #polledAt = new Map<string, number>();
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  poll(code: string): boolean {
    this.#polledAt.set(code, this.#stage.director.frameCount);
    return this.held.has(code);
  }

  isPolled(code: string): boolean {
    return (
      this.#stage.director.frameCount - (this.#polledAt.get(code) ?? Number.NEGATIVE_INFINITY) <= POLL_MEMORY_FRAMES
    );
  }

  /** Whether the game polls that key, or a listener names it. */
  uses(code: string): boolean {
    const stage = this.#stage;
    if (this.isPolled(code)) return true;
    const names = (subscription: Subscription): boolean => keysOf(subscription)?.includes(code) === true;
    return stage.list('keyDown').snapshot().some(names) || stage.list('keyUp').snapshot().some(names);
  }

  /** The request that pressing this key now would stand for. */
  intentOf(code: string, key: string): 'back' | 'menu' | null {
    const { held } = this;
    return held.has(code) ? null : intentOf(code, key, held.has('ShiftLeft') || held.has('ShiftRight'));
  }

  press(code: string, key: string, time: number): void {
    if (this.held.has(code)) return;
    const heard = this.#stage.director.input.$open;
    this.held.set(code, { key, heard });
    if (heard) this.#announce('keyDown', code, key, time);
  }

  release(code: string, time: number): void {
    const press = this.held.get(code);
    this.held.delete(code);
    if (press?.heard) this.#announce('keyUp', code, press.key, time);
  }

  releaseAll(time: number): void {
    for (const code of this.held.keys()) this.release(code, time);
  }

  #announce(type: 'keyDown' | 'keyUp', code: string, key: string, time: number): void {
    notify(this.#stage, type, { code, key, time }, (subscription) => keysOf(subscription)?.includes(code) ?? true);
  }
}
