import type { TextInk } from '../../render/text/text-run.js';
import type { CheckedTextStyle } from './text-style.js';

const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|emoji|math|ui-[a-z-]+)$/i;

/** The CSS shorthand. Names are quoted, because a canvas silently ignores a font such as `24px Press Start 2P`. */
function cssFont({ fontFamily, fontSize, fontWeight, italic }: CheckedTextStyle): string {
  const families = fontFamily
    .split(',')
    .map((family) => family.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter((family) => family !== '')
    .map((family) => (GENERIC_FAMILY.test(family) ? family : JSON.stringify(family)));
  return `${italic ? 'italic ' : ''}${fontWeight} ${fontSize}px ${[...families, 'sans-serif'].join(', ')}`;
}

export function inkOf(style: CheckedTextStyle): TextInk {
  const { fontSize, letterSpacing, textColor, outline, shadow } = style;
  return { font: cssFont(style), fontSize, letterSpacing, textColor, outline, shadow };
}
