import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

export type Vite = typeof import('vite');

/** The Vite that a module at that path or URL would import, if there is one. */
export function viteSeenFrom(module: string): string | null {
  try {
    return pathToFileURL(createRequire(module).resolve('vite')).href;
  } catch {
    return null;
  }
}

/** The game's own Vite, or else one beside this package. Under npx, only the game has one. */
export async function importVite(game: string, purpose: string): Promise<Vite> {
  const url = viteSeenFrom(game) ?? viteSeenFrom(import.meta.url);
  if (url === null) throw new Error(`${purpose} needs Vite 8. Run "npm install --save-dev vite"`);
  return import(url);
}
