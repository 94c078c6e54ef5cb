import { checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { Texture } from '../core/draw/texture.js';
import { decodeTiff, isTiff } from '../formats/image/tiff.js';
import { type ParticlesData, parseParticles } from '../formats/particles/parse-particles.js';
import { baseNameOf } from '../formats/paths.js';
import type { LoadTextureOptions } from './load.js';
import { loadWithParts, type Parts } from './dependencies.js';

export interface LoadParticlesOptions extends LoadTextureOptions {
  /** The URL of an image to use in place of the one that the file holds or names. */
  readonly textureUrl?: string;
}

/** Options for `new ParticleSystem`. */
export interface ParticleEffect extends ParticlesData {
  /** Null if the file has no image, and then particles are soft dots. */
  readonly texture: Texture | null;
}

async function embeddedTexture(bytes: Uint8Array, { director, file, given }: Parts): Promise<Texture> {
  const name = `${file} (its embedded image)`;
  if (isTiff(bytes)) {
    const { width, height, premultiplied } = decodeTiff(bytes, name);
    return Texture.fromSource(width, height, { kind: 'pixels', premultiplied }, given);
  }
  const { width, height, image } = await director.$host.decodeImage(bytes, name);
  return Texture.fromSource(width, height, { kind: 'image', image }, given);
}

async function textureOf({ embeddedImage, textureFile }: ParticlesData, parts: Parts): Promise<Texture | null> {
  if (embeddedImage !== null) return embeddedTexture(embeddedImage, parts);
  if (textureFile === null) return null;
  // Cocos looks beside the effect whatever folder it names.
  const beside = parts.texture(baseNameOf(textureFile));
  return baseNameOf(textureFile) === textureFile
    ? beside
    : beside.catch(() => parts.texture(textureFile).catch(() => beside));
}

/** Loads a Particle Designer effect and its image. An embedded image wins over the file that the effect names. */
export async function loadParticles(
  director: Director,
  url: string,
  options: LoadParticlesOptions = {},
): Promise<ParticleEffect> {
  const textureUrl = checkString('textureUrl', checkObject('options', options).textureUrl ?? '');
  return loadWithParts(director, url, `particles ${textureUrl}`, options, async (bytes, parts) => {
    const data = parseParticles(bytes, parts.file);
    return Object.freeze({
      ...data,
      texture: await (textureUrl === '' ? textureOf(data, parts) : parts.textureAt(textureUrl)),
    });
  });
}
