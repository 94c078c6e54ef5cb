// Files that another file names. The cache holds each for as long as the game, or some file that names it, wants it.

import { checkObject } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { checkTextureOptions, type Texture } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import { baseNameOf, isDataUrl, joinPath, tidyPath } from '../formats/paths.js';
import { cacheOf } from './asset-cache.js';
import { type LoadTextureOptions, loadTexture } from './load.js';
import type { LoadOptions } from './load-options.js';

const UNSUPPORTED_IMAGE = /\.(pvr(\.ccz|\.gz)?|ccz|pkm|ktx2?|astc|dds|basis|tga|tiff?|psd)$/i;

/** Refuses by name what no browser decodes, before it is fetched. */
export function checkImageName(path: string, file: string): void {
  const extension = UNSUPPORTED_IMAGE.exec(path)?.[0];
  if (extension === undefined || isDataUrl(path)) return;
  throw new FormatError(
    `${baseNameOf(path)} is a ${extension} image, which is not supported. Export it again as PNG or WebP`,
    { file },
  );
}

/** The URL of a path that the file at `url` names. */
export function urlBeside(url: string, path: string): string {
  if (isDataUrl(path)) return path;
  const folder = /^(data|blob):/i.test(url)
    ? ''
    : url
        .replace(/[?#].*/s, '')
        .replaceAll('\\', '/')
        .replace(/[^/]*$/, '');
  const [, site, rest] = /^((?:[a-z][a-z\d+.-]*:)?\/\/[^/]*|)(.*)$/is.exec(folder) as RegExpExecArray;
  return site + tidyPath(rest + joinPath('', path).replace(/[%?#]/g, encodeURIComponent));
}

/** Loads what one file needs. */
export class Dependencies {
  #isOpen = true;

  constructor(
    readonly director: Director,
    readonly url: string,
    /** Its name, for errors. */
    readonly file: string,
    readonly given: LoadTextureOptions,
  ) {}

  /** For any loader. Progress goes to whoever first asked for the whole. */
  get options(): LoadTextureOptions {
    if (!this.#isOpen) throw new Error(`Stopped loading ${this.file}`);
    const { filter, density, signal, onProgress } = this.given;
    return { filter, density, $user: this, onProgress: (progress) => signal?.aborted || onProgress?.(progress) };
  }

  /** Adds to an error which file wanted the one that failed. */
  async named<T>(loading: Promise<T>): Promise<T> {
    return loading.catch((cause: unknown) => {
      if (!(cause instanceof Error) || cause.name === 'AbortError') throw cause;
      const note = ` (needed by ${this.file})`;
      if (!(cause instanceof FormatError)) throw new Error(cause.message + note, { cause });
      throw new FormatError(
        cause.reason + note,
        { file: cause.file, line: cause.line ?? undefined, offset: cause.offset ?? undefined },
        { cause },
      );
    });
  }

  async texture(path: string): Promise<Texture> {
    checkImageName(path, this.file);
    return this.textureAt(urlBeside(this.url, path));
  }

  async textureAt(url: string): Promise<Texture> {
    return this.named(loadTexture(this.director, url, this.options));
  }

  release(): void {
    this.#isOpen = false;
    cacheOf(this.director).releaseWhere(({ users }) => users.delete(this) && users.size === 0, 'nothing needs it');
  }
}

/** Loads a file that names others. If any of them fails, none stays in the cache on its account. */
export async function loadWithDependencies<T>(
  director: Director,
  url: string,
  variant: string,
  options: LoadOptions,
  build: (bytes: Uint8Array, dependencies: Dependencies) => Promise<T>,
): Promise<T> {
  const { filter, density } = checkTextureOptions(checkObject('options', options) as LoadTextureOptions);
  return cacheOf(director).load(url, `${variant} ${filter} ${density}`, options, async (bytes, file) => {
    const dependencies = new Dependencies(director, url, file, options);
    try {
      return { value: await build(bytes, dependencies), release: () => dependencies.release() };
    } catch (error) {
      dependencies.release();
      throw error;
    }
  });
}
