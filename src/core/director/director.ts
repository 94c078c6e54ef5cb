import {
  checkBoolean,
  checkChoice,
  checkFinite,
  checkNonNegative,
  checkObject,
  checkPositive,
  wrongValue,
} from '../../base/checks.js';
import { nextTask } from '../../base/platform/next-task.js';
import { TICKS_PER_SECOND } from '../../base/ticks.js';
import type { Size } from '../../math/geometry.js';
import { createRandom, type SeededRandom } from '../../math/random.js';
import { shrinkWhenOversized } from '../draw/shrink.js';
import { Input } from '../input/input.js';
import { Router } from '../input/router.js';
import { ListenerList } from '../tree/listener-list.js';
import type { Scene } from '../tree/scene.js';
import { type Host, NO_HOST } from './host.js';
import { SceneStack, type Transition } from './scene-stack.js';
import { Stage } from './stage.js';
import { LiveViewport, type ResolutionPolicy, type Viewport } from './viewport.js';

/** Builds a game on a director that has just started. By custom it is a module's default export. */
export type Game = (director: Director) => unknown;

export interface DirectorOptions {
  /** The area that the game is laid out for, in points. Default: the frame's size, or 960×640. */
  readonly designSize?: Size;
  /** The screen, in screen points. Default: the design size. */
  readonly frameSize?: Size;
  /** Default `showAll`. */
  readonly policy?: ResolutionPolicy;
  /** A whole number that fixes what `random` returns. Default 1. */
  readonly seed?: number;
  /** A back request that finds no listener ends the game. Default false. */
  readonly endOnBack?: boolean;
  /**
   * Scales the design area by a whole number of pixels where the screen is large enough, makes `nearest` the default
   * filter, and draws nodes and cameras at whole points. The game's own numbers are not rounded. Default false.
   */
  readonly pixelArt?: boolean;
  /** Pixels for each screen point. Only the scale of `pixelArt` depends on it. Default 1. */
  readonly pixelRatio?: number;
}

/** @internal How a recorded director began. */
export type DirectorStart = DirectorOptions & Required<Omit<DirectorOptions, 'pixelArt' | 'pixelRatio'>>;

/** @internal Is told of each frame, outside the frame's error boundary. */
export interface FrameObserver {
  /** Throwing refuses the frame. */
  beforeFrame(dt: number, time: number): void;
  /** Is called whether or not the game threw. */
  afterFrame?(): void;
}

/** @internal */
export const DEFAULT_DESIGN_SIZE: Size = { width: 960, height: 640 };
/** Seconds. What is left of an `advance` below this is rounding, not a frame. */
const SHORTEST_FRAME = 1e-9;

const pixelArtRatio = ({ pixelArt = false, pixelRatio = 1 }: DirectorOptions): number | null =>
  checkBoolean('pixelArt', pixelArt) ? checkPositive('pixelRatio', pixelRatio) : null;

/** Runs one game: its scenes, its time and its input. */
export class Director {
  readonly viewport: Viewport;
  readonly input: Input;
  /** @internal */
  readonly $viewport: LiveViewport;
  /** @internal */
  readonly $stage: Stage = new Stage(this);
  /** @internal */
  $host: Host = NO_HOST;
  /** @internal */
  readonly $frameObservers = new Set<FrameObserver>();
  /** @internal Of the latest frame, unscaled. */
  $dt = 0;
  /** @internal Rises with each call of `pause` or `resume` and each setting of `timeScale`, so that a recorder sees them. */
  $timeControlCount = 0;

  readonly #scenes = new SceneStack(this.$stage);
  readonly #endListeners = new ListenerList();
  #seed: number;
  #random: SeededRandom;
  #time = 0;
  #frameCount = 0;
  #timeScale = 1;
  #paused = false;
  #life: 'alive' | 'asked to end' | 'ended' = 'alive';

  constructor(options: DirectorOptions = {}) {
    const { frameSize, policy = 'showAll', seed = 1, endOnBack = false } = checkObject('options', options);
    const { designSize = frameSize ?? DEFAULT_DESIGN_SIZE } = options;
    if (!Number.isSafeInteger(seed)) throw wrongValue('seed', 'a whole number', seed);
    const viewport = new LiveViewport(designSize, frameSize ?? designSize, policy, pixelArtRatio(options));
    this.viewport = this.$viewport = viewport;
    this.$stage.setPixelArt(this.pixelArt);
    this.input = new Input(this.$stage, new Router(this.$stage, viewport, checkBoolean('endOnBack', endOnBack)));
    this.#seed = seed;
    this.#random = createRandom(seed);
  }

  /** The whole number that fixes what `random` returns. */
  get seed(): number {
    return this.#seed;
  }

  /** Whether the game was started with `pixelArt`. */
  get pixelArt(): boolean {
    return this.$viewport.pixelRatio !== null;
  }

  /** Gives the next number in [0, 1) of the seeded stream. Use it in place of `Math.random`. */
  get random(): () => number {
    return this.#random;
  }

  /** @internal */
  get $random(): SeededRandom {
    return this.#random;
  }

  /** The running scene. A requested one takes over at the end of the frame, as its transition starts. */
  get scene(): Scene | null {
    return this.#scenes.running;
  }

  /** True from the request for another scene until its transition is over. The old scene runs all that time. */
  get changingScene(): boolean {
    return this.#scenes.changing;
  }

  /** The time of the latest frame, in unscaled seconds on the host's clock. Input events use the same clock. */
  get time(): number {
    return this.#time;
  }

  /** How many frames have begun. */
  get frameCount(): number {
    return this.#frameCount;
  }

  /** Multiplies game time: 0.5 is slow motion. Input is not affected. */
  get timeScale(): number {
    return this.#timeScale;
  }
  set timeScale(value: number) {
    this.#timeScale = checkNonNegative('timeScale', value);
    this.$timeControlCount++;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get ended(): boolean {
    return this.#life === 'ended';
  }

  /** The first scene enters at once. After that, this is `replaceScene`. */
  runScene(scene: Scene, transition?: Transition): void {
    this.replaceScene(scene, transition);
  }

  /** Ends the running scene and starts another, at the end of the frame. */
  replaceScene(scene: Scene, transition?: Transition): void {
    this.#request(transition, () => this.#scenes.replace(scene));
  }

  /** Puts the running scene to sleep and starts another, at the end of the frame. */
  pushScene(scene: Scene, transition?: Transition): void {
    this.#request(transition, () => this.#scenes.push(scene));
  }

  /** Goes back to the scene below, at the end of the frame. Popping the last scene ends the game. */
  popScene(transition?: Transition): void {
    this.#request(transition, () => this.#scenes.pop());
  }

  /** Goes back to the scene at the bottom of the stack, at the end of the frame. */
  popToRootScene(transition?: Transition): void {
    this.#request(transition, () => this.#scenes.dropDownTo(1));
  }

  /** Stops game time and holds all sound, also in later scenes. Input, scene changes and drawing go on. */
  pause(): void {
    this.#paused = true;
    this.$timeControlCount++;
  }

  resume(): void {
    this.#paused = false;
    this.$timeControlCount++;
  }

  /** Ends every scene and gives back all that the host holds. Inside a callback, it waits for the frame's end. */
  end(): void {
    if (this.#life !== 'alive') return;
    const { errorBoundary } = this.$stage;
    errorBoundary.finale = () => this.#finish();
    errorBoundary.run(() => {
      this.#life = 'asked to end';
    });
  }

  /** Hears when the game has ended. Returns the function that unsubscribes. */
  on(type: 'end', listener: () => void): () => void {
    checkChoice('type', type, ['end']);
    return this.#endListeners.listen(listener);
  }

  /**
   * Runs one frame of `dt` seconds. If a callback throws, the frame is finished and then the first error is thrown.
   * Does nothing after the end.
   */
  step(dt: number): void {
    this.$stepAt(checkNonNegative('dt', dt), this.#time + dt);
  }

  /** Runs that many seconds of frames, 1/60 s each by default. Promises continue between them, as in a browser. */
  async advance(seconds: number, options: { readonly dt?: number } = {}): Promise<void> {
    checkNonNegative('seconds', seconds);
    const { dt = 1 / TICKS_PER_SECOND } = checkObject('options', options);
    if (checkFinite('dt', dt) <= SHORTEST_FRAME) throw wrongValue('dt', 'a number above 0', dt);
    for (let frame = 0; !this.ended; frame++) {
      const left = seconds - frame * dt;
      if (left < SHORTEST_FRAME) return;
      this.step(left > dt - SHORTEST_FRAME ? dt : left);
      await nextTask();
    }
  }

  /** @internal A host's `time` runs ahead of the sum of `dt` when it has cut a long frame short. */
  $stepAt(dt: number, time: number): void {
    if (this.ended) return;
    const { errorBoundary } = this.$stage;
    if (errorBoundary.busy) throw new Error('step() cannot be called from inside a frame or one of its callbacks');
    for (const observer of this.$frameObservers) observer.beforeFrame(dt, time);
    this.#time = time;
    this.$dt = dt;
    this.#frameCount++;
    try {
      errorBoundary.run(this.#runFrame);
    } finally {
      for (const observer of this.$frameObservers) observer.afterFrame?.();
    }
  }

  /** @internal Makes a director that has run no frame start as a recorded one did. */
  $startAs(start: DirectorStart): void {
    const { seed, designSize, frameSize, policy, endOnBack } = start;
    this.#seed = seed;
    this.#random = createRandom(seed);
    this.$viewport.configure(designSize, frameSize, policy, pixelArtRatio(start));
    this.$stage.setPixelArt(this.pixelArt);
    this.input.$router.endOnBack = endOnBack;
  }

  /** @internal */
  $checkNotEnded(): void {
    if (this.ended) throw new Error('The director has ended');
  }

  #request(transition: Transition | undefined, change: () => void): void {
    this.$checkNotEnded();
    if (transition !== undefined && !transition?.$begin) throw wrongValue('transition', 'a Transition', transition);
    change();
    this.#scenes.noteRequest(transition);
  }

  readonly #runFrame = (): void => {
    this.$host.poll();
    const router = this.input.$router;
    router.queue = this.$host.takeInput(router.queue);
    router.deliver(this.$dt, this.#time);
    if (!this.#paused) this.#runGameTime(this.$dt * this.#timeScale);
    if (this.#life === 'alive') this.#scenes.settle(this.$dt);
    this.$stage.emit('beforeDraw', this.$dt);
    this.$stage.dropSleepers();
    shrinkWhenOversized(this.$stage);
    if (this.#scenes.exhausted) this.end();
    if (this.#life === 'alive') this.$host.draw(this);
  };

  #runGameTime(dt: number): void {
    const stage = this.$stage;
    stage.emit('gameFrame', dt);
    const fixed = stage.list('fixedUpdate');
    for (let ticks = stage.ticks.add(dt); ticks > 0 && fixed.awakeCount > 0 && !this.#paused; ticks--) {
      stage.emit('fixedUpdate', 1 / TICKS_PER_SECOND);
    }
    if (!this.#paused) stage.emit('update', dt);
    if (!this.#paused) stage.emit('timer', dt);
    if (!this.#paused) stage.emit('lateUpdate', dt);
  }

  #finish(): void {
    this.#life = 'ended';
    this.#scenes.dropDownTo(0);
    this.#scenes.settle(Number.POSITIVE_INFINITY);
    this.input.$router.touches.cancelAll(this.#time);
    this.input.$router.keyboard.held.clear();
    this.$stage.dropSleepers();
    this.$host.end();
    // A listener may add another, which must hear too because no second end will come.
    while (this.#endListeners.awakeCount > 0) {
      const heard = this.#endListeners.snapshot();
      this.#endListeners.emit(undefined, this.$stage.errorBoundary);
      for (const subscription of heard) subscription.end();
    }
    this.#endListeners.dropSleepers();
  }
}
