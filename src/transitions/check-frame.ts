import {
  checkArray,
  checkChoice,
  checkColor,
  checkFinite,
  checkObject,
  checkRect,
  checkShare,
} from '../base/checks.js';
import { checkShading } from '../core/draw/draw-records.js';
import type { ScenePlacement, TransitionFrame } from '../core/draw/transition-frame.js';

const NUMBERS = ['x', 'y', 'scale', 'rotation', 'turnX', 'turnY'] as const;

function checkPlacement(name: string, placement: ScenePlacement): ScenePlacement {
  const { scene, opacity = 1, crop, shader } = checkObject(name, placement);
  checkChoice(`${name}.scene`, scene, ['old', 'new']);
  for (const key of NUMBERS) checkFinite(`${name}.${key}`, placement[key] ?? 0);
  if (crop !== undefined) checkRect(`${name}.crop`, crop);
  if (shader !== undefined && shader !== null) checkShading(`${name}.shader`, shader);
  return { ...placement, opacity: checkShare(`${name}.opacity`, opacity) };
}

/** Returns a copy, with each opacity clamped. */
export function checkTransitionFrame(frame: TransitionFrame): TransitionFrame {
  const { backdrop, scenes } = checkObject("A transition's frame", frame);
  if (backdrop !== undefined) checkColor('backdrop', backdrop);
  return {
    backdrop,
    scenes: checkArray('scenes', scenes).map((each, index) => checkPlacement(`scenes[${index}]`, each)),
  };
}
