import { checkFunction, checkObject, checkRect } from '../../base/checks.js';
import type { Stage } from '../../core/director/stage.js';
import type { Point, Rect } from '../../math/geometry.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import { type MeshPainting, PiecePainter } from './piece-painter.js';

export interface PaintedMeshOptions extends MultiQuadNodeOptions {
  /**
   * Gives the picture, just before the node is first drawn and again after each `repaint`. It is never called in Node, so it
   * may use `Math.sin`, and it must not change the game.
   */
  readonly paint: () => MeshPainting;
  /** Gives the box for `bounds` and `worldBounds`, in the node's space. Default: its `width` and `height`. */
  readonly measure?: () => Rect;
  /** Tests whether a point of the node's space is on the node, for touches and `contains`. Default: its rectangle. */
  readonly hitTest?: (point: Point) => boolean;
}

/**
 * A picture of many textured pieces, such as a skeleton's, which a function paints only when it is going to be drawn. The
 * picture is no part of the game's state. It shares draw calls with sprites.
 */
export class PaintedMesh extends MultiQuadNode {
  readonly #painter = new PiecePainter(this.$quads);
  readonly #paint: () => MeshPainting;

  constructor(options: PaintedMeshOptions) {
    super(checkObject('options', options));
    const { paint, measure, hitTest } = options;
    this.#paint = checkFunction('paint', paint);
    if (hitTest !== undefined) this.$quads.contains = checkFunction('hitTest', hitTest);
    if (measure === undefined) return;
    checkFunction('measure', measure);
    this.$quads.bounds = () => checkRect('The result of measure', measure());
  }

  /** Has `paint` called before the next drawing. */
  repaint(): void {
    this.$quads.invalidate();
  }

  /** @internal */
  override $paint(): void {
    try {
      this.#painter.paint(this.#paint(), this.blendMode);
    } catch (error) {
      // The rest of the frame is still drawn.
      this.#painter.clear();
      (this.$state.stage as Stage).errorBoundary.hold(error);
    }
  }
}
