import type { Director } from '../core/director/director.js';
import { parseBitmapFont } from '../formats/fonts/parse-bitmap-font.js';
import { FormatError } from '../formats/format-error.js';
import { BitmapFont } from '../nodes/text/bitmap-font.js';
import { loadWithDependencies } from './dependencies.js';
import type { LoadTextureOptions } from './load.js';

/** Loads a BMFont file and its pages. The same URL and options give the same font, until `releaseAsset`. */
export async function loadBitmapFont(
  director: Director,
  url: string,
  options: LoadTextureOptions = {},
): Promise<BitmapFont> {
  return loadWithDependencies(director, url, 'bitmap font', options, async (bytes, dependencies) => {
    const data = parseBitmapFont(bytes, dependencies.file);
    const pages = await Promise.all(data.pages.map((path) => (path === '' ? null : dependencies.texture(path))));
    for (const [code, { x, y, width, height, page }] of data.glyphs) {
      const image = pages[page];
      if (image === null || width * height === 0 || (x + width <= image.width && y + height <= image.height)) continue;
      const reason = `character ${code} lies outside the ${image.width}×${image.height} pixels of ${data.pages[page]}. Is it the right image?`;
      throw new FormatError(reason, { file: dependencies.file });
    }
    return new BitmapFont(data, pages);
  });
}
