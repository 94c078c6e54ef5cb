import { checkFunction } from '../../base/checks.js';
import type { FileData, ParseOptions } from '../text.js';
import { MapFiles } from './documents.js';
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
  const files = new MapFiles(data, file, options);
  for (let wanted = files.takeWanted(); wanted.length > 0; wanted = files.takeWanted()) {
    for (const reference of wanted) {
      const { kind, path, place } = reference;
      const other = readOther(path);
      if (other === undefined)
        throw place.fault(
          `the map needs the ${kind} ${JSON.stringify(path)}: use loadTileMap, or give it through readOther`,
        );
      files.add(reference, other, path);
    }
  }
  return readMap(files);
}
