import { checkFinite, wrongValue } from '../../base/checks.js';
import type { SettingValue } from './settings-file.js';

const MAX_DEPTH = 256;

/** Returns a frozen copy. It refuses what JSON would quietly change, such as NaN, a Map or a Date. */
export function checkSettingValue(name: string, value: unknown, depth = 0): SettingValue {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return checkFinite(name, value) + 0;
  if (depth === MAX_DEPTH) throw new RangeError(`A value holds itself, or is nested more than ${MAX_DEPTH} deep`);
  if (Array.isArray(value)) {
    return Object.freeze(Array.from(value, (item, index) => checkSettingValue(`${name}[${index}]`, item, depth + 1)));
  }
  const prototype = typeof value === 'object' ? Object.getPrototypeOf(value) : undefined;
  if (prototype === undefined || (prototype !== null && Object.getPrototypeOf(prototype) !== null)) {
    throw wrongValue(name, 'a string, a number, a boolean, null, an array or a plain object', value);
  }
  const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return Object.freeze(
    Object.fromEntries(entries.map(([key, item]) => [key, checkSettingValue(`${name}.${key}`, item, depth + 1)])),
  );
}

export function kindOf(value: SettingValue): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** A default of null takes anything. */
export const fits = (value: SettingValue, model: SettingValue): boolean =>
  model === null || kindOf(value) === kindOf(model);

type Fields = { readonly [key: string]: SettingValue };

/** Fills in what a value lacks, so that an update of the game can add a field to an object that players have saved. */
export function completed(value: SettingValue | undefined, model: SettingValue): SettingValue {
  if (value === undefined || !fits(value, model)) return model;
  if (kindOf(model) !== 'an object') return value;
  const fields = new Map(Object.entries(value as Fields));
  for (const [key, part] of Object.entries(model as Fields)) {
    // A field's type is not checked against null, since one default cannot show that it may be either.
    if (fields.get(key) !== null) fields.set(key, completed(fields.get(key), part));
  }
  return Object.freeze(Object.fromEntries(fields));
}
