import type { Director } from '../core/director/director.js';
import type { DirectorState, Step } from '../formats/recording/entries.js';
import type { EntryLog } from './entry-log.js';

export const stateOf = ({ paused, timeScale }: DirectorState): DirectorState => ({ paused, timeScale });

/** Logs the steps that make a game's code run, each with what happened to the director since the last frame. */
export class StepLog {
  /** Whether promises have had their turn since the latest frame or abort. */
  hasYielded = false;
  /** The director's state as a replay will have it. */
  #knownState: DirectorState;
  readonly #director: Director;

  constructor(
    director: Director,
    readonly entries: EntryLog,
  ) {
    this.#director = director;
    this.#knownState = stateOf(director);
    // The page may have paused the director before the game began, and a replay must start alike.
    if (director.paused || director.timeScale !== 1) entries.write({ kind: 'director', ...this.#knownState });
    this.watchForYield();
  }

  /**
   * A change between frames may be the page's doing, or that of the game's own promise, and the two cannot be told apart.
   * Both are logged. A replay then sets a state that the game's promise has set already, which does no harm.
   */
  begin(step: Step): void {
    this.entries.write(step);
    const { paused, timeScale } = this.#director;
    if (paused === this.#knownState.paused && timeScale === this.#knownState.timeScale) return;
    this.#knownState = { paused, timeScale };
    this.entries.write({ kind: 'director', paused, timeScale });
  }

  endFrame(): void {
    this.#knownState = stateOf(this.#director);
    this.watchForYield();
  }

  watchForYield(): void {
    this.hasYielded = false;
    void Promise.resolve().then(() => {
      this.hasYielded = true;
    });
  }
}
