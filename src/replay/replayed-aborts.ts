import { type AbortSource, listenToAbort } from '../core/director/host.js';
import type { RecordedError } from '../formats/recording/entries.js';
import { errorFrom } from './outcomes.js';

interface Watch {
  readonly signal: AbortSource;
  readonly onAbort: (reason: unknown) => void;
}

/** What the signals of a replayed game need to know of the replay. */
export interface AbortContext {
  /** Whether a frame is running. An abort inside a frame is the game's own, and is not recorded. */
  isInFrame(): boolean;
  /** The error of a load that the recorded game began with an aborted signal, or undefined. */
  abortedAtStart(id: number): RecordedError | undefined;
  /** Plays the recording's next step at once, if that step is this abort. */
  playIfNext(id: number): void;
}

/** The game's own reason is better than its recorded copy, because the game may compare the two. */
const reasonOf = (signal: AbortSource, recorded: RecordedError): unknown =>
  signal.aborted ? signal.reason : errorFrom(recorded);

/** Aborts a replayed game's loads at the recorded moments. A real time-out would come too early or too late. */
export class ReplayedAborts {
  #nextId = 0;
  #isOver = false;
  readonly #watches = new Map<number, Watch>();
  readonly #context: AbortContext;

  constructor(context: AbortContext) {
    this.#context = context;
  }

  watch(signal: AbortSource, onAbort: (reason: unknown) => void): () => void {
    if (this.#isOver) return listenToAbort(signal, onAbort);
    const id = this.#nextId++;
    const error = this.#context.abortedAtStart(id);
    if (error !== undefined) throw reasonOf(signal, error);
    // An abort between frames may be the game's own, from a promise. The code after it must then find the load aborted.
    const onRealAbort = (reason: unknown): void =>
      this.#isOver || this.#context.isInFrame() ? this.#abort(id, reason) : this.#context.playIfNext(id);
    const stop = signal.aborted ? null : listenToAbort(signal, onRealAbort);
    this.#watches.set(id, { signal, onAbort });
    return () => {
      this.#watches.delete(id);
      stop?.();
    };
  }

  play(id: number, error: RecordedError): void {
    const watch = this.#watches.get(id);
    if (watch !== undefined) this.#abort(id, reasonOf(watch.signal, error));
  }

  /** At the recording's end, the real aborts that were held back take effect. */
  finish(): void {
    this.#isOver = true;
    for (const [id, { signal }] of this.#watches) if (signal.aborted) this.#abort(id, signal.reason);
  }

  #abort(id: number, reason: unknown): void {
    const watch = this.#watches.get(id);
    this.#watches.delete(id);
    watch?.onAbort(reason);
  }
}
