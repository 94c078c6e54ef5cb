import { Node2D } from 'cacao2d';
import { loadPhysics } from 'cacao2d/physics';
import { expect } from 'vitest';
import { runningScene } from './game.js';

export const physics = await loadPhysics();
export const WEIGHTLESS = { gravity: { x: 0, y: 0 } };
export const CONTACT_EVENTS = ['beginContact', 'preSolve', 'postSolve', 'endContact', 'contactsDone'];

export const at = (x, y) => ({ x, y });
export const near = (x, y, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

/** A node of one metre each way, with its anchor in the middle. */
export const block = (x, y, options) =>
  new Node2D({ x, y, width: 32, height: 32, anchorX: 0.5, anchorY: 0.5, ...options });

/** `add` makes a block with a body, which weighs 1 kg by default. `floor` has its top at y = 0. */
export function runningWorld(options) {
  const { director, scene } = runningScene();
  const world = physics.createWorld(scene, options);
  const add = (x, y, body, node) => world.addBody(scene.addChild(block(x, y, node)), body);
  const floor = (body) => add(0, -16, { type: 'static', ...body }, { name: 'floor', width: 4000 });
  return { director, scene, world, add, floor };
}

/** Appends "name event" to the log. */
export function logContacts(log, name, body, types = ['beginContact', 'endContact']) {
  for (const type of types) body.on(type, () => log.push(`${name} ${type}`));
  return body;
}
