import { wrongValue } from '../../base/checks.js';
import type { Size } from '../../math/geometry.js';
import { cleanUp, enter, leave } from '../tree/lifecycle.js';
import { STACKED } from '../tree/node-state.js';
import { Scene } from '../tree/scene.js';
import type { Stage } from './stage.js';

/** How one scene gives way to another. `transitions.fade` and its neighbours make them, and one can be used again. */
export abstract class Transition {
  /** Keeps other objects with a duration from passing for one in TypeScript. */
  declare private readonly $isTransition: true;
  /** Seconds. */
  abstract readonly duration: number;
  /** @internal Starts `to`. The function that it returns lets time pass, and says whether `from` has now stopped. */
  abstract $begin(stage: Stage, from: Scene | null, to: Scene): (dt: number) => boolean;
}

/**
 * Requests change the stack at once. `settle` then runs whichever scene is on top, so the last request wins, and one
 * that is made during a transition waits for its end.
 */
export class SceneStack {
  running: Scene | null = null;
  readonly #scenes: Scene[] = [];
  /** Off the stack, and not yet cleaned up. */
  readonly #dropped = new Set<Scene>();
  /** The frame's size when each scene was last running. */
  readonly #leftAt = new WeakMap<Scene, Size>();
  #started = false;
  #requested: Transition | undefined;
  #advanceTransition: ((dt: number) => boolean) | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The last scene was popped. */
  get exhausted(): boolean {
    return this.#started && this.#scenes.length === 0 && this.running === null;
  }

  get changing(): boolean {
    return this.#advanceTransition !== undefined || this.running !== (this.#scenes.at(-1) ?? null);
  }

  push(scene: Scene): void {
    this.#check(scene);
    this.#dropped.delete(scene);
    this.#scenes.push(scene);
    scene.$state.flags |= STACKED;
  }

  /** Follows each request. The first scene enters at once. */
  noteRequest(transition: Transition | undefined): void {
    this.#requested = transition;
    if (this.#started || this.#scenes.length === 0) return;
    this.#started = true;
    this.settle(0);
  }

  replace(scene: Scene): void {
    // Two requests for the same next scene in one frame are one request.
    if (scene !== this.running && this.#scenes.length > 0 && scene === this.#scenes.at(-1)) return;
    this.#check(scene);
    this.dropDownTo(this.#scenes.length - 1);
    this.push(scene);
  }

  pop(): void {
    if (!this.#started) throw new Error('There is no scene to pop');
    this.dropDownTo(this.#scenes.length - 1);
  }

  dropDownTo(count: number): void {
    for (const scene of this.#scenes.splice(Math.max(0, count)).reverse()) this.#dropped.add(scene);
  }

  /** `dt` is for a transition that is under way. */
  settle(dt: number): void {
    if (this.#advanceTransition?.(dt) === false) return;
    this.#advanceTransition = undefined;
    if (this.#dropped.size > 0 || this.changing) this.#stage.errorBoundary.run(this.#change);
  }

  readonly #change = (): void => {
    const stage = this.#stage;
    const { viewport, input, time } = stage.director;
    const transition = this.#scenes.length > 0 ? this.#requested : undefined;
    if (this.running !== null && this.running !== this.#scenes.at(-1)) {
      input.$router.touches.cancelAll(time);
      this.#leftAt.set(this.running, viewport.frameSize);
      if (transition === undefined) this.#stopRunning();
    }
    for (const scene of [...this.#dropped]) {
      if (scene === this.running || !this.#dropped.delete(scene)) continue;
      scene.$state.flags &= ~STACKED;
      cleanUp(scene.$state, stage.errorBoundary);
    }
    const old = this.running;
    const next = this.#scenes.at(-1);
    // A listener's request may have come too late for the old scene to stop. The next frame sees to it.
    if (next === undefined || next === old || (old !== null && transition === undefined)) return;
    this.running = next;
    // While both scenes run, the new one's listeners count as being in front.
    next.$state.arrival = (old?.$state.arrival ?? 0) + 1;
    if (transition === undefined) enter(next.$state, stage);
    else this.#advanceTransition = transition.$begin(stage, old, next);
    if ((this.#leftAt.get(next) ?? viewport.frameSize) !== viewport.frameSize) stage.emit('resize', viewport);
  };

  #stopRunning(): void {
    leave((this.running as Scene).$state);
    this.running = null;
  }

  #check(scene: Scene): void {
    if (!(scene instanceof Scene)) throw wrongValue('scene', 'a Scene', scene);
    if (scene.parent !== null) throw new Error('The scene is the child of another node: remove it first');
    if (scene.$state.flags & STACKED && !this.#dropped.has(scene)) {
      throw new Error("The scene is already running, or waiting on a director's stack: make a new one");
    }
  }
}
