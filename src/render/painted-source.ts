import type { Point } from '../math/geometry.js';

/** The source of a texture that starts clear and is painted bit by bit. It keeps no pixels, and can paint them all again. */
export abstract class PaintedSource {
  readonly kind = 'painted';
  /** How many pieces have been added so far. */
  abstract readonly version: number;

  /** Paints the pieces from that version on. It calls `upload` whenever the context's canvas holds a part of the texture. */
  abstract paintSince(version: number, context: CanvasRenderingContext2D, upload: (topLeft: Point) => void): void;
}
