import { checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../core/draw/texture.js';
import { checkIsRealFile } from '../formats/sniff.js';
import { cacheOf } from './asset-cache.js';
import type { LoadOptions } from './load-options.js';

export interface LoadTextureOptions extends LoadOptions, TextureOptions {}

/** Loads an image. The same URL and options give the same texture, until `releaseAsset`. */
export async function loadTexture(director: Director, url: string, options: LoadTextureOptions = {}): Promise<Texture> {
  const { filter, density } = checkTextureOptions(options);
  return cacheOf(director).load(url, `texture ${filter} ${density}`, options, async (bytes, file) => {
    checkIsRealFile(bytes, file, 'an image');
    const { width, height, image } = await director.$host.decodeImage(bytes, file);
    const texture = Texture.fromSource(width, height, { kind: 'image', image }, { filter, density });
    texture.cached = true;
    const release = (): void => {
      texture.cached = false;
      director.$stage.records.textures.dropVersion++;
    };
    return { value: texture, release };
  });
}

/** Loads any file as it is. Callers share the bytes, so copy them before changing them. */
export async function loadBytes(director: Director, url: string, options: LoadOptions = {}): Promise<Uint8Array> {
  return cacheOf(director).load(url, 'bytes', options, (bytes) => ({ value: bytes }));
}

/**
 * Takes a file out of the cache, or stops its loading. A texture goes on working for the sprites that have it, and
 * leaves the GPU after the last of them. Returns whether there was such a file.
 */
export function releaseAsset(director: Director, url: string): boolean {
  checkString('url', url);
  return cacheOf(director).releaseWhere((cached) => cached.url === url, 'it was released');
}
