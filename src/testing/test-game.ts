import { checkFunction, checkNonNegative, checkObject, checkPoint, checkString } from '../base/checks.js';
import { nextTask } from '../base/platform/next-task.js';
import { TICKS_PER_SECOND } from '../base/ticks.js';
import type { Director, Game } from '../core/director/director.js';
import { PendingWork } from '../core/director/outside.js';
import { serviceOf } from '../core/director/service.js';
import type { Tilt } from '../core/input/events.js';
import type { GameInput } from '../core/input/game-input.js';
import type { TouchPhase } from '../core/input/touch-types.js';
import type { NodeClass } from '../core/tree/find-children.js';
import { checkKeyCode } from '../core/tree/listen.js';
import { Node2D } from '../core/tree/node.js';
import { pathOf } from '../core/tree/node-path.js';
import { type HeadlessOptions, startHeadless } from '../hosts/node/start-headless.js';
import type { Point } from '../math/geometry.js';
import { Layout } from '../ui/layout.js';
import { describeScene, findNode, isShown, nodesIn, shownLabelsIn } from './find-nodes.js';

/** A node's name, a label's text, a node, or a point in world space. A node stands for the middle of its bounds. */
export type TestTarget = string | Node2D | Point;

export interface TestDuration {
  /** Seconds before `timeScale` is applied, played in frames of 1/60 s. */
  readonly seconds?: number;
}

/** How long a frame waits for pending work, in real milliseconds. Slower work finishes on some later frame. */
const LONGEST_WAIT = { withNoScene: 30_000, later: 2000 };
/** Seconds. */
const LONGEST_SCENE_CHANGE = 60;
/** A share of a frame below which a remainder counts as rounding error. */
const SLACK = 1e-6;

const framesIn = (seconds: number): number =>
  Math.ceil(checkNonNegative('seconds', seconds) * TICKS_PER_SECOND - SLACK);

/** Updates the layouts above a node. That also happens before each frame is drawn, so it is what a player sees. */
function layOutAround(node: Node2D | null): void {
  if (node === null) return;
  layOutAround(node.parent);
  if (node instanceof Layout) node.layOut();
}

/** Plays a headless game as a person would. Loads take no game time, and what the game throws rejects the call. */
export class TestGame {
  readonly director: Director;
  #tilt: GameInput | null = null;
  readonly #errors: unknown[] = [];

  /** @internal */
  constructor(director: Director, game: Game) {
    this.director = director;
    (async () => game(director))().catch((error) => director.ended || this.#errors.push(error));
  }

  /** What the visible labels say, from back to front. */
  get texts(): string[] {
    return shownLabelsIn(this.director.scene).map(({ text }) => text);
  }

  /** Whether `find` would find a node with that name or text. */
  has(nameOrText: string): boolean {
    return findNode(this.director.scene, checkString('nameOrText', nameOrText)) !== null;
  }

  /** The node of that name, or else the visible label or widget with that text or `label`. With none it throws. */
  find<T extends Node2D = Node2D>(nameOrText: string, kind?: NodeClass<T>): T {
    const { scene } = this.director;
    const node = findNode(scene, checkString('nameOrText', nameOrText));
    if (node === null) throw new Error(`There is no ${JSON.stringify(nameOrText)}. ${describeScene(scene)}`);
    if (kind === undefined || node instanceof checkFunction('kind', kind)) return node as T;
    throw new TypeError(`${pathOf(node)} is a ${node.constructor.name}, not a ${kind.name}`);
  }

  /** Every node of that name or that class, parents first. */
  findAll<T extends Node2D = Node2D>(nameOrKind: string | NodeClass<T>): T[] {
    if (typeof nameOrKind !== 'string') checkFunction('nameOrKind', nameOrKind);
    const matches = (node: Node2D): boolean =>
      typeof nameOrKind === 'string' ? node.name === nameOrKind : node instanceof nameOrKind;
    return nodesIn(this.director.scene).filter(matches) as T[];
  }

  /** Runs that many seconds of frames, rounded up to a whole frame. */
  async advance(seconds: number): Promise<void> {
    for (let left = framesIn(seconds); left > 0; left--) await this.#frame();
  }

  /** Runs frames until the condition gives something true, and returns that. After `seconds`, 10 by default, it throws. */
  async until<T>(condition: () => T, options: TestDuration = {}): Promise<NonNullable<T>> {
    checkFunction('condition', condition);
    const { seconds = 10 } = checkObject('options', options);
    for (let left = framesIn(seconds); ; left--) {
      const value = await condition();
      if (value) return value;
      if (left <= 0)
        throw new Error(`After ${seconds} s, ${condition} is still false. ${describeScene(this.director.scene)}`);
      await this.#frame();
    }
  }

  /** Touches, and lets go after `seconds`: by default in the next frame. */
  async tap(target: TestTarget, options: TestDuration = {}): Promise<void> {
    const { seconds = 0 } = checkObject('options', options);
    const frames = framesIn(seconds);
    await this.$awaitScene();
    const point = this.#reachable(target);
    await this.#touch('began', point);
    for (let left = frames - 1; left > 0; left--) await this.#frame();
    await this.#touch('ended', point);
  }

  /** Moves a finger in a straight line for `seconds`, 0.25 by default, and lets go. */
  async drag(from: TestTarget, to: TestTarget, options: TestDuration = {}): Promise<void> {
    const { seconds = 0.25 } = checkObject('options', options);
    const frames = Math.max(1, framesIn(seconds));
    await this.$awaitScene();
    const [start, end] = [this.#reachable(from), this.#pointOf(to)];
    await this.#touch('began', start);
    for (let frame = 1; frame <= frames; frame++) {
      const along = (first: number, last: number): number => last - (last - first) * (1 - frame / frames);
      await this.#touch('moved', { x: along(start.x, end.x), y: along(start.y, end.y) });
    }
    await this.#touch('ended', end);
  }

  /** Presses a key, named as in `KeyboardEvent.code`, and lets go after `seconds`: by default in the next frame. */
  async press(code: string, options: TestDuration = {}): Promise<void> {
    const frames = framesIn(checkObject('options', options).seconds ?? 0);
    checkKeyCode('code', code);
    await this.$awaitScene();
    await this.send({ type: 'keyDown', code });
    for (let left = frames - 1; left > 0; left--) await this.#frame();
    await this.send({ type: 'keyUp', code });
  }

  /**
   * Tilts the device by that much, in g, until the next call. `z` is by default what is left of 1 g, with the screen
   * up.
   */
  async tilt(tilt: Pick<Tilt, 'x' | 'y'> & Partial<Tilt>): Promise<void> {
    const { x, y } = checkPoint('tilt', tilt);
    this.#tilt = { type: 'accelerate', x, y, z: tilt.z ?? -Math.sqrt(Math.max(0, 1 - x * x - y * y)) };
    await this.#frame();
  }

  /** Pushes any events, such as `{ type: 'back' }` or a key that stays down, and runs one frame. */
  async send(...events: readonly GameInput[]): Promise<void> {
    for (const event of events) this.director.input.push(event);
    await this.#frame();
  }

  /** @internal Lets loads finish and promises continue. */
  async $settle(): Promise<void> {
    const { promises } = serviceOf(this.director, PendingWork);
    await nextTask();
    const deadline = Date.now() + LONGEST_WAIT[this.director.scene === null ? 'withNoScene' : 'later'];
    while (promises.size > 0 && Date.now() < deadline) {
      let timer: NodeJS.Timeout | undefined;
      const timeout = new Promise((resolve) => {
        timer = setTimeout(() => resolve(promises.clear()), deadline - Date.now());
      });
      await Promise.race([Promise.allSettled(promises), timeout]);
      clearTimeout(timer);
      await nextTask();
    }
    if (this.#errors.length > 0) throw this.#errors.shift();
  }

  /**
   * @internal Runs frames until a scene change is over, as a player would wait, because input is dropped during one.
   */
  async $awaitScene(): Promise<void> {
    const { director } = this;
    const sceneHasChanged = (): boolean => director.ended || !director.changingScene;
    await this.until(sceneHasChanged, { seconds: LONGEST_SCENE_CHANGE });
  }

  #frame(): Promise<void> {
    // A real sensor reports in every frame.
    if (this.#tilt !== null) this.director.input.push(this.#tilt);
    this.director.step(1 / TICKS_PER_SECOND);
    return this.$settle();
  }

  #touch(phase: TouchPhase, point: Point): Promise<void> {
    return this.send({ type: 'touch', phase, touches: [{ id: 0, ...point }] });
  }

  #reachable(target: TestTarget): Point {
    const point = this.#pointOf(target);
    const { x, y, width, height } = this.director.viewport.visibleRect;
    if (point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height) return point;
    const hint = 'If the game has another size, give testGame its designSize';
    throw new Error(`(${point.x}, ${point.y}) is off the ${width}×${height} screen, so nobody could touch it. ${hint}`);
  }

  #pointOf(target: TestTarget): Point {
    const found = typeof target === 'string' ? this.find(target) : target;
    if (!(found instanceof Node2D)) return checkPoint('target', found);
    if (found.director !== this.director) throw new Error(`${pathOf(found)} is not in the running scene`);
    if (!isShown(found)) throw new Error(`${pathOf(found)} is hidden, so nobody could touch it`);
    layOutAround(found);
    const { x, y, width, height } = found.worldBounds();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

/**
 * Starts a game with no picture and no sound, and resolves when its first loads are done. No frame has run by then,
 * unless the game has already asked for a second scene, as after a `LoadingScene`. In that case the second scene is
 * running.
 */
export async function testGame(game: Game, options: HeadlessOptions = {}): Promise<TestGame> {
  checkFunction('game', game);
  const test = new TestGame(await startHeadless(options), game);
  await test.$settle();
  await test.$awaitScene();
  return test;
}
