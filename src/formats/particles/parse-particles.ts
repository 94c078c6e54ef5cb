// Particle Designer's property list. Its angles run anticlockwise from the right, and ours clockwise from the top.

import { clamp } from '../../math/geometry.js';
import { fromBase64 } from '../base64.js';
import type { BlendMode } from '../blend-mode.js';
import { inflate, isGzip, isZlib } from '../compression/deflate.js';
import type { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { wrongKindOfPlist } from '../plist/kinds.js';
import { readPlist } from '../plist/parse-plist.js';
import type { FileData, ParseOptions } from '../text.js';
import { WarningList } from '../warning-list.js';
import { MAX_PARTICLES, type ParticleSettings } from './particle-settings.js';

export interface ParticlesData extends Readonly<ParticleSettings> {
  /** The emitter's position in the editor. */
  readonly x: number;
  readonly y: number;
  readonly blendMode: BlendMode;
  /** Always true, because Cocos stretches a particle's image to a square. */
  readonly squareParticles: boolean;
  /** The path of the particles' image as the file gives it, or null. That file need not exist if an image is embedded. */
  readonly textureFile: string | null;
  /** The embedded image file, unpacked, or null. */
  readonly embeddedImage: Uint8Array | null;
  /** A message for each setting of the file that was replaced, or that cannot be shown exactly. */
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

function readBlend(root: DataValue, warnings: WarningList): { blendMode: BlendMode; ignoresOpacity: boolean } {
  const factorAt = (key: string, usual: number): number =>
    warnings.attempt(() => root.at(key).number(usual), usual, `It is taken as ${usual}`);
  const given = [factorAt('blendFuncSource', GL.one), factorAt('blendFuncDestination', GL.oneMinusSourceAlpha)];
  // The screen is opaque, so the destination's alpha is always 1.
  const [source, destination] = given.map((factor) => (factor === GL.destinationAlpha ? GL.one : factor));
  const exact = BLENDS.find((blend) => blend[0] === source && blend[1] === destination)?.[2];
  const blendMode = exact ?? (destination === GL.one ? 'add' : 'normal');
  const warning = `The blend function ${given.join(', ')} has no blend mode, so "${blendMode}" is used. Set blendMode to choose another`;
  if (exact === undefined) warnings.add(warning);
  return { blendMode, ignoresOpacity: source !== GL.sourceAlpha && blendMode !== 'normal' };
}

/** Gives the embedded image, or null if there is none, or the fault if it is damaged. */
function readImage(place: DataValue): Uint8Array | FormatError | null {
  const packed = place.value instanceof Uint8Array ? place.value : fromBase64(place.text());
  if (packed === null) return place.fault('the embedded image is not base64');
  const image = isGzip(packed) || isZlib(packed) ? inflate(packed, LARGEST_IMAGE) : packed;
  if (image === 'unpacks to too much') throw place.fault(`the embedded image ${image}`);
  if (typeof image === 'string') return place.fault(`the embedded image ${image}`);
  return image.length === 0 ? null : image;
}

type Settings = Omit<ParticlesData, 'textureFile' | 'embeddedImage' | 'warnings'>;

function readSettings(root: DataValue, warnings: WarningList): Settings {
  // Cocos reads a value that is missing, or is no number, as 0.
  const number = (key: string): number => {
    const read = (): number => root.at(key).between(-LARGEST_NUMBER, LARGEST_NUMBER, 0);
    return root.at(key).value === '' ? 0 : warnings.attempt(read, 0, 'It is taken as 0');
  };
  const clamped = (key: string, most: number): number => {
    const given = number(key);
    const kept = clamp(given, 0, most);
    if (kept !== given) warnings.addFault(root.at(key).fault(`${key} is ${given}`), `It is taken as ${kept}`);
    return kept;
  };
  const variance = (key: string): number => Math.abs(number(key));
  const end = (key: string): number | null => {
    const value = number(key);
    return value === SAME_AS_START ? null : value;
  };
  const share = (key: string): number => (key.includes('Variance') ? Math.min(variance(key), 1) : clamped(key, 1));
  const color = (prefix: string): number =>
    ['Red', 'Green', 'Blue'].reduce((rgb, channel) => (rgb << 8) | Math.round(share(prefix + channel) * 255), 0);
  const { blendMode, ignoresOpacity } = readBlend(root, warnings);
  const alpha = (key: string, whole: number): number => (ignoresOpacity ? whole : share(key));
  const circles = root.at('emitterType').value !== '' && root.at('emitterType').integer(0, 1, 0) === 1;
  // With −1, Cocos2d-x negates every particle's motion, and mirrors orbits top to bottom.
  const sign = number('yCoordFlipped') < 0 ? -1 : 1;
  const [angle, emissionRate, duration] = ['angle', 'emissionRate', 'duration'].map(number);
  return {
    mode: circles ? 'radius' : 'gravity',
    maxParticles: Math.floor(root.at('maxParticles').between(0, MAX_PARTICLES)),
    emissionRate: emissionRate > 0 ? emissionRate : null,
    duration: root.at('duration').exists && duration >= 0 ? duration : Number.POSITIVE_INFINITY,
    lifespan: clamped('particleLifespan', LARGEST_NUMBER),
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
    facesDirection:
      root.at('rotationIsDir').value !== '' &&
      warnings.attempt(() => root.at('rotationIsDir').flag(), true, 'It is taken as true'),
    startColor: color('startColor'),
    startColorVariance: color('startColorVariance'),
    endColor: color('finishColor'),
    endColorVariance: color('finishColorVariance'),
    startOpacity: alpha('startColorAlpha', 1),
    startOpacityVariance: alpha('startColorVarianceAlpha', 0),
    endOpacity: alpha('finishColorAlpha', 1),
    endOpacityVariance: alpha('finishColorVarianceAlpha', 0),
    blendMode,
    squareParticles: true,
  };
}

/** @internal `imageFault` tells why the embedded image was given up for the file that the effect names. */
export function readParticles(
  data: FileData,
  file: string,
  options: ParseOptions,
): { effect: ParticlesData; imageFault: FormatError | null } {
  const warnings = new WarningList();
  const root = warnings.watch(readPlist(data, file, options, 'a particle effect', { warnings }));
  if (!root.at('maxParticles').exists) throw wrongKindOfPlist(root, 'a particle effect', 'maxParticles');
  const settings = readSettings(root, warnings);
  const textureFile = root.at('textureFileName').text() || null;
  const image = readImage(root.at('textureImageData'));
  const [embeddedImage, imageFault] = image instanceof FormatError ? [null, image] : [image, null];
  // Cocos unpacks the embedded image only if the named file is missing.
  if (imageFault !== null && textureFile === null) throw imageFault;
  if (imageFault !== null) warnings.addFault(imageFault, 'It is left out');
  return { effect: { ...settings, textureFile, embeddedImage, warnings: warnings.messages }, imageFault };
}

/** Reads a Particle Designer property list. `file` is its name, for errors. */
export function parseParticles(data: FileData, file = 'particles', options: ParseOptions = {}): ParticlesData {
  return readParticles(data, file, options).effect;
}
