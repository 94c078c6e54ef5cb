import { checkArray, checkFinite } from '../math/checks.js';

const FEWEST_TAPS = 8;
const TRIMMED_SHARE = 1 / 7;

/** The mean of timing errors, without the earliest and latest seventh. Add it to the offset. Null for under 8 errors. */
export function suggestOffset(errors: readonly number[]): number | null {
  const sorted = Float64Array.from(checkArray('errors', errors), (error, index) =>
    checkFinite(`errors[${index}]`, error),
  ).sort();
  if (sorted.length < FEWEST_TAPS) return null;
  const trimmed = Math.floor(sorted.length * TRIMMED_SHARE);
  const kept = sorted.subarray(trimmed, sorted.length - trimmed);
  return kept.reduce((sum, error) => sum + error) / kept.length;
}
