import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TextStore } from '../../director/host.js';

/** Windows tools may save text as UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  // Replacing bytes that are not UTF-8, and then saving, would lose them.
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

/** One JSON file for each name. The folder is made when it is first needed. */
export function fileStore(folder: string): TextStore {
  const pathOf = (name: string): string => join(folder, `${name}.json`);
  return {
    getItem: (name) => {
      try {
        return decode(readFileSync(pathOf(name)));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
        throw error;
      }
    },
    setItem: (name, text) => {
      mkdirSync(folder, { recursive: true });
      // Renaming is atomic, so a crash or a full disk leaves the old file whole.
      const draft = `${pathOf(name)}.${process.pid}.tmp`;
      try {
        writeFileSync(draft, text);
        renameSync(draft, pathOf(name));
      } finally {
        rmSync(draft, { force: true });
      }
    },
  };
}
