import { checkChoice, checkFunction, checkInteger, checkObject, checkString, wrongValue } from '../base/checks.js';
import { warn } from '../base/platform/warn.js';
import { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { checkSettingValue, completed, fits, kindOf } from '../formats/settings/setting-value.js';
import type { SettingValue } from '../formats/settings/settings-file.js';
import { type SettingsMigration, type SettingsProblem, SettingsStore, type Values } from './settings-store.js';

export interface SettingsOptions<T> {
  /** Keeps this game's settings apart from others on the same site: letters, digits, `-` and `_`. */
  readonly name: string;
  /** Every key, with its value until one is saved. Values are whatever JSON can hold. */
  readonly defaults: T;
  /** Raise it when a saved value changes its meaning. Default 1. */
  readonly version?: number;
  /** Turns the values that an earlier `version` saved into today's. */
  readonly migrate?: SettingsMigration;
  /** Hears when saving stops working, and why. Default: a warning on the console. */
  readonly onProblem?: (problem: SettingsProblem) => void;
}

/** A value that cannot be changed at any depth. */
export type DeepReadonly<T> = { readonly [K in keyof T]: DeepReadonly<T[K]> };

/** Values that outlast the game. What is stored is never overwritten unless it was understood. */
export interface Settings<T> {
  /** Why the latest attempt to read or save failed, or null. */
  readonly problem: SettingsProblem | null;
  /** What is not saved, or is of another type than its default, comes from the default, inside objects too. */
  get<K extends keyof T & string>(key: K): DeepReadonly<T[K]>;
  /** Returns whether it was saved. If not, it holds for this run, and the next `set` tries again. */
  set<K extends keyof T & string>(key: K, value: DeepReadonly<T[K]>): boolean;
  /** Brings one key, or all of those in `defaults`, back to its default. Returns whether that was saved. */
  reset(key?: keyof T & string): boolean;
  /** After a `corrupt` or `newer` problem: keeps a backup of what is stored, and saves this run's values in its place. */
  replaceStored(): boolean;
}

const isValues = (result: Values | SettingsProblem): result is Values => result instanceof Map;
const unchanged: SettingsMigration = (values) => values;
const warnOf = ({ message }: SettingsProblem): void => warn(`Settings are not being saved: ${message}`);

class Known {
  stored: Values = new Map();
  /** Changes that are not saved yet. Undefined stands for a reset. */
  readonly unsaved = new Map<string, SettingValue | undefined>();
}

/** Settings that two scenes have each opened agree. */
class KnownByName {
  readonly #all = new Map<string, Known>();

  get(name: string): Known {
    if (!this.#all.has(name)) this.#all.set(name, new Known());
    return this.#all.get(name) as Known;
  }
}

class OpenSettings {
  problem: SettingsProblem | null = null;
  readonly #known: Known;
  readonly #defaults: Values;
  readonly #store: SettingsStore;
  readonly #onProblem: (problem: SettingsProblem) => void;

  constructor(store: SettingsStore, known: Known, defaults: Values, onProblem: (problem: SettingsProblem) => void) {
    this.#store = store;
    this.#known = known;
    this.#defaults = defaults;
    this.#onProblem = onProblem;
    this.#report(this.#load());
  }

  get(key: string): SettingValue {
    const model = this.#defaultOf(key);
    const value = (this.#known.unsaved.has(key) ? this.#known.unsaved : this.#known.stored).get(key);
    return completed(value, model);
  }

  set(key: string, value: unknown): boolean {
    const model = this.#defaultOf(key);
    const checked = checkSettingValue(key, value);
    const hint = checked === null ? ' (only a default of null allows null)' : '';
    if (!fits(checked, model)) throw wrongValue(key, `${kindOf(model)}, as its default is${hint}`, value);
    this.#known.unsaved.set(key, checked);
    // Reading first keeps what another tab has saved meanwhile.
    return this.#report(this.#load() ?? this.#save());
  }

  reset(key?: string): boolean {
    if (key !== undefined) this.#defaultOf(key);
    for (const each of key === undefined ? this.#defaults.keys() : [key]) this.#known.unsaved.set(each, undefined);
    return this.#report(this.#load() ?? this.#save());
  }

  replaceStored(): boolean {
    return this.#report((this.#load() && this.#store.backUp()) ?? this.#save());
  }

  #defaultOf(key: string): SettingValue {
    if (!this.#defaults.has(key)) checkChoice('key', key, [...this.#defaults.keys()]);
    return this.#defaults.get(key) as SettingValue;
  }

  #load(): SettingsProblem | null {
    const result = this.#store.read();
    if (!isValues(result)) return result;
    this.#known.stored = result;
    return null;
  }

  #save(): SettingsProblem | null {
    const values = new Map(this.#known.stored);
    for (const [key, value] of this.#known.unsaved) {
      if (value === undefined) values.delete(key);
      else values.set(key, value);
    }
    const problem = this.#store.write(values);
    if (problem !== null) return problem;
    this.#known.stored = values;
    this.#known.unsaved.clear();
    return null;
  }

  /** Returns whether all is well. */
  #report(problem: SettingsProblem | null): boolean {
    const isNews = problem?.kind !== this.problem?.kind;
    this.problem = problem;
    if (problem !== null && isNews) this.#onProblem(problem);
    return problem === null;
  }
}

/** Opens a game's saved values: in `localStorage` in a browser, and in memory or in `settingsFolder` in Node. */
export function openSettings<T extends object>(director: Director, options: SettingsOptions<T>): Settings<T> {
  if (!(director instanceof Director)) throw wrongValue('director', 'a Director', director);
  const { name, defaults, version = 1, migrate = unchanged, onProblem = warnOf } = checkObject('options', options);
  if (!/^[\w-]{1,100}$/.test(checkString('name', name)))
    throw wrongValue('name', '1 to 100 letters, digits, - and _', name);
  const models = Object.entries(checkSettingValue('defaults', checkObject('defaults', defaults)) as object);
  const store = new SettingsStore(
    director,
    name,
    checkInteger('version', version, 1),
    checkFunction('migrate', migrate),
  );
  const known = serviceOf(director, KnownByName).get(`${name} ${version}`);
  return new OpenSettings(store, known, new Map(models), checkFunction('onProblem', onProblem)) as Settings<T>;
}
