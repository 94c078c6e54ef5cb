import type { Stage } from '../core/director/stage.js';
import type { Node2D } from '../core/tree/node.js';
import { Subscription, subscribeStage } from '../core/tree/subscription.js';

/** A priority that runs after everything else that moves nodes at a frame's end. */
export const LAST_OF_ALL = 1e9;

/** Runs the callback just before each frame is drawn while the node is running, even if the node is paused. */
export function beforeDrawing(node: Node2D, priority: number, callback: (stage: Stage) => void): void {
  let stop = (): void => {};
  node.on('enter', () => {
    const stage = node.$state.stage as Stage;
    stop = subscribeStage(stage, new Subscription('beforeDraw', null, () => callback(stage), priority));
  });
  node.on('exit', () => stop());
}
