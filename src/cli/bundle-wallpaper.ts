import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import type { WallpaperOptions } from '../hosts/wallpaper/start-wallpaper.js';
import { isEngineEntry } from './engine-imports.js';
import { importVite } from './find-vite.js';

export interface Bundle {
  readonly script: string;
  readonly style: string;
}

const ENTRY = '\0cacao2d-wallpaper';
const PRELUDE = '\0cacao2d-prelude';

/** Runs before the game's module, which may await. It keeps a desktop host's first calls until the bridges exist. */
const PRELUDE_CODE = `export const early = [];
  const keep = (find) => (...args) => early.push(() => find()(...args));
  for (const name of ['livelyPropertyListener', 'livelyWallpaperPlaybackChanged']) window[name] = keep(() => window[name]);
  window.wallpaperPropertyListener = {};
  for (const name of ['setPaused', 'applyGeneralProperties', 'applyUserProperties']) {
    wallpaperPropertyListener[name] = keep(() => wallpaperPropertyListener[name]);
  }`;

function entryPlugin(code: string): Plugin {
  const modules = new Map([
    [ENTRY, code],
    [PRELUDE, PRELUDE_CODE],
  ]);
  return {
    name: 'cacao2d-wallpaper',
    enforce: 'pre',
    resolveId: (id) => {
      if (modules.has(id)) return id;
      // The game and its host must share one copy of the engine.
      return isEngineEntry(id) ? fileURLToPath(import.meta.resolve(id)) : null;
    },
    load: (id) => modules.get(id),
  };
}

/** Bundles a module with that code, which imports the game. The script comes first in the result. */
async function bundle(game: string, code: string): Promise<Rolldown.RolldownOutput['output']> {
  const vite = await importVite(game, 'Exporting');
  const { output } = (await vite.build({
    configFile: false,
    root: dirname(game),
    publicDir: false,
    logLevel: 'warn',
    plugins: [entryPlugin(code)],
    build: {
      write: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      modulePreload: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict', output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  return output;
}

/** Bundles a game module, with the code that starts it as a wallpaper, into one script. */
export async function bundleWallpaper(game: string): Promise<Bundle> {
  const [{ code }, ...others] = await bundle(
    game,
    `import { early } from ${JSON.stringify(PRELUDE)};
    import { startWallpaper } from 'cacao2d/wallpaper';
    import game, * as exported from ${JSON.stringify(game)};
    if (typeof game !== 'function') throw new TypeError('The default export of a game must be a function');
    const { options, designSize = options?.designSize, wallpaperOptions } = { ...exported };
    startWallpaper({ ...(designSize && { designSize, policy: 'showAll' }), ...options, ...wallpaperOptions }).then((director) => {
      for (const call of early) call();
      return game(director);
    });`,
  );
  const stray = others.find(({ fileName }) => !fileName.endsWith('.css'));
  if (stray !== undefined) throw new Error(`${stray.fileName} cannot be put inside the page`);
  return { script: code, style: others.map((file) => String((file as Rolldown.OutputAsset).source)).join('') };
}

/** The `wallpaperOptions` of a game module. If it has any, this runs the module's top level, but not the game. */
export async function readWallpaperOptions(game: string): Promise<WallpaperOptions> {
  const [{ code, exports }] = await bundle(game, `export * from ${JSON.stringify(game)};`);
  if (!exports.includes('wallpaperOptions')) return {};
  try {
    const { wallpaperOptions } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    return wallpaperOptions ?? {};
  } catch (cause) {
    throw new Error(
      `Could not read wallpaperOptions of ${game}: ${cause instanceof Error ? cause.message : cause}\n` +
        "The module is imported in Node for this, so move whatever needs a page into the game's function",
      { cause },
    );
  }
}
