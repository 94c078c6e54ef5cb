import { checkFinite } from '../../base/checks.js';
import { graphemesOf } from '../../base/graphemes.js';

export const ALL_SHOWN = Number.POSITIVE_INFINITY;

export const checkReveal = (count: number): number => (count === ALL_SHOWN ? count : checkFinite('reveal', count));

/** The UTF-16 offset before which that many characters lie. It is endless once all are shown. */
export function shownEndOf(text: string, reveal: number): number {
  if (reveal >= text.length) return ALL_SHOWN;
  const characters = graphemesOf(text);
  return reveal >= characters.length ? ALL_SHOWN : characters.slice(0, Math.max(0, Math.floor(reveal))).join('').length;
}
