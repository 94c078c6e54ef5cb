import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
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

function entryPlugin(game: string): Plugin {
  return {
    name: 'cacao2d-wallpaper',
    enforce: 'pre',
    resolveId: (id) => {
      if (id === ENTRY || id === PRELUDE) return id;
      // The game and its host must share one copy of the engine.
      return isEngineEntry(id) ? fileURLToPath(import.meta.resolve(id)) : null;
    },
    load: (id) => {
      if (id !== ENTRY) return id === PRELUDE ? PRELUDE_CODE : null;
      return `import { early } from ${JSON.stringify(PRELUDE)};
        import { startWallpaper } from 'cacao2d/wallpaper';
        import game, * as exported from ${JSON.stringify(game)};
        if (typeof game !== 'function') throw new TypeError('The default export of a game must be a function');
        const { designSize, wallpaperOptions } = { ...exported };
        startWallpaper({ ...(designSize && { designSize, policy: 'showAll' }), ...wallpaperOptions }).then((director) => {
          for (const call of early) call();
          return game(director);
        });`;
    },
  };
}

/** Bundles a game module, with the code that starts it as a wallpaper, into one script. */
export async function bundleWallpaper(game: string): Promise<Bundle> {
  const vite = await importVite(game, 'Exporting');
  const { output } = (await vite.build({
    configFile: false,
    root: dirname(game),
    publicDir: false,
    logLevel: 'warn',
    plugins: [entryPlugin(game)],
    build: {
      write: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      modulePreload: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }, ...others] = output;
  const stray = others.find(({ fileName }) => !fileName.endsWith('.css'));
  if (stray !== undefined) throw new Error(`${stray.fileName} cannot be put inside the page`);
  return { script: code, style: others.map((file) => String((file as Rolldown.OutputAsset).source)).join('') };
}
