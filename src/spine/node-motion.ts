import type { Skeleton } from '@esotericsoftware/spine-core';
import { angleTo, Camera, ClippingNode, FixedLayer, type Node2D, type Point } from '../index.js';

/** The node's origin and the ends of its two axes. */
const MARKS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 100, y: 0 },
  { x: 0, y: 100 },
];

const isInsetView = (node: Node2D): boolean =>
  node instanceof ClippingNode && node.children.some((child) => child instanceof Camera);

/** The scene, or the fixed layer or inset view round the node. A camera's motion does not show in their spaces. */
function steadySpaceOf(node: Node2D): Node2D {
  return node.parent === null || node instanceof FixedLayer || isInsetView(node) ? node : steadySpaceOf(node.parent);
}

/** Tells a skeleton's physics constraints how its node has moved and turned. */
export class NodeMotion {
  /** Where the marks were in the steady space. */
  #last: { readonly space: Node2D; readonly marks: readonly Point[] } | null = null;

  /** The next move is not felt. */
  forget(): void {
    this.#last = null;
  }

  passOn(node: Node2D, skeleton: Skeleton): void {
    const space = steadySpaceOf(node);
    const last = this.#last;
    this.#last = { space, marks: MARKS.map((mark) => space.toLocal(node.toWorld(mark))) };
    if (last?.space !== space) return;
    // Seen from the node, its old place has moved the opposite way.
    const [origin, across, up] = last.marks.map((mark) => node.toLocal(space.toWorld(mark)));
    skeleton.physicsTranslate(-origin.x, -origin.y);
    const isFlipped = (across.x - origin.x) * (up.y - origin.y) <= (across.y - origin.y) * (up.x - origin.x);
    if (!isFlipped) skeleton.physicsRotate(0, 0, angleTo(origin, across));
  }
}
