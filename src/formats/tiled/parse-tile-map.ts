import { checkFunction } from '../../base/checks.js';
import type { DataValue } from '../data-value.js';
import type { FileData, ParseOptions } from '../text.js';
import { readDocument, referencesOf } from './documents.js';
import type { TileMapData } from './map-data.js';
import { readMap } from './read-map.js';

/**
 * Reads a Tiled map in XML or JSON. `file` is its name, for errors. `readOther` gives each tileset or template file that
 * the map names, by its path from the map's folder. `options.encoding` applies to those files too.
 */
export function parseTileMap(
  data: FileData,
  file = 'map',
  readOther: (path: string) => FileData | undefined = () => undefined,
  options: ParseOptions = {},
): TileMapData {
  checkFunction('readOther', readOther);
  const map = readDocument(data, file, 'map', options);
  const others = referencesOf(map).map(({ kind, path, place }): [string, DataValue] => {
    const other = readOther(path);
    if (other === undefined)
      throw place.fault(
        `the map needs the ${kind} ${JSON.stringify(path)}: use loadTileMap, or give it through readOther`,
      );
    return [path, readDocument(other, path, kind, options)];
  });
  return readMap(map, new Map(others));
}
