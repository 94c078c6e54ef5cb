import type { Point } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { NO_SLOT, type NodeState } from '../tree/node-state.js';
import { CullWindow } from './cull-window.js';
import { ScopeOrder } from './scope-order.js';

/** Changes how a scope is drawn. The renderer's `PassEffect` adds the drawing itself. */
export interface ScopeEffect {
  /** Whether the effect cuts the children away at that point of world space. */
  hides(point: Point): boolean;
}

/**
 * The children of one node, drawn as a unit: under one view matrix, with an order of their own, and with global z acting
 * only inside. Every scene has one, and so has each clip and shaded subtree. The owning node's own picture is drawn just
 * before its scope.
 */
export class Scope {
  /** Applied to the children before the owner's own transform. A camera is this matrix. */
  readonly view = new Matrix();
  /** From the owner's space to the space of the scope around it. */
  readonly placement = new Matrix();
  effect: ScopeEffect | null = null;
  /** The camera's filters. They are drawn inside `effect`. */
  viewEffect: ScopeEffect | null = null;
  /** Unless its owner has a size, the scope has no edge, and a camera in it fills the screen. */
  isBoundless = false;
  readonly order = new ScopeOrder();
  /** The slot that stands for this scope in the order of the scope around it. */
  marker = NO_SLOT;
  /** The owners of the running scopes that lie directly inside this one. */
  readonly nested = new Set<NodeState>();
  /** Where quads are kept for drawing. It lies round what is seen, in the children's space. */
  readonly window = new CullWindow();
  /** The point from which the groups' records measure. It follows the camera in rare, long jumps. */
  originX = 0;
  originY = 0;
}
