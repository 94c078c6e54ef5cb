import type { Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';

/** After zooming in, a window that is this many times too wide is made again. */
const TOO_WIDE = 2;
/**
 * An origin is too far from a window beyond this many of its half widths. At that distance the step between 32-bit
 * floats is about a 500th of a pixel on a screen 1,000 pixels wide.
 */
const FARTHEST_ORIGIN = 32;

/** An upright box, outside of which quads need not be drawn. */
export class CullWindow {
  x = 0.5;
  y = 0.5;
  halfWidth = Number.POSITIVE_INFINITY;
  halfHeight = Number.POSITIVE_INFINITY;

  /** Makes it endless. It then culls nothing, and suits no view. */
  open(): void {
    this.x = this.y = 0;
    this.halfWidth = this.halfHeight = Number.POSITIVE_INFINITY;
  }

  /** Makes it the rectangle, grown by the margin. */
  setRect({ x, y, width, height }: Rect, margin: number): this {
    this.x = x + width / 2;
    this.y = y + height / 2;
    this.halfWidth = width / 2 + margin;
    this.halfHeight = height / 2 + margin;
    return this;
  }

  /** Makes it the box round what the matrix maps into the other window. */
  setPreimage({ a, b, c, d, tx, ty }: Matrix, outer: CullWindow): this {
    const scale = 1 / (a * d - b * c);
    const x = outer.x - tx;
    const y = outer.y - ty;
    this.x = (d * x - c * y) * scale;
    this.y = (a * y - b * x) * scale;
    this.halfWidth = Math.abs(d * scale * outer.halfWidth) + Math.abs(c * scale * outer.halfHeight);
    this.halfHeight = Math.abs(b * scale * outer.halfWidth) + Math.abs(a * scale * outer.halfHeight);
    // That is so under a singular matrix, and for an endless outer window.
    if (!Number.isFinite(this.x + this.y + this.halfWidth + this.halfHeight)) this.open();
    return this;
  }

  /** Makes it the other window with a margin on each side, which is a share of that window's size. */
  setAround(inner: CullWindow, margin: number): void {
    this.x = inner.x;
    this.y = inner.y;
    this.halfWidth = inner.halfWidth * (1 + 2 * margin);
    this.halfHeight = inner.halfHeight * (1 + 2 * margin);
  }

  holds(x: number, y: number): boolean {
    return Math.abs(x - this.x) <= this.halfWidth && Math.abs(y - this.y) <= this.halfHeight;
  }

  /** Whether it holds the other window and is not far larger. */
  suits(inner: CullWindow): boolean {
    return (
      Math.abs(inner.x - this.x) + inner.halfWidth <= this.halfWidth &&
      Math.abs(inner.y - this.y) + inner.halfHeight <= this.halfHeight &&
      this.halfWidth <= TOO_WIDE * inner.halfWidth
    );
  }

  /** Whether positions in the window are too coarse as 32-bit floats, when they are measured from that origin. */
  isFarFrom(originX: number, originY: number): boolean {
    // Origins are whole numbers, so none can come nearer than 1.
    const reach = FARTHEST_ORIGIN * Math.max(this.halfWidth, this.halfHeight) + 1;
    return Math.abs(this.x - originX) > reach || Math.abs(this.y - originY) > reach;
  }
}
