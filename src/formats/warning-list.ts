import { DataValue } from './data-value.js';
import { FormatError } from './format-error.js';

const MOST_WARNINGS = 100;

/** Collects what a reader skipped or replaced, so that one bad entry does not lose a file. */
export class WarningList {
  readonly #messages: string[] = [];
  #count = 0;

  /** Once the list is full, further warnings are only counted. */
  get isFull(): boolean {
    return this.#count >= MOST_WARNINGS;
  }

  get messages(): string[] {
    const unlisted = this.#count - this.#messages.length;
    return unlisted === 0 ? [...this.#messages] : [...this.#messages, `And ${unlisted} more`];
  }

  add(message: string): void {
    if (!this.isFull) this.#messages.push(message);
    this.#count++;
  }

  /** `outcome` is a sentence that says what was done about the fault. */
  addFault({ line, reason }: FormatError, outcome: string): void {
    this.add(`${line === null ? 'In the file,' : `Line ${line}:`} ${reason}. ${outcome}`);
  }

  /** Gives what `read` gives. If it throws a `FormatError`, warns with `outcome` and gives `fallback`. */
  attempt<T, Fallback>(read: () => T, fallback: Fallback, outcome: string): T | Fallback {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.addFault(error, outcome);
      return fallback;
    }
  }

  /** Reads each item, and leaves out those that are faulty. If all are faulty, throws the first one's error. */
  readEach<Item, T>(items: readonly Item[], read: (item: Item) => T, outcome: string): T[] {
    const results = items.flatMap((item) => this.attempt(() => [read(item)], [], outcome));
    return results.length === 0 && items.length > 0 ? [read(items[0])] : results;
  }

  /** Finding a fault's line takes a pass over the file, so the returned value stops doing so once the list is full. */
  watch({ value, source }: DataValue): DataValue {
    return new DataValue(value, {
      file: source.file,
      lineOf: (path) => (this.isFull ? undefined : source.lineOf(path)),
    });
  }
}
