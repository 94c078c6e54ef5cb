import { checkBoolean, describe } from '../base/checks.js';
import { serviceOf } from '../core/director/service.js';
import { checkTextureOptions, type Texture } from '../core/draw/texture.js';
import { parseSpriteSheet } from '../formats/sheets/parse-sprite-sheet.js';
import type { SpriteSheetData } from '../formats/sheets/sheet-data.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { WarningList } from '../formats/warning-list.js';
import type { AssetLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import { type LoadTextureOptions, loadTexture } from './load-texture.js';
import { orMissing } from './missing-file.js';
import { framesOf, type SheetFrames } from './sheet-frames.js';
import { type SheetContents, SpriteSheet } from './sprite-sheet.js';
import { loadImage, renamedUrls, renamingLoader, type TextureUrl } from './texture-url.js';

export interface LoadSpriteSheetOptions extends LoadTextureOptions, ParseOptions {
  /**
   * Where an image is that has been renamed or moved. A URL stands for the file's only image, or for the one with the
   * same file name. A function gets each path as the file spells it, and returns a URL, or undefined to keep the path.
   */
  readonly textureUrl?: string | ((path: string) => string | undefined);
  /** Multiplies `density` by TexturePacker's `scale`, so that each variant of a sheet shows at one size. Default false. */
  readonly densityFromScale?: boolean;
  /** Whether to load the other files that one file of a multipack lists, and add their frames. Default true. */
  readonly relatedPacks?: boolean;
}

type Settings = Required<Pick<LoadSpriteSheetOptions, 'filter' | 'density' | 'densityFromScale' | 'relatedPacks'>> &
  ParseOptions;

/** The sheet's own URL with the ending `.png`, for a sheet that names no image. */
const ownImageUrl = (url: string): string => url.replace(/(\.[^./\\?#]*)?(?=[?#]|$)/, '.png');

function loadPages(
  { pages }: SpriteSheetData,
  context: LoadContext,
  settings: Settings,
  textureUrl: TextureUrl,
): Promise<Texture[]> {
  const urls = renamedUrls(
    pages.map(({ textureFile }) => textureFile ?? ''),
    textureUrl,
  );
  const loads = pages.map(({ textureFile, scale }, index) => {
    const options = { filter: settings.filter, density: settings.density * (settings.densityFromScale ? scale : 1) };
    if (textureFile !== null) return loadImage(context, textureFile, urls[index], options);
    return context.loadUrl(loadTexture, urls[index] || ownImageUrl(context.url), options);
  });
  return Promise.all(loads);
}

/**
 * A game may load each file of a multipack, and each of those sheets then has every frame. They must be the same
 * objects, or else `findFrame` would call every name ambiguous.
 */
class PackFrames {
  readonly #byTexture = new WeakMap<Texture, { description: string; result: SheetFrames }>();

  framesOf({ frames }: SpriteSheetData, texture: Texture, file: string): SheetFrames {
    const description = JSON.stringify([...frames]);
    const known = this.#byTexture.get(texture);
    const result = known?.description === description ? known.result : framesOf(frames, [texture], file);
    this.#byTexture.set(texture, { description, result });
    return result;
  }
}

/** Adds the frames and animations of a multipack's other files. The first file that has a name keeps it. */
function withPacks(own: SheetContents, packs: readonly (SpriteSheet | Error)[]): SheetContents {
  const [frames, animations, textures] = [new Map(own.frames), new Map(own.animations), new Set(own.textures)];
  const warnings = new WarningList();
  for (const pack of packs) {
    if (pack instanceof Error) {
      warnings.add(`${pack.message}. That pack is left out`);
      continue;
    }
    const contents = pack.$contents;
    for (const texture of contents.textures) textures.add(texture);
    for (const message of contents.warnings) warnings.add(`${pack.$file}: ${message}`);
    for (const [name, animation] of contents.animations) if (!animations.has(name)) animations.set(name, animation);
    for (const [name, frame] of contents.frames) {
      if (!frames.has(name)) frames.set(name, frame);
      else if (frames.get(name) !== frame)
        warnings.add(`Two packs have a frame ${describe(name)}, and the first is used`);
    }
  }
  return { ...own, frames, animations, textures: [...textures], warnings: [...own.warnings, ...warnings.messages] };
}

async function decode(
  bytes: Uint8Array,
  context: LoadContext,
  settings: Settings,
  textureUrl: TextureUrl,
): Promise<SpriteSheet> {
  const data = parseSpriteSheet(bytes, context.file, settings);
  const related = settings.relatedPacks ? [...new Set(data.relatedFiles)] : [];
  // Each pack lists all the others, so only the first file's list is followed. A single URL is this file's image only.
  const packOptions = {
    ...settings,
    relatedPacks: false,
    textureUrl: typeof textureUrl === 'string' ? '' : textureUrl,
  };
  const [textures, packs] = await Promise.all([
    loadPages(data, context, settings, textureUrl),
    Promise.all(related.map((path) => orMissing(context.load(loadSpriteSheet, path, packOptions)))),
  ]);
  const { frames, warnings } =
    data.relatedFiles.length > 0 && textures.length === 1
      ? serviceOf(context.director, PackFrames).framesOf(data, textures[0], context.file)
      : framesOf(data.frames, textures, context.file);
  const { aliases, animations } = data;
  const own = { textures, frames, aliases, animations, warnings: [...data.warnings, ...warnings] };
  return new SpriteSheet(context.file, withPacks(own, packs));
}

/** Loads a sheet and its images. The same URL and options give the same sheet, until `releaseAsset`. */
export const loadSpriteSheet: AssetLoader<SpriteSheet, LoadSpriteSheetOptions> = /* @__PURE__ */ renamingLoader({
  settings: (options: LoadSpriteSheetOptions, director): Settings => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
    densityFromScale: checkBoolean('densityFromScale', options.densityFromScale ?? false),
    relatedPacks: checkBoolean('relatedPacks', options.relatedPacks ?? true),
  }),
  decode,
});
