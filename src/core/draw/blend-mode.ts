import { checkChoice } from '../../base/checks.js';
import type { BlendMode } from '../../formats/blend-mode.js';
import { ADDITIVE, MULTIPLIED, SCREENED } from './styles.js';

export type { BlendMode };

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
