/** The source of a texture that is painted at the screen's resolution, and again whenever that changes. */
export abstract class PaintedSource {
  readonly kind = 'painted';

  /**
   * Resizes the context's canvas and paints on it, at up to `scaleX` and `scaleY` pixels for each point. Returns the
   * texture coordinates of the whole picture, and then those of half a pixel.
   */
  abstract paint(
    context: CanvasRenderingContext2D,
    scaleX: number,
    scaleY: number,
    maxSize: number,
  ): Float32Array<ArrayBuffer>;
}
