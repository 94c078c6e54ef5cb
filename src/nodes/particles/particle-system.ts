import { checkBoolean, checkChoice, checkInteger, checkNonNegative, checkPoint } from '../../base/checks.js';
import type { Director } from '../../core/director/director.js';
import { serviceOf } from '../../core/director/service.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import {
  checkFrame,
  frameFrom,
  type PictureOptions,
  type SpriteFrame,
  wholeFrame,
} from '../../core/draw/sprite-frame.js';
import type { Texture } from '../../core/draw/texture.js';
import { FIXED } from '../../core/tree/node-state.js';
import { localMatrix } from '../../core/tree/transform.js';
import type { ParticleSettings } from '../../formats/particles/particle-settings.js';
import { enclose, grow, type Point, type Rect } from '../../math/geometry.js';
import { inverseOf, Matrix } from '../../math/matrix.js';
import { createRandom } from '../../math/random.js';
import { DEAD } from '../../render/extensions/particle-shader.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import { Births } from './birth.js';
import { AGE, END_SIZE, LOOK_NUMBERS, MOTION_NUMBERS, ParticlePool, START_SIZE, X, Y } from './particle-pool.js';
import { addQuads, ParticlePoses, writeLook } from './particle-quads.js';
import { checkSetting, SETTING_NAMES, settingsFrom } from './settings.js';
import { SOFT_DOT } from './soft-dot.js';

/**
 * What carries a particle once it is born. With `free`, nothing: it stays in the scene. With `relative`, the emitter's
 * parent. With `grouped`, the emitter.
 */
export type ParticlePositionType = 'free' | 'relative' | 'grouped';

export interface ParticleSystemOptions
  extends MultiQuadNodeOptions,
    PictureOptions,
    Readonly<Partial<ParticleSettings>> {
  readonly positionType?: ParticlePositionType;
  readonly emitting?: boolean;
  readonly autoRemove?: boolean;
  readonly squareParticles?: boolean;
}

/** Particles update after the game's own updates, which move the emitter. */
const LATE = { priority: 1e7 };
/** Keeps the particles' random numbers apart from those of `director.random`, which has the same seed. */
const STREAM_SALT = 0x9e3779b9;
/** Seconds. It absorbs the rounding of sums of `dt`. */
const TOLERANCE = 1e-9;
const STEPS_PER_SECOND = 30;
const MOST_STEPS = 300;

class ParticleRandom {
  readonly next: () => number;

  constructor({ seed }: Director) {
    this.next = createRandom(seed + STREAM_SALT);
  }
}

export interface ParticleSystem extends ParticleSettings {}

/** An emitter. Every setting is a property, and a change affects the particles that are born after it. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines the settings.
export class ParticleSystem extends MultiQuadNode {
  readonly #settings: ParticleSettings;
  readonly #pool = new ParticlePool();
  /** Maps emitter space to particle space, as of the last step. */
  readonly #space = new Matrix();
  #births: Births | null = null;
  #frame: SpriteFrame | null;
  #positionType: ParticlePositionType = 'free';
  #emitting: boolean;
  #autoRemove: boolean;
  #squareParticles: boolean;
  #elapsed = 0;
  /** The share of a particle that was due but not yet born. */
  #owed = 0;
  /** Whether `#space` holds the previous step's transform, from which births are interpolated. */
  #hasPreviousSpace = false;
  /** Whether any particle has been due since the start. */
  #hasBegun = false;
  /** Calls of `burst` and `prewarm` that were made before the node was running. */
  #waiting: (() => void)[] = [];
  #painted: { frame: SpriteFrame; aspect: number; style: number; poses: ParticlePoses } | null = null;

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(ParticleSystem.prototype, name, {
        get(this: ParticleSystem): unknown {
          return this.#settings[name];
        },
        set(this: ParticleSystem, value: never): void {
          const changesMode = name === 'mode' && value !== this.mode;
          Object.assign(this.#settings, { [name]: checkSetting(name, value) });
          if (changesMode) this.clear();
        },
      });
    }
  }

  constructor(options: ParticleSystemOptions = {}) {
    super(options);
    this.#settings = settingsFrom(options);
    // A loaded effect has a texture, which a frame that is given beside it replaces.
    this.#frame = frameFrom(options.frame ? { frame: options.frame } : options);
    this.#emitting = checkBoolean('emitting', options.emitting ?? true);
    this.#autoRemove = checkBoolean('autoRemove', options.autoRemove ?? false);
    this.#squareParticles = checkBoolean('squareParticles', options.squareParticles ?? false);
    this.positionType = options.positionType ?? 'free';
    this.$quads.extent = () => this.#extent();
    this.on('enter', () => this.#enter());
    this.on('update', (dt) => this.#update(dt), LATE);
  }

  /** Setting it shows the whole texture. With null, particles are soft dots. */
  get texture(): Texture | null {
    return this.#frame?.texture ?? null;
  }
  set texture(value: Texture | null) {
    this.frame = value === null ? null : wholeFrame(value);
  }

  get frame(): SpriteFrame | null {
    return this.#frame;
  }
  set frame(value: SpriteFrame | null) {
    this.#frame = checkFrame(value);
    this.$quads.invalidate();
  }

  /** Stretches the picture to a square, as Cocos does. By default a particle has the proportions of its picture. */
  get squareParticles(): boolean {
    return this.#squareParticles;
  }
  set squareParticles(value: boolean) {
    this.#squareParticles = checkBoolean('squareParticles', value);
    this.$quads.invalidate();
  }

  /** Default `free`. Changing it, or `mode`, clears the particles. */
  get positionType(): ParticlePositionType {
    return this.#positionType;
  }
  set positionType(value: ParticlePositionType) {
    if (value === this.#positionType) return;
    this.#positionType = checkChoice('positionType', value, ['free', 'relative', 'grouped']);
    this.clear();
  }

  /**
   * Whether particles are being emitted. It turns false when `duration` is over, and setting it to true starts the
   * duration again. Default true.
   */
  get emitting(): boolean {
    return this.#emitting;
  }
  set emitting(value: boolean) {
    if (checkBoolean('emitting', value) && !this.#emitting) this.#elapsed = this.#owed = 0;
    this.#emitting = value;
  }

  /** Removes the node when it has stopped emitting and its last particle has gone. Default false. */
  get autoRemove(): boolean {
    return this.#autoRemove;
  }
  set autoRemove(value: boolean) {
    this.#autoRemove = checkBoolean('autoRemove', value);
  }

  /** How many particles are alive. */
  get particleCount(): number {
    return this.#pool.count;
  }

  /** Emits `count` particles at once, up to `maxParticles`, at a point of its own space. It need not be emitting. */
  burst(count: number, point: Point = { x: 0, y: 0 }): void {
    checkInteger('count', count, 0);
    const from = checkPoint('point', point);
    this.#whenRunning(() => {
      const space = this.#currentSpace();
      const { x, y } = space.apply(from);
      for (let left = this.#makeRoom(count); left > 0; left--) this.#spawn(space, x, y, 0);
    });
  }

  /** Simulates that many seconds at once, so that snow is already falling when a scene opens. */
  prewarm(seconds: number): void {
    const steps = Math.min(Math.ceil(checkNonNegative('seconds', seconds) * STEPS_PER_SECOND), MOST_STEPS);
    this.#whenRunning(() => {
      for (let step = 0; step < steps; step++) this.#advance(seconds / steps);
    });
  }

  /** Ends all its particles. Call it after moving the emitter far, or it leaves a trail along the way. */
  clear(): void {
    this.#pool.clear();
    this.#hasPreviousSpace = false;
    this.$quads.invalidate();
  }

  /** Ends all its particles and starts emitting afresh. */
  restart(): void {
    this.clear();
    this.#emitting = false;
    this.emitting = true;
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const pool = this.#pool;
    const [frame, aspect, style] = [this.#frame ?? SOFT_DOT, this.#aspect(), blendStyle(this.blendMode)];
    if (
      pool.newborn === null ||
      quads.slots.length !== pool.capacity ||
      frame !== this.#painted?.frame ||
      aspect !== this.#painted.aspect ||
      style !== this.#painted.style
    ) {
      addQuads(quads, pool, frame, aspect, style);
      this.#painted = { frame, aspect, style, poses: new ParticlePoses(quads, pool.capacity) };
    } else {
      quads.keepAll();
      for (const cell of pool.newborn) writeLook(quads, pool, cell);
    }
    pool.newborn = [];
    this.#painted.poses.write(quads, pool.motion, inverseOf(this.#currentSpace()));
  }

  /** A particle's height over its width. */
  #aspect(): number {
    const { width, height } = (this.#frame ?? SOFT_DOT).sourceSize;
    return this.#squareParticles ? 1 : height / width;
  }

  #whenRunning(work: () => void): void {
    if (this.director === null || this.#births === null) this.#waiting.push(work);
    else work();
    this.$quads.invalidate();
  }

  #enter(): void {
    this.#births = new Births(this.#pool, this.#settings, serviceOf(this.director as Director, ParticleRandom).next);
    this.#hasPreviousSpace = false;
    for (const work of this.#waiting.splice(0)) work();
  }

  /**
   * The matrix from emitter space to particle space. Free particles live in the space that the camera looks at, or in
   * the fixed layer that holds the emitter.
   */
  #currentSpace(): Matrix {
    const [space, step] = [new Matrix(), new Matrix()];
    if (this.#positionType === 'grouped') return space;
    for (let state = this.$state; ; state = state.parent) {
      space.setProduct(localMatrix(state, step), space);
      if (
        this.#positionType === 'relative' ||
        state.parent === null ||
        state.parent.scope !== null ||
        state.flags & FIXED
      )
        return space;
    }
  }

  #update(dt: number): void {
    this.#advance(dt);
    if (this.#autoRemove && this.#hasBegun && !this.#emitting && this.#pool.count === 0) this.removeFromParent();
  }

  #advance(dt: number): void {
    const pool = this.#pool;
    const space = this.#currentSpace();
    const { tx: fromX, ty: fromY } = this.#hasPreviousSpace ? this.#space : space;
    this.#space.set(space.a, space.b, space.c, space.d, space.tx, space.ty);
    this.#hasPreviousSpace = true;
    if (pool.capacity > 0) this.$quads.invalidate();
    pool.count = this.#move(0, pool.capacity, dt, space);
    if (this.#emitting && dt > 0) this.#emit(dt, space, fromX, fromY);
    else if (pool.count === 0) pool.clear();
  }

  /** Births are spread over the frame, and along the emitter's way, so that a long frame makes no clumps. */
  #emit(dt: number, space: Matrix, fromX: number, fromY: number): void {
    const { duration, emissionRate, maxParticles, lifespan } = this.#settings;
    const span = Math.max(0, Math.min(dt, duration - this.#elapsed));
    const rate = emissionRate ?? (lifespan > 0 ? maxParticles / lifespan : Number.POSITIVE_INFINITY);
    const isEven = Number.isFinite(rate);
    const due = isEven ? this.#owed + rate * span : maxParticles;
    const whole = Math.floor(due + TOLERANCE);
    const count = this.#makeRoom(whole);
    this.#owed = due - whole;
    for (let index = count - 1; index >= 0; index--) {
      const age = isEven ? Math.max(0, dt - span + (this.#owed + (index * whole) / count) / rate) : 0;
      const back = age / dt;
      this.#spawn(space, space.tx + (fromX - space.tx) * back, space.ty + (fromY - space.ty) * back, age);
    }
    this.#elapsed += dt;
    if (this.#elapsed >= duration - TOLERANCE) this.#emitting = false;
  }

  /** Reserves cells, and returns how many of the wanted particles can be born. */
  #makeRoom(wanted: number): number {
    const pool = this.#pool;
    const { maxParticles } = this.#settings;
    const count = Math.max(0, Math.min(wanted, maxParticles - pool.count));
    this.#hasBegun = true;
    pool.reserve(pool.count + count, maxParticles);
    if (count > 0) this.$quads.invalidate();
    return count;
  }

  #spawn(space: Matrix, x: number, y: number, age: number): void {
    const cell = (this.#births as Births).add(space, x, y);
    this.#pool.count += this.#move(cell, cell + 1, age, space);
  }

  #move(first: number, end: number, dt: number, space: Matrix): number {
    const pool = this.#pool;
    const { mode, gravity } = this.#settings;
    if (mode === 'radius') return pool.orbit(first, end, dt, space);
    const pull = { x: space.a * gravity.x + space.c * gravity.y, y: space.b * gravity.x + space.d * gravity.y };
    return pool.isPulled ? pool.swirl(first, end, dt, pull) : pool.fall(first, end, dt, pull);
  }

  /** The box round its particles, in its own space. */
  #extent(): Rect {
    const { capacity, motion, looks } = this.#pool;
    const toNode = inverseOf(this.#currentSpace());
    const points = [{ x: 0, y: 0 }];
    let size = 0;
    for (let cell = 0, at = 0; cell < capacity; cell++, at += MOTION_NUMBERS) {
      if (motion[at + AGE] >= DEAD) continue;
      points.push(toNode.apply({ x: motion[at + X], y: motion[at + Y] }));
      size = Math.max(size, looks[cell * LOOK_NUMBERS + START_SIZE], looks[cell * LOOK_NUMBERS + END_SIZE]);
    }
    return grow(enclose(points), size * Math.max(1, this.#aspect()));
  }
}
