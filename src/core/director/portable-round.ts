import { checkFinite } from '../../base/checks.js';
import type { Director } from './director.js';
import { serviceOf } from './service.js';

const STEPS_PER_UNIT = 64;
/**
 * How far another JavaScript engine's value may be from the recorded one. Only a value this near to the middle between two
 * steps could round the other way there, so only such a value is recorded. That is one in 500.
 */
const TOLERANCE = 1 / (1 << 16);

/** Numbers the roundings of each frame, so that a replay finds the recorded value of the very same one. */
class RoundingCounter {
  #frame = 0;
  #count = 0;

  next(frame: number): number {
    if (frame !== this.#frame) this.#count = 0;
    this.#frame = frame;
    return this.#count++;
  }
}

/**
 * Rounds to a 64th a number whose last digits differ between browsers, such as one from a library that uses `Math.sin`.
 * A replay gives the same result, as long as its own number is within 0.00001 of the recorded one.
 */
export function portableRound(director: Director, value: number): number {
  const counter = serviceOf(director, RoundingCounter);
  const steps = checkFinite('value', value) * STEPS_PER_UNIT;
  const index = counter.next(director.frameCount);
  const isDoubtful = Math.abs(steps - Math.floor(steps) - 0.5) <= TOLERANCE * STEPS_PER_UNIT;
  const agreed = isDoubtful
    ? (director.$host.interceptor?.agreeOn(`round ${index}`, value, TOLERANCE) ?? value)
    : value;
  // Adding 0 turns −0 into 0, which the state's hash tells apart.
  return Math.round(agreed * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}
