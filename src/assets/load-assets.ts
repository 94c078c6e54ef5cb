import { checkFunction, checkObject } from '../base/checks.js';
import type { LoadSignal } from '../base/platform/abort.js';
import type { Director } from '../core/director/director.js';
import { checkTextureOptions, type TextureOptions } from '../core/draw/texture.js';
import { cacheOf } from './asset-cache.js';
import { DIRECTOR_ENDED, type LoadProgress, loadStopped } from './load-options.js';
import {
  type AssetEntry,
  type AssetManifest,
  type CheckedManifest,
  fileOf,
  type LoadedAssets,
  type LoaderEntry,
} from './manifest.js';
import type { ResolutionOptions } from './resolutions/resolution-folders.js';
import { sharpeningLoaders } from './resolutions/sharpening-loaders.js';

export interface AssetsProgress {
  /** Entries that are ready. */
  readonly loaded: number;
  readonly total: number;
  /** 0 to 1, counting the bytes of entries that are under way. It never falls. */
  readonly share: number;
}

/** `filter` and `density` are the defaults for every entry that has images. */
export interface LoadAssetsOptions extends TextureOptions, ResolutionOptions {
  readonly signal?: LoadSignal;
  readonly onProgress?: (progress: AssetsProgress) => void;
}

/** The part of an entry's progress that downloading counts for. The rest comes when the entry is ready. */
const DOWNLOAD_SHARE = 0.8;

/** @internal */
export type NamedAsset = readonly [name: string, asset: unknown];

/** @internal Starts the load of every entry. */
export function startLoads(director: Director, manifest: object, options: LoadAssetsOptions): Promise<NamedAsset>[] {
  checkTextureOptions(options, director);
  // What the game leaves out is left to each loader, since a file may have a default of its own.
  const shared = { filter: options.filter, density: options.density };
  const { signal, onProgress = () => {} } = options;
  checkFunction('onProgress', onProgress);
  const loaderOf = sharpeningLoaders(options);
  const loaders = Object.entries<AssetEntry | LoaderEntry>(checkObject('manifest', manifest as AssetManifest)).map(
    ([name, entry]) => ({
      name,
      load: typeof entry === 'function' ? entry : loaderOf(fileOf(name, entry, shared)),
    }),
  );
  const total = loaders.length;
  let [loaded, sum] = [0, 0];
  const report = (): void => onProgress({ loaded, total, share: loaded === total ? 1 : sum / total });
  report();
  return loaders.map(async ({ name, load }): Promise<NamedAsset> => {
    let share = 0;
    const reach = (next: number): void => {
      if (next <= share) return;
      sum += next - share;
      share = next;
      report();
    };
    const onBytes = (bytes: LoadProgress): void =>
      reach(bytes.total ? DOWNLOAD_SHARE * Math.min(1, bytes.loaded / bytes.total) : 0);
    const value = await load(director, { signal, onProgress: onBytes });
    loaded++;
    reach(1);
    return [name, value];
  });
}

/** @internal */
export const assetsFrom = <Manifest>(loaded: readonly NamedAsset[]): LoadedAssets<Manifest> =>
  Object.freeze(Object.fromEntries(loaded)) as LoadedAssets<Manifest>;

/** @internal One error that stands for the failures of several entries. */
export function combineErrors(failures: readonly unknown[]): unknown {
  const errors = [...new Set(failures)];
  if (errors.length === 1 || errors.every((error) => Object(error).name === 'AbortError')) return errors[0];
  const messages = errors.map((error) => Object(error).message ?? error);
  return new AggregateError(errors, `${errors.length} assets failed to load:\n${messages.join('\n')}`);
}

/** @internal Rejects as soon as the director ends or the signal aborts, even if the work takes no notice of either. */
export function unlessStopped<T>(
  director: Director,
  signal: LoadSignal | undefined,
  start: () => Promise<T>,
): Promise<T> {
  const stops: (() => void)[] = [];
  return new Promise<T>((resolve, reject) => {
    const cache = cacheOf(director);
    const onEnd = (): void => reject(loadStopped('the assets', DIRECTOR_ENDED));
    if (director.ended) return onEnd();
    stops.push(director.on('end', onEnd));
    if (signal !== undefined) stops.push(cache.watch(signal, reject));
    start().then(resolve, reject);
  }).finally(() => {
    for (const stop of stops) stop();
  });
}

/**
 * Loads every entry at once, and gives them under the same names. If several fail, it rejects with an `AggregateError`
 * that names them all. Those that loaded stay in the cache, so trying again fetches only the rest.
 */
export async function loadAssets<const Manifest extends CheckedManifest<Manifest>>(
  director: Director,
  manifest: Manifest,
  options: LoadAssetsOptions = {},
): Promise<LoadedAssets<Manifest>> {
  const { signal } = checkObject('options', options);
  return unlessStopped(director, signal, async () => {
    const loads = startLoads(director, manifest, options);
    const outcomes = await Promise.allSettled(loads);
    const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
    if (errors.length > 0) throw combineErrors(errors);
    return assetsFrom<Manifest>(await Promise.all(loads));
  });
}
