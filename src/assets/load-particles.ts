import { checkString } from '../base/checks.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../core/draw/texture.js';
import { decodeTiff, isTiff } from '../formats/image/tiff.js';
import { type ParticlesData, parseParticles } from '../formats/particles/parse-particles.js';
import { baseNameOf } from '../formats/paths.js';
import { checkParseOptions, type ParseOptions } from '../formats/text.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import { decodeTexture, type LoadTextureOptions, loadNamedImage, loadTexture } from './load-texture.js';

export interface LoadParticlesOptions extends LoadTextureOptions, ParseOptions {
  /** The URL of an image to use in place of the one that the file holds or names. */
  readonly textureUrl?: string;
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

async function textureOf(
  { embeddedImage, textureFile }: ParticlesData,
  context: LoadContext,
  options: TextureOptions,
): Promise<Texture | null> {
  if (embeddedImage !== null) return embeddedTexture(embeddedImage, context, options);
  if (textureFile === null) return null;
  // Cocos looks for the image beside the effect, whichever folder the effect names.
  const beside = loadNamedImage(context, baseNameOf(textureFile), options);
  return baseNameOf(textureFile) === textureFile
    ? beside
    : beside.catch(() => loadNamedImage(context, textureFile, options).catch(() => beside));
}

/** Loads a Particle Designer effect and its image. An embedded image wins over the file that the effect names. */
export const loadParticles: AssetLoader<ParticleEffect, LoadParticlesOptions> = /* @__PURE__ */ customLoader({
  settings: (options: LoadParticlesOptions) => ({
    ...checkTextureOptions(options),
    encoding: checkParseOptions(options),
    textureUrl: checkString('textureUrl', options.textureUrl ?? ''),
  }),
  async decode(bytes, context, { textureUrl, ...settings }) {
    const data = parseParticles(bytes, context.file, settings);
    const loading =
      textureUrl === '' ? textureOf(data, context, settings) : context.loadUrl(loadTexture, textureUrl, settings);
    return Object.freeze({ ...data, texture: await loading });
  },
});
