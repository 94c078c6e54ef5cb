import { checkNonNegative, checkObject, checkPositive } from '../base/checks.js';

/** How a held button repeats, in unscaled seconds. */
export interface ButtonRepeatOptions {
  /** Before the first repeat. Default 0.4. */
  readonly delay?: number;
  /** Between repeats, of which a frame has at most one. Default 0.08. */
  readonly interval?: number;
}

/** @internal Says when a held button is due to be pressed again. */
export class ButtonRepeat {
  /** Whether the present or last hold has repeated. Lifting the finger then presses no more. */
  hasRepeated = false;
  #wait = 0;
  readonly #delay: number;
  readonly #interval: number;

  constructor(options: boolean | ButtonRepeatOptions) {
    const { delay = 0.4, interval = 0.08 } = typeof options === 'boolean' ? {} : checkObject('repeat', options);
    this.#delay = options === false ? Number.POSITIVE_INFINITY : checkNonNegative('repeat.delay', delay);
    this.#interval = checkPositive('repeat.interval', interval);
  }

  restart(): void {
    this.hasRepeated = false;
    this.#wait = this.#delay;
  }

  /** Returns whether a repeat is due. */
  advance(dt: number): boolean {
    this.#wait -= dt;
    if (this.#wait > 0) return false;
    this.#wait = Math.max(0, this.#wait + this.#interval);
    this.hasRepeated = true;
    return true;
  }
}
