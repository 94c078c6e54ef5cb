import { serviceOf } from '../core/director/service.js';
import type { GameEvent } from '../core/input/events.js';
import { touchListener } from '../core/tree/listen.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { Subscription, subscribeNode } from '../core/tree/subscription.js';
import { isShown, WidgetRegistry } from './widget-registry.js';

/**
 * Makes a node a dialog. While it is running and visible, nothing behind it can be touched or scrolled, and the focus and screen
 * readers keep to the widgets inside it. Returns the function that undoes that.
 */
export function makeModal(node: Node2D): () => void {
  const state = checkNode('node', node).$state;
  const blocker = touchListener('touch', state, { swallow: true, began: () => isShown(state) });
  const setRegistered = (registered: boolean): void => {
    if (node.director === null) return;
    const registry = serviceOf(node.director, WidgetRegistry);
    registry.modals[registered ? 'add' : 'delete'](blocker);
    registry.version++;
  };
  setRegistered(true);
  const stopWheel = (event: GameEvent): unknown => isShown(state) && event.stopPropagation();
  const stops = [
    subscribeNode(state, blocker),
    subscribeNode(state, new Subscription('wheel', state, stopWheel, 0)),
    node.on('enter', () => setRegistered(true)),
    node.on('exit', () => setRegistered(false)),
  ];
  return () => {
    setRegistered(false);
    for (const stop of stops) stop();
  };
}
