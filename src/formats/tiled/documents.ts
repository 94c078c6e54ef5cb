// The files of a map: the map itself, its tilesets and its object templates.
import type { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { parseJson } from '../json/parse-json.js';
import { joinPath } from '../paths.js';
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

export function readDocument(data: FileData, file: string, kind: TiledKind, options: ParseOptions = {}): DataValue {
  checkIsRealData(checkFileData(data, file, options), file, `a Tiled ${kind}`);
  const text = markupOf(data, options);
  if (!/^\s*[<{/]/.test(text))
    throw new FormatError(`this is not a Tiled ${kind}: it is neither XML nor JSON`, { file, line: 1 });
  const root = looksLikeXml(text) ? fromTmx(readXml(text, file)) : parseJson(text, file);
  const found = root.at('type').text(kind);
  if (found !== kind) throw root.fault(`this is not a Tiled ${kind}: it is a ${JSON.stringify(found.slice(0, 40))}`);
  return root;
}

/** All layers of a map or a group, with the groups and their members. */
export function layersIn(holder: DataValue, depth = 0): DataValue[] {
  if (depth > MAX_NESTING) throw holder.fault(`groups are nested more than ${MAX_NESTING} deep`);
  const layers = holder.at('layers').optionalList();
  return layers.flatMap((layer) => [layer, ...layersIn(layer, depth + 1)]);
}

export const pathAt = (place: DataValue, holder = ''): string => joinPath(holder, place.text());

/** The other files that a map needs, each once. */
export function referencesOf(map: DataValue): Reference[] {
  const references = new Map<string, Reference>();
  const note = (kind: TiledKind, place: DataValue): void => {
    if (place.text() !== '') references.set(pathAt(place), { kind, path: pathAt(place), place });
    if (references.size > MOST_FILES)
      throw place.fault(`the map names more than the limit of ${MOST_FILES} other files`);
  };
  for (const tileset of map.at('tilesets').optionalList()) note('tileset', tileset.at('source'));
  for (const object of layersIn(map).flatMap((layer) => layer.at('objects').optionalList()))
    note('template', object.at('template'));
  return [...references.values()];
}
