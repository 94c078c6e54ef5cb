import { checkNonNegative, checkObject } from '../../base/checks.js';
import type { Point } from '../../math/geometry.js';
import { createRandom } from '../../math/random.js';
import { sinDegrees } from '../../math/trig.js';

export interface ShakeOptions {
  /** Seconds. Default 0.4. */
  readonly duration?: number;
  /** The furthest that the picture moves, in points on the screen. Default 12. */
  readonly strength?: number;
}

/**
 * Angular frequencies, in degrees a second. They have no simple ratio, so the path does not repeat, and both show at 60
 * frames a second.
 */
const SWING_X = 360 * 13;
const SWING_Y = 360 * 17.3;

/** @internal One decaying shake. It depends on time alone, so it is the same at any frame rate. */
export class Shake {
  offset: Point = { x: 0, y: 0 };
  #elapsed = 0;
  readonly #duration: number;
  readonly #strength: number;
  readonly #phase: Point;

  constructor(options: ShakeOptions, seed: number) {
    const { duration = 0.4, strength = 12 } = checkObject('options', options);
    const random = createRandom(seed);
    this.#duration = checkNonNegative('duration', duration);
    this.#strength = checkNonNegative('strength', strength);
    this.#phase = { x: 360 * random(), y: 360 * random() };
  }

  /** Returns whether the shake is still going. */
  advance(dt: number): boolean {
    this.#elapsed += dt;
    const time = this.#elapsed;
    const reach = this.#strength * (1 - time / this.#duration);
    this.offset = {
      x: reach * sinDegrees(this.#phase.x + SWING_X * time),
      y: reach * sinDegrees(this.#phase.y + SWING_Y * time),
    };
    return time < this.#duration;
  }
}
