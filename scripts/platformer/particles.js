// An effect as Particle Designer saves it, with its image gzipped inside.
import { gzipSync } from 'fflate';
import { Picture } from './picture.js';
import { plist } from './plist.js';

const STAR = Picture.from(`
  ...w...
  ...w...
  ..www..
  wwwwwww
  ..www..
  ...w...
  ...w...`);

/** @type {(prefix: string, shares: number[]) => object} */
const color = (prefix, shares) =>
  Object.fromEntries(['Red', 'Green', 'Blue', 'Alpha'].map((channel, index) => [prefix + channel, shares[index]]));

export const particleFiles = () => ({
  'sparkle.plist': plist({
    emitterType: 0,
    maxParticles: 120,
    duration: -1,
    particleLifespan: 0.6,
    particleLifespanVariance: 0.25,
    sourcePositionx: 0,
    sourcePositiony: 0,
    sourcePositionVariancex: 2,
    sourcePositionVariancey: 2,
    angle: 90,
    angleVariance: 180,
    speed: 50,
    speedVariance: 25,
    gravityx: 0,
    gravityy: -70,
    startParticleSize: 7,
    startParticleSizeVariance: 2,
    finishParticleSize: 1,
    finishParticleSizeVariance: 0,
    ...color('startColor', [1, 0.95, 0.6, 1]),
    ...color('startColorVariance', [0, 0.05, 0.4, 0]),
    ...color('finishColor', [1, 0.6, 0.15, 0.8]),
    ...color('finishColorVariance', [0, 0.1, 0, 0]),
    blendFuncSource: 770,
    blendFuncDestination: 771,
    yCoordFlipped: 1,
    textureFileName: 'star.png',
    textureImageData: Buffer.from(gzipSync(STAR.png(), { mtime: 0 })).toString('base64'),
  }),
});
