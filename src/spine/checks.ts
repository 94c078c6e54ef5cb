// Argument checks, in the words of the engine's own.

const SHOWN_NAMES = 12;

export function wrongValue(name: string, wanted: string, value: unknown): Error {
  const isObject = typeof value === 'object' && value !== null;
  const shown = value instanceof Promise ? 'a promise (is an await missing?)' : isObject ? 'an object' : value;
  const message = `${name} must be ${wanted}, but is ${typeof value === 'string' ? JSON.stringify(value) : String(shown)}`;
  return typeof value === 'number' ? new RangeError(message) : new TypeError(message);
}

export function checkAmount(name: string, value: number): number {
  if (!Number.isFinite(value) || value < 0) throw wrongValue(name, 'a finite number, 0 or more', value);
  return value;
}

export function checkFlag(name: string, value: boolean): boolean {
  if (typeof value !== 'boolean') throw wrongValue(name, 'true or false', value);
  return value;
}

/** Throws an error that lists the names that the file does have. */
export function findNamed<T extends { readonly name: string }>(
  file: string,
  kind: string,
  name: string,
  all: readonly T[],
): T {
  const found = all.find((each) => each.name === name);
  if (found !== undefined) return found;
  if (typeof name !== 'string') throw wrongValue(kind, 'a name', name);
  const isAlike = (each: T): number => Number(each.name.toLowerCase().includes(name.toLowerCase()));
  const names = all.toSorted((a, b) => isAlike(b) - isAlike(a)).map((each) => JSON.stringify(each.name));
  const more = names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : '';
  const advice =
    names.length === 0 ? 'It has none at all' : `Use one of ${names.slice(0, SHOWN_NAMES).join(', ')}${more}`;
  throw new RangeError(`${file} has no ${kind} named ${JSON.stringify(name)}. ${advice}`);
}
