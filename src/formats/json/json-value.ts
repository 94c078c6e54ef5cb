import { describe } from '../../math/checks.js';
import { FormatError } from '../format-error.js';
import { decimalOf, lineAt } from '../text.js';
import { type JsonPath, scanJson } from './scan-json.js';

interface Source {
  readonly text: string;
  readonly file: string;
}

const SHOWN_CHARACTERS = 20;

/** A place in a JSON file. Asking it for the wrong type throws a `FormatError` with the line and the path. */
export class JsonValue {
  private constructor(
    readonly value: unknown,
    readonly source: Source,
    readonly parent: JsonValue | null,
    readonly key: string | number,
  ) {}

  static parse(text: string, file: string): JsonValue {
    try {
      return new JsonValue(JSON.parse(text), { text, file }, null, '');
    } catch (cause) {
      const at = scanJson(text, null);
      const found = JSON.stringify(text.slice(at, at + SHOWN_CHARACTERS));
      const isCutOff = !/[\]}]/.test(text.slice(at));
      const reason =
        isCutOff && !/[\]}]\s*$/.test(text)
          ? 'the JSON ends too soon: the file may be cut off'
          : `this is not JSON: ${found}`;
      throw new FormatError(reason, { file, line: lineAt(text, at) }, { cause });
    }
  }

  /** It is neither missing nor null. */
  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  /** What is not there does not exist, however deep. */
  at(...keys: JsonPath): JsonValue {
    return keys.reduce<JsonValue>((parent, key) => {
      const { value } = parent;
      const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
      return new JsonValue(has ? (value as Record<string, unknown>)[key] : undefined, this.source, parent, key);
    }, this);
  }

  list(most = Number.POSITIVE_INFINITY): JsonValue[] {
    if (!Array.isArray(this.value)) throw this.wrong('a list');
    if (this.value.length > most) throw this.fault(`${this.#name} has more than the limit of ${most} entries`);
    return this.value.map((item, index) => new JsonValue(item, this.source, this, index));
  }

  /** A number that was saved as text counts. With no fallback, it must be there. */
  number(fallback?: number): number {
    const { value } = this;
    if (!this.exists && fallback !== undefined) return fallback;
    const number = typeof value === 'string' ? decimalOf(value) : value;
    if (!Number.isFinite(number)) throw this.wrong('a number');
    return number as number;
  }

  integer(min: number, max: number, fallback?: number): number {
    const number = this.number(fallback);
    if (!Number.isInteger(number) || number < min || number > max)
      throw this.wrong(`a whole number from ${min} to ${max}`);
    return number;
  }

  text(fallback = ''): string {
    if (!this.exists) return fallback;
    if (typeof this.value !== 'string' && typeof this.value !== 'number') throw this.wrong('text');
    return String(this.value);
  }

  /** False if it is missing. */
  flag(): boolean {
    if (!this.exists || ['false', '0'].includes(String(this.value))) return false;
    if (['true', '1'].includes(String(this.value))) return true;
    throw this.wrong('true or false');
  }

  wrong(wanted: string): FormatError {
    const found = this.value === undefined ? 'missing' : describe(this.value);
    return this.fault(`${this.#name} must be ${wanted}, but is ${found}`);
  }

  fault(reason: string): FormatError {
    const { text, file } = this.source;
    return new FormatError(reason, { file, line: lineAt(text, scanJson(text, this.#path)) });
  }

  get #path(): JsonPath {
    return this.parent === null ? [] : [...this.parent.#path, this.key];
  }

  get #name(): string {
    const steps = this.#path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    return steps.join('').replace(/^\./, '') || 'the file';
  }
}
