import type { DecodedImage } from '../../core/director/host.js';
import { FormatError } from '../../formats/format-error.js';

/** Premultiplying before any filtering is what keeps edges free of dark fringes. */
const BITMAP_OPTIONS: ImageBitmapOptions = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' };

export async function decodeImage(bytes: Uint8Array, file: string, maxSize: number): Promise<DecodedImage> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const image = await createImageBitmap(blob, BITMAP_OPTIONS).catch((cause: unknown) => {
    throw new FormatError(
      'the image is damaged, cut short, or not a PNG, JPEG, WebP, AVIF, GIF or BMP',
      { file },
      { cause },
    );
  });
  const { width, height } = image;
  if (width <= maxSize && height <= maxSize) return { width, height, image };
  throw new FormatError(`the image is ${width}×${height} pixels, over this device's limit of ${maxSize} a side`, {
    file,
  });
}
