import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of the copy of Cacao2D that this command belongs to. */
export const PACKAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

/** From a path with forward slashes to the file's content. */
export type Files = Map<string, Uint8Array | string>;

/** A file of the package, or every file in one of its folders. */
export function readOwnFiles(path: string): [string, Buffer][] {
  const place = join(PACKAGE_FOLDER, path);
  if (!statSync(place).isDirectory()) return [[path, readFileSync(place)]];
  return readdirSync(place)
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort()
    .flatMap((name) => readOwnFiles(`${path}/${name}`));
}

export const manifestText = (manifest: object): string => `${JSON.stringify(manifest, null, 2)}\n`;
