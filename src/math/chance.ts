// Seeded choices. Recordings depend on how many numbers each of these draws, and in what order, so that must never change.
import { checkArray, checkFinite, checkFunction, checkNonNegative, wrongValue } from '../base/checks.js';
import { createRandom } from './random.js';

/** A director, or a function that gives numbers in [0, 1), such as one from `seededRandom`. */
export type RandomSource = { readonly random: () => number } | (() => number);

function streamOf(source: RandomSource): () => number {
  const stream = typeof source === 'function' ? source : source?.random;
  if (typeof stream !== 'function')
    throw wrongValue('source', 'a Director, or a function that gives random numbers', source);
  return stream;
}

function checkWhole(name: string, value: number): number {
  if (!Number.isSafeInteger(value)) throw wrongValue(name, 'a whole number', value);
  return value;
}

function checkOrder(min: number, max: number): void {
  if (max < min) throw wrongValue('max', `at least min (${min})`, max);
}

/** A stream of numbers in [0, 1) that is independent of the director's. The same seed always gives the same numbers. */
export function seededRandom(seed: number): () => number {
  return createRandom(checkWhole('seed', seed));
}

/** A number from `min` up to `max`. */
export function randomBetween(source: RandomSource, min: number, max: number): number {
  checkOrder(checkFinite('min', min), checkFinite('max', max));
  return min + streamOf(source)() * (max - min);
}

/** A whole number from `min` to `max`, both included: `randomInteger(director, 1, 6)` throws a die. */
export function randomInteger(source: RandomSource, min: number, max: number): number {
  checkOrder(checkWhole('min', min), checkWhole('max', max));
  return min + Math.floor(streamOf(source)() * (max - min + 1));
}

/** One of the items, each as likely as the others. */
export function pick<T>(source: RandomSource, items: readonly T[]): T {
  const { length } = checkArray('items', items, 1);
  return items[randomInteger(source, 0, length - 1)];
}

/** One of the items, each as likely as its share of all the weights. An item whose weight is 0 is never chosen. */
export function pickWeighted<T>(source: RandomSource, items: readonly T[], weightOf: (item: T) => number): T {
  const stream = streamOf(source);
  checkFunction('weightOf', weightOf);
  let total = 0;
  const runningTotals = checkArray('items', items, 1).map((item, index) => {
    total += checkNonNegative(`The weight of items[${index}]`, weightOf(item));
    return total;
  });
  if (!(total > 0 && Number.isFinite(total))) throw wrongValue('The sum of the weights', 'finite and above 0', total);
  const drawn = stream() * total;
  return items[runningTotals.findIndex((sum) => drawn < sum || sum === total)];
}

/** A new array of the items in random order, by Fisher and Yates's method. The given array stays as it is. */
export function shuffle<T>(source: RandomSource, items: readonly T[]): T[] {
  const stream = streamOf(source);
  const shuffled = [...checkArray('items', items)];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const chosen = randomInteger(stream, 0, last);
    [shuffled[last], shuffled[chosen]] = [shuffled[chosen], shuffled[last]];
  }
  return shuffled;
}
