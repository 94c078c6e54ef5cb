import { describe } from '../../base/checks.js';
import { fromBase64 } from '../base64.js';
import { type DataPath, DataValue } from '../data-value.js';
import { looseDecimalOf } from '../text.js';
import { childElements, type XmlElement, type XmlFile } from '../xml/read-xml.js';
import type { PlistValue } from './plist-value.js';

const SPECIAL_REALS = new Map([
  ['nan', Number.NaN],
  ['infinity', Number.POSITIVE_INFINITY],
  ['inf', Number.POSITIVE_INFINITY],
  ['-infinity', Number.NEGATIVE_INFINITY],
  ['-inf', Number.NEGATIVE_INFINITY],
]);

function numberIn(element: XmlElement, xml: XmlFile): number {
  const text = element.text.trim().toLowerCase().replace(/^\+/, '');
  // Particle editors write an empty element for a value that does not apply.
  const number = text === '' ? 0 : /^0x[\da-f]+$/.test(text) ? Number(text) : looseDecimalOf(text);
  const isGrouped = element.name === 'integer' && text.includes(',');
  if (!Number.isNaN(number) && !isGrouped) return number;
  const special = SPECIAL_REALS.get(text);
  if (special === undefined)
    throw xml.fault(`<${element.name}> must hold a number, but holds ${describe(text)}`, element);
  return special;
}

function pairsIn(element: XmlElement, xml: XmlFile): [string, XmlElement][] {
  const children = childElements(element);
  return Array.from({ length: Math.ceil(children.length / 2) }, (_, index) => {
    const [key, value] = [children[2 * index], children[2 * index + 1]];
    if (key.name !== 'key') throw xml.fault(`a <key> must come before this <${key.name}>`, key);
    if (value === undefined || value.name === 'key') throw xml.fault(`the key ${describe(key.text)} has no value`, key);
    return [key.text, value];
  });
}

function valueIn(element: XmlElement, xml: XmlFile): PlistValue {
  const refuse = (wanted: string): never => {
    throw xml.fault(`<${element.name}> must hold ${wanted}, but holds ${describe(element.text)}`, element);
  };
  switch (element.name) {
    case 'dict':
      // Unlike assignment, this leaves a key such as __proto__ as data.
      return Object.fromEntries(pairsIn(element, xml).map(([key, value]) => [key, valueIn(value, xml)]));
    case 'array':
      return childElements(element).map((child) => valueIn(child, xml));
    case 'string':
      return element.text;
    case 'integer':
    case 'real':
      return numberIn(element, xml);
    case 'true':
    case 'false':
      return element.name === 'true';
    case 'data':
      return fromBase64(element.text) ?? refuse('base64');
    case 'date': {
      // With no zone, JavaScript would take local time.
      const text = element.text.trim().replace(/(T[\d:.]+)$/, '$1Z');
      return /^\d{4}-/.test(text) && !Number.isNaN(Date.parse(text)) ? new Date(text) : refuse('an ISO 8601 date');
    }
    default:
      throw xml.fault(`a property list cannot hold <${element.name}>`, element);
  }
}

export function readXmlPlist(xml: XmlFile): DataValue {
  const { root, file } = xml;
  const values = root.name === 'plist' ? childElements(root) : [root];
  if (!['plist', 'dict', 'array'].includes(root.name))
    throw xml.fault(`this is not a property list: it starts with <${root.name}>`, root);
  if (values.length !== 1) throw xml.fault(`<plist> must hold one value, but holds ${values.length}`, root);
  const step = (element: XmlElement, key: DataPath[number]): XmlElement =>
    (element.name === 'dict' ? new Map(pairsIn(element, xml)).get(String(key)) : childElements(element)[Number(key)]) ??
    element;
  return new DataValue(valueIn(values[0], xml), { file, lineOf: (path) => xml.lineOf(path.reduce(step, values[0])) });
}
