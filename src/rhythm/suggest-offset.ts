import { checkArray, checkFinite } from '../base/checks.js';

const FEWEST_TAPS = 8;
const TRIMMED_SHARE = 1 / 7;

/**
 * The mean of timing errors, without the earliest and latest seventh, or null for fewer than 8 errors. Errors are in
 * seconds of the song, so add the result to `chartOffset`, or divide it by the clock's rate and add it to `audioOffset`.
 */
export function suggestOffset(errors: readonly number[]): number | null {
  const sorted = Float64Array.from(checkArray('errors', errors), (error, index) =>
    checkFinite(`errors[${index}]`, error),
  ).sort();
  if (sorted.length < FEWEST_TAPS) return null;
  const trimmed = Math.floor(sorted.length * TRIMMED_SHARE);
  const kept = sorted.subarray(trimmed, sorted.length - trimmed);
  return kept.reduce((sum, error) => sum + error) / kept.length;
}
