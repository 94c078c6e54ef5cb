import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkArray, checkString } from '../../base/checks.js';
import { Director, type DirectorOptions } from '../../core/director/director.js';
import { NO_HOST } from '../../core/director/host.js';
import { DataFolder } from '../../devices/data-backend.js';
import { GivenLanguages } from '../../devices/language.js';
import { diskRootAt } from './asset-root.js';
import { fileStore } from './file-store.js';
import { folderBackend } from './folder-backend.js';
import { measureImage } from './measure-image.js';
import { measureSound } from './measure-sound.js';
import { readFile } from './read-file.js';

/** A path, or a `file:` URL. */
export type FolderPath = string | { readonly href: string };

function pathOf(name: string, folder: FolderPath): string {
  const given = checkString(name, typeof folder === 'object' ? folder?.href : folder);
  return given.startsWith('file:') ? fileURLToPath(given) : resolve(given);
}

export interface HeadlessOptions extends DirectorOptions {
  /** The folder that stands for the web site's root. Default: the working directory. */
  readonly assetRoot?: FolderPath;
  /** Where `openSettings` and `openDataStore` keep their files. Default: nowhere, so that each director starts afresh. */
  readonly settingsFolder?: FolderPath;
  /** The pretend player's languages for `preferredLanguage`, best first, such as `['ar-EG', 'en']`. Default: none. */
  readonly languages?: readonly string[];
}

/** Starts a director that reads files from disk and draws nothing. Drive it with `step` or `advance`. */
export async function startHeadless(options: HeadlessOptions = {}): Promise<Director> {
  const director = new Director(options);
  const { assetRoot = '.', settingsFolder, languages = [] } = options;
  const tags = checkArray('languages', languages).map((tag, index) => checkString(`languages[${index}]`, tag));
  const root = pathOf('assetRoot', assetRoot);
  const folder = settingsFolder === undefined ? null : pathOf('settingsFolder', settingsFolder);
  const store = folder === null ? null : fileStore(folder);
  let isReplaying = false;
  const data = new DataFolder((name) => (folder === null || isReplaying ? null : folderBackend(join(folder, name))));
  director.$host = {
    ...NO_HOST,
    parts: [diskRootAt(root), data, new GivenLanguages(tags)],
    measureSound,
    store: () => store,
    read: (url) => ({ bytes: readFile(root, url), cancel: () => {} }),
    decodeImage: async (bytes, file) => ({ ...measureImage(bytes, file), image: null }),
    standBy: () => {
      isReplaying = true;
    },
  };
  return director;
}
