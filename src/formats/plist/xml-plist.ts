import { describe } from '../../base/checks.js';
import { fromBase64 } from '../base64.js';
import { type DataPath, DataValue } from '../data-value.js';
import { looseDecimalOf } from '../text.js';
import type { WarningList } from '../warning-list.js';
import { childElements, type XmlElement, type XmlFile } from '../xml/read-xml.js';
import type { PlistValue } from './plist-value.js';

const SPECIAL_REALS = new Map([
  ['nan', Number.NaN],
  ['infinity', Number.POSITIVE_INFINITY],
  ['inf', Number.POSITIVE_INFINITY],
  ['-infinity', Number.NEGATIVE_INFINITY],
  ['-inf', Number.NEGATIVE_INFINITY],
]);

/** Throws, or else warns and returns, after which the reader goes on without the element. */
type Complain = (reason: string, element: XmlElement) => void;

/** Undefined if the element does not hold a number. */
function numberIn(element: XmlElement): number | undefined {
  const text = element.text.trim().toLowerCase().replace(/^\+/, '');
  // Particle editors write an empty element for a value that does not apply.
  const number = text === '' ? 0 : /^0x[\da-f]+$/.test(text) ? Number(text) : looseDecimalOf(text);
  const isGrouped = element.name === 'integer' && text.includes(',');
  return Number.isNaN(number) || isGrouped ? SPECIAL_REALS.get(text) : number;
}

function pairsIn(element: XmlElement, complain: Complain): [string, XmlElement][] {
  const children = childElements(element);
  return children.flatMap((child, index): [string, XmlElement][] => {
    const [before, after] = [children[index - 1], children[index + 1]];
    if (child.name !== 'key' && before?.name === 'key') return [[before.text, child]];
    if (child.name !== 'key') complain(`a <key> must come before this <${child.name}>`, child);
    else if (after === undefined || after.name === 'key')
      complain(`the key ${describe(child.text)} has no value`, child);
    return [];
  });
}

function valueIn(element: XmlElement, complain: Complain): PlistValue {
  const refuse = (wanted: string): null => {
    complain(`<${element.name}> must hold ${wanted}, but holds ${describe(element.text)}`, element);
    return null;
  };
  switch (element.name) {
    case 'dict':
      // Unlike assignment, this leaves a key such as __proto__ as data.
      return Object.fromEntries(pairsIn(element, complain).map(([key, value]) => [key, valueIn(value, complain)]));
    case 'array':
      return childElements(element).map((child) => valueIn(child, complain));
    case 'string':
      return element.text;
    case 'integer':
    case 'real':
      return numberIn(element) ?? refuse('a number');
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
      complain(`a property list cannot hold <${element.name}>`, element);
      return null;
  }
}

export function readXmlPlist(xml: XmlFile, warnings?: WarningList): DataValue {
  const { root, file } = xml;
  const values = root.name === 'plist' ? childElements(root) : [root];
  if (!['plist', 'dict', 'array'].includes(root.name))
    throw xml.fault(`this is not a property list: it starts with <${root.name}>`, root);
  if (values.length !== 1) throw xml.fault(`<plist> must hold one value, but holds ${values.length}`, root);
  const complain: Complain = (reason, element) => {
    if (warnings === undefined) throw xml.fault(reason, element);
    // Finding the line takes a pass over the file, which is wasted on a warning that is only counted.
    if (warnings.isFull) warnings.add(reason);
    else warnings.addFault(xml.fault(reason, element), 'It is left out');
  };
  const step = (element: XmlElement, key: DataPath[number]): XmlElement =>
    (element.name === 'dict'
      ? new Map(pairsIn(element, () => {})).get(String(key))
      : childElements(element)[Number(key)]) ?? element;
  const lineOf = (path: DataPath): number => xml.lineOf(path.reduce(step, values[0]));
  return new DataValue(valueIn(values[0], complain), { file, lineOf });
}
