import { checkTextureOptions } from '../core/draw/texture.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { type LoadedTileMap, TileCatalog } from '../nodes/tiles/tile-catalog.js';
import type { AssetLoader } from './custom-loader.js';
import type { LoadTextureOptions } from './load-texture.js';
import { renamingLoader } from './texture-url.js';
import { loadMapData, loadMapImages } from './tile-map-parts.js';

export interface LoadTileMapOptions extends LoadTextureOptions, ParseOptions {
  /**
   * Where an image is that has been renamed or moved. A URL stands for the map's only image, or for the one with the same
   * file name. A function gets each path as the file spells it, and returns a URL, or undefined to keep the usual place.
   */
  readonly textureUrl?: string | ((path: string) => string | undefined);
}

/** Loads a Tiled map with its tilesets, templates and images, for `new TileMap({ map })`. */
export const loadTileMap: AssetLoader<LoadedTileMap, LoadTileMapOptions> = /* @__PURE__ */ renamingLoader({
  settings: (options: LoadTileMapOptions, director) => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
  }),
  async decode(bytes, context, settings, textureUrl): Promise<LoadedTileMap> {
    const data = await loadMapData(bytes, context, settings);
    const { textures, warnings } = await loadMapImages(data, context, settings, textureUrl);
    const catalog = new TileCatalog(data, textures, settings.density);
    return Object.freeze({
      ...data,
      warnings: [...data.warnings, ...warnings, ...catalog.warnings()],
      $catalog: catalog,
    });
  },
});
