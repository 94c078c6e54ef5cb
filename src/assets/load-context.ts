import { checkFunction, checkString, describe, wrongValue } from '../base/checks.js';
import type { LoadSignal } from '../base/platform/abort.js';
import type { Director } from '../core/director/director.js';
import { DiskRoot, hostPart } from '../core/director/host.js';
import { Texture } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import type { CachedFile } from './asset-cache.js';
import { urlBeside } from './dependent-url.js';
import type { LoadOptions } from './load-options.js';

/** Loads a file that another depends on. The loader's `signal` and `onProgress` are filled in. */
export type DependencyLoader = <T, Options extends object = LoadOptions>(
  loader: (director: Director, url: string, options: Options) => Promise<T>,
  location: string,
  ...options: Partial<Options> extends Options ? [options?: NoInfer<Options>] : [options: NoInfer<Options>]
) => Promise<T>;

/** What a loader's `decode` knows about the file in hand, and can do for it. */
export interface LoadContext {
  readonly director: Director;
  /** Where the file came from, after any redirect. */
  readonly url: string;
  /** The file's name, for errors. */
  readonly file: string;
  /** A standard `AbortSignal`, which aborts when the load fails, when nobody waits for it, or when the file is released. */
  readonly signal: LoadSignal;
  /**
   * Loads a path that the file names, counted from the file's own folder, with any loader. That file stays in the cache
   * for as long as this one does, and its errors say which file needed it.
   */
  readonly load: DependencyLoader;
  /** Loads a dependent file from a URL that the game gave, such as an option. For a path from the file, use `load`. */
  readonly loadUrl: DependencyLoader;
  /** The URL of a path that the file names. It is never on another origin, or outside the asset root. */
  urlOf(path: string): string;
  /** Runs `release` when the file leaves the cache or its load fails, or at once if that has already happened. */
  onRelease(release: () => void): void;
  /** Keeps a texture on the GPU while the file is in the cache, even when nothing shows it. */
  keepTexture(texture: Texture): void;
}

/** Adds to an error which file needed the one that failed. */
function neededBy(file: string, cause: unknown): unknown {
  if (!(cause instanceof Error) || cause.name === 'AbortError') return cause;
  const note = ` (needed by ${file})`;
  if (!(cause instanceof FormatError)) return new Error(cause.message + note, { cause });
  const place = { file: cause.file, line: cause.line ?? undefined, offset: cause.offset ?? undefined };
  return new FormatError(cause.reason + note, place, { cause });
}

/** @internal */
export function createLoadContext(
  director: Director,
  { url, namers, name, signal, onProgress }: CachedFile,
): LoadContext {
  const urlOf = (path: string): string => {
    const resolved = urlBeside(url, checkString('path', path));
    if (!/^file:/i.test(resolved) || (hostPart(director, DiskRoot)?.allows(resolved, namers) ?? true)) return resolved;
    throw new FormatError(`it names ${describe(path)}, which is outside assetRoot`, { file: name });
  };
  const loadFrom =
    (locate: (location: string) => string): DependencyLoader =>
    async (loader, location, ...[options]) => {
      const all = { ...options, signal, onProgress } as Parameters<typeof loader>[2];
      return checkFunction('loader', loader)(director, locate(location), all).catch((cause: unknown) => {
        throw neededBy(name, cause);
      });
    };
  const onRelease = (release: () => void): void => {
    checkFunction('release', release);
    if (signal.aborted) release();
    else signal.addEventListener('abort', () => director.$stage.errorBoundary.call(release, undefined));
  };
  const keepTexture = (texture: Texture): void => {
    if (!(texture instanceof Texture)) throw wrongValue('texture', 'a Texture', texture);
    if (texture.cached) return;
    texture.cached = true;
    onRelease(() => {
      texture.cached = false;
      director.$stage.records.textures.dropVersion++;
    });
  };
  const [load, loadUrl] = [loadFrom(urlOf), loadFrom((given) => given)];
  return { director, url, file: name, signal, load, loadUrl, urlOf, onRelease, keepTexture };
}
