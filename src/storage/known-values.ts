import { Signal } from '../core/tree/signal.js';
import type { SettingValue } from '../formats/settings/settings-file.js';
import type { Values } from './settings-store.js';

/** What `settings.changed` carries. */
export interface SettingsChange<Key extends string = string> {
  readonly key: Key;
  /** False if another tab or process made the change. */
  readonly isLocal: boolean;
}

/** @internal Makes a key's next value from its present one. Undefined stands for no value, and so for the default. */
export type Change = (value: SettingValue | undefined) => SettingValue | undefined;

interface Unsaved {
  /** In the order of their making. */
  readonly changes: Change[];
  /** What they make of the stored value. */
  result: SettingValue | undefined;
}

const isSame = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

const resultOf = (changes: readonly Change[], start: SettingValue | undefined): SettingValue | undefined =>
  changes.reduce((value, change) => change(value), start);

function withResults(stored: Values, results: Iterable<readonly [string, SettingValue | undefined]>): Values {
  const values = new Map(stored);
  for (const [key, value] of results) {
    if (value === undefined) values.delete(key);
    else values.set(key, value);
  }
  return values;
}

/** @internal What a director knows of one game's settings: the stored values, and its own changes that are not saved yet. */
export class KnownValues {
  readonly changed = new Signal<SettingsChange>();
  /** The keys that the game has named in its defaults. Only these are announced. */
  readonly keys = new Set<string>();
  #stored: Values = new Map();
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #unannounced: SettingsChange[] = [];

  get(key: string): SettingValue | undefined {
    return this.#unsaved.has(key) ? this.#unsaved.get(key)?.result : this.#stored.get(key);
  }

  /** The stored values, with the unsaved changes made to them. */
  all(): Values {
    return withResults(
      this.#stored,
      [...this.#unsaved].map(([key, { result }]) => [key, result]),
    );
  }

  set(key: string, value: SettingValue | undefined): void {
    this.#replace(key, { changes: [() => value], result: value });
  }

  update(key: string, change: Change): void {
    const result = change(this.get(key));
    const changes = this.#unsaved.get(key)?.changes ?? [];
    changes.push(change);
    this.#replace(key, { changes, result });
  }

  /** Takes the values that were just read. Unsaved changes now start from those. */
  setStored(values: Values): void {
    const differing = [...this.keys].filter((key) => !isSame(values.get(key), this.#stored.get(key)));
    const before = differing.map((key) => this.get(key));
    this.#stored = values;
    for (const [index, key] of differing.entries()) {
      const unsaved = this.#unsaved.get(key);
      if (unsaved !== undefined) unsaved.result = resultOf(unsaved.changes, values.get(key));
      if (!isSame(before[index], this.get(key))) this.#unannounced.push({ key, isLocal: false });
    }
  }

  /** Returns a function that makes the changes which are unsaved now to any other values. */
  unsavedChanges(): (stored: Values) => Values {
    const unsaved = [...this.#unsaved];
    return (stored) =>
      withResults(
        stored,
        unsaved.map(([key, { changes }]) => [key, resultOf(changes, stored.get(key))]),
      );
  }

  markSaved(): void {
    this.#stored = this.all();
    this.#unsaved.clear();
  }

  /** Listeners hear only when an operation is over, because they may change the settings themselves. */
  announce(): void {
    for (let change = this.#unannounced.shift(); change !== undefined; change = this.#unannounced.shift()) {
      this.changed.emit(change);
    }
  }

  #replace(key: string, unsaved: Unsaved): void {
    if (!isSame(this.get(key), unsaved.result)) this.#unannounced.push({ key, isLocal: true });
    this.#unsaved.set(key, unsaved);
  }
}
