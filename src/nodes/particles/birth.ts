import type { ParticleSettings } from '../../formats/particles/particle-settings.js';
import { clamp } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import {
  AGE,
  AGEING,
  CENTRE_X,
  CENTRE_Y,
  END_COLOR,
  END_RADIUS,
  END_SIZE,
  END_TURNS,
  LOOK_NUMBERS,
  MOTION_NUMBERS,
  type ParticlePool,
  PULL_NUMBERS,
  RADIAL,
  START_COLOR,
  START_DIRECTION,
  START_RADIUS,
  START_SIZE,
  START_TURNS,
  SWEEP,
  TANGENTIAL,
  VELOCITY_X,
  VELOCITY_Y,
  X,
  Y,
} from './particle-pool.js';

/** Seconds. A shorter lifespan would divide by 0. */
const BRIEFEST_LIFE = 1e-6;
const ALPHA_UNIT = 0x1000000;

/** Picks the random starting values of new particles. */
export class Births {
  constructor(
    readonly pool: ParticlePool,
    readonly settings: ParticleSettings,
    readonly random: () => number,
  ) {}

  /** Adds a particle and returns its cell. `space` maps emitter space to particle space, which the centre is in. */
  add(space: Matrix, centreX: number, centreY: number): number {
    const { pool, settings } = this;
    const { motion, rates, pulls } = pool;
    const cell = pool.take();
    const at = cell * MOTION_NUMBERS;
    const pull = cell * PULL_NUMBERS;
    const lifespan = Math.max(BRIEFEST_LIFE, this.#vary(settings.lifespan, settings.lifespanVariance));
    const direction = this.#vary(settings.direction, settings.directionVariance);
    motion[at + AGE] = 0;
    rates[at + AGEING] = 1 / lifespan;
    pulls[pull + CENTRE_X] = centreX;
    pulls[pull + CENTRE_Y] = centreY;
    if (settings.mode === 'radius') this.#startOrbit(pull, direction, lifespan);
    else this.#startFlight(at, pull, direction, space);
    this.#pickAppearance(cell * LOOK_NUMBERS, direction);
    return cell;
  }

  #vary(value: number, variance: number): number {
    return variance === 0 ? value : value + variance * (2 * this.random() - 1);
  }

  #startOrbit(pull: number, direction: number, lifespan: number): void {
    const { startRadius, startRadiusVariance, endRadius, endRadiusVariance, orbitSpeed, orbitSpeedVariance } =
      this.settings;
    const { pulls } = this.pool;
    const radius = this.#vary(startRadius, startRadiusVariance);
    pulls[pull + START_RADIUS] = radius;
    pulls[pull + END_RADIUS] = endRadius === null ? radius : this.#vary(endRadius, endRadiusVariance);
    pulls[pull + START_DIRECTION] = direction;
    pulls[pull + SWEEP] = this.#vary(orbitSpeed, orbitSpeedVariance) * lifespan;
  }

  #startFlight(at: number, pull: number, direction: number, { a, b, c, d, determinant }: Matrix): void {
    const { pool, settings } = this;
    const { motion, rates, pulls } = pool;
    const x = this.#vary(0, settings.positionVariance.x);
    const y = this.#vary(0, settings.positionVariance.y);
    const speed = this.#vary(settings.speed, settings.speedVariance);
    const speedX = speed * sinDegrees(direction);
    const speedY = speed * cosDegrees(direction);
    const scale = Math.sqrt(Math.abs(determinant));
    const radial = this.#vary(settings.radialAcceleration, settings.radialAccelerationVariance);
    const tangential = this.#vary(settings.tangentialAcceleration, settings.tangentialAccelerationVariance);
    motion[at + X] = pulls[pull + CENTRE_X] + a * x + c * y;
    motion[at + Y] = pulls[pull + CENTRE_Y] + b * x + d * y;
    rates[at + VELOCITY_X] = a * speedX + c * speedY;
    rates[at + VELOCITY_Y] = b * speedX + d * speedY;
    pulls[pull + RADIAL] = radial * scale;
    pulls[pull + TANGENTIAL] = tangential * scale * Math.sign(determinant);
    pool.isPulled ||= radial !== 0 || tangential !== 0;
  }

  #pickAppearance(look: number, direction: number): void {
    const { settings } = this;
    const { looks } = this.pool;
    const size = Math.max(0, this.#vary(settings.startSize, settings.startSizeVariance));
    const spin = this.#vary(settings.startSpin, settings.startSpinVariance);
    const turned = (settings.endSpin === null ? spin : this.#vary(settings.endSpin, settings.endSpinVariance)) - spin;
    const facing = settings.facesDirection && settings.mode === 'gravity' ? direction - 90 : spin;
    const color = this.#varyColor(settings.startColor, settings.startColorVariance);
    const alpha = this.#varyAlpha(settings.startOpacity, settings.startOpacityVariance);
    looks[look + START_SIZE] = size;
    looks[look + END_SIZE] =
      settings.endSize === null ? size : Math.max(0, this.#vary(settings.endSize, settings.endSizeVariance));
    looks[look + START_TURNS] = facing / 360;
    looks[look + END_TURNS] = (facing + turned) / 360;
    looks[look + START_COLOR] = color + alpha;
    looks[look + END_COLOR] =
      (settings.endColor === null ? color : this.#varyColor(settings.endColor, settings.endColorVariance)) +
      (settings.endOpacity === null ? alpha : this.#varyAlpha(settings.endOpacity, settings.endOpacityVariance));
  }

  #varyAlpha(opacity: number, variance: number): number {
    return Math.round(255 * clamp(this.#vary(opacity, variance), 0, 1)) * ALPHA_UNIT;
  }

  #varyColor(color: number, variance: number): number {
    if (variance === 0) return color;
    let varied = 0;
    for (let shift = 0; shift <= 16; shift += 8) {
      varied |= Math.round(clamp(this.#vary((color >> shift) & 255, (variance >> shift) & 255), 0, 255)) << shift;
    }
    return varied;
  }
}
