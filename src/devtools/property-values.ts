// Finds a node's properties, and turns their values into text and back.
import { describe, notFinite, wrongValue } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import { NodeProperties } from '../core/tree/node-properties.js';
import { classOf, rounded } from './words.js';

/** A longer list, such as a mesh's points, is only counted. */
const LONGEST_LIST = 16;
const DEEPEST_DATA = 3;
/** These properties are listed first, in an order that puts related ones side by side. */
const FIRST_NAMES =
  'name x y width height scaleX scaleY anchorX anchorY skewX skewY rotation opacity zIndex globalZ color visible'.split(
    ' ',
  );

export interface PropertyGroup {
  readonly title: string;
  readonly names: readonly string[];
  readonly isEditable: boolean;
}

const isPublic = (name: string): boolean => !/^[$_]/.test(name);

function accessorsOf(prototype: object): string[] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { get, set }]) => get !== undefined && set !== undefined && isPublic(name))
    .map(([name]) => name);
}

/** What every node has, then what each class adds. Plain fields have no setter to check a value, so are only shown. */
export function propertiesOf(node: Node2D): PropertyGroup[] {
  const common = new Set([...FIRST_NAMES, ...accessorsOf(NodeProperties.prototype)]);
  const own = new Set<string>();
  for (let at = Object.getPrototypeOf(node); at !== NodeProperties.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of accessorsOf(at)) if (!common.has(name)) own.add(name);
  }
  const fields = Object.keys(node).filter((name) => isPublic(name) && typeof Reflect.get(node, name) !== 'function');
  return [
    { title: 'Node2D', names: [...common].filter((name) => name !== 'position'), isEditable: true },
    { title: classOf(node), names: [...own], isEditable: true },
    { title: 'Fields', names: fields, isEditable: false },
  ].filter(({ names }) => names.length > 0);
}

export const isColor = (name: string, value: unknown): boolean => /color$/i.test(name) && Number.isInteger(value);

/** Whether the value can be shown as text and typed in again. */
export function isPlain(value: unknown, depth = 0): boolean {
  if (value === null || ['number', 'string', 'boolean'].includes(typeof value)) return true;
  if (typeof value !== 'object' || depth > DEEPEST_DATA) return false;
  const isData = Array.isArray(value) ? value.length <= LONGEST_LIST : value.constructor === Object;
  return isData && Object.values(value).every((each) => each === undefined || isPlain(each, depth + 1));
}

export function formatValue(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number')
    return isColor(name, value) ? `#${value.toString(16).padStart(6, '0')}` : rounded(value);
  if (isPlain(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `Array of ${value.length}`;
  return typeof value === 'object' ? classOf(value as object) : describe(value);
}

/** Parses text as the type that the property has now. The property's setter then validates the value. */
export function parseValue(name: string, text: string, current: unknown): unknown {
  if (typeof current === 'string') return text;
  const isNumeric = typeof current === 'number' || (current === null && /^\s*(#|0x)/.test(text));
  if (isNumeric && text.trim() !== 'null') {
    const value = Number(text.trim().replace(/^#(?=\w{6}$)/, '0x'));
    if (text.trim() !== '' && !Number.isNaN(value)) return value;
    throw isColor(name, current) ? wrongValue(name, 'a colour such as #ff8800', text) : notFinite(name, text);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw wrongValue(name, 'written as JSON', text);
  }
}
