import { worldMatrix } from '../../core/tree/transform.js';
import { cornersOf, enclose, grow, type Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { beforeDrawing, LAST_OF_ALL } from '../before-drawing.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';

/** The window extends beyond the view, on each side, by this share of the view's shorter side. */
const MARGIN = 1 / 8;
/** After zooming in, a window that is this many times too wide is made again. */
const TOO_WIDE = 2;

const holds = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** A node that may be vast. It has quads only for a window round what is seen, which moves now and then. */
export abstract class WindowedNode extends MultiQuadNode {
  /** @internal The area that has quads, in the node's own space. Null until the node is first drawn. */
  $window: Rect | null = null;

  constructor(options: MultiQuadNodeOptions) {
    super(options);
    const show = (matrix: Matrix, target: Rect): void => this.#show(matrix, target);
    this.$quads.show = show;
    this.$quads.extent = () => this.$window ?? { x: 0, y: 0, width: 0, height: 0 };
    beforeDrawing(this, LAST_OF_ALL, ({ director, drawMargin }) =>
      show(worldMatrix(this.$state), grow(director.viewport.visibleRect, drawMargin)),
    );
  }

  /** Moves the window if it no longer suits the view. `matrix` maps the node's space to the space of `target`. */
  #show(matrix: Matrix, target: Rect): void {
    if (matrix.determinant === 0) return;
    const seen = enclose(cornersOf(target).map((corner) => matrix.applyInverse(corner)));
    const window = this.$window;
    const wanted = grow(seen, Math.min(seen.width, seen.height) * MARGIN);
    if (window !== null && holds(window, seen) && window.width < TOO_WIDE * wanted.width) return;
    this.$window = wanted;
    this.$quads.invalidate();
  }
}
