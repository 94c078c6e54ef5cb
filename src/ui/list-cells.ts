// The nodes of a `ListView`, and how they are reused.
import { wrongValue } from '../base/checks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import { checkNode, Node2D } from '../core/tree/node.js';
import type { Rect } from '../math/geometry.js';
import { BoxFiller } from './box-filler.js';
import type { WidgetDescription } from './widget-hooks.js';
import { registerFocusable } from './widget-service.js';

/** Holds one of the game's nodes, and tells screen readers its place in the whole list. */
export class ListCell<Item extends Node2D> extends Node2D {
  index = 0;
  isBound = false;
  readonly filler: BoxFiller;

  constructor(
    readonly item: Item,
    readonly describeAt: (index: number) => WidgetDescription,
  ) {
    super({ cascadeColor: true });
    this.filler = new BoxFiller(this.addChild(item));
    registerFocusable(this);
  }

  /** What the item's own labels say. The widgets in it speak for themselves. */
  get text(): string {
    const textsIn = (node: Node2D): string[] => {
      if (!node.visible || '$describe' in node) return [];
      const { $shownText, text = '' } = node as { readonly $shownText?: string; readonly text?: unknown };
      return [$shownText ?? (typeof text === 'string' ? text : ''), ...node.children.flatMap(textsIn)];
    };
    return textsIn(this.item).filter(Boolean).join(' ');
  }

  $describe(): WidgetDescription {
    return this.describeAt(this.index);
  }

  $takesFocus(): boolean {
    return false;
  }
}

export interface CellSource<Item extends Node2D> {
  readonly create: () => Item;
  readonly bind: (item: Item, index: number) => void;
  readonly describeAt: (index: number) => WidgetDescription;
}

/**
 * A cell leaves the tree before it is reused. That ends its touches and actions, and gives it a new element for screen
 * readers, so that nothing which was meant for one item reaches another.
 */
export class ListCells<Item extends Node2D> {
  /** The cell that has the focus, or had it last. It is never reused. */
  current: ListCell<Item> | null = null;
  #byIndex = new Map<number, ListCell<Item>>();
  /** Cells whose items were removed. They stay in the tree until the next `show`. */
  readonly #orphans: ListCell<Item>[] = [];
  readonly #spare: ListCell<Item>[] = [];
  readonly #parent: Node2D;
  readonly #source: CellSource<Item>;

  constructor(parent: Node2D, source: CellSource<Item>) {
    this.#parent = parent;
    this.#source = source;
  }

  at(index: number): ListCell<Item> | undefined {
    return this.#byIndex.get(index);
  }

  /** The cell that holds a node, at any depth. */
  around(node: Node2D): ListCell<Item> | undefined {
    let each: Node2D | null = node;
    while (each !== null && each.parent !== this.#parent) each = each.parent;
    return (each as ListCell<Item> | null) ?? undefined;
  }

  /**
   * Moves each cell to the index that `moved` gives, which is null for an item that is gone. The current cell then takes
   * `heir`, so that the focus stays in its place.
   */
  renumber(moved: (index: number) => number | null, heir: number | null): void {
    const cells = [...this.#byIndex.values()].sort((a, b) => Number(b === this.current) - Number(a === this.current));
    this.#byIndex = new Map();
    for (const cell of cells) {
      const kept = moved(cell.index);
      const index = kept ?? (cell === this.current ? heir : null);
      if (index === null || this.#byIndex.has(index)) {
        if (cell === this.current) this.current = null;
        this.#orphans.push(cell);
        continue;
      }
      cell.isBound &&= kept === cell.index;
      cell.index = index;
      this.#byIndex.set(index, cell);
    }
  }

  unbind(index?: number): void {
    for (const cell of this.#byIndex.values()) if (index === undefined || cell.index === index) cell.isBound = false;
  }

  /** Leaves just those items in the tree, each bound and in its place. It stops early once `isOutdated` is true. */
  show(indices: ReadonlySet<number>, rectOf: (index: number) => Rect, isOutdated: () => boolean): void {
    const errorBoundary = this.#parent.$state.stage?.errorBoundary ?? new ErrorBoundary();
    errorBoundary.run(() => {
      const unwanted = [...this.#byIndex.values()].filter(({ index }) => !indices.has(index));
      for (const { index } of unwanted) this.#byIndex.delete(index);
      for (const cell of [...unwanted, ...this.#orphans.splice(0)]) this.#release(cell);
      for (const index of indices) if (!isOutdated()) this.#showOne(index, rectOf(index), errorBoundary);
    });
  }

  #release(cell: ListCell<Item>): void {
    if (cell === this.current) this.current = null;
    cell.removeFromParent();
    cell.isBound = false;
    // The game may have taken its node out of the cell, to drag it for example.
    if (cell.item.parent === cell) this.#spare.push(cell);
  }

  #showOne(index: number, { x, y, width, height }: Rect, errorBoundary: ErrorBoundary): void {
    const old = this.#byIndex.get(index);
    const isEmptied = old !== undefined && !old.isBound && old.item.parent !== old;
    if (isEmptied) this.#release(old);
    const cell = (isEmptied ? undefined : old) ?? this.#spare.pop() ?? this.#create();
    const isNew = !cell.isBound || cell.width !== width || cell.height !== height;
    this.#byIndex.set(index, cell);
    // The order of the tree is that in which screen readers find the items.
    Object.assign(cell, { index, zIndex: index, x, y });
    if (!isNew) return;
    Object.assign(cell, { width, height });
    const box = { x: 0, y: 0, width, height };
    cell.filler.resize(box);
    if (!cell.isBound) {
      cell.isBound = true;
      errorBoundary.call(() => this.#source.bind(cell.item, index), undefined);
    }
    if (cell.parent === null) this.#parent.addChild(cell);
    if (cell.item.parent === cell) cell.filler.fill(box);
  }

  #create(): ListCell<Item> {
    const item = checkNode('the result of create', this.#source.create());
    if (item.parent !== null) throw wrongValue('the result of create', 'a new node each time', item);
    return new ListCell(item, this.#source.describeAt);
  }
}
