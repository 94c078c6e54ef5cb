import type { Director } from '../core/director/director.js';
import { HitTest } from '../core/input/hit-test.js';
import { frontToBack } from '../core/tree/front-to-back.js';
import type { Node2D } from '../core/tree/node.js';
import { FIXED, HIDDEN, type NodeState, PART } from '../core/tree/node-state.js';
import { Subscription } from '../core/tree/subscription.js';
import { displayedOpacity } from '../core/tree/transform.js';
import { cornersOf, type Point, polygonContains } from '../math/geometry.js';

/** Whether the node is the internal part in which a `ClippingNode` keeps its stencil. */
const holdsStencil = ({ flags, scope }: NodeState): boolean =>
  scope !== null && (flags & (PART | FIXED)) === (PART | FIXED);

/** Visits the nodes that are not hidden, parents first, until the visitor returns false. */
export function visitShown(state: NodeState, visit: (state: NodeState) => unknown): boolean {
  if (state.flags & HIDDEN || holdsStencil(state)) return true;
  if (visit(state) === false) return false;
  for (let child = state.firstChild; child !== null; child = child.next) if (!visitShown(child, visit)) return false;
  return true;
}

const isSeen = (state: NodeState): boolean =>
  (state.texture !== null || state.quads !== null) && displayedOpacity(state) > 0;

/** The node that an internal part belongs to: a button rather than its label. Any other node is its own owner. */
const ownerOf = (state: NodeState): Node2D =>
  state.flags & PART && state.parent !== null ? ownerOf(state.parent) : state.node;

/** The nodes at a point of world space, front to back: first those that draw there, and then the empty ones. */
export function nodesAt({ scene, viewport }: Director, point: Point): Node2D[] {
  if (scene === null || !polygonContains(cornersOf(viewport.visibleRect), point)) return [];
  const hitTest = new HitTest(point);
  const hits: Subscription[] = [];
  // The hits are wrapped as subscriptions, so that `frontToBack` sorts them exactly as it sorts touch listeners.
  visitShown(scene.$state, (state) => !hitTest.hits(state) || hits.push(new Subscription('touch', state, () => {}, 0)));
  const states = frontToBack(hits).map(({ owner }) => owner as NodeState);
  return [...new Set([...states.filter(isSeen), ...states].map(ownerOf))];
}
