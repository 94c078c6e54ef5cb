import {
  checkBoolean,
  checkChoice,
  checkColor,
  checkFinite,
  checkInteger,
  checkNonNegative,
  checkPoint,
  checkShare,
  wrongValue,
} from '../../base/checks.js';
import { MAX_PARTICLES, type ParticleSettings } from '../../formats/particles/particle-settings.js';
import { WHITE } from '../../math/color.js';

type Check<T> = (name: string, value: T) => T;
type Rules = {
  readonly [K in keyof ParticleSettings]: readonly [fallback: ParticleSettings[K], check: Check<ParticleSettings[K]>];
};

const orNull =
  (check: Check<number>): Check<number | null> =>
  (name, value) =>
    value === null ? null : check(name, value);

const checkAmount: Check<number> = (name, value) =>
  value === Number.POSITIVE_INFINITY ? value : checkNonNegative(name, value);

function checkCount(name: string, count: number): number {
  if (checkInteger(name, count, 0) > MAX_PARTICLES) throw wrongValue(name, `at most ${MAX_PARTICLES}`, count);
  return count;
}

const ORIGIN = { x: 0, y: 0 };
const VARIANCE = [0, checkNonNegative] as const;

const PARTICLE_RULES: Rules = {
  mode: ['gravity', (name, mode) => checkChoice(name, mode, ['gravity', 'radius'])],
  maxParticles: [100, checkCount],
  emissionRate: [null, orNull(checkAmount)],
  duration: [Number.POSITIVE_INFINITY, checkAmount],
  lifespan: [1, checkNonNegative],
  lifespanVariance: VARIANCE,
  positionVariance: [ORIGIN, checkPoint],
  direction: [0, checkFinite],
  directionVariance: VARIANCE,
  speed: [100, checkFinite],
  speedVariance: VARIANCE,
  gravity: [ORIGIN, checkPoint],
  radialAcceleration: [0, checkFinite],
  radialAccelerationVariance: VARIANCE,
  tangentialAcceleration: [0, checkFinite],
  tangentialAccelerationVariance: VARIANCE,
  startRadius: [100, checkFinite],
  startRadiusVariance: VARIANCE,
  endRadius: [null, orNull(checkFinite)],
  endRadiusVariance: VARIANCE,
  orbitSpeed: [0, checkFinite],
  orbitSpeedVariance: VARIANCE,
  startSize: [16, checkFinite],
  startSizeVariance: VARIANCE,
  endSize: [null, orNull(checkFinite)],
  endSizeVariance: VARIANCE,
  startSpin: [0, checkFinite],
  startSpinVariance: VARIANCE,
  endSpin: [null, orNull(checkFinite)],
  endSpinVariance: VARIANCE,
  facesDirection: [false, checkBoolean],
  startColor: [WHITE, checkColor],
  startColorVariance: [0, checkColor],
  endColor: [null, orNull(checkColor)],
  endColorVariance: [0, checkColor],
  startOpacity: [1, checkShare],
  startOpacityVariance: VARIANCE,
  endOpacity: [0, orNull(checkShare)],
  endOpacityVariance: VARIANCE,
};

export const SETTING_NAMES = Object.keys(PARTICLE_RULES) as (keyof ParticleSettings)[];

export function checkSetting<K extends keyof ParticleSettings>(
  name: K,
  value: ParticleSettings[K],
): ParticleSettings[K] {
  return (PARTICLE_RULES[name][1] as Check<ParticleSettings[K]>)(name, value);
}

export function settingsFrom(options: Partial<ParticleSettings>): ParticleSettings {
  const entries = SETTING_NAMES.map((name) => [
    name,
    checkSetting(name, options[name] === undefined ? PARTICLE_RULES[name][0] : options[name]),
  ]);
  return Object.fromEntries(entries);
}
