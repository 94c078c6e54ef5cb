// What a node needs to know of actions. The actions themselves are in `actions/`, and only games that use them bundle them.
import type { Node2D } from './node.js';

/** What `node.runAction` returns. */
export interface RunningAction {
  /** Whether the action has completed or been stopped. */
  readonly done: boolean;
  /** How fast the action plays, as a factor. 0 holds it still. Default 1. */
  speed: number;
  /** Resolves with true if it completed, and with false if it was stopped or its node was removed. It never rejects. */
  readonly finished: Promise<boolean>;
  /** Stops the action and leaves the node as it is. It does nothing if the action is done. */
  stop(): void;
}

/**
 * A change over time, made by `moveBy`, `sequence`, `customAction` and the like. It is only a description, so one can
 * run on many nodes at once. Every `duration` is in seconds. `T` is the kind of node that it needs.
 */
export abstract class Action<in T extends Node2D = Node2D> {
  /** Seconds. It is `Infinity` for an action that never ends. */
  abstract readonly duration: number;
  /** Never set. It lets TypeScript refuse an action on the wrong kind of node. */
  declare protected readonly runsOn?: (node: T) => void;

  /** @internal */
  abstract $runOn(node: T): RunningAction;
}
