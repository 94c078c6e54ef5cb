import type { Director, Game } from '../core/director/director.js';
import { canvasOf, createGame, type GameOptions } from '../hosts/browser/start-game.js';
import { clamp } from '../math/geometry.js';
import { openReplay, type ReplayPlayer } from '../replay/player.js';
import type { RecordingInfo } from '../replay/recording.js';
import { element } from './dom.js';
import type { InspectedGame } from './inspected-game.js';
import type { Notices } from './notices.js';
import { type Route, routeTo } from './route.js';
import { TouchLog } from './touch-log.js';
import { messageOf } from './words.js';

/** A long seek shows its progress, and may change its goal, after this many frames. */
const FRAMES_IN_A_CHUNK = 120;
/** Seconds. A replay that cannot keep up slows down. */
const LARGEST_BACKLOG = 0.25;

export interface ReplaySource {
  readonly bytes: Uint8Array;
  readonly file: string;
  readonly recording: RecordingInfo;
  readonly game: Game;
}

export interface Divergence {
  readonly frame: number;
  readonly reason: string;
  readonly suspects: readonly { readonly path: string; readonly route: Route }[];
}

/** One director playing the recording from its start. Seeking backwards starts a new playthrough. */
interface Playthrough {
  readonly director: Director;
  readonly player: ReplayPlayer;
  readonly touches: TouchLog;
  readonly box: HTMLElement;
}

/** The display options that a recording does not store, read back from the live game's canvas. */
export function displayOptionsOf(director: Director): GameOptions {
  const gl = canvasOf(director)?.getContext('webgl2');
  const [red = 0, green = 0, blue = 0] = (gl?.getParameter(gl.COLOR_CLEAR_VALUE) ?? []) as number[];
  const background = [red, green, blue].reduce((color, share) => (color << 8) | Math.round(share * 255), 0);
  return { background, antialias: gl?.getContextAttributes()?.antialias ?? false };
}

/** A recording that can be played and scrubbed. To go back it starts the game again, unseen until it has caught up. */
export class ReplayedGame implements InspectedGame {
  /** The frame that the replay is playing or seeking to. */
  goal = 0;
  /** Where the replay first differed from the recording. It is kept after seeking back to before that frame. */
  divergence: Divergence | null = null;
  #shown: Playthrough;
  #newest: Playthrough;
  #paused = true;
  #isBusy = false;
  #isOver = false;
  /** Seconds that are due to be played. */
  #backlog = 0;
  readonly #screen: HTMLElement;
  readonly #displayOptions: GameOptions;
  readonly #notices: Notices;

  constructor(
    readonly source: ReplaySource,
    screen: HTMLElement,
    displayOptions: GameOptions,
    notices: Notices,
  ) {
    this.#screen = screen;
    this.#displayOptions = displayOptions;
    this.#notices = notices;
    this.#shown = this.#newest = this.#startPlaythrough();
    this.#shown.box.style.visibility = '';
  }

  get director(): Director {
    return this.#shown.director;
  }

  get touches(): TouchLog {
    return this.#shown.touches;
  }

  /** The player of the newest playthrough, which may still be catching up. */
  get player(): ReplayPlayer {
    return this.#newest.player;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get isSeeking(): boolean {
    return this.#newest !== this.#shown || this.player.frames !== this.goal;
  }

  setPaused(paused: boolean): void {
    if (!paused && this.goal === this.source.recording.frames) this.goal = 0;
    this.#paused = paused;
    this.#backlog = 0;
  }

  step(): void {
    this.seek(this.goal + 1);
  }

  seek(frame: number): void {
    this.#paused = true;
    this.goal = clamp(frame, 0, this.source.recording.frames);
  }

  /** Call it on each of the screen's frames. */
  advance(seconds: number): void {
    // The recorded game may have been resized along the way.
    for (const { director, box } of [this.#shown, this.#newest]) shapeLike(box, director.viewport.frameSize);
    if (!this.#paused && !this.isSeeking) this.#backlog = Math.min(this.#backlog + seconds, LARGEST_BACKLOG);
    if (this.#isBusy || (this.#paused && !this.isSeeking)) return;
    this.#isBusy = true;
    (this.isSeeking ? this.#catchUp() : this.#play())
      .catch((error) => this.#giveUp(error))
      .finally(() => {
        this.#isBusy = false;
      });
  }

  dispose(): void {
    this.#isOver = true;
    for (const playthrough of [this.#shown, this.#newest]) endPlaythrough(playthrough);
  }

  async #catchUp(): Promise<void> {
    while (!this.#isOver && this.isSeeking) {
      if (this.goal < this.player.frames) {
        const overshot = this.#newest;
        this.#newest = this.#startPlaythrough();
        if (overshot !== this.#shown) endPlaythrough(overshot);
      }
      const { player } = this;
      await player.runTo(Math.min(this.goal, player.frames + FRAMES_IN_A_CHUNK));
      this.#noteDivergence();
      if (player.frames === this.goal) this.#showNewest();
    }
  }

  async #play(): Promise<void> {
    const { player } = this;
    const { frames, elapsed } = player;
    if (this.#backlog <= 0) return;
    await player.runToTime(elapsed + this.#backlog);
    this.#backlog -= player.elapsed - elapsed;
    // Keep the goal if the user has asked for another frame meanwhile.
    if (this.goal === frames) this.goal = player.frames;
    if (player.done && !this.isSeeking) this.#paused = true;
    this.#noteDivergence();
  }

  #giveUp(error: unknown): void {
    if (this.#isOver) return;
    this.#notices.error.show(messageOf(error));
    this.#showNewest();
    this.seek(this.player.frames);
  }

  #startPlaythrough(): Playthrough {
    const { bytes, file, recording, game } = this.source;
    const box = this.#screen.appendChild(element('div', { class: 'replay' }));
    box.style.visibility = 'hidden';
    shapeLike(box, recording.frameSize);
    const onError = (error: unknown, frame: number): void => {
      if (!this.#isOver) this.#notices.reportThrow(error, frame);
    };
    try {
      const director = createGame({ ...this.#displayOptions, parent: box, autoStart: false }).director;
      const touches = new TouchLog(director);
      return { director, touches, box, player: openReplay(bytes, director, game, { file, onError }) };
    } catch (error) {
      box.remove();
      throw error;
    }
  }

  #showNewest(): void {
    if (this.#shown !== this.#newest) endPlaythrough(this.#shown);
    this.#shown = this.#newest;
    this.#shown.box.style.visibility = '';
  }

  #noteDivergence(): void {
    const { divergedAt: frame, reason, suspects } = this.player.result;
    const known = this.divergence;
    if (frame === null || (frame === known?.frame && (known.suspects.length > 0 || suspects.length === 0))) return;
    const routes = suspects.map(({ node, path }) => ({ path, route: routeTo(node) }));
    this.divergence = { frame, reason: reason ?? '', suspects: routes };
  }
}

function shapeLike({ style }: HTMLElement, { width, height }: RecordingInfo['frameSize']): void {
  style.setProperty('--shape', String(width / height));
}

function endPlaythrough({ director, box }: Playthrough): void {
  box.remove();
  try {
    director.end();
  } catch (error) {
    // One of the game's own `exit` listeners threw.
    console.error(error);
  }
}
