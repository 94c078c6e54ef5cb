import { checkArray, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { baseNameOf, tidyPath } from '../formats/paths.js';
import { checkFileData, type NamedBytes } from '../formats/text.js';
import { cacheOf } from './asset-cache.js';

export interface MountedFiles {
  /** The URL at which loaders find the file of that name. */
  urlOf(name: string): string;
  /** Lets go of the files, and takes what was loaded from them out of the cache. */
  unmount(): void;
}

const MOUNTED_URL = /^files:\/\/(\d+)\/(.*)$/s;

const keyOf = (name: string): string => tidyPath(name.replaceAll('\\', '/')).normalize().toLowerCase();

class Mounts {
  /** The files of each mount, by the number in its URLs. Null once unmounted. */
  readonly folders: (Map<string, Uint8Array> | null)[] = [];

  constructor(director: Director) {
    cacheOf(director).readers.set('files', (url) => this.#read(url));
  }

  async #read(url: string): Promise<Uint8Array> {
    const [, folder, path] = MOUNTED_URL.exec(url) ?? [];
    const files = this.folders[Number(folder)];
    if (!files) throw new Error('its files are not mounted');
    const key = keyOf(path.replace(/%(25|3F|23)/g, decodeURIComponent));
    // Files that were picked one by one have lost their folders.
    const namesakes = files.has(key) ? [key] : [...files.keys()].filter((name) => baseNameOf(name) === baseNameOf(key));
    if (namesakes.length === 1) return files.get(namesakes[0]) as Uint8Array;
    throw new Error(
      namesakes.length === 0 ? 'it is not among the files' : 'several of the files have that name, and none its folder',
    );
  }
}

/** Lets every loader read files that the game holds, such as those that `onFiles` gives. Letter case does not count. */
export function mountFiles(director: Director, files: readonly NamedBytes[]): MountedFiles {
  const { folders } = serviceOf(director, Mounts);
  const entries = checkArray('files', files).map((file, index): [string, Uint8Array] => [
    keyOf(checkString(`files[${index}].name`, file?.name)),
    checkFileData(file.bytes, file.name) as Uint8Array,
  ]);
  const folder = folders.push(new Map(entries)) - 1;
  const root = `files://${folder}/`;
  return {
    urlOf: (name) => root + checkString('name', name).replace(/[%?#]/g, encodeURIComponent),
    unmount: () => {
      folders[folder] = null;
      cacheOf(director).releaseWhere((url) => url.startsWith(root), 'its files were unmounted');
    },
  };
}
