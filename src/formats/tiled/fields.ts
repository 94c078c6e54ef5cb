// The kinds of field that maps, layers, tilesets and objects share. As in Tiled, a wrong value counts as left out.
import { clamp, type Point } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { joinPath } from '../paths.js';
import { MAX_NESTING } from '../xml/read-xml.js';
import type { MapImage, MapItem, MapProperties, MapPropertyValue } from './map-data.js';

const FARTHEST = 1e9;

/** A field with no text in it is not worth a warning. */
const lenient = <T>(place: DataValue, fallback: T, read: (place: DataValue) => T): T =>
  place.value === '' ? fallback : place.readOr(fallback, read);

export const numberAt = (place: DataValue, fallback = 0): number => lenient(place, fallback, (each) => each.number());

export const coordinateAt = (place: DataValue, fallback = 0): number =>
  lenient(place, fallback, (each) => each.between(-FARTHEST, FARTHEST));

export const integerAt = (place: DataValue, min: number, max: number, fallback = 0): number =>
  lenient(place, fallback, (each) => each.integer(min, max));

export const flagAt = (place: DataValue, fallback = false): boolean => lenient(place, fallback, (each) => each.flag());

/** The first choice is the default. */
export const choiceAt = <T extends string>(place: DataValue, choices: readonly T[]): T =>
  lenient(place, choices[0], (each) => each.choice(choices));

export const textAt = (place: DataValue): string =>
  lenient(place, '', (each) => (typeof each.value === 'boolean' ? String(each.value) : each.text()));

export function opacityAt(place: DataValue, fallback = 1): number {
  const opacity = numberAt(place, fallback);
  if (opacity < 0 || opacity > 1) place.warn(`the opacity ${opacity} counts as ${clamp(opacity, 0, 1)}`);
  return clamp(opacity, 0, 1);
}

/** A tile's gid with its flips in the top bits. Some programs write it to JSON as a signed number. */
export const tileNumberAt = (place: DataValue): number =>
  integerAt(place, typeof place.value === 'number' ? -0x80000000 : 0, 0xffffffff) >>> 0;

/** Tiled 1.9 calls the class of a tile or an object `class`, and the other versions call it `type`. */
export const classOf = (item: DataValue): string => textAt(item.at('class')) || textAt(item.at('type'));

/** Reads two fields as a point, such as `offsetx` and `offsety` for the prefix "offset". */
export function pointAt(place: DataValue, prefix = '', fallback = 0): Point {
  return { x: coordinateAt(place.at(`${prefix}x`), fallback), y: coordinateAt(place.at(`${prefix}y`), fallback) };
}

/** Reads #RGB, #RRGGBB or #AARRGGBB. */
export function colorAt(place: DataValue): { rgb: number; opacity: number } | null {
  return lenient(place, null, (color) => {
    const text = color.text().trim();
    const digits = text.replace(/^#?([\da-f])([\da-f])([\da-f])$/i, '$1$1$2$2$3$3');
    const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(digits) ?? [];
    if (rgb === undefined) throw color.wrong('a colour such as #336699');
    return { rgb: Number.parseInt(rgb, 16), opacity: Number.parseInt(alpha, 16) / 255 };
  });
}

/** `holder` is the path of the file that names the image, relative to the map's folder. */
export function imageAt(place: DataValue, holder: string): MapImage | null {
  const path = place.at('image').text();
  if (path === '') return null;
  const transparentColor = colorAt(place.at('transparentcolor'))?.rgb ?? null;
  return { path: joinPath(holder, path), transparentColor, $pathInFile: path };
}

function typedValue(property: DataValue, depth: number): MapPropertyValue {
  const [type, value] = [textAt(property.at('type')), property.at('value')];
  if (depth > MAX_NESTING) throw property.fault(`properties are nested more than ${MAX_NESTING} deep`);
  if (type === 'class') return propertiesAt(value, depth + 1);
  if (type === 'list') return value.optionalList().map((item) => typedValue(item, depth + 1));
  if (type === 'bool') {
    // Tiled takes any other text for true.
    return value.exists && value.value !== '' && flagAt(value, true);
  }
  if (type === 'int' || type === 'float' || type === 'object') return numberAt(value);
  return type === '' && value.exists ? (value.value as MapPropertyValue) : textAt(value);
}

/** The result has no prototype, so that a name such as `constructor` is undefined unless the map sets it. */
export function propertiesAt(place: DataValue, depth = 0): MapProperties {
  // Old JSON stores all properties as a plain dictionary. New JSON does so only for the members of a class.
  const entries = place.isDictionary
    ? place.entries().map(([name, { value }]) => [name, value])
    : place.optionalList().map((property) => [textAt(property.at('name')), typedValue(property, depth)]);
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

/** Where both have a name, the later set wins. */
export const mergeProperties = (...sets: readonly (MapProperties | undefined)[]): MapProperties =>
  Object.assign(Object.create(null), ...sets);

export function itemAt(place: DataValue): MapItem {
  return {
    name: textAt(place.at('name')),
    className: textAt(place.at('class')),
    properties: propertiesAt(place.at('properties')),
  };
}
