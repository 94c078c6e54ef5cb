// The files of a map: the map itself, its tilesets and its object templates.
import { type DataSource, DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { jsonValueOf } from '../json/parse-json.js';
import { baseNameOf, joinPath } from '../paths.js';
import { checkIsRealData } from '../sniff.js';
import { checkFileData, type FileData, type ParseOptions } from '../text.js';
import { looksLikeXml, MAX_NESTING, markupOf, readXml } from '../xml/read-xml.js';
import { fromTmx } from './from-tmx.js';

export type TiledKind = 'map' | 'tileset' | 'template';

export interface Reference {
  readonly kind: TiledKind;
  /** Relative to the map's folder. */
  readonly path: string;
  readonly place: DataValue;
}

const MOST_FILES = 1000;
const MOST_WARNINGS = 100;

function readDocument(
  data: FileData,
  file: string,
  kind: TiledKind,
  options: ParseOptions,
  warn: DataSource['warn'],
): DataValue {
  checkIsRealData(checkFileData(data, file, options), file, `a Tiled ${kind}`);
  const text = markupOf(data, options);
  if (!/^\s*[<{/]/.test(text))
    throw new FormatError(`this is not a Tiled ${kind}: it is neither XML nor JSON`, { file, line: 1 });
  const root = looksLikeXml(text) ? fromTmx(readXml(text, file), warn) : jsonValueOf(text, file);
  const found = root.at('type').text(kind);
  if (found !== kind) throw root.fault(`this is not a Tiled ${kind}: it is a ${JSON.stringify(found.slice(0, 40))}`);
  return new DataValue(root.value, { ...root.source, warn });
}

/** All layers of a map or a group, with the groups and their members. */
export function layersIn(holder: DataValue, depth = 0): DataValue[] {
  if (depth > MAX_NESTING) throw holder.fault(`groups are nested more than ${MAX_NESTING} deep`);
  const layers = holder.at('layers').optionalList();
  return layers.flatMap((layer) => [layer, ...layersIn(layer, depth + 1)]);
}

export const pathAt = (place: DataValue, holder = ''): string => joinPath(holder, place.text());

const objectsIn = (group: DataValue): DataValue[] => group.at('objects').optionalList();

/** The collision shapes of all of a tileset's tiles. */
function collisionShapesIn(tileset: DataValue): DataValue[] {
  const tiles = tileset.at('tiles');
  const entries = tiles.isDictionary ? tiles.entries().map(([, tile]) => tile) : tiles.optionalList();
  return entries.flatMap((tile) => objectsIn(tile.at('objectgroup')));
}

/** Gathers a map's files. The caller reads each file that `takeWanted` names and gives it to `add`, until none is wanted. */
export class MapFiles {
  readonly map: DataValue;
  /** The tileset and template files, by their paths from the map's folder. */
  readonly others = new Map<string, DataValue>();
  readonly warnings: string[] = [];
  readonly #options: ParseOptions;
  readonly #named = new Set<string>();
  readonly #wanted: Reference[] = [];

  constructor(data: FileData, file: string, options: ParseOptions) {
    this.#options = options;
    this.map = readDocument(data, file, 'map', options, (message) => this.#warn(message));
    const tilesets = this.map.at('tilesets').optionalList();
    for (const tileset of tilesets) this.#want('tileset', tileset.at('source'), '');
    this.#wantTemplates([...layersIn(this.map).flatMap(objectsIn), ...tilesets.flatMap(collisionShapesIn)], '');
  }

  /** The files that have been named since the last call. No file is named twice. */
  takeWanted(): Reference[] {
    return this.#wanted.splice(0);
  }

  /** `file` is the name for errors. */
  add({ kind, path }: Reference, data: FileData, file: string): void {
    const document = readDocument(data, file, kind, this.#options, (message) => this.#warn(message));
    this.others.set(path, document);
    this.#wantTemplates(kind === 'tileset' ? collisionShapesIn(document) : [document.at('object')], path);
    const source = document.at('tileset', 'source');
    if (document.at('object', 'gid').exists && this.tilesetEntry(pathAt(source, path)) === undefined)
      this.#want('tileset', source, path);
  }

  /** The map's entry for a tileset file. Failing that, an entry with the same file name, since files get moved. */
  tilesetEntry(path: string): DataValue | undefined {
    const entries = this.map.at('tilesets').optionalList();
    return (
      entries.find((entry) => pathAt(entry.at('source')) === path) ??
      entries.find((entry) => baseNameOf(entry.at('source').text()) === baseNameOf(path))
    );
  }

  #wantTemplates(objects: readonly DataValue[], holder: string): void {
    for (const object of objects) this.#want('template', object.at('template'), holder);
  }

  #want(kind: TiledKind, place: DataValue, holder: string): void {
    const path = pathAt(place, holder);
    if (place.text() === '' || this.#named.has(path)) return;
    if (this.#named.size === MOST_FILES)
      throw place.fault(`the map names more than the limit of ${MOST_FILES} other files`);
    this.#named.add(path);
    this.#wanted.push({ kind, path, place });
  }

  #warn(message: () => string): void {
    const { warnings } = this;
    if (warnings.length < MOST_WARNINGS) warnings.push(message());
    else if (warnings.length === MOST_WARNINGS) warnings.push(`There are more than these ${MOST_WARNINGS} warnings`);
  }
}
