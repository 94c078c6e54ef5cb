// Results and errors, to and from the plain data that a recording holds.
import { FormatError } from '../formats/format-error.js';
import type { Outcome, RecordedError } from '../formats/recording/entries.js';

export const outcomeOfValue = (value: unknown): Outcome => ({ value });

export function outcomeOfError(error: unknown): Outcome {
  const { name = 'Error', message = error, code } = Object(error);
  const place = error instanceof FormatError ? { ...error } : {};
  return {
    error: {
      ...place,
      name: String(name),
      message: String(message),
      code: typeof code === 'string' ? code : undefined,
    },
  };
}

export function errorFrom({ name, message, code, reason, file, line, offset }: RecordedError): Error {
  if (name === 'FormatError' && typeof reason === 'string' && typeof file === 'string') {
    const numberOrNothing = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);
    return new FormatError(reason, { file, line: numberOrNothing(line), offset: numberOrNothing(offset) });
  }
  const Kind = [TypeError, RangeError, SyntaxError].find((kind) => kind.name === name) ?? Error;
  return Object.assign(new Kind(message), { name }, code === undefined ? {} : { code });
}
