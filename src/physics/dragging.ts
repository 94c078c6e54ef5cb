import { checkFunction, wrongValue } from '../base/checks.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import type { RigidBody } from './body.js';
import type { DragJoint } from './joints/drag-joint.js';
import { checkOptions } from './units.js';
import { PhysicsWorld } from './world.js';

export interface DraggingOptions {
  /** Which dynamic bodies can be picked up. Default: all. */
  readonly accepts?: (body: RigidBody) => boolean;
}

/**
 * Lets fingers and the mouse pick up dynamic bodies and throw them. It listens on the world's node, and swallows the
 * touches that land on one. Returns the function that turns it off.
 */
export function enableDragging(world: PhysicsWorld, options: DraggingOptions = {}): () => void {
  if (!(world instanceof PhysicsWorld)) throw wrongValue('world', 'a PhysicsWorld', world);
  const { accepts = (): boolean => true } = checkOptions('Dragging', options, ['accepts']);
  checkFunction('accepts', accepts);
  const { node } = world;
  const held = new Map<number, DragJoint>();
  const letGo = ({ id }: Pick<TouchPoint, 'id'>): void => {
    held.get(id)?.destroy();
    held.delete(id);
  };
  const stop = node.onTouch({
    swallow: true,
    began: (touch) => {
      const anchor = node.toLocal(touch);
      const bodies = world.destroyed ? [] : world.bodiesAt(anchor);
      const body = bodies.find((each) => each.type === 'dynamic' && accepts(each));
      if (body !== undefined) held.set(touch.id, world.addJoint({ type: 'drag', body, anchor }));
      return body !== undefined;
    },
    moved: (touch) => {
      const joint = held.get(touch.id);
      if (joint?.destroyed === false) joint.target = node.toLocal(touch);
    },
    ended: letGo,
    cancelled: letGo,
  });
  return () => {
    stop();
    for (const id of held.keys()) letGo({ id });
  };
}
