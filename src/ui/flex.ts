import { checkBoolean, checkNonNegative, checkObject } from '../base/checks.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { HEIGHT_SET, WIDTH_SET } from '../core/tree/node-state.js';
import { tellWatchers } from '../core/tree/watch-node.js';

/** How a layout may change the size of a child. Sizes are points in the layout's space. */
export interface FlexOptions {
  /**
   * The child's share of the room that the other children leave along a row or column whose length is set. The child's
   * own length then does not count. Default 0.
   */
  readonly grow?: number;
  /** The child is as broad as its row or column, or fills its cell of a grid. Default false. */
  readonly stretch?: boolean;
  readonly minWidth?: number;
  readonly minHeight?: number;
}

/** @internal */
export type Side = 'width' | 'height';

const SET_FLAGS = { width: WIDTH_SET, height: HEIGHT_SET };

/** @internal Sets one side of a node so that its box has that length, whatever the node's scale. */
export function setBoxSide(node: Node2D, side: Side, length: number): void {
  const scale = Math.abs(side === 'width' ? node.scaleX : node.scaleY);
  const value = Math.max(0, length) / (scale || 1);
  if (node[side] !== value || !isSideSet(node, side)) node[side] = value;
}

/** @internal */
export const isSideSet = ({ $state }: Node2D, side: Side): boolean => ($state.flags & SET_FLAGS[side]) !== 0;

/** @internal What `flex` was told about a node, and which of its sides a layout has set. */
export class Flex {
  grow = 0;
  stretch = false;
  least = { width: 0, height: 0 };
  /** For each side that a layout has set: the value that it gave, and the game's own, or null if the game had set none. */
  readonly #imposed = new Map<Side, { readonly given: number; readonly own: number | null }>();
  readonly #node: Node2D;

  constructor(node: Node2D) {
    this.#node = node;
  }

  /** Sets a side of the node's box, to no less than its minimum. */
  impose(side: Side, length: number): void {
    const node = this.#node;
    const earlier = this.#imposed.get(side);
    const own = earlier?.given === node[side] ? earlier.own : isSideSet(node, side) ? node[side] : null;
    setBoxSide(node, side, Math.max(length, this.least[side]));
    this.#imposed.set(side, { given: node[side], own });
  }

  /** Gives a side back the size that the node would have without a layout. */
  release(side: Side): void {
    const node = this.#node;
    const earlier = this.#imposed.get(side);
    this.#imposed.delete(side);
    if (earlier?.given !== node[side]) return;
    if (earlier.own !== null) {
      node[side] = earlier.own;
      return;
    }
    node.$state.flags &= ~SET_FLAGS[side];
    node.$state[side] = 0;
    node.$fit();
  }
}

interface Flexible extends Node2D {
  $flex?: Flex;
}

/** @internal */
export const flexOf = (node: Flexible): Flex | undefined => node.$flex;

/** Lets a `Row`, `Column`, `Menu` or `Grid` resize a child. It replaces what was given before. Returns the node. */
export function flex<T extends Node2D>(node: T, options: FlexOptions): T {
  const flexible: Flexible = checkNode('node', node);
  const { grow = 0, stretch = false, minWidth = 0, minHeight = 0 } = checkObject('options', options);
  const checked = {
    grow: checkNonNegative('grow', grow),
    stretch: checkBoolean('stretch', stretch),
    least: { width: checkNonNegative('minWidth', minWidth), height: checkNonNegative('minHeight', minHeight) },
  };
  flexible.$flex = Object.assign(flexible.$flex ?? new Flex(node), checked);
  tellWatchers(node.$state);
  return node;
}
