import { checkObject } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { TextStore } from '../core/director/host.js';
import { serviceOf } from '../core/director/service.js';
import { FormatError } from '../formats/format-error.js';
import { checkSettingValue } from '../formats/settings/setting-value.js';
import { parseSettings, type SettingValue, writeSettings } from '../formats/settings/settings-file.js';

/** Why settings are not being saved. They go on working in memory. */
export interface SettingsProblem {
  /**
   * - `blocked`: the store cannot be read or written.
   * - `full`: it has no room.
   * - `corrupt`: what it holds cannot be understood.
   * - `newer`: a later version of the game, or of the engine, wrote what it holds.
   */
  readonly kind: 'blocked' | 'full' | 'corrupt' | 'newer';
  readonly message: string;
}

export type SettingsMigration = (
  values: Record<string, SettingValue>,
  fromVersion: number,
) => Record<string, SettingValue>;

/** @internal */
export type Values = ReadonlyMap<string, SettingValue>;

/** For a host with no store. It lasts as long as its director. */
class MemoryStore implements TextStore {
  readonly #texts = new Map<string, string>();

  getItem(name: string): string | null {
    return this.#texts.get(name) ?? null;
  }

  setItem(name: string, text: string): void {
    this.#texts.set(name, text);
  }
}

function problemFrom(error: unknown): SettingsProblem {
  const { name, code, message } = Object(error);
  const isFull = name === 'QuotaExceededError' || code === 'ENOSPC' || code === 'EDQUOT';
  return {
    kind: error instanceof FormatError ? 'corrupt' : isFull ? 'full' : 'blocked',
    message: String(message ?? error),
  };
}

/** @internal One game's place in the host's store. Nothing here throws: each call returns its problem instead. */
export class SettingsStore {
  readonly #director: Director;
  readonly #key: string;
  readonly #version: number;
  readonly #migrate: SettingsMigration;

  constructor(director: Director, name: string, version: number, migrate: SettingsMigration) {
    this.#director = director;
    this.#key = `${name}.settings`;
    this.#version = version;
    this.#migrate = migrate;
  }

  read(): Values | SettingsProblem {
    try {
      const text = this.#store().getItem(this.#key);
      if (text === null) return new Map();
      const file = parseSettings(text, this.#key);
      if (file === null || file.gameVersion > this.#version) {
        return { kind: 'newer', message: `${this.#key} was saved by a later version` };
      }
      return this.#upToDate(file.values, file.gameVersion);
    } catch (error) {
      return problemFrom(error);
    }
  }

  write(values: Values): SettingsProblem | null {
    try {
      this.#store().setItem(this.#key, writeSettings({ gameVersion: this.#version, values }));
      return null;
    } catch (error) {
      return problemFrom(error);
    }
  }

  /** Copies what is stored to the first name of the form `name.settings-backup-1` that is free, or has it already. */
  backUp(): SettingsProblem | null {
    try {
      const store = this.#store();
      const text = store.getItem(this.#key);
      if (text === null) return null;
      let count = 1;
      while ((store.getItem(`${this.#key}-backup-${count}`) ?? text) !== text) count++;
      store.setItem(`${this.#key}-backup-${count}`, text);
      return null;
    } catch (error) {
      return problemFrom(error);
    }
  }

  #store(): TextStore {
    return this.#director.$host.store() ?? serviceOf(this.#director, MemoryStore);
  }

  #upToDate(stored: Values, version: number): Values {
    try {
      const values = Object.fromEntries(stored);
      const current =
        version < this.#version ? checkObject("migrate's result", this.#migrate(values, version)) : values;
      return new Map(Object.entries(checkSettingValue('values', current) as Record<string, SettingValue>));
    } catch (cause) {
      throw new FormatError(`its values cannot be used (${Object(cause).message})`, { file: this.#key }, { cause });
    }
  }
}
