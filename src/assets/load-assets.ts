import { checkFunction, checkObject } from '../base/checks.js';
import type { LoadSignal } from '../base/platform/abort.js';
import type { Director } from '../core/director/director.js';
import { checkTextureOptions, type TextureOptions } from '../core/draw/texture.js';
import type { LoadProgress } from './load-options.js';
import { type AssetEntry, type CheckedManifest, type LoadedAssets, type LoaderEntry, loaderFor } from './manifest.js';

export interface AssetsProgress {
  /** Entries that are ready. */
  readonly loaded: number;
  readonly total: number;
  /** 0 to 1, counting the bytes of entries that are under way. It never falls. */
  readonly share: number;
}

/** `filter` and `density` are the defaults for every entry that has images. */
export interface LoadAssetsOptions extends TextureOptions {
  readonly signal?: LoadSignal;
  readonly onProgress?: (progress: AssetsProgress) => void;
}

/** The part of an entry's progress that downloading counts for. The rest comes when the entry is ready. */
const DOWNLOAD_SHARE = 0.8;

/**
 * Loads every entry at once, and gives them under the same names. If several fail, it rejects with an `AggregateError`
 * that names them all. Those that loaded stay in the cache, so trying again fetches only the rest.
 */
export async function loadAssets<const Manifest extends CheckedManifest<Manifest>>(
  director: Director,
  manifest: Manifest,
  options: LoadAssetsOptions = {},
): Promise<LoadedAssets<Manifest>> {
  const shared = checkTextureOptions(options);
  const { signal, onProgress = () => {} } = options;
  checkFunction('onProgress', onProgress);
  const loaders = Object.entries<AssetEntry | LoaderEntry>(checkObject('manifest', manifest)).map(([name, entry]) => ({
    name,
    load: loaderFor(name, entry, shared),
  }));
  const total = loaders.length;
  let [loaded, sum] = [0, 0];
  const report = (): void => onProgress({ loaded, total, share: loaded === total ? 1 : sum / total });
  report();
  const loads = loaders.map(async ({ name, load }) => {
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
  const outcomes = await Promise.allSettled(loads);
  const errors = [...new Set(outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : [])))];
  if (errors.length === 0) return Object.freeze(Object.fromEntries(await Promise.all(loads)));
  if (errors.length === 1 || errors.every((error) => error?.name === 'AbortError')) throw errors[0];
  throw new AggregateError(
    errors,
    `${errors.length} assets failed to load:\n${errors.map((error) => error?.message ?? error).join('\n')}`,
  );
}
