import { checkArray, checkChoice, checkInsets, checkNonNegative } from '../base/checks.js';
import { syncShape } from '../core/draw/sync.js';
import { Node2D } from '../core/tree/node.js';
import { centreAnchor, type NodeOptions } from '../core/tree/node-options.js';
import { fitNaturalSize } from '../core/tree/node-state.js';
import type { Insets, Rect } from '../math/geometry.js';
import { boxOf, ChangeDetector, Positioner } from './boxes.js';

/** `start` is the left or the top. */
export type LayoutAlign = 'start' | 'center' | 'end';
export type LayoutJustify = LayoutAlign | 'spaceBetween';

export interface LayoutOptions extends NodeOptions {
  readonly children?: readonly Node2D[];
  readonly gap?: number;
  readonly padding?: number | Partial<Insets>;
  readonly align?: LayoutAlign;
  readonly justify?: LayoutJustify;
}

const SHARE_BEFORE = { start: 0, center: 0.5, end: 1, spaceBetween: 0 };

/**
 * The base of `Row` and `Column`. It places its visible children in their order, and takes their size on the sides that
 * are not set. It does so before each frame is drawn, if anything has changed. Its default anchor is its centre.
 */
export abstract class Layout extends Node2D {
  /** @internal */
  readonly $isRow: boolean;
  #gap = 0;
  #padding!: Insets;
  #align: LayoutAlign = 'center';
  #justify: LayoutJustify = 'start';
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
    for (const child of checkArray('children', options.children ?? [])) this.addChild(child);
    this.#place();
    this.on('enter', () => this.$arrange());
    this.on('beforeDraw', () => this.$arrange());
  }

  /** Points between neighbours. Default 16. */
  get gap(): number {
    return this.#gap;
  }
  set gap(value: number) {
    this.#gap = checkNonNegative('gap', value);
  }

  /** Points inside the edges. Default 0. */
  get padding(): Insets {
    return this.#padding;
  }
  set padding(value: number | Partial<Insets>) {
    this.#padding = checkInsets('padding', value);
  }

  /** How children sit across the line. Default `center`. */
  get align(): LayoutAlign {
    return this.#align;
  }
  set align(value: LayoutAlign) {
    this.#align = checkChoice('align', value, ['start', 'center', 'end']);
  }

  /** How children sit along the line, when the layout's size is set. Default `start`. */
  get justify(): LayoutJustify {
    return this.#justify;
  }
  set justify(value: LayoutJustify) {
    this.#justify = checkChoice('justify', value, ['start', 'center', 'end', 'spaceBetween']);
  }

  /** Places the children now, for code that needs their positions before the frame ends. */
  layOut(): this {
    this.$arrange();
    return this;
  }

  /** @internal */
  $arrange(): void {
    this.#place();
  }

  #place(): void {
    const state = this.$state;
    const padding = this.#padding;
    const items = this.children.filter((child) => child.visible);
    const boxes = items.map(boxOf);
    const along = (box: Rect): number => (this.$isRow ? box.width : box.height);
    const across = (box: Rect): number => (this.$isRow ? box.height : box.width);
    const length = boxes.reduce((sum, box) => sum + along(box), 0) + this.#gap * Math.max(0, items.length - 1);
    const breadth = boxes.reduce((widest, box) => Math.max(widest, across(box)), 0);
    const [edgesX, edgesY] = [padding.left + padding.right, padding.top + padding.bottom];
    fitNaturalSize(state, (this.$isRow ? length : breadth) + edgesX, (this.$isRow ? breadth : length) + edgesY);
    // The children are moved only when something has changed, so that an action can shake a child.
    const inputs: unknown[] = [state.width, state.height, this.#gap, padding, this.#align, this.#justify];
    for (let index = 0; index < items.length; index++) {
      const { x, y, width, height } = boxes[index];
      inputs.push(items[index], x, y, width, height);
    }
    if (!this.#changeDetector.hasChanged(inputs)) return;
    syncShape(state);

    const inner = { x: 0, y: 0, width: state.width - edgesX, height: state.height - edgesY };
    const spare = along(inner) - length;
    const gap = this.#gap + (this.#justify === 'spaceBetween' ? Math.max(0, spare) / Math.max(1, items.length - 1) : 0);
    let offset = spare * SHARE_BEFORE[this.#justify];
    for (const [index, box] of boxes.entries()) {
      const aside = (across(inner) - across(box)) * SHARE_BEFORE[this.#align];
      const [fromLeft, fromTop] = this.$isRow ? [offset, aside] : [aside, offset];
      const bottom = state.height - padding.top - fromTop - box.height;
      this.#positioner.place(items[index], padding.left + fromLeft - box.x, bottom - box.y);
      offset += along(box) + gap;
    }
  }
}

/** Lines its children up from left to right. */
export class Row extends Layout {
  constructor(options?: LayoutOptions) {
    super('row', options);
  }
}

/** Lines its children up from top to bottom. */
export class Column extends Layout {
  constructor(options?: LayoutOptions) {
    super('column', options);
  }
}
