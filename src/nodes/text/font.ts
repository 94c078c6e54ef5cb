import type { TextStyle } from './text-style.js';

const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|emoji|math|ui-[a-z-]+)$/i;

/** The CSS shorthand. Names are quoted, because a canvas silently ignores a font such as `24px Press Start 2P`. */
export function cssFont({ fontFamily, fontSize, fontWeight, italic }: TextStyle): string {
  const families = fontFamily
    .split(',')
    .map((family) => family.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((family) => family !== '')
    .map((family) => (GENERIC_FAMILY.test(family) ? family : JSON.stringify(family)));
  return `${italic ? 'italic ' : ''}${fontWeight} ${fontSize}px ${[...families, 'sans-serif'].join(', ')}`;
}
