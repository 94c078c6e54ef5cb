import type { Point } from '../../math/geometry.js';

/**
 * The settings of an emitter. Each new particle gets random values: a setting, plus or minus up to its variance. Size,
 * spin, colour, opacity and radius change linearly over a particle's life. Every variance is 0 by default.
 */
export interface ParticleSettings {
  /** With `gravity`, particles fly. With `radius`, they circle the emitter. Default `gravity`. */
  mode: 'gravity' | 'radius';
  /** How many particles may live at once, up to 200,000. Default 100. */
  maxParticles: number;
  /** Particles a second. `Infinity` emits all at once. Null, the default, means `maxParticles / lifespan`. */
  emissionRate: number | null;
  /** Seconds for which the emitter emits. Default `Infinity`. */
  duration: number;
  /** Seconds that a particle lives. Default 1. */
  lifespan: number;
  lifespanVariance: number;
  /** Points from the emitter within which particles are born, in `gravity` mode. */
  positionVariance: Point;
  /** Degrees clockwise from straight up: the way that particles fly, or where on their circle they start. Default 0. */
  direction: number;
  directionVariance: number;
  /** Points a second. Default 100. */
  speed: number;
  speedVariance: number;
  /** Points a second². Default (0, 0). */
  gravity: Point;
  /** Points a second², away from the emitter. Default 0. */
  radialAcceleration: number;
  radialAccelerationVariance: number;
  /** Points a second², clockwise round the emitter. Default 0. */
  tangentialAcceleration: number;
  tangentialAccelerationVariance: number;
  /** Points, in `radius` mode. Default 100. */
  startRadius: number;
  startRadiusVariance: number;
  /** Null, the default, keeps `startRadius`. */
  endRadius: number | null;
  endRadiusVariance: number;
  /** Degrees a second clockwise, in `radius` mode. Default 0. */
  orbitSpeed: number;
  orbitSpeedVariance: number;
  /** Points across. Default 16. */
  startSize: number;
  startSizeVariance: number;
  /** Null, the default, keeps `startSize`. */
  endSize: number | null;
  endSizeVariance: number;
  /** Degrees clockwise by which the picture is turned. Default 0. */
  startSpin: number;
  startSpinVariance: number;
  /** Null, the default, keeps `startSpin`. */
  endSpin: number | null;
  endSpinVariance: number;
  /** Turns each picture so that its right side faces the direction in which the particle starts. Default false. */
  facesDirection: boolean;
  /** 0xRRGGBB. Default white. */
  startColor: number;
  /** 0xRRGGBB: by how much each channel varies. */
  startColorVariance: number;
  /** Null, the default, keeps `startColor`. */
  endColor: number | null;
  endColorVariance: number;
  /** 0 to 1. Default 1. */
  startOpacity: number;
  startOpacityVariance: number;
  /** Default 0. Null keeps `startOpacity`. */
  endOpacity: number | null;
  endOpacityVariance: number;
}

/** @internal */
export const MAX_PARTICLES = 200_000;
