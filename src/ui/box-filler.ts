import type { Node2D } from '../core/tree/node.js';
import type { Rect, Size } from '../math/geometry.js';
import { boxOf, ChangeDetector, Positioner } from './boxes.js';
import { isSideSet, type Side, setBoxSide } from './flex.js';

/** Puts a node in the middle of a list's cell or of a page, and gives it that size on the sides that the game had not set. */
export class BoxFiller {
  readonly #node: Node2D;
  readonly #freeSides: readonly Side[];
  readonly #sizeChanges = new ChangeDetector();
  readonly #placeChanges = new ChangeDetector();
  readonly #positioner = new Positioner();

  constructor(node: Node2D) {
    this.#node = node;
    this.#freeSides = (['width', 'height'] as const).filter((side) => !isSideSet(node, side));
  }

  resize(size: Size): void {
    if (!this.#sizeChanges.hasChanged([size.width, size.height])) return;
    for (const side of this.#freeSides) setBoxSide(this.#node, side, size[side]);
  }

  /** The node is moved only when its place is another, so that an action can shake it. */
  fill(room: Rect): void {
    this.resize(room);
    const box = boxOf(this.#node);
    const x = room.x + (room.width - box.width) / 2 - box.x;
    const y = room.y + (room.height - box.height) / 2 - box.y;
    if (this.#placeChanges.hasChanged([x, y])) this.#positioner.place(this.#node, x, y);
  }
}
