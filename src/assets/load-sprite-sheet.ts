import { checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { SpriteFrame } from '../core/draw/sprite-frame.js';
import type { Texture } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import { baseNameOf } from '../formats/paths.js';
import { parseSpriteSheet } from '../formats/sheets/parse-sprite-sheet.js';
import type { FramePolygon, SpriteSheetData } from '../formats/sheets/sheet-data.js';
import { textureFromPixels } from '../nodes/sprites/texture-from-pixels.js';
import { cutOutPolygons } from './cut-out-polygons.js';
import { loadWithDependencies, urlBeside } from './dependencies.js';
import type { LoadTextureOptions } from './load.js';
import { SpriteSheet } from './sprite-sheet.js';

export interface LoadSpriteSheetOptions extends LoadTextureOptions {
  /** The URL of an image to use in place of the one that the file names. */
  readonly textureUrl?: string;
}

/** Polygon frames are copied, and may overlap, so a short file could ask for any amount. */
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

/** Loads a sheet and its image. The same URL and options give the same sheet, until `releaseAsset`. */
export async function loadSpriteSheet(
  director: Director,
  url: string,
  options: LoadSpriteSheetOptions = {},
): Promise<SpriteSheet> {
  const textureUrl = checkString('textureUrl', checkObject('options', options).textureUrl ?? '');
  return loadWithDependencies(director, url, `sheet ${textureUrl}`, options, async (bytes, dependencies) => {
    const data = parseSpriteSheet(bytes, dependencies.file);
    const ownName = baseNameOf(url.replace(/[?#].*/s, '')).replace(/(\.[^.]*)?$/, '.png');
    const loading =
      textureUrl === '' && data.textureFile !== null
        ? dependencies.texture(data.textureFile)
        : dependencies.textureAt(textureUrl || urlBeside(url, '') + ownName);
    const texture = await loading;
    return new SpriteSheet(dependencies.file, data, texture, framesOf(data, texture, dependencies.file));
  });
}
