// Options for `new ParticleSystem`. They need no picture: `new ParticleSystem({ ...particlePresets.fire, x: 480, y: 100 })`.
import type { ParticleSystemOptions } from './particle-system.js';

export const fire: ParticleSystemOptions = {
  maxParticles: 160,
  lifespan: 1,
  lifespanVariance: 0.3,
  positionVariance: { x: 20, y: 6 },
  directionVariance: 12,
  speed: 70,
  speedVariance: 20,
  gravity: { x: 0, y: 90 },
  startSize: 60,
  startSizeVariance: 12,
  endSize: 14,
  startColor: 0xff7a1e,
  endColor: 0xc81400,
  startOpacity: 0.45,
  blendMode: 'add',
};

export const smoke: ParticleSystemOptions = {
  maxParticles: 70,
  lifespan: 3,
  lifespanVariance: 0.6,
  positionVariance: { x: 10, y: 2 },
  directionVariance: 12,
  speed: 55,
  speedVariance: 12,
  gravity: { x: 10, y: 0 },
  startSize: 36,
  endSize: 130,
  endSizeVariance: 30,
  startColor: 0xb4b4bc,
  endColor: 0x787882,
  startOpacity: 0.4,
};

/** It goes off once, and then removes itself. */
export const explosion: ParticleSystemOptions = {
  maxParticles: 140,
  emissionRate: Number.POSITIVE_INFINITY,
  duration: 0,
  lifespan: 0.6,
  lifespanVariance: 0.3,
  directionVariance: 180,
  speed: 170,
  speedVariance: 150,
  radialAcceleration: -140,
  startSize: 44,
  startSizeVariance: 20,
  endSize: 6,
  startColor: 0xffb446,
  endColor: 0xe62800,
  blendMode: 'add',
  autoRemove: true,
};

export const sparks: ParticleSystemOptions = {
  maxParticles: 200,
  lifespan: 1.1,
  lifespanVariance: 0.4,
  directionVariance: 22,
  speed: 300,
  speedVariance: 90,
  gravity: { x: 0, y: -520 },
  startSize: 12,
  endSize: 4,
  startColor: 0xfff0aa,
  endColor: 0xff6414,
  endOpacity: 0.3,
  blendMode: 'add',
};

/** It covers 960×640 points from the middle of their top edge. */
export const snow: ParticleSystemOptions = {
  maxParticles: 400,
  lifespan: 11,
  positionVariance: { x: 540, y: 0 },
  direction: 180,
  directionVariance: 14,
  speed: 80,
  speedVariance: 20,
  startSize: 10,
  startSizeVariance: 5,
  endOpacity: 0.6,
};

export const vortex: ParticleSystemOptions = {
  mode: 'radius',
  maxParticles: 400,
  lifespan: 2,
  lifespanVariance: 0.5,
  directionVariance: 180,
  startRadius: 100,
  startRadiusVariance: 14,
  endRadius: 0,
  orbitSpeed: 200,
  orbitSpeedVariance: 40,
  startSize: 6,
  endSize: 22,
  startColor: 0x8c46ff,
  startColorVariance: 0x3c1e00,
  endColor: 0x3cc8ff,
  endOpacity: 0.25,
  blendMode: 'add',
};
