import type { Stage } from '../../core/director/stage.js';
import type { Node2D } from '../../core/tree/node.js';
import { Subscription, subscribeStage } from '../../core/tree/subscription.js';
import { worldMatrix } from '../../core/tree/transform.js';
import { cornersOf, enclose, grow, type Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';

/** The window extends beyond the view, on each side, by this share of the view's shorter side. */
const MARGIN = 1 / 8;
/** After zooming in, a window that is this many times too wide is made again. */
const TOO_WIDE = 2;
/** A priority that runs after everything else that moves nodes at a frame's end. */
export const LAST_OF_ALL = 1e9;

const holds = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** Runs the callback just before each frame is drawn while the node is running, even if the node is paused. */
export function beforeDrawing(node: Node2D, priority: number, callback: (stage: Stage) => void): void {
  let stop = (): void => {};
  node.on('enter', () => {
    const stage = node.$state.stage as Stage;
    stop = subscribeStage(stage, new Subscription('beforeDraw', null, () => callback(stage), priority));
  });
  node.on('exit', () => stop());
}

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
