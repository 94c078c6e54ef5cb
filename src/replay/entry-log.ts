import type { Entry } from '../formats/recording/entries.js';
import { RecordingWriter } from '../formats/recording/write-recording.js';

const RESOLVED = /* @__PURE__ */ Promise.resolve();

/** Whether it holds an object that the game has too, and could change. */
function isShared(entry: Entry): boolean {
  if (entry.kind === 'event') return entry.event.type === 'files' || entry.event.type === 'gamepad';
  return entry.kind === 'request' || entry.kind === 'settle';
}

/** Entries wait here until `flush`. Code that runs once a frame is never in the processor's cache, and a batch is. */
export class EntryLog {
  isOpen = true;
  /** Whether promises have had their turn since the latest step. */
  hasYielded = false;
  readonly #waiting: Entry[] = [];
  readonly #writer = new RecordingWriter();

  constructor() {
    this.watchForYield();
  }

  get entryCount(): number {
    return this.#writer.entryCount + this.#waiting.length;
  }

  readonly note = (entry: Entry): void => {
    if (!this.isOpen) return;
    this.#waiting.push(entry);
    if (isShared(entry)) this.flush();
  };

  flush(): RecordingWriter {
    for (const entry of this.#waiting.splice(0)) this.#writer.write(entry);
    return this.#writer;
  }

  watchForYield(): void {
    this.hasYielded = false;
    void RESOLVED.then(this.#onYield);
  }

  readonly #onYield = (): void => {
    this.hasYielded = true;
  };
}
