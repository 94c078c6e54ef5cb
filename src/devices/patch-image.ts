// Paints the sharper image of a texture: the same layout, with more pixels.

import type { HostImage, Texture } from '../core/draw/texture.js';
import type { Rect, Size } from '../math/geometry.js';
import type { Painter } from './redraw-image.js';

/** A region of an image that holds one picture. A rotated picture is stored a quarter turn clockwise. */
interface Stored {
  readonly region: Rect;
  readonly rotated: boolean;
}

/** Replaces what a region of the sharper image holds. */
export interface Patch extends Stored {
  readonly from: Stored & { readonly texture: Texture };
  /** Where the new picture goes, in pixels from the top left of the region's upright picture. It is clipped to the region. */
  readonly place: Rect;
}

const PIXEL_BYTES = 4;
const FULL = 255;

/** `willReadFrequently` keeps the picture in main memory, so that it survives a lost GL context. */
const painterOf = ({ width, height }: Size): Painter =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Painter;

/** All of a texture's picture as an image, even if the texture was made from raw pixels. */
export function wholeImageOf(texture: Texture): HostImage {
  const { source, width, height } = texture;
  if (source.kind === 'image' && source.image !== null) return source.image;
  const painter = painterOf(texture);
  if (source.kind === 'pixels' && source.premultiplied !== null) {
    const { premultiplied } = source;
    const straight = Uint8ClampedArray.from(premultiplied, (level, at) =>
      at % PIXEL_BYTES === 3 ? level : (level * FULL) / premultiplied[at | 3],
    );
    painter.putImageData(new ImageData(straight, width, height), 0, 0);
  }
  return painter.canvas.transferToImageBitmap();
}

/** Moves the origin to the top left of a rotated region's upright picture, whose top is at the region's right. */
const turnInto = (painter: Painter, { x, y, width }: Rect): void => painter.transform(0, 1, -1, 0, x + width, y);

/** Enlarges an image of the texture to that size, and then replaces some of its regions. */
export function patchImage(texture: Texture, start: HostImage, size: Size, patches: readonly Patch[]): HostImage {
  const painter = painterOf(size);
  const images = new Map<Texture, HostImage>();
  // Smoothing would bleed each frame into its neighbours.
  painter.imageSmoothingEnabled = false;
  painter.drawImage(start as ImageBitmap, 0, 0, size.width, size.height);
  painter.imageSmoothingEnabled = texture.filter !== 'nearest';
  for (const { region, rotated, from, place } of patches) {
    if (!images.has(from.texture)) images.set(from.texture, wholeImageOf(from.texture));
    // A resolution such as 1.5 puts a region's edges inside pixels, and a half-covered pixel would show as a seam.
    const [left, top] = [Math.floor(region.x), Math.floor(region.y)];
    const [right, bottom] = [Math.ceil(region.x + region.width), Math.ceil(region.y + region.height)];
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    painter.save();
    painter.beginPath();
    painter.rect(box.x, box.y, box.width, box.height);
    painter.clip();
    painter.clearRect(box.x, box.y, box.width, box.height);
    if (rotated) turnInto(painter, box);
    else painter.translate(box.x, box.y);
    const [stretchX, stretchY] = [box.width / region.width, box.height / region.height];
    const [scaleX, scaleY] = rotated ? [stretchY, stretchX] : [stretchX, stretchY];
    const [x, y] = [Math.round(place.x * scaleX), Math.round(place.y * scaleY)];
    const width = Math.round((place.x + place.width) * scaleX) - x;
    const height = Math.round((place.y + place.height) * scaleY) - y;
    // This maps the unit square of the stored picture onto its place, and undoes its own quarter turn.
    if (from.rotated) painter.transform(0, -height, width, 0, x, y + height);
    else painter.transform(width, 0, 0, height, x, y);
    const source = from.region;
    painter.scale(1 / source.width, 1 / source.height);
    const image = images.get(from.texture) as ImageBitmap;
    painter.drawImage(image, source.x, source.y, source.width, source.height, 0, 0, source.width, source.height);
    painter.restore();
  }
  return painter.canvas.transferToImageBitmap();
}
