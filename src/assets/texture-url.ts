// The `textureUrl` option, by which a game says where an image is that has been renamed since a file named it.
import { checkObject, checkString, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { Texture, TextureOptions } from '../core/draw/texture.js';
import { baseNameOf } from '../formats/paths.js';
import { cacheOf } from './asset-cache.js';
import { customLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import type { LoadOptions } from './load-options.js';
import { loadNamedImage, loadTexture } from './load-texture.js';

/** An empty string means that no image is renamed. */
export type TextureUrl = string | ((path: string) => string | undefined);

interface RenamingOptions extends LoadOptions {
  readonly textureUrl?: TextureUrl;
}

interface RenamingDefinition<T, Options, Settings> {
  readonly settings: (options: Options, director: Director) => Settings;
  readonly decode: (bytes: Uint8Array, context: LoadContext, settings: Settings, textureUrl: TextureUrl) => Promise<T>;
}

/** A game's `textureUrl` functions by number, because the cache tells loads apart by the JSON of their settings. */
class FunctionNumbers {
  readonly #numbers = new WeakMap<object, number>();
  #count = 0;

  numberOf(callback: object): number {
    if (!this.#numbers.has(callback)) this.#numbers.set(callback, this.#count++);
    return this.#numbers.get(callback) as number;
  }
}

/** Makes a loader that also takes `textureUrl`. Loads share a result if they give the same URL or the same function. */
export function renamingLoader<T, Options extends RenamingOptions, Settings>({
  settings,
  decode,
}: RenamingDefinition<T, Options, Settings>): (director: Director, url: string, options?: Options) => Promise<T> {
  const load = customLoader({
    settings: ({ own, textureUrl, key }: { own: Settings; textureUrl: TextureUrl; key: string | number }) => ({
      own,
      renaming: { textureUrl, toJSON: () => key },
    }),
    decode: (bytes, context, { own, renaming }) => decode(bytes, context, own, renaming.textureUrl),
  });
  return async (director, url, options = {} as Options) => {
    // This checks the director, as every loader does first.
    cacheOf(director);
    const { signal, onProgress } = checkObject('options', options);
    const textureUrl = options.textureUrl ?? '';
    if (typeof textureUrl !== 'string' && typeof textureUrl !== 'function')
      throw wrongValue('textureUrl', 'a URL or a function', textureUrl);
    const key = typeof textureUrl === 'string' ? textureUrl : serviceOf(director, FunctionNumbers).numberOf(textureUrl);
    return load(director, url, { own: settings(options, director), textureUrl, key, signal, onProgress });
  };
}

/**
 * The game's URL for each of a file's images, or an empty string for an image that is in its usual place. A single URL
 * stands for the only image, or else for the one with the same file name.
 */
export function renamedUrls(paths: readonly string[], textureUrl: TextureUrl): string[] {
  if (typeof textureUrl === 'function')
    return paths.map((path) => checkString('The result of textureUrl', textureUrl(path) ?? ''));
  if (textureUrl === '' || paths.length <= 1) return paths.map(() => textureUrl);
  const fileName = baseNameOf(textureUrl.replace(/[?#].*/s, ''));
  const urls = paths
    .map(baseNameOf)
    .map((name) => ([name, encodeURIComponent(name)].includes(fileName) ? textureUrl : ''));
  if (urls.filter(Boolean).length === 1) return urls;
  const wanted = `a function, since the file has ${paths.length} images and the file name does not tell which is meant`;
  throw wrongValue('textureUrl', wanted, textureUrl);
}

/** Loads an image from the URL that `renamedUrls` gave for it, or else from the path by which the file names it. */
export function loadImage(
  context: LoadContext,
  path: string,
  renamedUrl: string,
  options: TextureOptions,
): Promise<Texture> {
  return renamedUrl === '' ? loadNamedImage(context, path, options) : context.loadUrl(loadTexture, renamedUrl, options);
}
