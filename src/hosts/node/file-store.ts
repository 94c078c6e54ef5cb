import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TextStore } from '../../core/director/host.js';
import { RAW_BYTES } from '../../formats/settings/settings-file.js';

/** Windows tools may save text as UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  // Replacing bytes that are not UTF-8, and then saving, would lose them.
  return isUtf8(bytes) && bytes[0] !== 0 ? new TextDecoder().decode(bytes) : RAW_BYTES + bytes.toString('latin1');
}

const encode = (text: string): Buffer =>
  text.startsWith(RAW_BYTES) ? Buffer.from(text.slice(RAW_BYTES.length), 'latin1') : Buffer.from(text);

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
        writeFileSync(draft, encode(text));
        renameSync(draft, pathOf(name));
      } finally {
        rmSync(draft, { force: true });
      }
    },
  };
}
