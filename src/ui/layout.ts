import { checkArray, checkBoolean, checkChoice, checkInsets, checkNonNegative } from '../base/checks.js';
import { syncShape } from '../core/draw/sync.js';
import { Node2D } from '../core/tree/node.js';
import { centreAnchor, type NodeOptions } from '../core/tree/node-options.js';
import { fitNaturalSize } from '../core/tree/node-state.js';
import type { Insets } from '../math/geometry.js';
import { ChangeDetector, Positioner } from './boxes.js';
import { isSideSet } from './flex.js';
import { type LayoutPlan, type LayoutRoom, planLines } from './layout-lines.js';
import { Refresher } from './refresher.js';

/** `start` is the top or the left, or the right in a layout with `rightToLeft`. */
export type LayoutAlign = 'start' | 'center' | 'end';
export type LayoutJustify = LayoutAlign | 'spaceBetween';

export interface LayoutOptions extends NodeOptions {
  readonly children?: readonly Node2D[];
  readonly gap?: number;
  readonly padding?: number | Partial<Insets>;
  readonly align?: LayoutAlign;
  readonly justify?: LayoutJustify;
  /** Starts another line where a child does not fit the set `width` of a row, or `height` of a column. Default false. */
  readonly wrap?: boolean;
  readonly rightToLeft?: boolean;
  /** Points. The least size that the layout takes on a side that is not set. Default 0. */
  readonly minWidth?: number;
  readonly minHeight?: number;
}

/**
 * The base of `Row`, `Column` and `Grid`. It places its visible children in their order, and takes their size on the sides that
 * are not set. It does so before each frame is drawn, if anything has changed. Its default anchor is its centre.
 */
export abstract class Layout extends Node2D {
  /** @internal */
  readonly $isRow: boolean;
  /** @internal */
  readonly $refresher: Refresher = new Refresher(this, { refresh: () => this.$place(), isIdle: () => true });
  readonly #wraps: boolean;
  readonly #least: { readonly width: number; readonly height: number };
  #gap = 0;
  #padding!: Insets;
  #align: LayoutAlign = 'center';
  #justify: LayoutJustify = 'start';
  #rightToLeft = false;
  readonly #changeDetector = new ChangeDetector();
  readonly #positioner = new Positioner();

  protected constructor(direction: 'row' | 'column', options: LayoutOptions = {}) {
    super(options);
    centreAnchor(this.$state, options);
    this.$isRow = direction === 'row';
    this.gap = options.gap ?? 16;
    this.padding = options.padding ?? 0;
    this.align = options.align ?? 'center';
    this.justify = options.justify ?? 'start';
    this.rightToLeft = options.rightToLeft ?? false;
    this.#wraps = checkBoolean('wrap', options.wrap ?? false);
    const { minWidth = 0, minHeight = 0 } = options;
    this.#least = { width: checkNonNegative('minWidth', minWidth), height: checkNonNegative('minHeight', minHeight) };
    this.$refresher.watchChildrenOf(this);
    for (const child of checkArray('children', options.children ?? [])) this.addChild(child);
    this.on('enter', () => this.$arrange());
    this.$refresher.start();
  }

  /** Points between neighbours. Default 16. */
  get gap(): number {
    return this.#gap;
  }
  set gap(value: number) {
    this.#gap = checkNonNegative('gap', value);
    this.$refresher.invalidate();
  }

  /** Points inside the edges. Default 0. */
  get padding(): Insets {
    return this.#padding;
  }
  set padding(value: number | Partial<Insets>) {
    this.#padding = checkInsets('padding', value);
    this.$refresher.invalidate();
  }

  /** How children sit across the line. Default `center`. */
  get align(): LayoutAlign {
    return this.#align;
  }
  set align(value: LayoutAlign) {
    this.#align = checkChoice('align', value, ['start', 'center', 'end']);
    this.$refresher.invalidate();
  }

  /** How children sit along the line, when the layout's size is set. Default `start`. */
  get justify(): LayoutJustify {
    return this.#justify;
  }
  set justify(value: LayoutJustify) {
    this.#justify = checkChoice('justify', value, ['start', 'center', 'end', 'spaceBetween']);
    this.$refresher.invalidate();
  }

  /**
   * Mirrors the children's places, for languages such as Arabic: the first is at the right, and so is `start`. Tab keeps
   * the children's order, and `padding` its sides. Layouts inside this one are not affected. Default false.
   */
  get rightToLeft(): boolean {
    return this.#rightToLeft;
  }
  set rightToLeft(value: boolean) {
    this.#rightToLeft = checkBoolean('rightToLeft', value);
    this.$refresher.invalidate();
  }

  /** Places the children now, for code that needs their positions before the frame ends. */
  layOut(): this {
    this.$refresher.refresh();
    return this;
  }

  /** @internal */
  $arrange(): void {
    this.$refresher.catchUp();
  }

  /** @internal */
  override $fit(): void {
    super.$fit();
    this.$refresher.invalidate();
  }

  /** @internal Measures the children, and resizes those that are flexible. */
  $plan(items: readonly Node2D[], room: LayoutRoom): LayoutPlan {
    const style = {
      isRow: this.$isRow,
      wraps: this.#wraps,
      gap: this.#gap,
      align: this.#align,
      justify: this.#justify,
    };
    return planLines(items, room, style);
  }

  /** @internal */
  $place(): void {
    const state = this.$state;
    const padding = this.#padding;
    const least = this.#least;
    const items = this.children.filter((child) => child.visible);
    const [edgesX, edgesY] = [padding.left + padding.right, padding.top + padding.bottom];
    const plan = this.$plan(items, {
      width: isSideSet(this, 'width') ? state.width - edgesX : null,
      height: isSideSet(this, 'height') ? state.height - edgesY : null,
      least: { width: least.width - edgesX, height: least.height - edgesY },
    });
    fitNaturalSize(state, Math.max(least.width, plan.width + edgesX), Math.max(least.height, plan.height + edgesY));
    const inner = { width: state.width - edgesX, height: state.height - edgesY };
    const corners = plan
      .cornersIn(inner)
      .map(({ x, y }, index) => ({ x: this.#rightToLeft ? inner.width - x - plan.boxes[index].width : x, y }));
    // The children are moved only when something has changed, so that an action can shake a child.
    const inputs: unknown[] = [state.width, state.height, this.#gap, padding, this.#align, this.#justify];
    for (const [index, { x, y, width, height }] of plan.boxes.entries()) {
      inputs.push(items[index], x, y, width, height, corners[index].x, corners[index].y);
    }
    if (!this.#changeDetector.hasChanged(inputs)) return;
    syncShape(state);
    for (const [index, box] of plan.boxes.entries()) {
      const bottom = state.height - padding.top - corners[index].y - box.height;
      this.#positioner.place(items[index], padding.left + corners[index].x - box.x, bottom - box.y);
    }
  }
}

/** Lines its children up from left to right. */
export class Row extends Layout {
  constructor(options?: LayoutOptions) {
    super('row', options);
    this.$arrange();
  }
}

/** Lines its children up from top to bottom. */
export class Column extends Layout {
  constructor(options?: LayoutOptions) {
    super('column', options);
    this.$arrange();
  }
}
