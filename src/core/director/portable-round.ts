import { checkFinite, wrongValue } from '../../base/checks.js';
import type { Director } from './director.js';

const STEPS_PER_UNIT = 64;
/** How far another JavaScript engine's value may be from the recorded one: about four millionths. */
const TOLERANCE = 1 / (1 << 18);
/**
 * A value this near to the middle between two steps is recorded, which is one value in 500. At four times the tolerance,
 * a replay that mistakes one such value for another still rounds to the right side.
 */
const DOUBTFUL_STEPS = 4 * TOLERANCE * STEPS_PER_UNIT;

/**
 * Rounds to a 64th a number whose last digits differ between browsers, such as one from a library that uses `Math.sin`.
 * A replay gives the same result, as long as its own number is within four millionths of the recorded one.
 */
export function portableRound(director: Director, value: number): number {
  if (director?.$host === undefined) throw wrongValue('director', 'a Director', director);
  const steps = checkFinite('value', value) * STEPS_PER_UNIT;
  const isDoubtful = Math.abs(steps - Math.floor(steps) - 0.5) < DOUBTFUL_STEPS;
  const agreed = isDoubtful ? (director.$host.interceptor?.agreeOn(value, TOLERANCE) ?? value) : value;
  // Adding 0 turns −0 into 0, which the state's hash tells apart.
  return Math.round(agreed * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0;
}
