// The players at the leaves of an action's tree. `ActionRunner` plays these directly while nothing else is due.
import { wrongValue } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import { clamp, lerp, type Point } from '../math/geometry.js';
import type { Easing } from './easings.js';
import type { LeafSpan, Player } from './player.js';

export const progressAt = (time: number, duration: number): number => (duration > 0 ? time / duration : 1);

/** Applies the easing, if any. Without one the share is not clamped, so that an enclosing easing can overshoot. */
export function eased(easing: Easing | null, share: number): number {
  if (easing === null) return share;
  const progress = easing(clamp(share, 0, 1));
  if (!Number.isFinite(progress)) throw wrongValue("an easing's result", 'a finite number', progress);
  return progress;
}

/** Plays an action that has no parts, by calling `apply` with its eased progress. */
export class Leaf implements Player {
  constructor(
    readonly apply: (progress: number) => void,
    readonly duration: number,
    readonly easing: Easing | null,
  ) {}

  seek(time: number): void {
    this.apply(eased(this.easing, progressAt(time, this.duration)));
  }

  narrow(span: LeafSpan): void {
    span.leaf = this;
  }
}

// Offsets in the numbers of a straight move.
const MOVE_FROM_X = 0;
const MOVE_FROM_Y = 1;
const MOVE_TO_X = 2;
const MOVE_TO_Y = 3;
/** Where the move last put the node. */
export const MOVE_LAST_X = 4;
export const MOVE_LAST_Y = 5;
export const MOVE_NUMBERS = 6;

/**
 * Brings the move at offset `at` to that progress. If something else has moved the node to (x, y) since the last call,
 * the whole path shifts by the same amount.
 */
export function advanceMove(
  numbers: Float64Array | number[],
  at: number,
  x: number,
  y: number,
  progress: number,
): void {
  const pushX = x - numbers[at + MOVE_LAST_X];
  const pushY = y - numbers[at + MOVE_LAST_Y];
  if (pushX !== 0 || pushY !== 0) {
    numbers[at + MOVE_FROM_X] += pushX;
    numbers[at + MOVE_FROM_Y] += pushY;
    numbers[at + MOVE_TO_X] += pushX;
    numbers[at + MOVE_TO_Y] += pushY;
  }
  numbers[at + MOVE_LAST_X] = lerp(numbers[at + MOVE_FROM_X], numbers[at + MOVE_TO_X], progress);
  numbers[at + MOVE_LAST_Y] = lerp(numbers[at + MOVE_FROM_Y], numbers[at + MOVE_TO_Y], progress);
}

/** Plays `moveTo` or `moveBy`. These are the commonest actions, so the runner copies their numbers into its table. */
export class StraightMove extends Leaf {
  readonly numbers: number[];

  constructor(node: Node2D, to: Point, duration: number, easing: Easing | null) {
    const numbers = [node.x, node.y, to.x, to.y, node.x, node.y];
    const apply = (progress: number): void => {
      advanceMove(numbers, 0, node.x, node.y, progress);
      node.setPosition(numbers[MOVE_LAST_X], numbers[MOVE_LAST_Y]);
    };
    super(apply, duration, easing);
    this.numbers = numbers;
  }
}
