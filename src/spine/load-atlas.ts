import { TextureFilter as PageFilter, TextureAtlas, type TextureAtlasPage } from '@esotericsoftware/spine-core';
import {
  type AssetLoader,
  customLoader,
  FormatError,
  type LoadContext,
  loadTexture,
  parseText,
  type Texture,
  type TextureFilter,
} from '../index.js';

export interface LoadedAtlas {
  /** Each region's `texture` is the engine's. */
  readonly atlas: TextureAtlas;
  readonly file: string;
  readonly textures: readonly Texture[];
}

interface AtlasOptions {
  readonly filter?: TextureFilter;
}

function filterOf({ minFilter, magFilter }: TextureAtlasPage): TextureFilter {
  if (magFilter === PageFilter.Nearest) return 'nearest';
  return minFilter === PageFilter.Nearest || minFilter === PageFilter.Linear ? 'linear' : 'mipmap';
}

/** Spine's reader takes any text, and an editor's white space would become part of the names. */
function readAtlas(text: string, file: string): TextureAtlas {
  const lines = text.split('\n').map((line) => line.trim());
  const cutLine = lines.findIndex((line) => /^(bounds|offsets):/.test(line) && !/:( *-?\d+ *,){3} *-?\d+$/.test(line));
  if (cutLine !== -1) {
    throw new FormatError('this line needs four numbers, so the file may be cut off. Export the atlas again', {
      file,
      line: cutLine + 1,
    });
  }
  const atlas = new TextureAtlas(lines.join('\n').trim());
  const hasSize = ({ width, height }: { width: number; height: number }): boolean => width > 0 && height > 0;
  if (!atlas.pages.some(hasSize)) {
    throw new FormatError('this is not a Spine atlas: it has no page with a size. Give the right file as atlasUrl', {
      file,
    });
  }
  const broken = [...atlas.pages, ...atlas.regions].find((each) => !hasSize(each));
  if (broken !== undefined) {
    throw new FormatError(
      `${JSON.stringify(broken.name)} has no size, so the file may be cut off. Export the atlas again`,
      { file },
    );
  }
  return atlas;
}

/** Adds advice to an error, and leaves the rest of it as it is. */
export function withAdvice(error: unknown, advice: string): unknown {
  if (!(error instanceof Error) || ['AbortError', 'TimeoutError'].includes(error.name)) return error;
  if (!(error instanceof FormatError)) return new Error(`${error.message}. ${advice}`, { cause: error });
  return new FormatError(
    `${error.reason}. ${advice}`,
    { file: error.file, line: error.line ?? undefined },
    { cause: error },
  );
}

async function loadPage(
  page: TextureAtlasPage,
  { load, director }: LoadContext,
  options: AtlasOptions,
): Promise<Texture> {
  const { filter = director.pixelArt ? 'nearest' : filterOf(page) } = options;
  const texture = await load(loadTexture, page.name, { filter, premultiplied: page.pma }).catch((error: unknown) => {
    throw withAdvice(error, `Put the page ${JSON.stringify(page.name)} beside its atlas, as Spine exported it`);
  });
  for (const region of page.regions) region.texture = texture;
  return texture;
}

export const loadAtlas: AssetLoader<LoadedAtlas, AtlasOptions> = /* @__PURE__ */ customLoader({
  settings: ({ filter }: AtlasOptions) => ({ filter }),
  async decode(bytes, context, settings) {
    const { file } = context;
    const atlas = readAtlas(parseText(bytes, file, { encoding: 'utf-8' }), file);
    return { atlas, file, textures: await Promise.all(atlas.pages.map((page) => loadPage(page, context, settings))) };
  },
});
