import { checkTextureOptions, type Texture, type TextureOptions } from '../core/draw/texture.js';
import { withGreyAsCoverage } from '../devices/grey-font-page.js';
import type { BitmapFontData, GlyphData } from '../formats/fonts/font-data.js';
import { parseBitmapFont } from '../formats/fonts/parse-bitmap-font.js';
import { FormatError } from '../formats/format-error.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { WarningList } from '../formats/warning-list.js';
import { BitmapFont } from '../nodes/text/bitmap-font.js';
import type { AssetLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import type { LoadTextureOptions } from './load-texture.js';
import { orMissing } from './missing-file.js';
import { loadImage, renamedUrls, renamingLoader, type TextureUrl } from './texture-url.js';

export interface LoadBitmapFontOptions extends LoadTextureOptions, ParseOptions {
  /**
   * Where a page's image is that has been renamed or moved. A URL stands for the font's only page, or for the one with
   * the same file name. A function gets each path as the file spells it, and returns a URL, or undefined to keep the path.
   */
  readonly textureUrl?: string | ((path: string) => string | undefined);
}

/** The image of each page, or the error if no glyph uses the page and its image is missing. */
function loadPages(
  { pages, glyphs }: BitmapFontData,
  context: LoadContext,
  options: TextureOptions,
  textureUrl: TextureUrl,
): Promise<(Texture | Error | null)[]> {
  const paths = [...new Set(pages.filter(Boolean))];
  const urls = renamedUrls(paths, textureUrl);
  const used = new Set(Array.from(glyphs.values(), ({ page }) => page));
  const loads = pages.map((path, page) => {
    if (path === '') return null;
    const loading = loadImage(context, path, urls[paths.indexOf(path)], options);
    return used.has(page) ? loading : orMissing(loading);
  });
  return Promise.all(loads);
}

/** A glyph that overhangs its page is clipped. If most glyphs miss their page altogether, it is the wrong image. */
function fitGlyphs(
  data: BitmapFontData,
  pages: readonly (Texture | null)[],
  file: string,
  warnings: WarningList,
): Map<number, GlyphData> {
  const glyphs = new Map(data.glyphs);
  const visible = [...glyphs].filter(([, { width, height }]) => width * height > 0);
  const misses: string[] = [];
  for (const [code, glyph] of visible) {
    const page = pages[glyph.page] as Texture;
    const width = Math.max(0, Math.min(glyph.width, page.width - glyph.x));
    const height = Math.max(0, Math.min(glyph.height, page.height - glyph.y));
    if (width === glyph.width && height === glyph.height) continue;
    const fault = `${code} reaches outside the ${page.width}×${page.height} pixels of ${data.pages[glyph.page]}`;
    warnings.add(`Character ${fault}, so it is clipped`);
    if (width * height === 0) misses.push(fault);
    glyphs.set(code, { ...glyph, width, height });
  }
  if (misses.length > visible.length / 2)
    throw new FormatError(`character ${misses[0]}. Is it the right image?`, { file });
  return glyphs;
}

/** Loads a BMFont file and its pages. The same URL and options give the same font, until `releaseAsset`. */
export const loadBitmapFont: AssetLoader<BitmapFont, LoadBitmapFontOptions> = /* @__PURE__ */ renamingLoader({
  settings: (options: LoadBitmapFontOptions, director) => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
  }),
  async decode(bytes, context, settings, textureUrl) {
    const data = parseBitmapFont(bytes, context.file, settings);
    const warnings = new WarningList();
    const pages = (await loadPages(data, context, settings, textureUrl)).map((image) => {
      if (image instanceof Error) warnings.add(`${image.message}. No character is on that page, so it is left out`);
      if (image instanceof Error || image === null) return null;
      const page = withGreyAsCoverage(image, data);
      context.keepTexture(page);
      return page;
    });
    const glyphs = fitGlyphs(data, pages, context.file, warnings);
    return new BitmapFont({ ...data, glyphs, warnings: [...data.warnings, ...warnings.messages] }, pages);
  },
});
