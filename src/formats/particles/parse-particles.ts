// Particle Designer's property list. Its angles run anticlockwise from the right, and ours clockwise from the top.

import { clamp } from '../../math/geometry.js';
import { fromBase64 } from '../base64.js';
import type { BlendMode } from '../blend-mode.js';
import { inflate, isGzip, isZlib } from '../compression/deflate.js';
import type { DataValue } from '../data-value.js';
import { wrongKindOfPlist } from '../plist/kinds.js';
import { readPlist } from '../plist/parse-plist.js';
import type { FileData, ParseOptions } from '../text.js';
import { MAX_PARTICLES, type ParticleSettings } from './particle-settings.js';

export interface ParticlesData extends Readonly<ParticleSettings> {
  /** The emitter's position in the editor. */
  readonly x: number;
  readonly y: number;
  readonly blendMode: BlendMode;
  /** The path of the particles' image as the file gives it, or null. That file need not exist if an image is embedded. */
  readonly textureFile: string | null;
  /** The embedded image file, unpacked, or null. */
  readonly embeddedImage: Uint8Array | null;
  /** A message for each setting of the file that cannot be shown exactly. */
  readonly warnings: readonly string[];
}

const GL = {
  zero: 0,
  one: 1,
  oneMinusSourceColor: 769,
  sourceAlpha: 770,
  oneMinusSourceAlpha: 771,
  destinationAlpha: 772,
  destinationColor: 774,
  oneMinusDestinationColor: 775,
};
const BLENDS: readonly (readonly [number, number, BlendMode])[] = [
  [GL.sourceAlpha, GL.oneMinusSourceAlpha, 'normal'],
  [GL.one, GL.oneMinusSourceAlpha, 'normal'],
  [GL.sourceAlpha, GL.one, 'add'],
  [GL.one, GL.one, 'add'],
  [GL.destinationColor, GL.oneMinusSourceAlpha, 'multiply'],
  [GL.destinationColor, GL.zero, 'multiply'],
  [GL.one, GL.oneMinusSourceColor, 'screen'],
  [GL.sourceAlpha, GL.oneMinusSourceColor, 'screen'],
  [GL.oneMinusDestinationColor, GL.one, 'screen'],
];
/** As an end size or an end radius, this value means that the start value is kept. */
const SAME_AS_START = -1;
const LARGEST_IMAGE = 128 * 1024 * 1024;
const LARGEST_NUMBER = 1e9;

function readBlend(root: DataValue): { blendMode: BlendMode; ignoresOpacity: boolean; warnings: string[] } {
  const given = [
    root.at('blendFuncSource').number(GL.one),
    root.at('blendFuncDestination').number(GL.oneMinusSourceAlpha),
  ];
  // The screen is opaque, so the destination's alpha is always 1.
  const [source, destination] = given.map((factor) => (factor === GL.destinationAlpha ? GL.one : factor));
  const exact = BLENDS.find((blend) => blend[0] === source && blend[1] === destination)?.[2];
  const blendMode = exact ?? (destination === GL.one ? 'add' : 'normal');
  const warning = `The blend function ${given.join(', ')} has no blend mode, so "${blendMode}" is used. Set blendMode to choose another`;
  return {
    blendMode,
    ignoresOpacity: source !== GL.sourceAlpha && blendMode !== 'normal',
    warnings: exact ? [] : [warning],
  };
}

function readImage(place: DataValue): Uint8Array | null {
  const packed = place.value instanceof Uint8Array ? place.value : fromBase64(place.text());
  if (packed === null) throw place.fault('the embedded image is not base64');
  const image = isGzip(packed) || isZlib(packed) ? inflate(packed, LARGEST_IMAGE) : packed;
  if (typeof image === 'string') throw place.fault(`the embedded image ${image}`);
  return image.length === 0 ? null : image;
}

/** Reads a Particle Designer property list. `file` is its name, for errors. */
export function parseParticles(data: FileData, file = 'particles', options: ParseOptions = {}): ParticlesData {
  const root = readPlist(data, file, options, 'a particle effect');
  if (!root.at('maxParticles').exists) throw wrongKindOfPlist(root, 'a particle effect', 'maxParticles');
  const number = (key: string): number =>
    root.at(key).value === '' ? 0 : root.at(key).between(-LARGEST_NUMBER, LARGEST_NUMBER, 0);
  const variance = (key: string): number => Math.abs(number(key));
  const end = (key: string): number | null => (number(key) === SAME_AS_START ? null : number(key));
  const share = (key: string): number => clamp(key.includes('Variance') ? variance(key) : number(key), 0, 1);
  const color = (prefix: string): number =>
    ['Red', 'Green', 'Blue'].reduce((rgb, channel) => (rgb << 8) | Math.round(share(prefix + channel) * 255), 0);
  const { blendMode, ignoresOpacity, warnings } = readBlend(root);
  const alpha = (key: string, whole: number): number => (ignoresOpacity ? whole : share(key));
  const circles = root.at('emitterType').integer(0, 1, 0) === 1;
  // With −1, Cocos2d-x negates every particle's motion, and mirrors orbits top to bottom.
  const sign = number('yCoordFlipped') < 0 ? -1 : 1;
  const angle = number('angle');
  return {
    mode: circles ? 'radius' : 'gravity',
    maxParticles: Math.floor(root.at('maxParticles').between(0, MAX_PARTICLES)),
    emissionRate: number('emissionRate') > 0 ? number('emissionRate') : null,
    duration: root.at('duration').exists && number('duration') >= 0 ? number('duration') : Number.POSITIVE_INFINITY,
    lifespan: Math.max(0, number('particleLifespan')),
    lifespanVariance: variance('particleLifespanVariance'),
    x: number('sourcePositionx'),
    y: number('sourcePositiony'),
    positionVariance: { x: variance('sourcePositionVariancex'), y: variance('sourcePositionVariancey') },
    direction: circles ? -90 - sign * angle : sign * 90 - angle,
    directionVariance: variance('angleVariance'),
    speed: number('speed'),
    speedVariance: variance('speedVariance'),
    gravity: { x: sign * number('gravityx') + 0, y: sign * number('gravityy') + 0 },
    radialAcceleration: sign * number('radialAcceleration') + 0,
    radialAccelerationVariance: variance('radialAccelVariance'),
    tangentialAcceleration: 0 - sign * number('tangentialAcceleration'),
    tangentialAccelerationVariance: variance('tangentialAccelVariance'),
    startRadius: number('maxRadius'),
    startRadiusVariance: variance('maxRadiusVariance'),
    endRadius: end('minRadius'),
    endRadiusVariance: variance('minRadiusVariance'),
    orbitSpeed: 0 - sign * number('rotatePerSecond'),
    orbitSpeedVariance: variance('rotatePerSecondVariance'),
    startSize: number('startParticleSize'),
    startSizeVariance: variance('startParticleSizeVariance'),
    endSize: end('finishParticleSize'),
    endSizeVariance: variance('finishParticleSizeVariance'),
    startSpin: number('rotationStart'),
    startSpinVariance: variance('rotationStartVariance'),
    endSpin: number('rotationEnd'),
    endSpinVariance: variance('rotationEndVariance'),
    facesDirection: root.at('rotationIsDir').flag(),
    startColor: color('startColor'),
    startColorVariance: color('startColorVariance'),
    endColor: color('finishColor'),
    endColorVariance: color('finishColorVariance'),
    startOpacity: alpha('startColorAlpha', 1),
    startOpacityVariance: alpha('startColorVarianceAlpha', 0),
    endOpacity: alpha('finishColorAlpha', 1),
    endOpacityVariance: alpha('finishColorVarianceAlpha', 0),
    blendMode,
    textureFile: root.at('textureFileName').text() || null,
    embeddedImage: readImage(root.at('textureImageData')),
    warnings,
  };
}
