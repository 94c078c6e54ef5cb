import { checkTextureOptions, type Texture, type TextureOptions } from '../core/draw/texture.js';
import { withColorCleared } from '../devices/redraw-image.js';
import type { DataValue } from '../formats/data-value.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { readDocument, referencesOf } from '../formats/tiled/documents.js';
import { allLayers, type MapImage, type TileMapData } from '../formats/tiled/map-data.js';
import { readMap } from '../formats/tiled/read-map.js';
import { type LoadedTileMap, TileCatalog } from '../nodes/tiles/tile-catalog.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import { loadBytes } from './load-data.js';
import { type LoadTextureOptions, loadNamedImage } from './load-texture.js';

export interface LoadTileMapOptions extends LoadTextureOptions, ParseOptions {}

function imagesOf({ tilesets, layers }: TileMapData): MapImage[] {
  const tiles = [...new Set(tilesets.map((tileset) => tileset.tiles))].flatMap((each) => [...each.values()]);
  const holders = [...tilesets, ...tiles, ...allLayers(layers).filter((layer) => layer.type === 'image')];
  return holders.flatMap(({ image }) => image ?? []);
}

async function loadImages(
  data: TileMapData,
  context: LoadContext,
  options: TextureOptions,
): Promise<Map<MapImage, Texture>> {
  const loads = new Map<string, Promise<Texture>>();
  const load = async ({ path, transparentColor }: MapImage): Promise<Texture> => {
    const texture = await loadNamedImage(context, path, options);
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
export const loadTileMap: AssetLoader<LoadedTileMap, LoadTileMapOptions> = /* @__PURE__ */ customLoader({
  settings: (options: LoadTileMapOptions) => ({
    ...checkTextureOptions(options),
    encoding: checkParseOptions(options),
  }),
  async decode(bytes, context, settings) {
    const map = readDocument(bytes, context.file, 'map', settings);
    const others = referencesOf(map).map(
      async ({ kind, path }): Promise<[string, DataValue]> => [
        path,
        readDocument(await context.load(loadBytes, path), context.urlOf(path), kind, settings),
      ],
    );
    const data = readMap(map, new Map(await Promise.all(others)));
    const catalog = new TileCatalog(data, await loadImages(data, context, settings), settings.density);
    return Object.freeze({ ...data, warnings: catalog.warnings(), $catalog: catalog });
  },
});
