import type { Director } from '../core/director/director.js';
import { checkTextureOptions, type Texture } from '../core/draw/texture.js';
import { withColorCleared } from '../devices/redraw-image.js';
import type { DataValue } from '../formats/data-value.js';
import { readDocument, referencesOf } from '../formats/tiled/documents.js';
import { allLayers, type MapImage, type TileMapData } from '../formats/tiled/map-data.js';
import { readMap } from '../formats/tiled/read-map.js';
import { type LoadedTileMap, TileCatalog } from '../nodes/tiles/tile-catalog.js';
import { type Dependencies, loadWithDependencies, urlBeside } from './dependencies.js';
import { type LoadTextureOptions, loadBytes } from './load.js';

function imagesOf({ tilesets, layers }: TileMapData): MapImage[] {
  const tiles = [...new Set(tilesets.map((tileset) => tileset.tiles))].flatMap((each) => [...each.values()]);
  const holders = [...tilesets, ...tiles, ...allLayers(layers).filter((layer) => layer.type === 'image')];
  return holders.flatMap(({ image }) => image ?? []);
}

async function loadImages(data: TileMapData, dependencies: Dependencies): Promise<Map<MapImage, Texture>> {
  const loads = new Map<string, Promise<Texture>>();
  const load = async ({ path, transparentColor }: MapImage): Promise<Texture> => {
    const texture = await dependencies.texture(path);
    return transparentColor === null ? texture : withColorCleared(texture, transparentColor);
  };
  const entries = imagesOf(data).map(async (image): Promise<[MapImage, Texture]> => {
    const key = `${image.transparentColor} ${image.path}`;
    const loading = loads.get(key) ?? load(image);
    loads.set(key, loading);
    return [image, await loading];
  });
  return new Map(await Promise.all(entries));
}

/** Loads a Tiled map with its tilesets, templates and images, for `new TileMap({ map })`. */
export async function loadTileMap(
  director: Director,
  url: string,
  options: LoadTextureOptions = {},
): Promise<LoadedTileMap> {
  return loadWithDependencies(director, url, 'tile map', options, async (bytes, dependencies) => {
    const map = readDocument(bytes, dependencies.file, 'map');
    const others = referencesOf(map).map(async ({ kind, path }): Promise<[string, DataValue]> => {
      const other = urlBeside(url, path);
      return [
        path,
        readDocument(await dependencies.named(loadBytes(director, other, dependencies.options)), other, kind),
      ];
    });
    const data = readMap(map, new Map(await Promise.all(others)));
    const catalog = new TileCatalog(data, await loadImages(data, dependencies), checkTextureOptions(options).density);
    return Object.freeze({ ...data, warnings: catalog.warnings(), $catalog: catalog });
  });
}
