import { checkNode, type Node2D } from '../core/tree/node.js';
import { describeNode } from '../core/tree/node-state.js';
import { Box2d } from './box2d/instance.js';
import { simulationOn } from './lookup.js';
import { PhysicsWorld, type WorldOptions } from './world.js';

/** The physics engine. One serves any number of worlds, so load it once and keep it. */
export class Physics {
  /** @internal */
  readonly $box2d: Box2d;

  /** @internal */
  constructor(box2d: Box2d) {
    this.$box2d = box2d;
  }

  /**
   * Bytes that Box2D has reserved. The heap starts at 16 MiB, grows when it must, and is used again by later worlds.
   */
  get heapBytes(): number {
    return this.$box2d.heapBytes;
  }

  /** Makes a world in the space of a scene or a layer. */
  createWorld(node: Node2D, options: WorldOptions = {}): PhysicsWorld {
    const state = checkNode('node', node).$state;
    if (simulationOn(state) !== null) throw new Error(`Cannot give ${describeNode(state)} a second world`);
    return new PhysicsWorld(this.$box2d, node, options);
  }
}

/** Starts Box2D, which is part of this module: nothing is fetched. */
export async function loadPhysics(): Promise<Physics> {
  return new Physics(await Box2d.load());
}
