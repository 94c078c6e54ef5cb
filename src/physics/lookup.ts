// A world or a body is found through the subscription by which it follows its node, so nodes need no field for it.
import { checkNode, type Node2D } from '../core/tree/node.js';
import type { NodeState } from '../core/tree/node-state.js';
import { Subscription, type SubscriptionType, subscribeNode } from '../core/tree/subscription.js';
import type { RigidBody } from './body.js';
import { BodyState } from './body-state.js';
import { Simulation } from './simulation.js';
import type { PhysicsWorld } from './world.js';

/** Priorities: before and after all of the game's listeners. */
export const FIRST = -Number.MAX_VALUE;
export const LAST = Number.MAX_VALUE;

/** @internal */
export function attach(
  node: NodeState,
  owner: BodyState | Simulation,
  listeners: readonly [SubscriptionType, number, () => void][],
): () => void {
  const stops = listeners.map(([type, priority, listener]) =>
    subscribeNode(node, new Subscription(type, node, listener, priority, owner)),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

function attached<T>(node: NodeState, kind: abstract new (...values: never[]) => T): T | null {
  for (const { options } of node.subscriptions ?? []) if (options instanceof kind) return options;
  return null;
}

/** @internal The result may be a destroyed body, if its world ended while the node was outside that world. */
export const bodyStateOf = (node: NodeState): BodyState | null => attached(node, BodyState);

/** @internal */
export const simulationOn = (node: NodeState): Simulation | null => attached(node, Simulation);

/** The world on the node or on its nearest ancestor that has one, or null. */
export function worldOf(node: Node2D): PhysicsWorld | null {
  for (let state: NodeState | null = checkNode('node', node).$state; state !== null; state = state.parent) {
    const simulation = simulationOn(state);
    if (simulation !== null) return simulation.handle;
  }
  return null;
}

/** The node's own body, or null. */
export function bodyOf(node: Node2D): RigidBody | null {
  const body = bodyStateOf(checkNode('node', node).$state);
  return body === null || body.destroyed ? null : body.handle;
}
