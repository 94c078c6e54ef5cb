import { checkChoice } from '../base/checks.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { describeNode, type NodeState } from '../core/tree/node-state.js';
import { isWithin, rootOf } from '../core/tree/siblings.js';
import type { Point } from '../math/geometry.js';
import { type BodyType, RigidBody } from './body.js';
import { bodyStateOf } from './lookup.js';
import { NodeLink } from './node-link.js';
import { MATERIAL_KEYS } from './shapes/outline.js';
import type { ShapeMaterial, ShapeOptions } from './shapes/shape-options.js';
import type { Simulation } from './simulation.js';
import { checkOptions } from './units.js';

/**
 * Material options given here are the defaults for the body's shapes. The other options are also properties of the
 * body.
 */
export interface BodyOptions extends ShapeMaterial {
  /** Default `dynamic`. */
  readonly type?: BodyType;
  /** Default: one box of the node's size. */
  readonly shapes?: readonly ShapeOptions[];
  readonly mass?: number;
  readonly velocity?: Point;
  readonly angularVelocity?: number;
  readonly linearDamping?: number;
  readonly angularDamping?: number;
  readonly gravityScale?: number;
  readonly fixedRotation?: boolean;
  readonly bullet?: boolean;
  readonly allowSleep?: boolean;
  readonly awake?: boolean;
}

/** In the order in which they are set. `awake` is last, because setting any of the others wakes the body. */
const PROPERTIES = [
  'mass',
  'linearDamping',
  'angularDamping',
  'gravityScale',
  'fixedRotation',
  'bullet',
  'allowSleep',
  'velocity',
  'angularVelocity',
  'awake',
] as const;
const KEYS = ['type', 'shapes', ...PROPERTIES, ...MATERIAL_KEYS];

function checkCanHaveBody({ root }: Simulation, node: NodeState): void {
  const name = describeNode(node);
  const old = bodyStateOf(node);
  if (old?.destroyed) old.link?.release();
  else if (old !== null) throw new Error(`Cannot add a body to ${name}: it has one already. Destroy that first`);
  if (node.onMove !== null) throw new Error('A camera cannot have a body: let it follow a node that has one');
  if (node === root) throw new Error("The world's own node cannot have a body: pass null for a body with no node");
  if (!isWithin(node, root) && (node.stage !== null || rootOf(node) === rootOf(root))) {
    throw new Error(`Cannot add a body to ${name}: it is not inside ${describeNode(root)}, which has the world`);
  }
}

/** @internal */
export function createBody(simulation: Simulation, node: Node2D | null, options: BodyOptions): RigidBody {
  const { type = 'dynamic', shapes = [{ type: 'box' }] } = checkOptions('A body', options, KEYS);
  const body = new RigidBody(simulation, { ...options });
  const state = body.$state;
  state.type = checkChoice('type', type, ['static', 'kinematic', 'dynamic']);
  if (node !== null) {
    checkCanHaveBody(simulation, checkNode('node', node).$state);
    state.link = new NodeLink(state, node.$state);
  }
  const { link } = state;
  try {
    link?.checkNoNestedBody(type);
    if (link === null) state.setWanted(true);
    else link.review();
    state.shapes = body.$makeShapes(shapes);
    // The body reaches Box2D only after all of its options have passed their checks.
    simulation.holdBack(() => {
      for (const key of PROPERTIES) if (options[key] !== undefined) Object.assign(body, { [key]: options[key] });
    });
  } catch (error) {
    state.end();
    throw error;
  }
  link?.follow();
  simulation.flush();
  return body;
}
