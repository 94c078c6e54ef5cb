import { describe } from './checks.js';

const SHOWN_NAMES = 5;

function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** For a lookup by name that found nothing. It lists the names that are most like the one asked for. */
export function noSuch(holder: string, kind: string, name: string, names: Iterable<string>): Error {
  const likeness = (other: string): number => sharedStart(String(name).toLowerCase(), other.toLowerCase());
  const all = [...names].sort((a, b) => likeness(b) - likeness(a));
  const shown = all.slice(0, SHOWN_NAMES).map(describe).join(', ') || 'none';
  const more = all.length > SHOWN_NAMES ? ` and ${all.length - SHOWN_NAMES} more` : '';
  return new RangeError(`${holder} has no ${kind} named ${describe(name)}. It has ${shown}${more}`);
}
