import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { distance, type Point } from '../math/geometry.js';
import type { Cover } from './cover.js';
import { nodesAt } from './pick.js';

/** CSS pixels. A click this near to the last one goes to the node behind. */
const SAME_PLACE = 4;

/** Selects nodes by clicking on the game. While picking is on, pointer events go to the overlay, not to the game. */
export class Picker {
  #pointer: Point | null = null;
  #last: { readonly place: Point; readonly node: Node2D | undefined } | null = null;
  readonly #cover: Cover;
  readonly #shown: () => Director;

  constructor(cover: Cover, shown: () => Director, choose: (node: Node2D | null) => void) {
    this.#cover = cover;
    this.#shown = shown;
    const { overlay } = cover;
    overlay.addEventListener('pointermove', ({ clientX: x, clientY: y }) => {
      this.#pointer = { x, y };
    });
    overlay.addEventListener('pointerleave', () => {
      this.#pointer = null;
    });
    overlay.addEventListener('pointerdown', ({ button, clientX: x, clientY: y }) => {
      if (button === 0) choose(this.#pick({ x, y }));
    });
  }

  get isOn(): boolean {
    return this.#cover.overlay.classList.contains('picking');
  }
  set isOn(value: boolean) {
    this.#cover.overlay.classList.toggle('picking', value);
    this.#pointer = this.#last = null;
  }

  /** The frontmost node under the pointer. */
  findHovered(): Node2D | null {
    return this.#pointer === null ? null : (this.#nodesAt(this.#pointer)[0] ?? null);
  }

  #pick(place: Point): Node2D | null {
    const nodes = this.#nodesAt(place);
    const last = this.#last;
    const passed = last?.node && distance(last.place, place) <= SAME_PLACE ? nodes.indexOf(last.node) : -1;
    this.#last = { place, node: nodes[(passed + 1) % nodes.length] };
    return this.#last.node ?? null;
  }

  #nodesAt(client: Point): Node2D[] {
    const director = this.#shown();
    return nodesAt(director, this.#cover.toWorld(director, client));
  }
}
