import { checkObject, wrongValue } from '../base/checks.js';
import { serviceOf } from '../core/director/service.js';
import { checkTextureOptions } from '../core/draw/texture.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { type LoadedTileMap, TileCatalog } from '../nodes/tiles/tile-catalog.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import type { LoadTextureOptions } from './load-texture.js';
import { loadMapData, loadMapImages, type TextureUrl } from './tile-map-parts.js';

export interface LoadTileMapOptions extends LoadTextureOptions, ParseOptions {
  /**
   * Where an image is that has been renamed or moved. A URL stands for the map's only image, or for the one with the same
   * file name. A function gets each path as the file spells it, and returns a URL, or undefined to keep the usual place.
   */
  readonly textureUrl?: string | ((path: string) => string | undefined);
}

/** Numbers the `textureUrl` functions of one game, because the cache tells loads apart by the JSON of their settings. */
class FunctionNumbers {
  readonly #numbers = new WeakMap<object, number>();
  #count = 0;

  numberOf(callback: object): number {
    if (!this.#numbers.has(callback)) this.#numbers.set(callback, this.#count++);
    return this.#numbers.get(callback) as number;
  }
}

const loadWithKey = /* @__PURE__ */ customLoader({
  settings: (
    { textureUrl, key, ...options }: LoadTileMapOptions & { textureUrl: TextureUrl; key: string | number },
    director,
  ) => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
    // The cache sees only the key.
    renamed: { textureUrl, toJSON: () => key },
  }),
  async decode(bytes, context, { renamed, ...settings }): Promise<LoadedTileMap> {
    const data = await loadMapData(bytes, context, settings);
    const { textures, warnings } = await loadMapImages(data, context, settings, renamed.textureUrl);
    const catalog = new TileCatalog(data, textures, settings.density);
    return Object.freeze({
      ...data,
      warnings: [...data.warnings, ...warnings, ...catalog.warnings()],
      $catalog: catalog,
    });
  },
});

/** Loads a Tiled map with its tilesets, templates and images, for `new TileMap({ map })`. */
export const loadTileMap: AssetLoader<LoadedTileMap, LoadTileMapOptions> = async (director, url, options = {}) => {
  const { textureUrl = '' } = checkObject('options', options);
  if (typeof textureUrl !== 'string' && typeof textureUrl !== 'function')
    throw wrongValue('textureUrl', 'a URL or a function', textureUrl);
  const key = typeof textureUrl === 'string' ? textureUrl : serviceOf(director, FunctionNumbers).numberOf(textureUrl);
  return loadWithKey(director, url, { ...options, textureUrl, key });
};
