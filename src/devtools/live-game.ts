import { Mixer } from '../audio/mixer.js';
import { TICKS_PER_SECOND } from '../base/ticks.js';
import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import { BrowserPage } from '../hosts/browser/browser-page.js';
import type { InspectedGame } from './inspected-game.js';
import type { Notices } from './notices.js';
import { TouchLog } from './touch-log.js';

const STEP = 1 / TICKS_PER_SECOND;

/** The running game. Pausing stops its frame loop, which, unlike `director.pause()`, does not change its state. */
export class LiveGame implements InspectedGame {
  readonly touches: TouchLog;
  #paused = false;
  readonly #page: BrowserPage | null;
  readonly #notices: Notices;

  constructor(
    readonly director: Director,
    notices: Notices,
  ) {
    this.touches = new TouchLog(director);
    this.#page = hostPart(director, BrowserPage);
    this.#notices = notices;
  }

  /** False for a game that is stepped by its own code. */
  get hasLoop(): boolean {
    return Boolean(this.#page?.loop);
  }

  get paused(): boolean {
    return this.#paused;
  }

  setPaused(paused: boolean): void {
    const page = this.#page;
    if (!page?.loop || paused === this.#paused) return;
    this.#paused = paused;
    page.loop.setRunning(!paused && !page.hidden);
    const mixer = this.director.input.$router.devices.find((device) => device instanceof Mixer);
    mixer?.speaker?.setConnected(!paused);
    // The muted audio device kept playing. This event tells the game that the audio clock stopped, so that its sounds
    // resume from where they were paused.
    if (!paused && mixer?.speaker) this.director.input.push({ type: 'audioClock' });
  }

  step(): void {
    const { director } = this;
    const { $router: router } = director.input;
    this.setPaused(true);
    const time = director.time + STEP;
    director.$host.poll();
    // Input from during the pause has timestamps after this frame. Clamp them, so that this frame delivers the input.
    router.queue = router.queue.map((event) =>
      event.type !== 'audioClock' && (event.time ?? 0) > time ? { ...event, time } : event,
    );
    const started = performance.now();
    try {
      director.$stepAt(STEP, time);
    } catch (error) {
      this.#notices.reportThrow(error, director.frameCount);
    }
    if (this.#page?.loop) this.#page.loop.cpuTime = (performance.now() - started) / 1000;
  }

  dispose(): void {
    this.setPaused(false);
    this.touches.dispose();
  }
}
