import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { DataValue } from '../data-value.js';
import {
  choiceAt,
  classOf,
  colorAt,
  coordinateAt,
  flagAt,
  mergeProperties,
  numberAt,
  opacityAt,
  pointAt,
  propertiesAt,
  textAt,
  tileNumberAt,
} from './fields.js';
import { FLIP, FLIP_SHIFT, GID_MASK, type MapObjectData, type MapText } from './map-data.js';

/** Reads an object of the file at `holder`, with what the object takes from its template. */
export type ObjectReader = (object: DataValue, holder: string) => MapObjectData;

const POINT_LISTS = ['polygon', 'polyline'] as const;
const FLAGGED_SHAPES = ['ellipse', 'capsule', 'point'] as const;
const BOXED_SHAPES: readonly string[] = ['rectangle', 'ellipse', 'capsule'];
const DEFAULT_OBJECT: MapObjectData = {
  id: 0,
  name: '',
  className: '',
  properties: {},
  shape: 'rectangle',
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  opacity: 1,
  points: [],
  gid: 0,
  flipX: false,
  flipY: false,
  text: null,
};

function readText(text: DataValue): MapText {
  const align = choiceAt(text.at('halign'), ['left', 'center', 'right', 'justify']);
  const color = colorAt(text.at('color'));
  if (align === 'justify') text.warn('justified text is aligned to the left');
  for (const line of ['underline', 'strikeout'])
    if (flagAt(text.at(line))) text.warn(`the text's ${line} is not drawn`);
  return {
    text: textAt(text.at('text')),
    fontFamily: textAt(text.at('fontfamily')) || 'sans-serif',
    fontSize: text.at('pixelsize').readOr(16, (size) => size.between(1, 10_000)),
    bold: flagAt(text.at('bold')),
    italic: flagAt(text.at('italic')),
    color: color?.rgb ?? 0,
    opacity: color?.opacity ?? 1,
    wraps: flagAt(text.at('wrap')),
    align: align === 'justify' ? 'left' : align,
    verticalAlign: choiceAt(text.at('valign'), ['top', 'center', 'bottom']),
  };
}

/** Gives nothing if the object has no shape of its own. */
function readShape(object: DataValue): Partial<MapObjectData> {
  const listed = POINT_LISTS.find((key) => object.at(key).isList);
  if (listed !== undefined) {
    const points = object.at(listed).list();
    return { shape: listed, points: points.map((point) => pointAt(point)), text: null };
  }
  if (object.at('text').isDictionary) return { shape: 'text', points: [], text: readText(object.at('text')) };
  const flagged = FLAGGED_SHAPES.find((key) => flagAt(object.at(key)));
  return flagged === undefined ? {} : { shape: flagged, points: [], text: null };
}

function readTile(gid: DataValue): Partial<MapObjectData> {
  const number = tileNumberAt(gid);
  if ((number & GID_MASK) === 0) return {};
  const flips = number >>> FLIP_SHIFT;
  if (flips & (FLIP.diagonal | FLIP.third)) gid.warn("the turn in a tile object's gid is ignored. Use its rotation");
  return { shape: 'tile', gid: number & GID_MASK, flipX: (flips & FLIP.x) !== 0, flipY: (flips & FLIP.y) !== 0 };
}

/** A box with a negative side lies left of its position or above it. The result covers the same area. */
function withPositiveSize(object: MapObjectData, place: DataValue): MapObjectData {
  const { x, y, width, height, rotation, shape } = object;
  if (width >= 0 && height >= 0) return object;
  if (!BOXED_SHAPES.includes(shape)) {
    place.warn(`a negative width or height of a ${shape} object is ignored`);
    return { ...object, width: Math.max(0, width), height: Math.max(0, height) };
  }
  const [left, top] = [Math.min(0, width), Math.min(0, height)];
  const [sin, cos] = [sinDegrees(rotation), cosDegrees(rotation)];
  return {
    ...object,
    x: x + cos * left - sin * top,
    y: y + sin * left + cos * top,
    width: Math.abs(width),
    height: Math.abs(height),
  };
}

/** What the object leaves out or leaves empty comes from its template. */
export function readObject(object: DataValue, template?: MapObjectData): MapObjectData {
  const base = template ?? DEFAULT_OBJECT;
  const size = { width: coordinateAt(object.at('width')), height: coordinateAt(object.at('height')) };
  // An instance has a size of its own only if it gives both sides.
  const hasSize = template === undefined || (size.width > 0 && size.height > 0);
  const merged = {
    ...base,
    ...pointAt(object),
    ...(hasSize && size),
    id: numberAt(object.at('id')),
    name: textAt(object.at('name')) || base.name,
    className: classOf(object) || base.className,
    properties: mergeProperties(base.properties, propertiesAt(object.at('properties'))),
    rotation: coordinateAt(object.at('rotation'), base.rotation),
    visible: flagAt(object.at('visible'), base.visible),
    opacity: opacityAt(object.at('opacity'), base.opacity),
    ...readShape(object),
    ...readTile(object.at('gid')),
  };
  return withPositiveSize(merged, object);
}
