import { checkTextureOptions, Texture, type TextureOptions } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import { decodeTiff, isTiff } from '../formats/image/tiff.js';
import { type ParticlesData, readParticles } from '../formats/particles/parse-particles.js';
import { baseNameOf } from '../formats/paths.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import type { AssetLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import { decodeTexture, type LoadTextureOptions, loadNamedImage, loadTexture } from './load-texture.js';
import { renamedUrls, renamingLoader } from './texture-url.js';

export interface LoadParticlesOptions extends LoadTextureOptions, ParseOptions {
  /**
   * The URL of an image to use in place of the one that the file holds or names. A function gets the path that the file
   * names, and returns such a URL, or undefined to keep the file's own image.
   */
  readonly textureUrl?: string | ((path: string) => string | undefined);
}

/** Options for `new ParticleSystem`. */
export interface ParticleEffect extends ParticlesData {
  /** Null if the file has no image, and then particles are soft dots. */
  readonly texture: Texture | null;
}

async function embeddedTexture(bytes: Uint8Array, context: LoadContext, options: TextureOptions): Promise<Texture> {
  const file = `${context.file} (its embedded image)`;
  if (!isTiff(bytes)) return decodeTexture(context.director, bytes, { ...options, file });
  const { width, height, premultiplied } = decodeTiff(bytes, file);
  return Texture.fromSource(width, height, { kind: 'pixels', premultiplied }, options);
}

function namedTexture(textureFile: string, context: LoadContext, options: TextureOptions): Promise<Texture> {
  // Cocos looks for the image beside the effect, whichever folder the effect names.
  const beside = loadNamedImage(context, baseNameOf(textureFile), options);
  return baseNameOf(textureFile) === textureFile
    ? beside
    : beside.catch(() => loadNamedImage(context, textureFile, options).catch(() => beside));
}

/** `imageFault` tells why the file's embedded image could not be unpacked. */
async function withOwnTexture(
  effect: ParticlesData,
  imageFault: FormatError | null,
  context: LoadContext,
  options: TextureOptions,
): Promise<ParticleEffect> {
  const { embeddedImage, textureFile } = effect;
  let { warnings } = effect;
  let fault = imageFault;
  try {
    if (embeddedImage !== null) return { ...effect, texture: await embeddedTexture(embeddedImage, context, options) };
  } catch (error) {
    if (!(error instanceof FormatError) || textureFile === null) throw error;
    warnings = [...warnings, `The embedded image is left out: ${error.reason}`];
    fault = error;
  }
  if (textureFile === null) return { ...effect, texture: null };
  // The named file is often absent when an image is embedded, so the embedded image's fault is the one to report.
  const texture = await namedTexture(textureFile, context, options).catch((error: unknown) => {
    throw fault ?? error;
  });
  return { ...effect, texture, warnings };
}

/** Loads a Particle Designer effect and its image. An embedded image wins over the file that the effect names. */
export const loadParticles: AssetLoader<ParticleEffect, LoadParticlesOptions> = /* @__PURE__ */ renamingLoader({
  settings: (options: LoadParticlesOptions, director) => ({
    ...checkTextureOptions(options, director),
    encoding: checkParseOptions(options),
  }),
  async decode(bytes, context, settings, textureUrl) {
    const { effect, imageFault } = readParticles(bytes, context.file, settings);
    const [url] = renamedUrls([effect.textureFile ?? ''], textureUrl);
    if (url === '') return Object.freeze(await withOwnTexture(effect, imageFault, context, settings));
    return Object.freeze({ ...effect, texture: await context.loadUrl(loadTexture, url, settings) });
  },
});
