// Vite's server takes a # or ? in a path for the start of a URL's fragment or query, and so cannot find the file.
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, sep } from 'node:path';

const URL_SIGNS = /[#?]/;

/** The deepest of the folders in a path whose name has such a sign, or null. */
function deepestOddFolder(folder: string): string | null {
  if (!URL_SIGNS.test(folder)) return null;
  return URL_SIGNS.test(basename(folder)) ? folder : deepestOddFolder(dirname(folder));
}

/**
 * Returns a function that leads paths near that module round its folders' # and ?, through a link that lasts until the
 * process ends. Returns null if the module's path has neither sign.
 */
export function detourFor(module: string): ((path: string) => string) | null {
  if (URL_SIGNS.test(basename(module)))
    throw new Error('Vite cannot import a file with # or ? in its own name: rename it');
  const folder = deepestOddFolder(dirname(module));
  if (folder === null) return null;
  const holder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  const link = join(holder, 'project');
  // Removing a link leaves the folder that it leads to.
  process.on('exit', () => rmSync(holder, { recursive: true, force: true }));
  symlinkSync(folder, link, 'junction');
  return (path) => (`${path}${sep}`.startsWith(folder + sep) ? link + path.slice(folder.length) : path);
}
