import { warn } from '../base/platform/warn.js';
import { Signal } from '../core/tree/signal.js';
import { completed } from '../formats/settings/setting-value.js';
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

/** Makes the changes again from another value. One that now throws, as a purchase may for lack of coins, is dropped. */
function redone(key: string, changes: readonly Change[], start: SettingValue | undefined): Unsaved {
  const unsaved: Unsaved = { changes: [], result: start };
  for (const change of changes) {
    try {
      unsaved.result = change(unsaved.result);
      unsaved.changes.push(change);
    } catch (error) {
      warn(`An unsaved update of ${key} was dropped, because it threw for the value that is stored now: ${error}`);
    }
  }
  return unsaved;
}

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
  /** The defaults that the game has given. Only their keys are announced. */
  readonly defaults = new Map<string, SettingValue>();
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
    const differing = [...this.defaults.keys()].filter((key) => !isSame(values.get(key), this.#stored.get(key)));
    const before = differing.map((key) => this.get(key));
    this.#stored = values;
    for (const [index, key] of differing.entries()) {
      const unsaved = this.#unsaved.get(key);
      if (unsaved !== undefined) this.#unsaved.set(key, redone(key, unsaved.changes, values.get(key)));
      this.#noteChange(key, before[index], false);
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
    const before = this.get(key);
    this.#unsaved.set(key, unsaved);
    this.#noteChange(key, before, true);
  }

  #noteChange(key: string, before: SettingValue | undefined, isLocal: boolean): void {
    const model = this.defaults.get(key) ?? null;
    if (!isSame(completed(before, model), completed(this.get(key), model))) this.#unannounced.push({ key, isLocal });
  }
}
