import { checkNode, type Node2D } from '../core/tree/node.js';
import { focusOf } from './widget-service.js';

/**
 * Gives the focus to a scene, or to a modal node, each time that it enters, as soon as the player uses keys, a gamepad
 * or a screen reader. It goes to the first widget in `first`, or else to the one with the `name` of the widget that had
 * it last, or else to the first of all. Returns the function that undoes that.
 */
export function carryFocus(node: Node2D, first?: Node2D): () => void {
  checkNode('node', node);
  if (first !== undefined) checkNode('first', first);
  const invite = (): void => focusOf(node)?.returns.invite(node.$state, first ?? null);
  invite();
  return node.on('enter', invite);
}
