import type { Point } from './geometry.js';

/** An affine transform: X = a·x + c·y + tx and Y = b·x + d·y + ty. */
export class Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;

  set(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  /** Sets this matrix to the transform that applies `inner` and then `outer`. Either may be this matrix. */
  setProduct(outer: Matrix, inner: Matrix): this {
    const { a, b, c, d, tx, ty } = outer;
    return this.set(
      a * inner.a + c * inner.b,
      b * inner.a + d * inner.b,
      a * inner.c + c * inner.d,
      b * inner.c + d * inner.d,
      a * inner.tx + c * inner.ty + tx,
      b * inner.tx + d * inner.ty + ty,
    );
  }

  get determinant(): number {
    return this.a * this.d - this.b * this.c;
  }

  apply({ x, y }: Point): Point {
    return { x: this.a * x + this.c * y + this.tx, y: this.b * x + this.d * y + this.ty };
  }

  /** Applies the inverse transform. A singular matrix has none, and gives the origin rather than NaN. */
  applyInverse(point: Point): Point {
    const { determinant } = this;
    if (determinant === 0) return { x: 0, y: 0 };
    const x = point.x - this.tx;
    const y = point.y - this.ty;
    return { x: (this.d * x - this.c * y) / determinant, y: (this.a * y - this.b * x) / determinant };
  }
}

/** The inverse matrix. For a singular matrix it is one that takes every point to the origin. */
export function inverseOf(matrix: Matrix): Matrix {
  const { a, b, c, d, tx, ty, determinant } = matrix;
  const k = determinant === 0 ? 0 : 1 / determinant;
  return new Matrix().set(k * d, -k * b, -k * c, k * a, k * (c * ty - d * tx), k * (b * tx - a * ty));
}
