import { checkChoice, checkObject, wrongValue } from '../base/checks.js';
import { checkBindings } from './bindings.js';

/** The bindings of each side of a direction. A game that moves along one axis leaves the other two sides out. */
export interface DirectionBindings {
  readonly left?: readonly string[];
  readonly right?: readonly string[];
  readonly up?: readonly string[];
  readonly down?: readonly string[];
}

/** A game's controls by name, with their default bindings: a list for a button, or a list for each side of a direction. */
export type ControlScheme = Readonly<Record<string, readonly string[] | DirectionBindings>>;

/** The names of a scheme's buttons. Each side of a direction is a button too, named like `move.left`. */
export type ButtonNames<Scheme> = {
  [Name in keyof Scheme & string]: Scheme[Name] extends readonly string[]
    ? Name
    : `${Name}.${keyof Scheme[Name] & string}`;
}[keyof Scheme & string];

/** The names of a scheme's directions. */
export type DirectionNames<Scheme> = {
  [Name in keyof Scheme & string]: Scheme[Name] extends readonly string[] ? never : Name;
}[keyof Scheme & string];

/** @internal */
export const SIDES = ['left', 'right', 'up', 'down'] as const;

/** @internal The bindings of each button. */
export type BindingTable = ReadonlyMap<string, readonly string[]>;

/** @internal */
export function checkScheme(scheme: ControlScheme): { defaults: BindingTable; directions: string[] } {
  const defaults = new Map<string, readonly string[]>();
  const directions: string[] = [];
  for (const [name, control] of Object.entries(checkObject('scheme', scheme))) {
    if (!/^[^.]+$/.test(name)) throw wrongValue("each control's name", 'a word without a full stop', name);
    if (Array.isArray(control)) {
      defaults.set(name, checkBindings(name, control));
      continue;
    }
    if (typeof control !== 'object' || control === null)
      throw wrongValue(name, 'a list of bindings, or { left, right, up, down }', control);
    directions.push(name);
    for (const [side, bindings] of Object.entries(control)) {
      checkChoice<string>(`each key of ${name}`, side, SIDES);
      if (bindings !== undefined) defaults.set(`${name}.${side}`, checkBindings(`${name}.${side}`, bindings));
    }
  }
  return { defaults, directions };
}
