import { checkChoice } from '../../base/checks.js';
import { ADDITIVE, MULTIPLIED, SCREENED } from './quad-tables.js';

/** How a picture combines with what is behind it. `normal` and `add` share draw calls. */
export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen';

/** @internal */
export const BLEND_MODES: readonly BlendMode[] = ['normal', 'add', 'multiply', 'screen'];

/** @internal */
export function checkBlendMode(mode: BlendMode): BlendMode {
  return checkChoice('blendMode', mode, BLEND_MODES);
}

/** @internal */
export function blendStyle(mode: BlendMode): number {
  if (mode === 'normal') return 0;
  return mode === 'add' ? ADDITIVE : mode === 'multiply' ? MULTIPLIED : SCREENED;
}
