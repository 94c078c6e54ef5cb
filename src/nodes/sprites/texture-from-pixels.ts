import { checkInteger, checkObject, wrongValue } from '../../base/checks.js';
import { Texture, type TextureOptions } from '../../core/draw/texture.js';

export interface PixelsOptions extends TextureOptions {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha bytes, in rows from the top, not premultiplied. They are copied. */
  readonly data: ArrayLike<number>;
}

const CHANNELS = 4;
const ALPHA = 3;

/** Makes a texture from raw bytes. It needs no director, and works in Node too. */
export function textureFromPixels(options: PixelsOptions): Texture {
  const { width, height, data } = checkObject('options', options);
  const length = checkInteger('width', width, 1) * checkInteger('height', height, 1) * CHANNELS;
  if (checkObject('data', data).length !== length) {
    throw wrongValue('data.length', `${length} (${width} × ${height} × ${CHANNELS})`, data.length);
  }
  const bytes = Uint8ClampedArray.from(data);
  for (let pixel = 0; pixel < length; pixel += CHANNELS) {
    for (let channel = 0; channel < ALPHA; channel++) bytes[pixel + channel] *= bytes[pixel + ALPHA] / 255;
  }
  return Texture.fromSource(width, height, { kind: 'pixels', premultiplied: new Uint8Array(bytes.buffer) }, options);
}
