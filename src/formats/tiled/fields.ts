// The kinds of field that maps, layers, tilesets and objects share.
import type { Point } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { joinPath } from '../paths.js';
import { MAX_NESTING } from '../xml/read-xml.js';
import type { MapImage, MapItem, MapProperties, MapPropertyValue } from './map-data.js';

const FARTHEST = 1e9;

export const coordinateAt = (place: DataValue, fallback = 0): number => place.between(-FARTHEST, FARTHEST, fallback);

/** Reads two fields as a point, such as `offsetx` and `offsety` for the prefix "offset". */
export function pointAt(place: DataValue, prefix = '', fallback = 0): Point {
  return { x: coordinateAt(place.at(`${prefix}x`), fallback), y: coordinateAt(place.at(`${prefix}y`), fallback) };
}

/** Reads #RRGGBB or #AARRGGBB. */
export function colorAt(place: DataValue): { rgb: number; opacity: number } | null {
  if (place.text() === '') return null;
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(place.text().trim()) ?? [];
  if (rgb === undefined) throw place.wrong('a colour such as #336699');
  return { rgb: Number.parseInt(rgb, 16), opacity: Number.parseInt(alpha, 16) / 255 };
}

/** `holder` is the path of the file that names the image, relative to the map's folder. */
export function imageAt(place: DataValue, holder: string): MapImage | null {
  const path = place.at('image').text();
  return path === ''
    ? null
    : { path: joinPath(holder, path), transparentColor: colorAt(place.at('transparentcolor'))?.rgb ?? null };
}

function typedValue(property: DataValue, depth: number): MapPropertyValue {
  const [type, value] = [property.at('type').text(), property.at('value')];
  if (depth > MAX_NESTING) throw property.fault(`properties are nested more than ${MAX_NESTING} deep`);
  if (type === 'class') return propertiesAt(value, depth + 1);
  if (type === 'list') return value.optionalList().map((item) => typedValue(item, depth + 1));
  if (type === 'bool') return value.flag();
  if (type === 'int' || type === 'float' || type === 'object') return value.value === '' ? 0 : value.number(0);
  return type === '' && value.exists ? (value.value as MapPropertyValue) : value.text();
}

/** The result has no prototype, so that a name such as `constructor` is undefined unless the map sets it. */
export function propertiesAt(place: DataValue, depth = 0): MapProperties {
  // Old JSON stores all properties as a plain dictionary. New JSON does so only for the members of a class.
  const entries = place.isDictionary
    ? place.entries().map(([name, { value }]) => [name, value])
    : place.optionalList().map((property) => [property.at('name').text(), typedValue(property, depth)]);
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

export function itemAt(place: DataValue): MapItem {
  return {
    name: place.at('name').text(),
    className: place.at('class').text(),
    properties: propertiesAt(place.at('properties')),
  };
}
