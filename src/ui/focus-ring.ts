import { grow, type Rect } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { ChangeDetector } from './boxes.js';
import type { WidgetTheme } from './theme.js';

/** Points. */
const GAP = 4;
const STROKE_WIDTH = 3;

/** The outline that shows which widget has the focus. */
export class FocusRing {
  readonly node = new DrawNode({ zIndex: Number.MAX_VALUE });
  readonly #changeDetector = new ChangeDetector();

  /** Draws the ring round the rectangle, or hides the ring if that is null. */
  update(rect: Rect | null, theme: WidgetTheme): void {
    if (!this.#changeDetector.hasChanged([rect?.x, rect?.y, rect?.width, rect?.height, theme])) return;
    this.node.clear();
    if (rect === null) return;
    const style = { stroke: theme.focusColor, strokeWidth: STROKE_WIDTH, radius: theme.radius + GAP };
    this.node.drawRect(grow(rect, GAP), style);
  }
}
