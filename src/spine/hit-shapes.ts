// A posed skeleton's bounds and hit tests. They reach the game, so every vertex that decides one is rounded.
import {
  type Attachment,
  BoundingBoxAttachment,
  MeshAttachment,
  RegionAttachment,
  type Skeleton,
} from '@esotericsoftware/spine-core';
import type { Point, Rect } from '../index.js';
import { QUAD_TRIANGLES } from './runtime.js';
import type { Rig } from './spine-data.js';

interface Placed {
  readonly attachment: Attachment;
  /** x and y for each vertex. They are doubles, since 32-bit floats would magnify the browsers' differences. */
  readonly numbers: number[];
}

/** Points. It is more than rounding can move a vertex. */
const ROUNDING_REACH = 1 / 32;

/** The pictures that show, or else the bounding boxes, from back to front. */
function placedOf(skeleton: Skeleton, { runtime }: Rig, kind: 'pictures' | 'boxes'): Placed[] {
  return runtime.drawOrderOf(skeleton).flatMap((slot) => {
    const { attachment, color } = runtime.slotPoseOf(slot);
    if (attachment === null || !slot.bone.active || (kind === 'pictures' && color.a === 0)) return [];
    const numbers: number[] = [];
    const Polygon = kind === 'pictures' ? MeshAttachment : BoundingBoxAttachment;
    if (attachment instanceof Polygon) runtime.placeVertices(attachment, slot, numbers, 0);
    else if (kind === 'pictures' && attachment instanceof RegionAttachment)
      runtime.placeRegion(attachment, slot, numbers, 0);
    return numbers.length === 0 ? [] : { attachment, numbers };
  });
}

export function boundsOf(skeleton: Skeleton, rig: Rig): Rect {
  let [left, bottom] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  let [right, top] = [-left, -bottom];
  for (const { numbers } of placedOf(skeleton, rig, 'pictures')) {
    for (let at = 0; at < numbers.length; at += 2) {
      left = Math.min(left, numbers[at]);
      right = Math.max(right, numbers[at]);
      bottom = Math.min(bottom, numbers[at + 1]);
      top = Math.max(top, numbers[at + 1]);
    }
  }
  const [x, y] = [rig.round(left), rig.round(bottom)];
  return { x, y, width: rig.round(right) - x, height: rig.round(top) - y };
}

/** Tests the polygon through those vertices by the even-odd rule. */
function holds(numbers: readonly number[], vertices: readonly number[], { x, y }: Point, rig: Rig): boolean {
  const isBeside = (axis: number, value: number): boolean =>
    vertices.every((vertex) => numbers[2 * vertex + axis] < value - ROUNDING_REACH) ||
    vertices.every((vertex) => numbers[2 * vertex + axis] > value + ROUNDING_REACH);
  if (isBeside(0, x) || isBeside(1, y)) return false;
  const corners = vertices.map((vertex) => ({
    x: rig.round(numbers[2 * vertex]),
    y: rig.round(numbers[2 * vertex + 1]),
  }));
  const crossesToTheRight = (to: Point, index: number): boolean => {
    const from = corners.at(index - 1) as Point;
    // Two triangles must agree on their shared edge, so it is always measured upwards.
    const [low, high] = from.y < to.y ? [from, to] : [to, from];
    return low.y <= y && y < high.y && (high.x - low.x) * (y - low.y) > (x - low.x) * (high.y - low.y);
  };
  return corners.filter(crossesToTheRight).length % 2 === 1;
}

export function pictureHolds(skeleton: Skeleton, point: Point, rig: Rig): boolean {
  return placedOf(skeleton, rig, 'pictures').some(({ attachment, numbers }) => {
    const triangles = attachment instanceof MeshAttachment ? attachment.triangles : QUAD_TRIANGLES;
    for (let first = 0; first < triangles.length; first += 3) {
      if (holds(numbers, triangles.slice(first, first + 3), point, rig)) return true;
    }
    return false;
  });
}

/** The name of the frontmost bounding box that holds the point. */
export function boundingBoxAt(skeleton: Skeleton, point: Point, rig: Rig): string | null {
  const allVertices = ({ length }: number[]): number[] => Array.from({ length: length / 2 }, (_, vertex) => vertex);
  const found = placedOf(skeleton, rig, 'boxes').findLast(({ numbers }) =>
    holds(numbers, allVertices(numbers), point, rig),
  );
  return found?.attachment.name ?? null;
}
