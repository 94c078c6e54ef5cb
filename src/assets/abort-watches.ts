import type { LoadSignal } from '../base/platform/abort.js';
import type { Director } from '../core/director/director.js';
import { watchAbort } from '../core/director/outside.js';

type AbortListener = (reason: unknown) => void;

interface Watch {
  readonly listeners: Set<AbortListener>;
  stop(): void;
}

/**
 * Listens once to each of a game's signals, however many loads share it. A browser runs promises between one listener of
 * a time-out and the next, so a retry would otherwise join a hung load that is about to be aborted.
 */
export class AbortWatches {
  readonly #watches = new Map<LoadSignal, Watch>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  /** Throws the signal's reason if it has aborted already. Returns the function that stops listening. */
  add(signal: LoadSignal, listener: AbortListener): () => void {
    const watch = this.#watches.get(signal) ?? this.#begin(signal);
    watch.listeners.add(listener);
    return () => {
      if (!watch.listeners.delete(listener) || watch.listeners.size > 0) return;
      watch.stop();
      this.#watches.delete(signal);
    };
  }

  #begin(signal: LoadSignal): Watch {
    const listeners = new Set<AbortListener>();
    const stop = watchAbort(this.#director, signal, (reason) => {
      this.#watches.delete(signal);
      for (const listener of listeners) listener(reason);
    });
    const watch = { listeners, stop };
    this.#watches.set(signal, watch);
    return watch;
  }
}
