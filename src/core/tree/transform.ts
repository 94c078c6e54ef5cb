// A node's place, worked out on demand and in doubles. It never reads the draw records, so the simulation is the
// same with and without a renderer.
import { multiplyColors } from '../../math/color.js';
import { cornersOf, enclose, type Point, polygonContains, type Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees, tanDegrees } from '../../math/trig.js';
import { CASCADES_COLOR, CASCADES_OPACITY, FIXED, IGNORES_ANCHOR, type NodeState } from './node-state.js';

/** The point of the node's own space about which it turns and scales. */
export const pivotX = (state: NodeState): number => (state.corners === null ? state.anchorX * state.width : 0);
export const pivotY = (state: NodeState): number => (state.corners === null ? state.anchorY * state.height : 0);

/** Where the pivot lies in the parent's space. */
export const placeX = (state: NodeState): number =>
  state.flags & IGNORES_ANCHOR ? state.pose.x + pivotX(state) : state.pose.x;
export const placeY = (state: NodeState): number =>
  state.flags & IGNORES_ANCHOR ? state.pose.y + pivotY(state) : state.pose.y;

/** From the node's space to its parent's: subtract the pivot, skew, scale, rotate clockwise, add the place. */
export function localMatrix(state: NodeState, out: Matrix): Matrix {
  const { scaleX, scaleY } = state;
  const { rotation } = state.pose;
  const sin = rotation === 0 ? 0 : sinDegrees(rotation);
  const cos = rotation === 0 ? 1 : cosDegrees(rotation);
  const shearX = scaleX * tanDegrees(state.skewX);
  const shearY = scaleY * tanDegrees(state.skewY);
  const a = cos * scaleX + sin * shearY;
  const b = cos * shearY - sin * scaleX;
  const c = cos * shearX + sin * scaleY;
  const d = cos * scaleY - sin * shearX;
  const x = pivotX(state);
  const y = pivotY(state);
  return out.set(a, b, c, d, placeX(state) - a * x - c * y, placeY(state) - b * x - d * y);
}

/** From the space in which the node is placed to world space. */
export function parentSpaceMatrix(state: NodeState): Matrix {
  const world = new Matrix();
  const step = new Matrix();
  let fixed = state.flags & FIXED;
  for (let ancestor = state.parent; ancestor !== null; ancestor = ancestor.parent) {
    if (ancestor.scope !== null) {
      if (!fixed) world.setProduct(ancestor.scope.view, world);
      fixed = 0;
    }
    world.setProduct(localMatrix(ancestor, step), world);
    fixed |= ancestor.flags & FIXED;
  }
  return world;
}

/** From the node's space to that of an ancestor, or to its own. Cameras do not count. */
export function matrixWithin(state: NodeState, ancestor: NodeState | null): Matrix {
  const matrix = new Matrix();
  const step = new Matrix();
  for (let each: NodeState | null = state; each !== null && each !== ancestor; each = each.parent) {
    matrix.setProduct(localMatrix(each, step), matrix);
  }
  return matrix;
}

export function worldMatrix(state: NodeState): Matrix {
  const world = parentSpaceMatrix(state);
  return world.setProduct(world, localMatrix(state, new Matrix()));
}

/** From the space in which the node's children are placed to world space, through the node's camera if it has one. */
export function childSpaceMatrix(state: NodeState): Matrix {
  const world = worldMatrix(state);
  return state.scope === null ? world : world.setProduct(world, state.scope.view);
}

/** Where the node's pivot lies in world space. */
export function worldPlace(state: NodeState): Point {
  return parentSpaceMatrix(state).apply({ x: placeX(state), y: placeY(state) });
}

/** The corners by which a node's bounds go, or null if they are those of its rectangle. */
export const freeCornersOf = ({ corners, quads }: NodeState): readonly Point[] | null =>
  corners ?? (quads?.bounds ? cornersOf(quads.bounds()) : null);

export function boundsUnder(state: NodeState, matrix: Matrix): Rect {
  const corners = freeCornersOf(state) ?? cornersOf({ x: 0, y: 0, width: state.width, height: state.height });
  return enclose(corners.map((corner) => matrix.apply(corner)));
}

export function containsUnder(state: NodeState, matrix: Matrix, point: Point): boolean {
  if (matrix.determinant === 0) return false;
  const local = matrix.applyInverse(point);
  if (state.quads?.contains) return state.quads.contains(local);
  if (state.corners !== null) return polygonContains(state.corners, local);
  const { width, height } = state;
  return local.x >= 0 && local.x <= width && local.y >= 0 && local.y <= height && width > 0 && height > 0;
}

export function displayedOpacity({ opacity, parent }: NodeState): number {
  return parent !== null && parent.flags & CASCADES_OPACITY ? opacity * displayedOpacity(parent) : opacity;
}

export function displayedColor({ color, parent }: NodeState): number {
  return parent !== null && parent.flags & CASCADES_COLOR ? multiplyColors(displayedColor(parent), color) : color;
}
