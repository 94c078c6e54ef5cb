// Makes textures out of others, as they are loaded. In Node, where images have no pixels, only the size is made.

import { Texture } from '../core/draw/texture.js';
import type { Rect, Size } from '../math/geometry.js';

interface Pixels {
  readonly data: Uint8ClampedArray;
}

/** The part of a 2D canvas context that is needed. The simulation compiles without the DOM's types. */
export interface Painter {
  imageSmoothingEnabled: boolean;
  drawImage(image: unknown, ...numbers: number[]): void;
  getImageData(x: number, y: number, width: number, height: number): Pixels;
  putImageData(pixels: Pixels, x: number, y: number): void;
}

declare const OffscreenCanvas: new (
  width: number,
  height: number,
) => { getContext(kind: '2d', options: object): Painter; transferToImageBitmap(): { width: number; height: number } };

export function redraw(
  from: Texture,
  { width, height }: Size,
  paint: (painter: Painter, image: unknown) => void,
): Texture {
  let image = from.source.kind === 'image' ? from.source.image : null;
  if (image !== null) {
    // In memory rather than on the GPU, where a lost context would take it along.
    const canvas = new OffscreenCanvas(width, height);
    const painter = canvas.getContext('2d', { willReadFrequently: true });
    painter.imageSmoothingEnabled = false;
    paint(painter, image);
    image = canvas.transferToImageBitmap();
  }
  return Texture.fromSource(width, height, { kind: 'image', image }, from);
}

export function copyPixels(
  painter: Painter,
  image: unknown,
  { x, y, width, height }: Rect,
  toX: number,
  toY: number,
): void {
  painter.drawImage(image, x, y, width, height, toX, toY, width, height);
}

export function withColorCleared(texture: Texture, color: number): Texture {
  return redraw(texture, texture, (painter, image) => {
    painter.drawImage(image, 0, 0);
    const pixels = painter.getImageData(0, 0, texture.width, texture.height);
    const { data } = pixels;
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) data[at + 3] = 0;
    }
    painter.putImageData(pixels, 0, 0);
  });
}
