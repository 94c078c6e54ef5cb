import { checkArray, checkString } from '../base/checks.js';
import { checkTextureOptions } from '../core/draw/texture.js';
import { baseNameOf } from '../formats/paths.js';
import { parseAnimations } from '../formats/sheets/parse-animations.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { AnimationSet } from './animation-set.js';
import type { AssetLoader } from './custom-loader.js';
import { urlBeside } from './dependent-url.js';
import type { LoadContext } from './load-context.js';
import { type LoadSpriteSheetOptions, loadSpriteSheet } from './load-sprite-sheet.js';
import type { LoadTextureOptions } from './load-texture.js';
import { orMissing } from './missing-file.js';
import { SpriteSheet } from './sprite-sheet.js';
import { renamingLoader } from './texture-url.js';

export interface LoadAnimationsOptions extends LoadTextureOptions, ParseOptions {
  /** The URLs of the sheets that hold its frames, in place of any that the file names. Format 1 needs them. */
  readonly sheets?: readonly string[];
  /** Gets the path of each sheet's image, and returns the URL of a renamed image, or undefined to keep the path. */
  readonly textureUrl?: (path: string) => string | undefined;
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
export const loadAnimations: AssetLoader<AnimationSet, LoadAnimationsOptions> = /* @__PURE__ */ renamingLoader({
  settings: (options: LoadAnimationsOptions, director) => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
    sheets: options.sheets && checkArray('sheets', options.sheets).map((each) => checkString('each of sheets', each)),
  }),
  async decode(bytes, context, { sheets: given, ...settings }, textureUrl) {
    const { sheetFiles, animations, warnings } = parseAnimations(bytes, context.file, settings);
    const options = { ...settings, textureUrl };
    const outcomes = await Promise.all(
      given?.map((url) => context.loadUrl(loadSpriteSheet, url, options)) ??
        [...new Set(sheetFiles)].map((path) => orMissing(firstSheet(context, pathsToTry(context.url, path), options))),
    );
    // Cocos goes on without a sheet that it cannot find. With no sheet at all, there would be nothing to play.
    const sheets = outcomes.filter((outcome) => outcome instanceof SpriteSheet);
    const missing = outcomes.filter((outcome) => outcome instanceof Error);
    if (sheets.length === 0 && missing.length > 0) throw missing[0];
    const set = new AnimationSet(
      context.file,
      animations,
      (name) => sheets.find((sheet) => sheet.hasFrame(name))?.frame(name),
      [
        ...warnings,
        ...missing.map(({ message }) => `${message}. That sheet is left out`),
        ...sheets.flatMap((sheet) => sheet.warnings.map((message) => `${sheet.$file}: ${message}`)),
      ],
    );
    set.$sheets = sheets;
    return set;
  },
});
