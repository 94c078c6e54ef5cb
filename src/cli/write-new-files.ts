import { closeSync, lstatSync, mkdirSync, openSync, rmdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Files } from './own-package.js';

/** The folders that a path lacks, outermost first. */
function missingFolders(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : missingFolders(dirname(folder));
  if (lstatSync(folder, { throwIfNoEntry: false }) === undefined) return [...above, folder];
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${folder} is in the way: it is not a folder. Nothing was changed`);
  }
  return above;
}

/** Writes all of the files or none of them, and never over anything that is there. */
export function writeNewFiles(folder: string, files: Files): void {
  const paths = [...files.keys()];
  const folders = new Set(paths.flatMap((path) => missingFolders(dirname(resolve(folder, path)))));
  const taken = paths.filter((path) => lstatSync(resolve(folder, path), { throwIfNoEntry: false }) !== undefined);
  if (taken.length > 0) {
    throw new Error(`${folder} already has ${taken.join(', ')}. Nothing was changed: choose another folder`);
  }

  const undoes: (() => void)[] = [];
  try {
    for (const missing of folders) {
      mkdirSync(missing);
      undoes.push(() => rmdirSync(missing));
    }
    for (const [path, content] of files) {
      const descriptor = openSync(resolve(folder, path), 'wx');
      undoes.push(() => unlinkSync(resolve(folder, path)));
      try {
        writeFileSync(descriptor, content);
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (cause) {
    for (const undo of undoes.reverse()) undo();
    throw new Error(`Could not write to ${folder}: ${(cause as Error).message}. Nothing was left there`, { cause });
  }
}
