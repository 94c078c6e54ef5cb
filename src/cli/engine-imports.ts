// A game and the command that runs it must share one copy of the engine, so the game's imports are sent to this one.
import { readFileSync } from 'node:fs';
import type { ResolveHook } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The banner that `scripts/build-standalone.js` puts at the start of each entry's file. */
const STANDALONE_BANNER = /^\/\*! (cacao2d(?:\/\w+)?) /;

export const isEngineEntry = (specifier: string): boolean => /^cacao2d(\/|$)/.test(specifier);

/** The entry, such as `cacao2d/physics`, that a file of the standalone build stands for. Null for any other file. */
export function standaloneEntryOf(path: string): string | null {
  if (!/^cacao2d(-\w+)?\.js$/.test(basename(path))) return null;
  return STANDALONE_BANNER.exec(readFileSync(path, 'utf8'))?.[1] ?? null;
}

/** Node calls this, once the module has been given to `register`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const fromHere = { ...context, parentURL: import.meta.url };
  if (isEngineEntry(specifier)) return next(specifier, fromHere);
  const found = await next(specifier, context);
  const entry = found.url.startsWith('file:') ? standaloneEntryOf(fileURLToPath(found.url)) : null;
  return entry === null ? found : next(entry, fromHere);
};
