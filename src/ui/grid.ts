import { checkInteger, checkObject, wrongValue } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import type { Point } from '../math/geometry.js';
import { boxOf } from './boxes.js';
import { flexOf } from './flex.js';
import { Layout, type LayoutOptions } from './layout.js';
import { type LayoutPlan, type LayoutRoom, largest, SHARE_BEFORE, takeOwnSize } from './layout-lines.js';

export interface GridOptions extends Omit<LayoutOptions, 'wrap'> {
  readonly columns?: number | 'fit';
}

/** @internal */
export function checkColumns(columns: number | 'fit'): number | 'fit' {
  if (typeof columns === 'number') return checkInteger('columns', columns, 1);
  if (columns !== 'fit') throw wrongValue('columns', 'a whole number or "fit"', columns);
  return columns;
}

/** @internal How many cells of that width fit side by side, which is at least one. */
export const columnsThatFit = (room: number, cell: number, gap: number): number =>
  Math.max(1, Math.floor((room + gap) / (cell + gap || 1) + 1e-9));

/**
 * Puts its children in equally wide cells, from left to right and then down. Each row is as high as its highest child.
 * `align` places a child in its cell both ways, and `justify` places a last row that is not full.
 */
export class Grid extends Layout {
  #columns: number | 'fit';

  constructor(options: GridOptions = {}) {
    const columns = checkColumns(checkObject('options', options).columns ?? 'fit');
    super('row', options);
    this.#columns = columns;
    this.$arrange();
  }

  /** With `fit`, the default, there are as many as the widest child allows in the set `width`, or else a single row. */
  get columns(): number | 'fit' {
    return this.#columns;
  }
  set columns(value: number | 'fit') {
    this.#columns = checkColumns(value);
    this.$refresher.invalidate();
  }

  /** @internal */
  override $plan(items: readonly Node2D[], room: LayoutRoom): LayoutPlan {
    const { gap } = this;
    for (const node of items) for (const side of ['width', 'height'] as const) takeOwnSize(node, side);
    const widest = largest(items.map((node) => boxOf(node).width));
    const fitting = room.width === null ? Math.max(1, items.length) : columnsThatFit(room.width, widest, gap);
    const columns = this.#columns === 'fit' ? fitting : this.#columns;
    const gaps = gap * (columns - 1);
    const width = room.width ?? Math.max(room.least.width, items.length === 0 ? 0 : widest * columns + gaps);
    const cellWidth = Math.max(0, width - gaps) / columns;

    const corners: Point[] = [];
    const share = SHARE_BEFORE[this.align];
    let top = 0;
    for (let first = 0; first < items.length; first += columns) {
      const row = items.slice(first, first + columns);
      const stretching = row.flatMap((node) => flexOf(node) ?? []).filter(({ stretch }) => stretch);
      for (const flex of stretching) flex.impose('width', cellWidth);
      const height = largest(row.map((node) => boxOf(node).height));
      for (const flex of stretching) flex.impose('height', height);
      const left = (columns - row.length) * (cellWidth + gap) * SHARE_BEFORE[this.justify];
      for (const [column, box] of row.map(boxOf).entries()) {
        const x = left + column * (cellWidth + gap) + (cellWidth - box.width) * share;
        corners.push({ x, y: top + (height - box.height) * share });
      }
      top += height + gap;
    }
    return { width, height: Math.max(0, top - gap), boxes: items.map(boxOf), cornersIn: () => corners };
  }
}
