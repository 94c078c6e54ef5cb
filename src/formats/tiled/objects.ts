import { clamp } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { colorAt, coordinateAt, pointAt, propertiesAt } from './fields.js';
import { FLIP, FLIP_SHIFT, GID_MASK, type MapObjectData, type MapText } from './map-data.js';

const MARKED_SHAPES = ['polygon', 'polyline', 'text', 'ellipse', 'capsule', 'point'] as const;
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
  const align = text.at('halign').choice(['left', 'center', 'right', 'justify']);
  return {
    text: text.at('text').text(),
    fontFamily: text.at('fontfamily').text('sans-serif'),
    fontSize: text.at('pixelsize').between(1, 10_000, 16),
    bold: text.at('bold').flag(),
    italic: text.at('italic').flag(),
    color: colorAt(text.at('color'))?.rgb ?? 0,
    wraps: text.at('wrap').flag(),
    align: align === 'justify' ? 'left' : align,
    verticalAlign: text.at('valign').choice(['top', 'center', 'bottom']),
  };
}

function readTile(gid: DataValue): Partial<MapObjectData> {
  const number = gid.integer(0, 0xffffffff, 0);
  const flips = number >>> FLIP_SHIFT;
  return number === 0
    ? {}
    : { shape: 'tile', gid: number & GID_MASK, flipX: (flips & FLIP.x) !== 0, flipY: (flips & FLIP.y) !== 0 };
}

/** What the object leaves out comes from its template. */
export function readObject(object: DataValue, template: MapObjectData = DEFAULT_OBJECT): MapObjectData {
  const shape = MARKED_SHAPES.find((key) => object.at(key).exists && object.at(key).value !== false);
  const points = object.either('polygon', 'polyline');
  const own = propertiesAt(object.at('properties'));
  return {
    ...template,
    ...pointAt(object),
    id: object.at('id').number(0),
    name: object.at('name').text(template.name),
    className: object.either('type', 'class').text(template.className),
    properties: Object.assign(Object.create(null), template.properties, own),
    shape: shape ?? template.shape,
    width: Math.max(0, coordinateAt(object.at('width'), template.width)),
    height: Math.max(0, coordinateAt(object.at('height'), template.height)),
    rotation: coordinateAt(object.at('rotation'), template.rotation),
    visible: object.at('visible').flag(template.visible),
    opacity: clamp(object.at('opacity').number(template.opacity), 0, 1),
    points: points.exists ? points.list().map((point) => pointAt(point)) : template.points,
    text: shape === 'text' ? readText(object.at('text')) : template.text,
    ...readTile(object.at('gid')),
  };
}
