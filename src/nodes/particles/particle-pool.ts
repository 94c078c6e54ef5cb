import type { Point } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { DEAD } from '../../render/extensions/particle-shader.js';

// Offsets in `motion`: what every frame needs of a particle. Positions are in the space that it was emitted into.
export const MOTION_NUMBERS = 3;
export const X = 0;
export const Y = 1;
/** The share of the particle's life that has passed. From 1 on, the cell is free. */
export const AGE = 2;

// Offsets in `rates`: how fast each value of `motion` changes. They are kept apart because drawing does not read them.
export const VELOCITY_X = X;
export const VELOCITY_Y = Y;
/** 1 / lifespan. */
export const AGEING = AGE;

// Offsets in `pulls`: what only orbiting particles and those with radial or tangential acceleration need.
export const PULL_NUMBERS = 8;
/** Where the emitter was at the particle's birth. */
export const CENTRE_X = 0;
export const CENTRE_Y = 1;
export const RADIAL = 2;
export const TANGENTIAL = 3;
export const START_RADIUS = 4;
export const END_RADIUS = 5;
export const START_DIRECTION = 6;
/** Degrees that the particle orbits in its life. */
export const SWEEP = 7;

// Offsets in `looks`: the appearance, which is fixed at birth and interpolated by the GPU.
export const LOOK_NUMBERS = 6;
export const START_SIZE = 0;
export const END_SIZE = 1;
export const START_TURNS = 2;
export const END_TURNS = 3;
/** 0xAARRGGBB. */
export const START_COLOR = 4;
export const END_COLOR = 5;

/** With a tenth of the cells free, births fall close together, and so change few rows of the draw records. */
const SPARE_ROOM = 1.11;
const FEWEST_CELLS = 16;

function grown(old: Float64Array, length: number): Float64Array<ArrayBuffer> {
  const numbers = new Float64Array(length);
  numbers.set(old);
  return numbers;
}

/** An emitter's particles. Each keeps its cell for life, so only its position and age are sent again. */
export class ParticlePool {
  capacity = 0;
  count = 0;
  motion = new Float64Array(0);
  rates = new Float64Array(0);
  pulls = new Float64Array(0);
  looks = new Float64Array(0);
  /** Whether any particle has had a radial or tangential acceleration. */
  isPulled = false;
  /** The cells whose `looks` have not been written to the draw records yet. Null stands for all cells. */
  newborn: number[] | null = null;
  #cursor = 0;

  clear(): void {
    this.capacity = this.count = this.#cursor = 0;
    this.isPulled = false;
    this.newborn = null;
  }

  /** Makes room for `count` particles in all. `most` is the emitter's limit, which caps the growth. */
  reserve(count: number, most: number): void {
    if (count * SPARE_ROOM <= this.capacity) return;
    const capacity = Math.ceil(Math.max(count, Math.min(Math.max(2 * count, FEWEST_CELLS), most)) * SPARE_ROOM);
    if (capacity * MOTION_NUMBERS > this.motion.length) {
      this.motion = grown(this.motion, capacity * MOTION_NUMBERS);
      this.rates = grown(this.rates, capacity * MOTION_NUMBERS);
      this.pulls = grown(this.pulls, capacity * PULL_NUMBERS);
      this.looks = grown(this.looks, capacity * LOOK_NUMBERS);
    }
    for (let cell = this.capacity; cell < capacity; cell++) this.motion[cell * MOTION_NUMBERS + AGE] = 1;
    this.#cursor = this.capacity;
    this.capacity = capacity;
    this.newborn = null;
  }

  /** The next free cell, searching on from the last one taken and wrapping round. The caller fills it. */
  take(): number {
    let cell: number;
    do {
      cell = this.#cursor;
      this.#cursor = cell + 1 === this.capacity ? 0 : cell + 1;
    } while (this.motion[cell * MOTION_NUMBERS + AGE] < DEAD);
    // Only painting empties the list, so it must not grow without end in a game that is not drawn.
    if (this.newborn !== null && this.newborn.push(cell) > this.capacity) this.newborn = null;
    return cell;
  }

  /** Advances the cells from `first` up to `end` by `dt` under gravity, and returns how many of them are alive. */
  fall(first: number, end: number, dt: number, gravity: Point): number {
    const { motion, rates } = this;
    const gainX = gravity.x * dt;
    const gainY = gravity.y * dt;
    let alive = 0;
    for (let at = first * MOTION_NUMBERS; at < end * MOTION_NUMBERS; at += MOTION_NUMBERS) {
      const age = motion[at + AGE] + rates[at + AGEING] * dt;
      const velocityX = rates[at + VELOCITY_X];
      const velocityY = rates[at + VELOCITY_Y];
      motion[at + X] += (velocityX + gainX / 2) * dt;
      motion[at + Y] += (velocityY + gainY / 2) * dt;
      rates[at + VELOCITY_X] = velocityX + gainX;
      rates[at + VELOCITY_Y] = velocityY + gainY;
      motion[at + AGE] = age;
      // Free cells are moved too: a branch on each would cost more.
      alive += +(age < DEAD);
    }
    return alive;
  }

  /** Applies radial and tangential acceleration and then gravity, and returns how many particles are alive. */
  swirl(first: number, end: number, dt: number, gravity: Point): number {
    const { motion, rates, pulls } = this;
    for (let cell = first; cell < end; cell++) {
      const at = cell * MOTION_NUMBERS;
      const pull = cell * PULL_NUMBERS;
      const awayX = motion[at + X] - pulls[pull + CENTRE_X];
      const awayY = motion[at + Y] - pulls[pull + CENTRE_Y];
      const distance = Math.sqrt(awayX * awayX + awayY * awayY);
      if (distance === 0) continue;
      const radial = (pulls[pull + RADIAL] * dt) / distance;
      const tangential = (pulls[pull + TANGENTIAL] * dt) / distance;
      rates[at + VELOCITY_X] += awayX * radial + awayY * tangential;
      rates[at + VELOCITY_Y] += awayY * radial - awayX * tangential;
    }
    return this.fall(first, end, dt, gravity);
  }

  /** Advances orbiting particles, and returns how many are alive. `space` maps emitter space to particle space. */
  orbit(first: number, end: number, dt: number, space: Matrix): number {
    const { motion, rates, pulls } = this;
    let alive = 0;
    for (let cell = first; cell < end; cell++) {
      const at = cell * MOTION_NUMBERS;
      const pull = cell * PULL_NUMBERS;
      const age = motion[at + AGE] + rates[at + AGEING] * dt;
      motion[at + AGE] = age;
      if (age >= DEAD) continue;
      const radius = pulls[pull + START_RADIUS] + (pulls[pull + END_RADIUS] - pulls[pull + START_RADIUS]) * age;
      const direction = pulls[pull + START_DIRECTION] + pulls[pull + SWEEP] * age;
      const x = radius * sinDegrees(direction);
      const y = radius * cosDegrees(direction);
      motion[at + X] = pulls[pull + CENTRE_X] + space.a * x + space.c * y;
      motion[at + Y] = pulls[pull + CENTRE_Y] + space.b * x + space.d * y;
      alive++;
    }
    return alive;
  }
}
