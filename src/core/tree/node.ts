import { checkChoice, checkNonNegative, checkObject, checkPoint, checkString, wrongValue } from '../../base/checks.js';
import type { Point, Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import type { Director } from '../director/director.js';
import type { DrawRecords } from '../draw/draw-records.js';
import type { TouchesListener, TouchListener } from '../input/touch-types.js';
import { Action, type RunningAction } from './action.js';
import { descendantsMatching, type NodeClass, type NodeFilter } from './find-children.js';
import { refreshSleep } from './lifecycle.js';
import { listener, touchListener } from './listen.js';
import { type ListenOptions, type ListenOptionsFor, NODE_EVENTS, type NodeEvents } from './node-events.js';
import { NodeProperties } from './node-properties.js';
import { describeNode, PART, PAUSED, setFlag } from './node-state.js';
import { childrenViewOf, findByName, ownChildrenOf } from './siblings.js';
import { Signal } from './signal.js';
import { endSubscriptions, subscribeNode } from './subscription.js';
import { startTimer, type TimerOptions } from './timer.js';
import {
  boundsUnder,
  childSpaceMatrix,
  containsUnder,
  displayedColor,
  displayedOpacity,
  localMatrix,
  worldMatrix,
} from './transform.js';
import { addChild, remove, removeAll, reparent } from './tree.js';

/** @internal */
export function checkNode<T extends Node2D>(name: string, node: T): T {
  if (!(node instanceof Node2D)) throw wrongValue(name, 'a Node2D', node);
  return node;
}

/** The base of everything in a scene. By itself it draws nothing and serves to group other nodes. */
export class Node2D extends NodeProperties {
  /** @internal The inner node to which this node's `addChild` passes children, if it has one. */
  declare readonly $holder?: Node2D;

  /** @internal Nodes with a picture write its corners, region and style here. */
  $writeQuad(_records: DrawRecords, _slot: number): void {}

  /** Null unless the node is in the running scene. */
  get director(): Director | null {
    return this.$state.stage?.director ?? null;
  }

  get parent(): Node2D | null {
    return this.$state.parent?.node ?? null;
  }

  /** The children in drawing order. It is a snapshot, so the tree may change while you loop over it. */
  get children(): readonly Node2D[] {
    return childrenViewOf(this.$state);
  }

  /** The number of children. Unlike `children.length`, it does not build the list. */
  get childCount(): number {
    return this.$state.childCount - this.$state.partCount;
  }

  /** Adds a node that has no parent yet as a child, and returns it. */
  addChild<T extends Node2D>(child: T): T {
    addChild(this.$state, checkNode('child', child).$state);
    return child;
  }

  /**
   * Removes the node, and ends the actions and timers of its subtree. Listeners sleep until the node is added again. It
   * does nothing if there is no parent.
   */
  removeFromParent(): void {
    remove(this.$state);
  }

  /** Does what the child's `removeFromParent` does, and returns the child. It throws for a node that is no child of this one. */
  removeChild<T extends Node2D>(child: T): T {
    const state = checkNode('child', child).$state;
    if (state.parent !== (this.$holder ?? this).$state || state.flags & PART) {
      throw new Error(`Cannot remove ${describeNode(state)}: it is not a child of ${describeNode(this.$state)}`);
    }
    child.removeFromParent();
    return child;
  }

  removeAllChildren(): void {
    removeAll(this.$state, ownChildrenOf(this.$state));
  }

  /**
   * Moves the node to another parent, keeping its own position and other properties. Within one scene nothing exits
   * and actions and timers go on; otherwise it is a removal and an addition.
   */
  reparent(parent: Node2D): void {
    reparent(this.$state, (checkNode('parent', parent).$holder ?? parent).$state);
  }

  /** The shallowest descendant with that name, or null. As with `querySelector`, its class is not checked. */
  findChild<T extends Node2D = Node2D>(name: string): NoInfer<T> | null {
    return (findByName(this.$state, checkString('name', name))?.node ?? null) as T | null;
  }

  /** Every descendant of that class, each parent before its children and siblings in drawing order. */
  findChildren<T extends Node2D>(kind: NodeClass<T>): T[];
  /** Every descendant that has that name, or passes that test. Their class is not checked. */
  findChildren<T extends Node2D = Node2D>(nameOrTest: string | ((node: Node2D) => unknown)): NoInfer<T>[];
  findChildren(filter: NodeFilter): Node2D[] {
    return descendantsMatching(this, filter, Node2D);
  }

  /** From the space in which its children are placed, whose origin is its bottom left corner, to world space. */
  toWorld(point: Point): Point {
    return childSpaceMatrix(this.$state).apply(checkPoint('point', point));
  }

  /** From world space to this node's. A node that is scaled to nothing gives (0, 0). */
  toLocal(point: Point): Point {
    return childSpaceMatrix(this.$state).applyInverse(checkPoint('point', point));
  }

  /** The upright box round the node's own corners, in its parent's space. Children do not count. */
  bounds(): Rect {
    return boundsUnder(this.$state, localMatrix(this.$state, new Matrix()));
  }

  /** The upright box round the node's own corners, in world space. Children do not count. */
  worldBounds(): Rect {
    return boundsUnder(this.$state, worldMatrix(this.$state));
  }

  /** Whether a point in world space is on the node itself, however it is turned. Edges count. */
  contains(worldPoint: Point): boolean {
    return containsUnder(this.$state, worldMatrix(this.$state), checkPoint('worldPoint', worldPoint));
  }

  /** The opacity after cascading. */
  get displayedOpacity(): number {
    return displayedOpacity(this.$state);
  }

  /** The colour after cascading. */
  get displayedColor(): number {
    return displayedColor(this.$state);
  }

  /** Whether `pause` was called on this very node. */
  get paused(): boolean {
    return (this.$state.flags & PAUSED) !== 0;
  }

  /** Puts the listeners, actions and timers of the whole subtree to sleep. It is still drawn. */
  pause(): void {
    if (this.$state.flags & PAUSED) return;
    setFlag(this.$state, PAUSED, true);
    refreshSleep(this.$state);
  }

  resume(): void {
    if (!(this.$state.flags & PAUSED)) return;
    setFlag(this.$state, PAUSED, false);
    refreshSleep(this.$state);
  }

  /** Listens while the node is running and not paused. Returns the function that unsubscribes. */
  on<K extends keyof NodeEvents>(
    type: K,
    callback: (event: NodeEvents[K]) => void,
    options?: ListenOptionsFor<K>,
  ): () => void;
  /** Listens to a signal while the node is running and not paused. Returns the function that unsubscribes. */
  on<T>(signal: Signal<T>, callback: (value: T) => void, options?: ListenOptions): () => void;
  on(type: keyof NodeEvents | Signal<unknown>, callback: (event: never) => void, options?: ListenOptions): () => void {
    if (type instanceof Signal) return type.$subscribeNode(this.$state, callback, options);
    const name = checkChoice('type', type, NODE_EVENTS);
    return subscribeNode(this.$state, listener(name, this.$state, callback, options));
  }

  /** Listens to touches one at a time, and claims those for which `began` returns true. */
  onTouch(handlers: TouchListener): () => void {
    return subscribeNode(this.$state, touchListener('touch', this.$state, handlers));
  }

  /** Listens to all touches at once, after the targeted listeners. */
  onTouches(handlers: TouchesListener): () => void {
    return subscribeNode(this.$state, touchListener('touches', this.$state, handlers));
  }

  /** Starts an action, whose first frame applies progress 0. Until the node is running, it waits. */
  runAction(action: Action<this>): RunningAction {
    if (!(action instanceof Action)) throw wrongValue('action', 'an action, such as moveBy(1, { x: 9, y: 0 })', action);
    return action.$runOn(this);
  }

  /** Stops this node's actions where they are. Those of its children go on. */
  stopAllActions(): void {
    endSubscriptions(this.$state, 'action');
  }

  /** Calls the callback once, after that many seconds of game time. Returns the function that cancels. */
  after(seconds: number, callback: () => void): () => void {
    return startTimer(this.$state, 0, callback, { times: 1, delay: checkNonNegative('seconds', seconds) });
  }

  /**
   * Calls every `interval` seconds of game time, or every frame if that is 0, and catches up after a long frame.
   * The callback gets the seconds that it waited. Returns the function that cancels.
   */
  every(interval: number, callback: (seconds: number) => void, options: TimerOptions = {}): () => void {
    return startTimer(this.$state, interval, callback, checkObject('options', options));
  }
}
