// Results and errors, to and from the plain data that a recording holds.
import { FormatError } from '../formats/format-error.js';
import type { Outcome, RecordedError } from '../formats/recording/entries.js';
import { HTML_START, headOf } from '../formats/sniff.js';

/** Stands for a file that was an HTML page, which is how a development server says that there is no such file. */
export const PAGE = 'page';

export const kindOf = (topic: string): string => topic.split(' ', 1)[0];

export const outcomeOfValue = (value: unknown): Outcome => ({ value });

/** A replay does such work again, so only a note is kept: the work's own, or that an HTML page came in place of a file. */
export function outcomeOfWork(value: unknown, note: unknown): Outcome {
  if (value instanceof Uint8Array && HTML_START.test(headOf(value))) return { value: PAGE };
  return note === undefined ? {} : { value: note };
}

const isPlainField = ([, value]: [string, unknown]): boolean =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

const plainFieldsOf = (object: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(object).filter(isPlainField));

export function recordedErrorOf(error: unknown): RecordedError {
  const { name = 'Error', message = error } = Object(error);
  const fields = typeof error === 'object' && error !== null ? plainFieldsOf(error) : {};
  return { ...fields, name: String(name), message: String(message) };
}

export const outcomeOfError = (error: unknown): Outcome => ({ error: recordedErrorOf(error) });

export function errorFrom(recorded: RecordedError): Error {
  const { name, message, reason, file, line, offset } = recorded;
  if (name === 'FormatError' && typeof reason === 'string' && typeof file === 'string') {
    const numberOrNothing = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);
    return new FormatError(reason, { file, line: numberOrNothing(line), offset: numberOrNothing(offset) });
  }
  const Kind = [TypeError, RangeError, SyntaxError].find((kind) => kind.name === name) ?? Error;
  const error = new Kind(message);
  // A field named toString, say, must not hide the error's own.
  const fields = Object.entries(plainFieldsOf(recorded)).filter(([key]) => key === 'name' || !(key in error));
  return Object.assign(error, Object.fromEntries(fields));
}
