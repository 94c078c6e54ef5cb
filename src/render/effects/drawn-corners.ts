import type { DrawRecords } from '../../core/draw/draw-records.js';
import { SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import { HIDDEN, NO_SLOT, type NodeState } from '../../core/tree/node-state.js';
import { childrenOf } from '../../core/tree/siblings.js';
import { localMatrix, pivotX, pivotY } from '../../core/tree/transform.js';
import { cornersOf, type Point } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';

/** The corners of what the node itself draws. They come from its quad, if any, since letters reach outside a label. */
function ownCorners(state: NodeState, { shapes }: DrawRecords): readonly Point[] {
  const { slot, quads, corners, width, height } = state;
  if (slot === NO_SLOT)
    return quads === null ? [] : (corners ?? cornersOf(quads.extent?.() ?? { x: 0, y: 0, width, height }));
  const numbers = shapes.floats.subarray(slot * SHAPE_WORDS);
  return [0, 2, 4, 6].map((word) => ({ x: numbers[word] + pivotX(state), y: numbers[word + 1] + pivotY(state) }));
}

/** Points that enclose all that a running subtree draws. `outer` maps its parent's space to the space of the result. */
export function drawnCorners(state: NodeState, outer: Matrix, records: DrawRecords): Point[] {
  if (state.flags & HIDDEN || state.stage === null) return [];
  const matrix = new Matrix().setProduct(outer, localMatrix(state, new Matrix()));
  const own = ownCorners(state, records).map((corner) => matrix.apply(corner));
  if (state.scope !== null) matrix.setProduct(matrix, state.scope.view);
  return own.concat(childrenOf(state).flatMap((child) => drawnCorners(child, matrix, records)));
}
