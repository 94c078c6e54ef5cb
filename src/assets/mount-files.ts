import { checkArray, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { checkFileData, type NamedBytes } from '../formats/text.js';
import { cacheOf } from './asset-cache.js';
import { escapePath } from './dependent-url.js';
import { MountedFolder } from './mounted-folder.js';

export interface MountedFiles {
  /** The URL at which loaders find the file of that name. */
  urlOf(name: string): string;
  /** Lets go of the files, and takes what was loaded from them out of the cache. */
  unmount(): void;
}

const MOUNTED_URL = /^files:\/\/(\d+)\/([^?]*)/;
/** The escapes that `escapePath` writes. */
const ESCAPE = /%(25|3F|23|[01][\dA-F]|7F|C2%[89][\dA-F])/g;

class Mounts {
  /** The files of each mount, by the number in its URLs. Null once unmounted. */
  readonly folders: (MountedFolder | null)[] = [];

  constructor(director: Director) {
    cacheOf(director).readers.set('files', (url) => this.#read(url));
  }

  async #read(url: string): Promise<Uint8Array> {
    const [, number, path] = MOUNTED_URL.exec(url) ?? [];
    const folder = this.folders[Number(number)];
    if (!folder) throw new Error('its files are not mounted');
    return folder.read(path.replace(ESCAPE, decodeURIComponent));
  }
}

/** Lets every loader read files that the game holds, such as those that `onFiles` gives. Letter case does not count. */
export function mountFiles(director: Director, files: readonly NamedBytes[]): MountedFiles {
  const { folders } = serviceOf(director, Mounts);
  const checked = checkArray('files', files).map((file, index) => ({
    name: checkString(`files[${index}].name`, file?.name),
    bytes: checkFileData(file.bytes, file.name) as Uint8Array,
  }));
  const folder = folders.push(new MountedFolder(checked)) - 1;
  const root = `files://${folder}/`;
  return {
    urlOf: (name) => root + escapePath(checkString('name', name)),
    unmount: () => {
      folders[folder] = null;
      cacheOf(director).releaseWhere((url) => url.startsWith(root), 'its files were unmounted');
    },
  };
}
