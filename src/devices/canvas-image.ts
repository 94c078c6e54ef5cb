import type { HostImage, LiveImage } from '../core/draw/texture.js';

/** An `HTMLCanvasElement` or an `OffscreenCanvas`, described without the DOM's types. */
export interface CanvasSource {
  readonly width: number;
  readonly height: number;
  getContext(type: '2d'): unknown;
}

/**
 * @internal Copies a picture to main memory, where a lost context cannot take it along. It throws if the picture came
 * from another origin without CORS, which WebGL would refuse in the middle of a frame.
 */
export function copyPicture(picture: CanvasImageSource, width: number, height: number): ImageBitmap {
  const copy = new OffscreenCanvas(width, height);
  const painter = copy.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  painter.drawImage(picture, 0, 0, width, height);
  try {
    painter.getImageData(0, 0, 1, 1);
  } catch (cause) {
    throw new Error('The picture cannot be a texture, because it comes from another origin without CORS', { cause });
  }
  return copy.transferToImageBitmap();
}

/** @internal Holds a copy, because a WebGL canvas is blank after each frame, and the game may reuse any canvas. */
export class CanvasImage implements LiveImage {
  readonly kind = 'live';
  version = 0;
  #copy: ImageBitmap | null = null;
  readonly #canvas: CanvasSource | null;

  constructor(canvas: CanvasSource | null) {
    this.#canvas = canvas;
  }

  get image(): HostImage | null {
    return this.#copy;
  }

  update(): void {
    const canvas = this.#canvas;
    if (canvas === null || typeof OffscreenCanvas === 'undefined') return;
    const { width, height } = canvas;
    const copy = width * height === 0 ? null : copyPicture(canvas as HTMLCanvasElement, width, height);
    this.#copy?.close();
    this.#copy = copy;
    this.version++;
  }
}
