import { checkArray, wrongValue } from '../../base/checks.js';
import type { Filter } from './filter.js';

/** Returns a frozen copy. It does not import `Filter`, whose code a game with a plain camera must not carry. */
export function checkFilters(filters: readonly Filter[]): readonly Filter[] {
  const copy = Array.from(checkArray('filters', filters), (filter, index) => {
    if (typeof filter?.$drawView !== 'function') throw wrongValue(`filters[${index}]`, 'a Filter', filter);
    return filter;
  });
  return Object.freeze(copy);
}
