import { checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { Texture } from '../core/draw/texture.js';
import { decodeTiff, isTiff } from '../formats/image/tiff.js';
import { type ParticlesData, parseParticles } from '../formats/particles/parse-particles.js';
import { baseNameOf } from '../formats/paths.js';
import { type Dependencies, loadWithDependencies } from './dependencies.js';
import type { LoadTextureOptions } from './load.js';

export interface LoadParticlesOptions extends LoadTextureOptions {
  /** The URL of an image to use in place of the one that the file holds or names. */
  readonly textureUrl?: string;
}

/** Options for `new ParticleSystem`. */
export interface ParticleEffect extends ParticlesData {
  /** Null if the file has no image, and then particles are soft dots. */
  readonly texture: Texture | null;
}

async function embeddedTexture(bytes: Uint8Array, { director, file, given }: Dependencies): Promise<Texture> {
  const name = `${file} (its embedded image)`;
  if (isTiff(bytes)) {
    const { width, height, premultiplied } = decodeTiff(bytes, name);
    return Texture.fromSource(width, height, { kind: 'pixels', premultiplied }, given);
  }
  const { width, height, image } = await director.$host.decodeImage(bytes, name);
  return Texture.fromSource(width, height, { kind: 'image', image }, given);
}

async function textureOf(
  { embeddedImage, textureFile }: ParticlesData,
  dependencies: Dependencies,
): Promise<Texture | null> {
  if (embeddedImage !== null) return embeddedTexture(embeddedImage, dependencies);
  if (textureFile === null) return null;
  // Cocos looks beside the effect whatever folder it names.
  const beside = dependencies.texture(baseNameOf(textureFile));
  return baseNameOf(textureFile) === textureFile
    ? beside
    : beside.catch(() => dependencies.texture(textureFile).catch(() => beside));
}

/** Loads a Particle Designer effect and its image. An embedded image wins over the file that the effect names. */
export async function loadParticles(
  director: Director,
  url: string,
  options: LoadParticlesOptions = {},
): Promise<ParticleEffect> {
  const textureUrl = checkString('textureUrl', checkObject('options', options).textureUrl ?? '');
  return loadWithDependencies(director, url, `particles ${textureUrl}`, options, async (bytes, dependencies) => {
    const data = parseParticles(bytes, dependencies.file);
    return Object.freeze({
      ...data,
      texture: await (textureUrl === '' ? textureOf(data, dependencies) : dependencies.textureAt(textureUrl)),
    });
  });
}
