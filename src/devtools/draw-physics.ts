// Only the types of physics are imported, so that the inspector does not add Box2D to a game that has no physics.

import type { NodeState } from '../core/tree/node-state.js';
import { childSpaceMatrix } from '../core/tree/transform.js';
import { Matrix } from '../math/matrix.js';
import { cosDegrees, sinDegrees } from '../math/trig.js';
import type { BodyState } from '../physics/body-state.js';
import type { Outline } from '../physics/shapes/outline.js';
import type { Simulation } from '../physics/simulation.js';
import type { Pen } from './pen.js';

const BODY_COLORS = { static: '#6ee787', kinematic: '#6cb6ff', dynamic: '#ff8fa3', asleep: '#84849a' };
const JOINT_COLOR = '#5ef0e0';
const FILL_OPACITY = 0.35;
/** CSS pixels. */
const LINE_WIDTH = 1.5;
const JOINT_RADIUS = 3;

/** Finds the physics worlds in a subtree. A world subscribes to its root node, with itself as the `options`. */
export function worldsUnder(state: NodeState, into = new Set<Simulation>()): Set<Simulation> {
  for (const { options } of state.subscriptions ?? []) {
    if ((options as Partial<Simulation> | null)?.box2d !== undefined) into.add(options as Simulation);
  }
  for (let child = state.firstChild; child !== null; child = child.next) worldsUnder(child, into);
  return into;
}

function bodyMatrix({ x, y, rotation }: BodyState, space: Matrix): Matrix {
  const [sin, cos] = [sinDegrees(rotation), cosDegrees(rotation)];
  const matrix = new Matrix().set(cos, -sin, sin, cos, x, y);
  return matrix.setProduct(space, matrix);
}

function traceOutline(pen: Pen, outline: Outline, matrix: Matrix): void {
  if (outline.kind === 'circle') pen.traceCircle(outline.center, outline.radius, matrix);
  else if (outline.kind === 'line') pen.tracePath(outline.points, matrix, outline.loop);
  else for (const part of outline.parts) pen.tracePath(part, matrix, true);
}

/** Draws shapes and joints from the engine's own copy of their state, so no pending change is sent to Box2D. */
export function drawWorld(pen: Pen, { root, bodies, joints, destroyed }: Simulation, toOverlay: Matrix): void {
  if (destroyed) return;
  const space = new Matrix().setProduct(toOverlay, childSpaceMatrix(root));
  for (const body of bodies) {
    const matrix = bodyMatrix(body, space);
    const color = BODY_COLORS[body.type === 'dynamic' && !body.drifting ? 'asleep' : body.type];
    for (const { $scaled: outline, sensor } of body.shapes) {
      traceOutline(pen, outline, matrix);
      pen.paint(color, LINE_WIDTH, sensor || outline.kind === 'line' ? 0 : FILL_OPACITY);
    }
  }
  for (const { body, base, $ownAnchor, $ownBaseAnchor } of joints) {
    const baseSpace = base === null ? space : bodyMatrix(base.$state, space);
    const ends = [bodyMatrix(body.$state, space).apply($ownAnchor), baseSpace.apply($ownBaseAnchor)];
    pen.tracePath(ends, new Matrix(), false);
    for (const end of ends) pen.traceDot(end, JOINT_RADIUS);
    pen.paint(JOINT_COLOR, LINE_WIDTH);
  }
}
