import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DiskRoot } from '../../core/director/host.js';

function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

/** A game may load a `file:` URL from anywhere. That file may then name only files in its own folder or under `root`. */
export function diskRootAt(root: string): DiskRoot {
  return new DiskRoot((url, namers) => {
    const folders = namers.filter((namer) => /^file:/i.test(namer)).map((namer) => dirname(fileURLToPath(namer)));
    return [root, ...folders].some((folder) => isInside(folder, fileURLToPath(url)));
  });
}
