import { isUtf8 } from 'node:buffer';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { TextStore } from '../../core/director/host.js';
import { RAW_BYTES } from '../../formats/settings/settings-file.js';
import { withFileLock } from './file-lock.js';

/** Windows tools may save text as UTF-16. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  // Replacing bytes that are not UTF-8, and then saving, would lose them.
  return isUtf8(bytes) && bytes[0] !== 0 ? new TextDecoder().decode(bytes) : RAW_BYTES + bytes.toString('latin1');
}

const encode = (text: string): Buffer =>
  text.startsWith(RAW_BYTES) ? Buffer.from(text.slice(RAW_BYTES.length), 'latin1') : Buffer.from(text);

function readText(path: string): string | null {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

/** Call it with the lock held, when no writer can be at work on a temporary file. */
function removeTemporaryFiles(path: string): void {
  const [folder, start] = [dirname(path), `${basename(path)}.`];
  for (const file of readdirSync(folder)) {
    if (file.startsWith(start) && /^\d+\.tmp$/.test(file.slice(start.length)))
      rmSync(join(folder, file), { force: true });
  }
}

/** Renaming is atomic, so a crash or a full disk leaves the old file whole. */
function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, encode(text));
    renameSync(temporary, path);
  } finally {
    removeTemporaryFiles(path);
  }
}

/** One JSON file for each name. The folder is made when it is first needed. Several processes may share it. */
export function fileStore(folder: string): TextStore {
  const pathOf = (name: string): string => join(folder, `${name}.json`);
  const lastRead = new Map<string, string | null>();
  return {
    getItem: (name) => {
      const text = readText(pathOf(name));
      lastRead.set(name, text);
      return text;
    },
    setItem: (name, text, redo) => {
      const path = pathOf(name);
      mkdirSync(folder, { recursive: true });
      withFileLock(`${path}.lock`, () => {
        const stored = readText(path);
        const current = redo === undefined || stored === lastRead.get(name) ? text : redo(stored);
        return () => replaceFile(path, current);
      });
    },
  };
}
