import { checkObject, checkString, wrongValue } from '../../base/checks.js';
import { tidyPath } from '../../formats/paths.js';

export interface ResolutionOptions {
  /**
   * The folders that hold the same art at each resolution, such as `{ 1: 'art/1x', 2: 'art/2x' }`. Entries name the files
   * in folder 1, which give every size. Another folder gives only sharper pixels.
   */
  readonly resolutionFolders?: { readonly 1: string; readonly [resolution: number]: string };
  /** The resolution that is wanted, such as 1 to save memory or 3 for a camera that zooms in. Default: the screen's. */
  readonly resolution?: number;
}

/** @internal */
export interface Folder {
  readonly resolution: number;
  /** The start of the folder's URLs: empty, or ending in a slash. */
  readonly prefix: string;
}

const HIGHEST_RESOLUTION = 8;
/** Art may be stretched this much before the next folder is worth its download. */
const TOLERATED_STRETCH = 1.15;

/** The scheme and host of a URL, if it has them, and its path. */
const SITE_AND_PATH = /^((?:[a-z][a-z\d+.-]+:)?(?:\/\/[^/?#]*)?)([^?#]*)/i;
const tidyUrl = (url: string): string => url.replace(SITE_AND_PATH, (_, site, path) => site + tidyPath(path));

function prefixOf(folder: string): string {
  return tidyUrl(`${folder === '' ? '.' : folder.replace(/\/$/, '')}/file`).slice(0, -'file'.length);
}

/** @internal By rising resolution, so folder 1 is the first. */
export function checkFolders(folders: NonNullable<ResolutionOptions['resolutionFolders']>): Folder[] {
  checkString('resolutionFolders[1]', checkObject('resolutionFolders', folders)[1]);
  const checked = Object.entries(folders).map(([key, folder]) => {
    const resolution = Number(key);
    if (!(resolution >= 1 && resolution <= HIGHEST_RESOLUTION))
      throw wrongValue('each key of resolutionFolders', `a number from 1 to ${HIGHEST_RESOLUTION}`, key);
    return { resolution, prefix: prefixOf(checkString(`resolutionFolders[${key}]`, folder)) };
  });
  return checked.sort((a, b) => a.resolution - b.resolution);
}

/** @internal The folders to try, best first: the lowest that is sharp enough, and then those below it, down to but not 1. */
export function foldersToTry(folders: readonly Folder[], wanted: number): Folder[] {
  const enough = folders.findIndex(({ resolution }) => resolution * TOLERATED_STRETCH >= wanted);
  return folders.slice(1, enough === -1 ? undefined : enough + 1).reverse();
}

/** @internal What follows the folder in a URL, or null if the URL is not in that folder. */
export function pathInFolder(url: string, { prefix }: Folder): string | null {
  const tidy = tidyUrl(url);
  if (!tidy.startsWith(prefix)) return null;
  const path = tidy.slice(prefix.length);
  return /^(\/|\.\.\/|[a-z][a-z\d+.-]+:)/i.test(path) ? null : path;
}
