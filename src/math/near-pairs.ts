import { checkArray, checkFunction, checkPoint, checkPositive } from '../base/checks.js';
import type { Point } from './geometry.js';

/** A cell is a little wider than the distance, so that rounding cannot put a near pair two cells apart. */
const CELL_SLACK = 1.001;
/** With at least this many columns and rows, the nine cells round a point are all different. */
const LEAST_GRID_SIDE = 4;
/** Up to this many neighbours are put in order by insertion, which beats a general sort for so few. */
const FEW_NEIGHBOURS = 16;
/** An item's three filings are numbered from four times its index, so that a shift gives the index back. */
const FILING_BITS = 2;
const FILINGS = 1 << FILING_BITS;
const NONE = -1;

function sortStart(indices: Int32Array, count: number): void {
  if (count > FEW_NEIGHBOURS) {
    indices.subarray(0, count).sort();
    return;
  }
  for (let sorted = 1; sorted < count; sorted++) {
    const index = indices[sorted];
    let place = sorted;
    for (; place > 0 && indices[place - 1] > index; place--) indices[place] = indices[place - 1];
    indices[place] = index;
  }
}

/** Gives x and y for each item. */
function placesOf(items: readonly Point[]): Float64Array {
  const places = new Float64Array(2 * items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    places[2 * index] = item?.x;
    places[2 * index + 1] = item?.y;
    if (!Number.isFinite(places[2 * index] + places[2 * index + 1])) checkPoint(`items[${index}]`, item);
  }
  return places;
}

/**
 * Calls `visit` once for each two items that are at most `distance` apart, such as the members of a crowd that must not
 * overlap. The items are points, or nodes with one parent. Their places are read once, at the start, so `visit` may move
 * them. Pairs come in the order of their later item in the list, and then of their earlier one.
 */
export function forEachNearPair<T extends Point>(
  items: readonly T[],
  distance: number,
  visit: (earlier: T, later: T) => void,
): void {
  const list = checkArray('items', items).slice();
  const cellsPerPoint = 1 / (checkPositive('distance', distance) * CELL_SLACK);
  checkFunction('visit', visit);
  const places = placesOf(list);
  // The grid wraps round at its edges, so it covers any area. Far items that share a cell fail the test of distance.
  let side = LEAST_GRID_SIDE;
  while (side * side < list.length) side *= 2;
  const wrap = side - 1;
  // Each item is filed under its own column and both of its neighbours', so a search reads three rows and not nine cells.
  const latestInCell = new Int32Array(side * side).fill(NONE);
  const earlierInCell = new Int32Array(FILINGS * list.length);
  const neighbours = new Int32Array(list.length);
  for (let later = 0; later < list.length; later++) {
    const x = places[2 * later];
    const y = places[2 * later + 1];
    const column = Math.floor(x * cellsPerPoint) & wrap;
    const row = Math.floor(y * cellsPerPoint) & wrap;
    let count = 0;
    for (let up = -1; up <= 1; up++) {
      let filing = latestInCell[((row + up) & wrap) * side + column];
      for (; filing !== NONE; filing = earlierInCell[filing]) {
        const earlier = filing >> FILING_BITS;
        const gapX = places[2 * earlier] - x;
        const gapY = places[2 * earlier + 1] - y;
        // Counting in place of a branch, which the processor could not predict.
        neighbours[count] = earlier;
        count += +(gapX * gapX + gapY * gapY <= distance * distance);
      }
    }
    for (let across = 0; across < 3; across++) {
      const cell = row * side + ((column + across - 1) & wrap);
      earlierInCell[FILINGS * later + across] = latestInCell[cell];
      latestInCell[cell] = FILINGS * later + across;
    }
    sortStart(neighbours, count);
    for (let place = 0; place < count; place++) visit(list[neighbours[place]], list[later]);
  }
}
