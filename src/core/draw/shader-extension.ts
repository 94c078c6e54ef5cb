import type { DrawRecords } from './draw-records.js';

/** A circle round a quad. Its centre is measured from the position in the quad's pose. */
export class Circle {
  x = 0.5;
  y = 0.5;
  radius = 0.5;

  /** Makes it the circle round a box, and then wider by the margin. */
  encloseBox(left: number, bottom: number, right: number, top: number, margin: number): void {
    const width = right - left;
    const height = top - bottom;
    this.x = left + width / 2;
    this.y = bottom + height / 2;
    this.radius = Math.sqrt(width * width + height * height) / 2 + margin;
  }

  /** Makes it a circle round that many points, whose x and y come in pairs from `first` on. */
  enclosePoints(numbers: Float32Array, first: number, count: number, margin: number): void {
    let left = Number.POSITIVE_INFINITY;
    let bottom = left;
    let right = -left;
    let top = -left;
    for (let at = first; at < first + 2 * count; at += 2) {
      left = Math.min(left, numbers[at]);
      right = Math.max(right, numbers[at]);
      bottom = Math.min(bottom, numbers[at + 1]);
      top = Math.max(top, numbers[at + 1]);
    }
    this.encloseBox(left, bottom, right, top, margin);
  }
}

/** GLSL that a kind of quad needs, which is spliced into the quad shader. */
export interface ShaderExtension {
  /** The style bit of the quads that need this extension. Extensions are spliced in the order of their bits. */
  readonly style: number;
  /** Declarations for both stages. */
  readonly varyings: string;
  /** Uniforms and functions for the vertex stage alone. */
  readonly declarations?: string;
  /** Statements for the end of the vertex stage. They may change `point`, `uv`, `tint` and `opacity`. */
  readonly vertex: string;
  /** Statements for the fragment stage. They may change `coverage`, the texture coordinate `at`, and `wrap`, a jump in it. */
  readonly fragment: string;
  /** Statements that may change `color`, which is by then the picture's `texel` with its tint. */
  readonly finish?: string;
  /** Statements that run before a game's shader, and may change what it sees: see `render/shading/shader-source.ts`. */
  readonly shading?: string;
  /** Finds a circle round such a quad, for culling. It is needed if the quad's record does not hold plain corners. */
  enclose?(records: DrawRecords, slot: number, circle: Circle): void;
}
