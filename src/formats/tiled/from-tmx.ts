// Tiled's XML becomes the shape of its JSON, so that one reader serves both.
import { type DataPath, type DataSource, DataValue } from '../data-value.js';
import { decimalOf } from '../text.js';
import { childElements, type XmlElement, type XmlFile } from '../xml/read-xml.js';
import { TILE_TAGS } from './cells.js';

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** The tags that Tiled reads inside each tag. */
const CHILD_TAGS = new Map([
  ['map', ['properties', 'tileset', ...LAYER_TYPES.keys()]],
  ['group', ['properties', ...LAYER_TYPES.keys()]],
  ['layer', ['properties', 'data']],
  ['data', ['tile', 'chunk']],
  ['chunk', ['tile']],
  ['imagelayer', ['properties', 'image']],
  ['objectgroup', ['properties', 'object']],
  ['object', ['properties', 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text']],
  ['template', ['tileset', 'object']],
  ['tileset', ['properties', 'image', 'tileoffset', 'grid', 'tile']],
  ['tile', ['properties', 'image', 'objectgroup', 'animation']],
  ['image', ['data']],
  ['animation', ['frame']],
  ['properties', ['property']],
  ...['property', 'item', 'value'].map((tag): [string, string[]] => [tag, ['properties', 'item', 'value']]),
]);
/** These serve only the editor's tools, so they are skipped without a warning. */
const EDITOR_TAGS = ['editorsettings', 'transformations', 'terraintypes', 'wangsets'];

class TmxReader {
  readonly elements = new Map<unknown, XmlElement>();

  constructor(
    readonly xml: XmlFile,
    readonly warn: DataSource['warn'],
  ) {}

  read(element: XmlElement, children = this.#children(element)): Fields {
    const fields: Fields = { ...element.attributes };
    const lists: Record<string, Fields[]> = {};
    const append = (list: string, item: Fields): void => {
      lists[list] ??= [];
      lists[list].push(item);
    };
    for (const child of children) {
      const { name } = child;
      const layerType = element.name === 'tile' ? undefined : LAYER_TYPES.get(name);
      if (layerType !== undefined) append('layers', Object.assign(this.read(child), { type: layerType }));
      else if (name === 'properties') for (const each of this.#children(child)) append(name, this.#property(each));
      else if (['tileset', 'tile', 'object'].includes(name)) append(`${name}s`, this.read(child));
      else Object.assign(fields, this.#part(child));
    }
    this.elements.set(fields, element);
    return Object.assign(fields, lists);
  }

  /** The children that mean something in this element. */
  #children(element: XmlElement): XmlElement[] {
    const known = CHILD_TAGS.get(element.name) ?? [];
    return childElements(element).filter((child) => {
      if (known.includes(child.name)) return true;
      const message = (): string =>
        this.xml.fault(`<${child.name.slice(0, 40)}> means nothing in <${element.name}>, and is skipped`, child)
          .message;
      if (!EDITOR_TAGS.includes(child.name)) this.warn?.(message);
      return false;
    });
  }

  /** The fields that a child gives to its parent. */
  #part(element: XmlElement): Fields {
    const { name, attributes } = element;
    switch (name) {
      case 'data':
        return {
          encoding: attributes.encoding || TILE_TAGS,
          compression: attributes.compression,
          ...this.#cells(element, attributes.encoding),
        };
      case 'image': {
        const embedded = this.#children(element)[0]?.text.replace(/\s/g, '');
        return {
          image: attributes.source || (embedded && `data:;base64,${embedded}`),
          imagewidth: attributes.width,
          transparentcolor: attributes.trans,
        };
      }
      case 'animation':
        return { animation: this.#children(element).map((frame) => this.read(frame)) };
      case 'ellipse':
      case 'capsule':
      case 'point':
        return { [name]: true };
      case 'polygon':
      case 'polyline':
        return { [name]: this.#points(element) };
      case 'text':
        return { text: Object.assign(this.read(element), { text: element.text }) };
      case 'tileoffset':
      case 'grid':
      case 'objectgroup':
        return { [name]: this.read(element) };
      default:
        return {};
    }
  }

  #property(element: XmlElement): Fields {
    const children = this.#children(element);
    const fields = this.read(element, children);
    const items = children.filter(({ name }) => name !== 'properties');
    if (fields.type === 'class') fields.value = fields.properties ?? [];
    else if (fields.type === 'list') fields.value = items.map((item) => this.#property(item));
    else fields.value ||= /\S/.test(element.text) ? element.text : '';
    return fields;
  }

  #cells(element: XmlElement, encoding: string | undefined): Fields {
    const children = this.#children(element);
    if (children[0]?.name === 'chunk') {
      const chunks = children.map((chunk) => {
        const fields = { ...chunk.attributes, ...this.#cells(chunk, encoding) };
        this.elements.set(fields, chunk);
        return fields;
      });
      return { chunks };
    }
    return { data: encoding ? element.text : children.map((tile) => tile.attributes.gid ?? 0) };
  }

  #points(element: XmlElement): Fields[] {
    return (element.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const numbers = pair.split(',').map(decimalOf);
      if (numbers.length === 2 && !numbers.some(Number.isNaN)) return { x: numbers[0], y: numbers[1] };
      throw this.xml.fault(
        `a point must be like 1.5,2 with points for decimals, but is ${JSON.stringify(pair.slice(0, 40))}`,
        element,
      );
    });
  }
}

export function fromTmx(xml: XmlFile, warn: DataSource['warn']): DataValue {
  const reader = new TmxReader(xml, warn);
  const fields = reader.read(xml.root);
  if (xml.root.name === 'template')
    Object.assign(fields, { object: (fields.objects as Fields[])?.[0], tileset: (fields.tilesets as Fields[])?.[0] });
  const lineOf = (path: DataPath): number => {
    const places = path.map((_, depth) => root.at(...path.slice(0, depth + 1)).value);
    return xml.lineOf(reader.elements.get(places.findLast((value) => reader.elements.has(value))) ?? xml.root);
  };
  const root = new DataValue(Object.assign(fields, { type: xml.root.name }), { file: xml.file, lineOf, warn });
  return root;
}
