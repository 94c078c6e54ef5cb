import { Node2D } from './node.js';
import { PART } from './node-state.js';
import { removeAll } from './tree.js';

/** A node that is built of other nodes. Those parts are not among its `children`, so a game cannot remove them. */
export abstract class Composite extends Node2D {
  #partCount = 0;

  override get children(): readonly Node2D[] {
    return Object.freeze(super.children.filter((child) => !(child.$state.flags & PART)));
  }

  override get childCount(): number {
    return super.childCount - this.#partCount;
  }

  override removeAllChildren(): void {
    removeAll(
      this.$state,
      this.children.map((child) => child.$state),
    );
  }

  /** @internal */
  $addPart<T extends Node2D>(part: T): T {
    super.addChild(part);
    part.$state.flags |= PART;
    this.#partCount++;
    return part;
  }
}
