import type { Easing } from './easings.js';

/** The easing with which a reversed action retraces its motion: In becomes Out. */
export function reverseEasing(easing: Easing & { readonly $reverse?: () => Easing }): Easing {
  return easing.$reverse?.() ?? ((t) => 1 - easing(1 - t));
}
