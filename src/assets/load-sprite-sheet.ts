import { checkString } from '../base/checks.js';
import { SpriteFrame } from '../core/draw/sprite-frame.js';
import { checkTextureOptions, type Texture } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import { parseSpriteSheet } from '../formats/sheets/parse-sprite-sheet.js';
import type { FramePolygon, SpriteSheetData } from '../formats/sheets/sheet-data.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { textureFromPixels } from '../nodes/sprites/texture-from-pixels.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import { cutOutPolygons } from './cut-out-polygons.js';
import { type LoadTextureOptions, loadNamedImage, loadTexture } from './load-texture.js';
import { SpriteSheet } from './sprite-sheet.js';

export interface LoadSpriteSheetOptions extends LoadTextureOptions, ParseOptions {
  /** The URL of an image to use in place of the one that the file names. */
  readonly textureUrl?: string;
}

/** Polygon frames are copied, and may overlap, so a short file could ask for any amount of memory. */
const MOST_CUT_OUT_PIXELS = 128 * 1024 * 1024;

function framesOf(data: SpriteSheetData, texture: Texture, file: string): Map<string, SpriteFrame> {
  const nothing = textureFromPixels({ width: 1, height: 1, data: [0, 0, 0, 0], density: texture.density });
  const polygons = new Map<SpriteFrame, FramePolygon>();
  let cutOutPixels = 0;
  const frames = [...data.frames].map(([name, { polygon, anchor: given, ...shape }]): [string, SpriteFrame] => {
    const anchor = given ?? undefined;
    const { rect, sourceSize } = shape;
    if (rect.width === 0 || rect.height === 0) {
      return [
        name,
        new SpriteFrame({
          texture: nothing,
          anchor,
          sourceSize: { width: sourceSize.width || 1, height: sourceSize.height || 1 },
        }),
      ];
    }
    try {
      const frame = new SpriteFrame({ ...shape, texture, anchor });
      if (polygon === null) return [name, frame];
      polygons.set(frame, polygon);
      cutOutPixels += (rect.width + polygon.triangles.length) * rect.height;
      return [name, frame];
    } catch (cause) {
      throw new FormatError(
        `frame ${JSON.stringify(name)}: its ${(cause as Error).message}. Is it the right image?`,
        { file },
        { cause },
      );
    }
  });
  if (cutOutPixels > MOST_CUT_OUT_PIXELS)
    throw new FormatError('its polygon frames unpack to more than the limit of 512 MiB', { file });
  const replacements = cutOutPolygons(polygons);
  return new Map(frames.map(([name, frame]) => [name, replacements.get(frame) ?? frame]));
}

/** The sheet's own URL with the ending `.png`, for a sheet that names no image. */
const ownImageUrl = (url: string): string => url.replace(/(\.[^./\\?#]*)?(?=[?#]|$)/, '.png');

/** Loads a sheet and its image. The same URL and options give the same sheet, until `releaseAsset`. */
export const loadSpriteSheet: AssetLoader<SpriteSheet, LoadSpriteSheetOptions> = /* @__PURE__ */ customLoader({
  settings: (options: LoadSpriteSheetOptions) => ({
    ...checkTextureOptions(options),
    encoding: checkParseOptions(options),
    textureUrl: checkString('textureUrl', options.textureUrl ?? ''),
  }),
  async decode(bytes, context, { textureUrl, ...settings }) {
    const data = parseSpriteSheet(bytes, context.file, settings);
    const texture = await (textureUrl === '' && data.textureFile !== null
      ? loadNamedImage(context, data.textureFile, settings)
      : context.loadUrl(loadTexture, textureUrl || ownImageUrl(context.url), settings));
    return new SpriteSheet(context.file, data, texture, framesOf(data, texture, context.file));
  },
});
