import { TickCounter } from '../../base/ticks.js';
import { clamp } from '../../math/geometry.js';
import type { Tilt } from './events.js';

/** A step is 0.2 g. Counting whole steps keeps values such as 0.6 exact. */
const STEPS_PER_G = 5;

/** One axis and its two keys. */
class KeyAxis {
  steps = 0;
  #positiveHeld = false;
  #negativeHeld = false;
  readonly #ticks = new TickCounter();

  constructor(
    readonly positiveKey: string,
    readonly negativeKey: string,
  ) {}

  get held(): boolean {
    return this.#positiveHeld || this.#negativeHeld;
  }

  hold(dt: number): void {
    if (this.held) this.#move(this.#ticks.add(dt) * (Number(this.#positiveHeld) - Number(this.#negativeHeld)));
  }

  /** Returns whether a key went down or up. */
  poll(isDown: (code: string) => boolean): boolean {
    const positive = isDown(this.positiveKey);
    const negative = isDown(this.negativeKey);
    if (positive === this.#positiveHeld && negative === this.#negativeHeld) return false;
    this.#move(Number(positive && !this.#positiveHeld) - Number(negative && !this.#negativeHeld));
    if (!positive && !negative) this.steps = 0;
    this.#positiveHeld = positive;
    this.#negativeHeld = negative;
    this.#ticks.reset();
    return true;
  }

  #move(steps: number): void {
    this.steps = clamp(this.steps + steps, -STEPS_PER_G, STEPS_PER_G);
  }
}

/** Tilt from held keys: a step for the press and one more for each 1/60 s, whatever the frame rate. */
export class KeyTilt {
  readonly #axes = [
    new KeyAxis('ArrowRight', 'ArrowLeft'),
    new KeyAxis('ArrowUp', 'ArrowDown'),
    new KeyAxis('Comma', 'Period'),
  ];
  #changed = false;

  uses(code: string): boolean {
    return this.#axes.some((axis) => axis.positiveKey === code || axis.negativeKey === code);
  }

  /** Call it before the frame's key events, for the keys that were held until now. */
  hold(dt: number): void {
    for (const axis of this.#axes) axis.hold(dt);
  }

  poll(isDown: (code: string) => boolean): void {
    for (const axis of this.#axes) this.#changed = axis.poll(isDown) || this.#changed;
  }

  /** The frame's reading: there is one while a key is held, and once more after the last is released. */
  take(): Tilt | null {
    const [x, y, z] = this.#axes;
    if (!(this.#changed || x.held || y.held || z.held)) return null;
    this.#changed = false;
    return { x: x.steps / STEPS_PER_G, y: y.steps / STEPS_PER_G, z: z.steps / STEPS_PER_G };
  }

  reset(): void {
    this.poll(() => false);
    this.#changed = false;
  }
}
