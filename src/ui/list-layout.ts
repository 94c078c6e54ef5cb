import { checkChoice, checkInsets, checkNonNegative } from '../base/checks.js';
import type { Insets, Rect, Size } from '../math/geometry.js';
import { checkColumns, columnsThatFit } from './grid.js';
import { checkItemSize, type ListItemSize, ListMetrics } from './list-metrics.js';
import type { ScrollAxis } from './scroll-axis.js';

/** The options of a `ListView` that say where its items lie. */
export interface ListLayoutOptions {
  /** Each item's height, or its width in a horizontal list. In a grid, the largest item of a row gives that row's. */
  readonly itemSize: ListItemSize;
  readonly columns?: number | 'fit';
  /** Default `vertical`. */
  readonly direction?: 'vertical' | 'horizontal';
  /** Points between items, both ways. Default 0. */
  readonly gap?: number;
  /** Points round the items, which scroll with them. Default 0. */
  readonly padding?: number | Partial<Insets>;
}

/** @internal Where the items of a list lie in its view. When they are measured again, the first one in view keeps its place. */
export class ListLayout {
  readonly isLevel: boolean;
  readonly padding: Insets;
  metrics: ListMetrics;
  /** The count or the sizes have changed since `metrics` was made. */
  isOutdated = true;
  #columns: number | 'fit' = 1;
  #view: Size = { width: 0, height: 0 };
  /** The first item in view, and where its line started, while the list is outdated. */
  #anchor: { index: number; readonly start: number } | null = null;
  readonly #itemSize: ListItemSize;
  readonly #gap: number;

  constructor(options: ListLayoutOptions) {
    const { itemSize, columns = 1, direction = 'vertical', gap = 0, padding = 0 } = options;
    this.isLevel = checkChoice('direction', direction, ['vertical', 'horizontal']) === 'horizontal';
    this.#itemSize = typeof itemSize === 'function' ? itemSize : checkItemSize('itemSize', itemSize);
    this.#gap = checkNonNegative('gap', gap);
    this.padding = checkInsets('padding', padding);
    this.columns = columns;
    this.metrics = new ListMetrics(0, 1, 1, 0);
  }

  get columns(): number | 'fit' {
    return this.#columns;
  }
  set columns(value: number | 'fit') {
    if (checkColumns(value) === 'fit' && typeof this.#itemSize !== 'number')
      throw new TypeError('columns cannot be "fit" when itemSize is a function');
    this.#columns = value;
  }

  /** Points of padding before the first line. */
  get lead(): number {
    return this.isLevel ? this.padding.left : this.padding.top;
  }

  /** The first and the last line of which any part is in view. */
  linesInView({ offset, size }: ScrollAxis): [number, number] {
    const { metrics, lead } = this;
    const [first, last] = [metrics.lineAt(offset - lead), metrics.lineAt(offset + size - lead)];
    const isFirstPast = metrics.startOf(first) + metrics.sizeOf(first) <= offset - lead;
    const isLastShort = metrics.startOf(last) >= offset + size - lead;
    return [Math.min(last, first + Number(isFirstPast)), Math.max(first, last - Number(isLastShort))];
  }

  /** Notes that the items must be measured again. `moved` gives the index of each item that stays in view. */
  outdate(axis: ScrollAxis, moved: (index: number) => number = (index) => index): void {
    // At the very start the view stays there, so that an item which is put first is seen.
    if (!this.isOutdated && axis.offset > 0) {
      const [line] = this.linesInView(axis);
      this.#anchor = { index: line * this.metrics.columns, start: this.metrics.startOf(line) };
    }
    if (this.#anchor !== null) this.#anchor.index = moved(this.#anchor.index);
    this.isOutdated = true;
  }

  measure(view: Size, count: number, axis: ScrollAxis): void {
    const { isLevel, padding } = this;
    this.#view = view;
    const columns =
      this.#columns === 'fit' ? columnsThatFit(this.#breadth, this.#itemSize as number, this.#gap) : this.#columns;
    if (columns !== this.metrics.columns) this.outdate(axis);
    if (this.isOutdated) this.metrics = new ListMetrics(count, columns, this.#itemSize, this.#gap);
    const { metrics } = this;
    const anchor = this.#anchor;
    this.isOutdated = false;
    this.#anchor = null;
    const shift = anchor === null ? 0 : metrics.startOf(metrics.lineOf(Math.min(anchor.index, count))) - anchor.start;
    const edges = isLevel ? padding.left + padding.right : padding.top + padding.bottom;
    axis.resize(isLevel ? view.width : view.height, metrics.length + edges, shift);
  }

  /** An item's cell in the view's own space. The list's offset is never in a node's place, where it would cost precision. */
  rectOf(index: number, offset: number): Rect {
    const { metrics, padding } = this;
    const line = metrics.lineOf(index);
    const [along, size] = [this.lead + metrics.startOf(line) - offset, metrics.sizeOf(line)];
    const breadth = Math.max(0, this.#breadth - this.#gap * (metrics.columns - 1)) / metrics.columns;
    const aside = (index % metrics.columns) * (breadth + this.#gap);
    const { height } = this.#view;
    return this.isLevel
      ? { x: along, y: height - padding.top - aside - breadth, width: size, height: breadth }
      : { x: padding.left + aside, y: height - along - size, width: breadth, height: size };
  }

  get #breadth(): number {
    const { top, right, bottom, left } = this.padding;
    return this.isLevel ? this.#view.height - top - bottom : this.#view.width - left - right;
  }
}
