import type { Node2D } from '../core/tree/node.js';

/** Whether the node replays a recording of 0.1.0, and so must answer the player exactly as that release did. */
export const actsAsFirstRelease = ({ $state: { stage } }: Node2D): boolean => stage?.replaysFirstFormat ?? false;
