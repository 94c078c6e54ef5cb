import { checkFunction, checkObject, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { type CachedFile, cacheOf } from './asset-cache.js';
import { createLoadContext, type LoadContext } from './load-context.js';
import type { LoadOptions } from './load-options.js';

/** A function like `loadTexture`. Its options may be left out, unless one of them is required. */
export type AssetLoader<T, Options = LoadOptions> =
  Partial<Options> extends Options
    ? (director: Director, url: string, options?: Options) => Promise<T>
    : (director: Director, url: string, options: Options) => Promise<T>;

export interface LoaderDefinition<T, Options, Settings> {
  /**
   * Checks a call's options, and returns those that change the result, as plain data with the defaults filled in. Loads
   * of one URL share a result when their settings are equal. Leave it out if the loader has no options of its own.
   */
  readonly settings?: (options: Options, director: Director) => Settings;
  /** Turns the file's bytes into the result. It runs once for all the callers that share that result. */
  readonly decode: (bytes: Uint8Array, context: LoadContext, settings: Settings) => T | Promise<T>;
}

/** JSON would write every function, map or texture alike, and different loads would then share a result. */
function refuseAllButPlainData(key: string, value: unknown): unknown {
  const isInstance = typeof value === 'object' && value !== null && !Array.isArray(value) && !isPlainObject(value);
  if (isInstance || typeof value === 'function') {
    throw wrongValue(key === '' ? 'The result of settings' : `The setting ${key}`, 'plain data', value);
  }
  return typeof value === 'number' && !Number.isFinite(value) ? { number: String(value) } : value;
}

/** `Object.prototype` is told by having no prototype itself, because another frame has its own. */
function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Makes a loader for a kind of file of your own. Like the built-in loaders it caches, takes `signal` and `onProgress`,
 * obeys `releaseAsset`, replays, and can be the `type` of a manifest's entry.
 */
export function customLoader<T, Options extends object = LoadOptions, Settings = undefined>(
  definition: LoaderDefinition<T, Options, Settings>,
): AssetLoader<T, Options & LoadOptions>;
export function customLoader(
  definition: LoaderDefinition<unknown, LoadOptions, unknown>,
): AssetLoader<unknown, LoadOptions> {
  const { settings: settingsOf = () => undefined, decode: decodeWith } = checkObject('definition', definition);
  checkFunction('settings', settingsOf);
  checkFunction('decode', decodeWith);
  const loader: AssetLoader<unknown> = async (director, url, options = {}) => {
    const cache = cacheOf(director);
    if (typeof url !== 'string' || url === '') throw wrongValue('url', 'the address of a file', url);
    const settings = settingsOf(checkObject('options', options), director);
    const variant = JSON.stringify(settings ?? null, refuseAllButPlainData);
    const decode = (bytes: Uint8Array, file: CachedFile): unknown =>
      decodeWith(bytes, createLoadContext(director, file), settings);
    return cache.load({ url, loader, variant, decode }, options);
  };
  return loader;
}
