// Makes textures out of others, as they are loaded. In Node, where images have no pixels, only the size is made.

import { type HostImage, Texture } from '../core/draw/texture.js';
import type { Rect, Size } from '../math/geometry.js';

export type Painter = OffscreenCanvasRenderingContext2D;

export function redraw(
  from: Texture,
  { width, height }: Size,
  paint: (painter: Painter, image: HostImage) => void,
): Texture {
  let image = from.source.kind === 'image' ? from.source.image : null;
  if (image !== null) {
    // `willReadFrequently` keeps the picture in main memory, so that it survives a lost GL context.
    const canvas = new OffscreenCanvas(width, height);
    const painter = canvas.getContext('2d', { willReadFrequently: true }) as Painter;
    painter.imageSmoothingEnabled = false;
    paint(painter, image);
    image = canvas.transferToImageBitmap();
  }
  return Texture.fromSource(width, height, { kind: 'image', image }, from);
}

export function copyPixels(
  painter: Painter,
  image: HostImage,
  { x, y, width, height }: Rect,
  toX: number,
  toY: number,
): void {
  painter.drawImage(image as ImageBitmap, x, y, width, height, toX, toY, width, height);
}

export function withColorCleared(texture: Texture, color: number): Texture {
  return redraw(texture, texture, (painter, image) => {
    painter.drawImage(image as ImageBitmap, 0, 0);
    const pixels = painter.getImageData(0, 0, texture.width, texture.height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) data[at + 3] = 0;
    }
    painter.putImageData(pixels, 0, 0);
  });
}
