// Where a camera of a pixel-art game looks. Rounding its position alone would make the node that it follows shake, because
// that node is rounded at other moments.
import { roundPlace } from '../../core/draw/groups.js';
import type { NodeState } from '../../core/tree/node-state.js';
import { localMatrix, placeX, placeY } from '../../core/tree/transform.js';
import type { Point } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';

/** Points. It keeps rounding errors from deciding which way a half goes. */
const TIE_BREAKER = 1 / 1024;

export const roundSteadily = (value: number): number => Math.round(value + TIE_BREAKER);

/** Where a node's pivot is in the space of an ancestor, and where pixel art draws it. */
export function placesWithin(state: NodeState, ancestor: NodeState | null): { exact: Point; drawn: Point } {
  let exact = { x: placeX(state), y: placeY(state) };
  let drawn = { x: Math.round(exact.x), y: Math.round(exact.y) };
  const local = new Matrix();
  for (let each = state.parent; each !== null && each !== ancestor; each = each.parent) {
    exact = localMatrix(each, local).apply(exact);
    roundPlace(local, each);
    drawn = local.apply(drawn);
  }
  return { exact, drawn };
}

/** One axis of the aim. */
export class WholeAim {
  #exact = Number.NaN;
  #whole = 0;

  /** Takes the wanted whole aim, unless that would move the picture against the way in which the exact aim has gone. */
  next(exact: number, wanted: number): number {
    const isAgainst = Math.sign(wanted - this.#whole) !== Math.sign(exact - this.#exact);
    if (!isAgainst || Number.isNaN(this.#exact)) this.#whole = wanted;
    this.#exact = exact;
    return this.#whole;
  }
}
