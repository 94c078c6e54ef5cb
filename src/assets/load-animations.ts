import { checkArray, checkString } from '../base/checks.js';
import { checkTextureOptions } from '../core/draw/texture.js';
import { baseNameOf } from '../formats/paths.js';
import { parseAnimations } from '../formats/sheets/parse-animations.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { AnimationSet } from './animation-set.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import { urlBeside } from './dependent-url.js';
import type { LoadContext } from './load-context.js';
import { type LoadSpriteSheetOptions, loadSpriteSheet } from './load-sprite-sheet.js';
import type { LoadTextureOptions } from './load-texture.js';
import type { SpriteSheet } from './sprite-sheet.js';

export interface LoadAnimationsOptions extends LoadTextureOptions, ParseOptions {
  /** The URLs of the sheets that hold its frames, in place of any that the file names. Format 1 needs them. */
  readonly sheets?: readonly string[];
}

/**
 * The paths at which a named sheet may be, in the order to try. Cocos counts from the root of the resources, which may
 * be any folder above. The folder of the animations comes first when the named path ends in it.
 */
function pathsToTry(url: string, named: string): string[] {
  const path = named.replaceAll('\\', '/');
  const beside = baseNameOf(path);
  const above = ['', '../', '../../'].map((up) => up + path);
  const fitsFolder = `/${urlBeside(url, beside)}`.replace(/\?.*/s, '').endsWith(`/${path}`);
  const paths = fitsFolder ? [beside, ...above] : [...above, beside];
  return [...new Map(paths.map((each) => [urlBeside(url, each), each])).values()];
}

/** If every path fails, the error is that of the first. */
async function firstSheet(
  context: LoadContext,
  [path, ...others]: readonly string[],
  options: LoadSpriteSheetOptions,
): Promise<SpriteSheet> {
  const loading = context.load(loadSpriteSheet, path, options);
  return others.length === 0 ? loading : loading.catch(() => firstSheet(context, others, options).catch(() => loading));
}

/** Loads an animation property list, and the sheets that it draws on. */
export const loadAnimations: AssetLoader<AnimationSet, LoadAnimationsOptions> = /* @__PURE__ */ customLoader({
  settings: (options: LoadAnimationsOptions) => ({
    ...checkTextureOptions(options),
    encoding: checkParseOptions(options),
    sheets: options.sheets && checkArray('sheets', options.sheets).map((each) => checkString('each of sheets', each)),
  }),
  async decode(bytes, context, { sheets, ...settings }) {
    const { sheetFiles, animations } = parseAnimations(bytes, context.file, settings);
    const loaded = await Promise.all(
      sheets?.map((url) => context.loadUrl(loadSpriteSheet, url, settings)) ??
        [...new Set(sheetFiles)].map((path) => firstSheet(context, pathsToTry(context.url, path), settings)),
    );
    return new AnimationSet(context.file, animations, (name) =>
      loaded.find((sheet) => sheet.hasFrame(name))?.frame(name),
    );
  },
});
