import { describe } from '../base/checks.js';
import { FormatError } from './format-error.js';
import { looseDecimalOf } from './text.js';

export type DataPath = readonly (string | number)[];

export interface DataSource {
  readonly file: string;
  /** The line of the value at a path. It is called only for errors, so it may be slow. A binary file has no lines. */
  lineOf(path: DataPath): number | undefined;
  /** Hears of what is skipped. A message comes as a function, because finding its line may be slow. */
  readonly warn?: (message: () => string) => void;
}

/** Matches a number such as 1,000, whose comma must not be read as a decimal comma. */
const THOUSANDS = /^\s*[+-]?[1-9]\d{0,2},\d{3}\s*$/;

/**
 * A place in the lists and dictionaries of a file, be it JSON, a property list or XML. Asking it for the wrong type throws
 * a `FormatError` with the line and the path.
 */
export class DataValue {
  constructor(
    readonly value: unknown,
    readonly source: DataSource,
    readonly parent: DataValue | null = null,
    readonly key: string | number = '',
  ) {}

  /** Whether the value is neither missing nor null. */
  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isDictionary(): boolean {
    return typeof this.value === 'object' && this.exists && !this.isList && !ArrayBuffer.isView(this.value);
  }

  /** The value at a path below this one. A missing key at any depth gives a value whose `exists` is false. */
  at(...keys: DataPath): DataValue {
    return keys.reduce<DataValue>((parent, key) => {
      const { value } = parent;
      const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
      return new DataValue(has ? (value as Record<string, unknown>)[key] : undefined, this.source, parent, key);
    }, this);
  }

  /** The value of the first of these keys that exists. */
  either(...keys: string[]): DataValue {
    return this.at(keys.find((key) => this.at(key).exists) ?? keys[0]);
  }

  list(most = Number.POSITIVE_INFINITY): DataValue[] {
    if (!Array.isArray(this.value)) throw this.wrong('a list');
    if (this.value.length > most) throw this.fault(`${this.#name} has more than the limit of ${most} entries`);
    return this.value.map((item, index) => new DataValue(item, this.source, this, index));
  }

  /** The items of a list, or none if the list is missing. */
  optionalList(): DataValue[] {
    return this.exists ? this.list() : [];
  }

  entries(): [string, DataValue][] {
    if (!this.isDictionary) throw this.wrong('a dictionary');
    return Object.keys(this.value as object).map((key) => [key, this.at(key)]);
  }

  /** A number that was saved as text counts, with a decimal point or comma. Without a fallback, a missing number throws. */
  number(fallback?: number): number {
    const { value } = this;
    if (!this.exists && fallback !== undefined) return fallback;
    const number = typeof value === 'string' ? looseDecimalOf(value) : value;
    if (!Number.isFinite(number)) throw this.wrong('a number');
    return number as number;
  }

  between(min: number, max: number, fallback?: number): number {
    const number = this.number(fallback);
    if (number < min || number > max) throw this.wrong(`a number from ${min} to ${max}`);
    return number;
  }

  integer(min: number, max: number, fallback?: number): number {
    const number = this.number(fallback);
    const isGrouped = typeof this.value === 'string' && THOUSANDS.test(this.value);
    if (!Number.isInteger(number) || number < min || number > max || isGrouped)
      throw this.wrong(`a whole number from ${min} to ${max}`);
    return number;
  }

  text(fallback = ''): string {
    if (!this.exists) return fallback;
    if (typeof this.value !== 'string' && typeof this.value !== 'number') throw this.wrong('text');
    return String(this.value);
  }

  /** The first choice is the default. */
  choice<T extends string>(choices: readonly T[]): T {
    const text = (this.text().trim() || choices[0]) as T;
    if (!choices.includes(text)) throw this.wrong(`one of ${choices.join(', ')}`);
    return text;
  }

  flag(fallback = false): boolean {
    if (!this.exists) return fallback;
    const word = typeof this.value === 'object' ? '' : String(this.value).trim().toLowerCase();
    if (['false', '0', 'no'].includes(word)) return false;
    if (['true', '1', 'yes'].includes(word)) return true;
    throw this.wrong('true or false');
  }

  /** Gives what `read` makes of the value. A missing value gives the fallback, and so does a wrong one, with a warning. */
  readOr<T>(fallback: T, read: (place: DataValue) => T): T {
    if (!this.exists) return fallback;
    try {
      return read(
        new DataValue(this.value, { file: this.source.file, lineOf: () => undefined }, this.parent, this.key),
      );
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.warn(`${error.reason}. It is ignored`);
      return fallback;
    }
  }

  /** Tells the source of something at this place that is skipped or changed. */
  warn(reason: string): void {
    this.source.warn?.(() => this.fault(reason).message);
  }

  wrong(wanted: string): FormatError {
    const found = this.value === undefined ? 'missing' : describe(this.value);
    return this.fault(`${this.#name} must be ${wanted}, but is ${found}`);
  }

  fault(reason: string): FormatError {
    return new FormatError(reason, { file: this.source.file, line: this.source.lineOf(this.#path) });
  }

  get #path(): DataPath {
    return this.parent === null ? [] : [...this.parent.#path, this.key];
  }

  get #name(): string {
    const steps = this.#path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    return steps.join('').replace(/^\./, '') || 'the file';
  }
}
