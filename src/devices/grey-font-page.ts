// BMFont's 8-bit export saves only the alpha channel of a page, as an opaque grey image. Drawn as it is, each letter
// would stand in a black box. In Node, where images have no pixels, a page is left alone.

import { Texture } from '../core/draw/texture.js';
import type { BitmapFontData } from '../formats/fonts/font-data.js';

const PIXEL_BYTES = 4;
const FULL = 255;
/** Browsers that resist fingerprinting change a few levels in the pixels that a page reads back. */
const NOISE = 4;

function pixelsOf({ source, width, height }: Texture): Uint8Array | Uint8ClampedArray | null {
  if (source.kind === 'pixels') return source.premultiplied;
  if (source.kind !== 'image' || source.image === null) return null;
  const painter = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  painter?.drawImage(source.image as ImageBitmap, 0, 0);
  return painter?.getImageData(0, 0, width, height).data ?? null;
}

function isOpaqueGrey(pixels: Uint8Array | Uint8ClampedArray): boolean {
  for (let at = 0; at < pixels.length; at += PIXEL_BYTES) {
    const [red, green, blue, alpha] = [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]];
    if (alpha < FULL - NOISE || Math.abs(red - green) > NOISE || Math.abs(red - blue) > NOISE) return false;
  }
  return true;
}

/**
 * Gives a page whose grey has become its alpha, if the font says that alpha holds the letters but the image has only
 * grey. Any other page is returned as it is, because artists paint over pages and leave the font's channels unchanged.
 */
export function withGreyAsCoverage(page: Texture, { channels, outline }: BitmapFontData): Texture {
  if (channels === null || channels.alpha === 'zero' || channels.alpha === 'one') return page;
  const pixels = pixelsOf(page);
  if (pixels === null || !isOpaqueGrey(pixels)) return page;
  // Without an outline, BMFont writes the glyph's plain coverage whatever the channel is set to.
  const holdsBoth = channels.alpha === 'glyphAndOutline' && outline > 0;
  const [red, green, blue] = [channels.red, channels.green, channels.blue].map((holds) => (holds === 'zero' ? 0 : 1));
  const premultiplied = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at += PIXEL_BYTES) {
    const grey = pixels[at];
    // With both in one channel, the lower half of the range fades a black outline in, and the upper half the glyph.
    const light = holdsBoth ? Math.max(0, 2 * grey - FULL) : grey;
    premultiplied[at] = red * light;
    premultiplied[at + 1] = green * light;
    premultiplied[at + 2] = blue * light;
    premultiplied[at + 3] = holdsBoth ? Math.min(FULL, 2 * grey) : grey;
  }
  return Texture.fromSource(page.width, page.height, { kind: 'pixels', premultiplied }, page);
}
