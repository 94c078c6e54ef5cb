import { checkBoolean, checkObject, checkString, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../core/draw/texture.js';
import { FormatError } from '../formats/format-error.js';
import { baseNameOf, isDataUrl } from '../formats/paths.js';
import { checkIsRealFile } from '../formats/sniff.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import type { LoadContext } from './load-context.js';
import type { LoadOptions } from './load-options.js';

export interface ImageOptions extends TextureOptions {
  /** The file's colours have been multiplied by its alpha already, as some atlas packers offer. Default false. */
  readonly premultiplied?: boolean;
}

export interface LoadTextureOptions extends LoadOptions, ImageOptions {}

export interface DecodeTextureOptions extends ImageOptions {
  /** The image's name, for errors. Default "image". */
  readonly file?: string;
}

const UNSUPPORTED_IMAGE = /\.(pkm|ktx2?|astc|dds|basis|tga|tiff?|psd)$/i;

/** @internal Refuses an image format that cannot be decoded by its name, before the file is fetched. */
export function checkImageName(path: string, file: string): void {
  const extension = UNSUPPORTED_IMAGE.exec(path)?.[0];
  if (extension === undefined || isDataUrl(path)) return;
  throw new FormatError(
    `${baseNameOf(path)} is a ${extension} image, which is not supported. Export it again as PNG or WebP`,
    { file },
  );
}

const checkImageOptions = (options: ImageOptions, director: Director): Required<ImageOptions> => ({
  ...checkTextureOptions(options, director),
  premultiplied: checkBoolean('premultiplied', options.premultiplied ?? false),
});

/** Makes a texture from the bytes of an image file that you hold, such as one that the player dropped. */
export async function decodeTexture(
  director: Director,
  bytes: Uint8Array,
  options: DecodeTextureOptions = {},
): Promise<Texture> {
  if (director?.$host === undefined) throw wrongValue('director', 'a Director', director);
  const { file = 'image' } = checkObject('options', options);
  const { premultiplied, ...textureOptions } = checkImageOptions(options, director);
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) throw wrongValue('bytes', 'a Uint8Array', bytes);
  checkIsRealFile(bytes, checkString('file', file), 'an image');
  const { width, height, image } = await director.$host.decodeImage(bytes, file, premultiplied);
  return Texture.fromSource(width, height, { kind: 'image', image }, textureOptions);
}

/** Loads an image. The same URL and options give the same texture, until `releaseAsset`. */
export const loadTexture: AssetLoader<Texture, LoadTextureOptions> = /* @__PURE__ */ customLoader({
  settings: checkImageOptions,
  async decode(bytes, { director, file, keepTexture }, settings) {
    const texture = await decodeTexture(director, bytes, { ...settings, file });
    keepTexture(texture);
    return texture;
  },
});

/** @internal Loads an image that a file names. A format that cannot be decoded is reported as that file's fault. */
export async function loadNamedImage(context: LoadContext, path: string, options: TextureOptions): Promise<Texture> {
  checkImageName(path, context.file);
  return context.load(loadTexture, path, options);
}
