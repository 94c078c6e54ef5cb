import { checkArray, checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { baseNameOf } from '../formats/paths.js';
import { parseAnimations } from '../formats/sheets/parse-animations.js';
import { AnimationSet } from './animation-set.js';
import { type Dependencies, loadWithDependencies, urlBeside } from './dependencies.js';
import type { LoadTextureOptions } from './load.js';
import { loadSpriteSheet } from './load-sprite-sheet.js';
import type { SpriteSheet } from './sprite-sheet.js';

export interface LoadAnimationsOptions extends LoadTextureOptions {
  /** The URLs of the sheets that hold its frames, in place of any that the file names. Format 1 needs them. */
  readonly sheets?: readonly string[];
}

/**
 * Cocos looks for a sheet from the root of the resources, which may be any folder above. The folder of the animations
 * comes first when the path fits it.
 */
function placesOf(url: string, named: string): string[] {
  const path = named.replaceAll('\\', '/');
  const beside = urlBeside(url, baseNameOf(path));
  const above = ['', '../', '../../'].map((up) => urlBeside(url, up + path));
  return [...new Set(`/${beside}`.endsWith(`/${path}`) ? [beside, ...above] : [...above, beside])];
}

async function firstSheet(dependencies: Dependencies, urls: readonly string[]): Promise<SpriteSheet> {
  const loading = dependencies.named(loadSpriteSheet(dependencies.director, urls[0], dependencies.options));
  return urls.length === 1
    ? loading
    : loading.catch(() => firstSheet(dependencies, urls.slice(1)).catch(() => loading));
}

/** Loads an animation property list, and the sheets that it draws on. */
export async function loadAnimations(
  director: Director,
  url: string,
  options: LoadAnimationsOptions = {},
): Promise<AnimationSet> {
  const { sheets } = checkObject('options', options);
  const given = sheets && checkArray('sheets', sheets).map((each) => [checkString('each of sheets', each)]);
  return loadWithDependencies(
    director,
    url,
    `animations ${JSON.stringify(given)}`,
    options,
    async (bytes, dependencies) => {
      const { sheetFiles, animations } = parseAnimations(bytes, dependencies.file);
      const places = given ?? [...new Set(sheetFiles)].map((path) => placesOf(url, path));
      const loaded = await Promise.all(places.map((urls) => firstSheet(dependencies, urls)));
      return new AnimationSet(dependencies.file, animations, (name) =>
        loaded.find((sheet) => sheet.$find(name))?.$find(name),
      );
    },
  );
}
