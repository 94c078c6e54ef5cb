import { checkTextureOptions } from '../core/draw/texture.js';
import { parseBitmapFont } from '../formats/fonts/parse-bitmap-font.js';
import { FormatError } from '../formats/format-error.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { BitmapFont } from '../nodes/text/bitmap-font.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import { type LoadTextureOptions, loadNamedImage } from './load-texture.js';

export interface LoadBitmapFontOptions extends LoadTextureOptions, ParseOptions {}

/** Loads a BMFont file and its pages. The same URL and options give the same font, until `releaseAsset`. */
export const loadBitmapFont: AssetLoader<BitmapFont, LoadBitmapFontOptions> = /* @__PURE__ */ customLoader({
  settings: (options: LoadBitmapFontOptions) => ({
    ...checkTextureOptions(options),
    encoding: checkParseOptions(options),
  }),
  async decode(bytes, context, settings) {
    const data = parseBitmapFont(bytes, context.file, settings);
    const pages = await Promise.all(
      data.pages.map((path) => (path === '' ? null : loadNamedImage(context, path, settings))),
    );
    for (const [code, { x, y, width, height, page }] of data.glyphs) {
      const image = pages[page];
      if (image === null || width * height === 0 || (x + width <= image.width && y + height <= image.height)) continue;
      const reason = `character ${code} lies outside the ${image.width}×${image.height} pixels of ${data.pages[page]}. Is it the right image?`;
      throw new FormatError(reason, { file: context.file });
    }
    return new BitmapFont(data, pages);
  },
});
