// Spine's files change with each version of its editor, and a runtime reads only those of its own.
import { Skeleton } from '@esotericsoftware/spine-core';
import { FormatError } from '../index.js';
import type { Runtime } from './runtime.js';
import { RUNTIME_4_2 } from './runtime-4-2.js';
import { RUNTIME_4_3 } from './runtime-4-3.js';

const SUPPORTED = [RUNTIME_4_2.version, RUNTIME_4_3.version];
/** From 4.0 on, a binary file starts with a hash of this many bytes. Before that, the hash was text. */
const HASH_BYTES = 8;
const HEADER_BYTES = 80;

export const installedRuntime = (): Runtime => ('setupPose' in Skeleton.prototype ? RUNTIME_4_3 : RUNTIME_4_2);

/** The version that a binary file names after its hash, or null if the file is no binary skeleton. */
export function binaryVersionOf(bytes: Uint8Array): string | null {
  // Each text follows a byte with its length plus 1.
  const textAt = (start: number): string => String.fromCharCode(...bytes.subarray(start + 1, start + bytes[start]));
  const versions = [HASH_BYTES, Math.max(1, bytes[0])].filter((start) => start < HEADER_BYTES).map(textAt);
  return versions.find((text) => /^\d\.\d+[.-][\w.-]{1,28}$/.test(text)) ?? null;
}

/** A file that names no version, such as one that was written by hand, is taken to suit the runtime. */
export function checkVersion(version: unknown, { version: installed }: Runtime, file: string): void {
  const [editor = installed] = /^\d+\.\d+/.exec(String(version)) ?? [];
  if (editor === installed) return;
  const install = SUPPORTED.includes(editor) ? `, or run "npm install @esotericsoftware/spine-core@~${editor}"` : '';
  throw new FormatError(
    `it was exported by Spine ${version}, but the game's runtime is ${installed}. Export it again from Spine ${installed}${install}`,
    { file },
  );
}
