import { WHITE } from '../../math/color.js';
import type { Point, Size } from '../../math/geometry.js';
import type { Stage } from '../director/stage.js';
import type { Flash } from '../draw/flash.js';
import type { Group } from '../draw/groups.js';
import type { PoseWriter } from '../draw/pose-writer.js';
import type { QuadList } from '../draw/quad-list.js';
import type { Scope } from '../draw/scope.js';
import type { Texture } from '../draw/texture.js';
import type { ChildrenLog } from './children-log.js';
import type { MoveFollower } from './move-follower.js';
import type { Node2D } from './node.js';
import type { SiblingSorter } from './sibling-order.js';
import type { Subscription } from './subscription.js';

export const NO_SLOT = -1;
export const UNKNOWN_COUNT = -1;

// Bits of `NodeState.flags`.
export const HIDDEN = 1 << 0;
export const IGNORES_ANCHOR = 1 << 1;
export const CASCADES_OPACITY = 1 << 2;
export const CASCADES_COLOR = 1 << 3;
/** The game set the width (or the height, below), so it no longer follows the picture, the text or the design area. */
export const WIDTH_SET = 1 << 4;
export const HEIGHT_SET = 1 << 5;
/** The node's size depends on the viewport or on fonts. */
export const FOLLOWS_HOST = 1 << 6;
export const CHILDREN_UNSORTED = 1 << 7;
export const PAUSED = 1 << 8;
/** The node or an ancestor is paused. The flag is kept up to date only while the node is running. */
export const ASLEEP = 1 << 9;
export const HEARD_ENTER = 1 << 10;
export const HEARD_ENTER_FINISHED = 1 << 11;
export const HEARD_EXIT_STARTING = 1 << 12;
/** Still running, but its exit is being announced. */
export const LEAVING = 1 << 13;
/** `removeFromParent` is under way on this very node. */
export const BEING_REMOVED = 1 << 14;
/** A scene on some director's stack. */
export const STACKED = 1 << 15;
/** The camera of the enclosing scope does not move the node. */
export const FIXED = 1 << 16;
/** The node is one of the parts of which its parent is built: see `addPart`. */
export const PART = 1 << 17;
/** The node moves itself as it enters, so an action that it is given earlier must not read its start values yet. */
export const PLACED_ON_ENTER = 1 << 18;
/** The node's `sortByY` is on. Its children then have `SORTED_BY_Y`. */
export const SORTS_BY_Y = 1 << 19;
export const SORTED_BY_Y = 1 << 20;
/** The node may be in the wrong place among its siblings: see `sibling-order.ts`. */
export const DISPLACED = 1 << 21;
export const LANDMARK = 1 << 22;
/** The node or an ancestor in the same scope is hidden. The flag is kept up to date only while the node is running. */
export const UNSEEN = 1 << 23;
/** The node's subtree waits to be put into its place in the drawing order: see `draw/scope-order.ts`. */
export const AWAITS_LISTING = 1 << 24;

/** All that a move touches. Kept apart from `NodeState` and small, it makes moving many sprites a third faster. */
export interface Pose {
  x: number;
  y: number;
  rotation: number;
  /** Set while a move needs nothing more than a write to `slot` through this. */
  writer: PoseWriter | null;
  slot: number;
  /** The parent's sorter, while the parent has `sortByY` and there is a writer. */
  sorter: SiblingSorter | null;
}

export type PosePart = 'x' | 'y' | 'rotation';

export function createPose(): Pose {
  // −0 is stored as a double, so a game's first fraction does not make the JavaScript engine reshape every pose.
  const pose: Pose = { x: -0, y: -0, rotation: -0, writer: null, slot: NO_SLOT, sorter: null };
  pose.x = pose.y = pose.rotation = 0;
  return pose;
}

/**
 * Everything else that the engine knows about a node. There is one class for all kinds of node, so that engine code sees one
 * object shape however many subclasses a game has. Number fields need initialisers: a field that has ever held
 * `undefined` allocates on every write. The fields that sorting and listing touch come first.
 */
export class NodeState {
  /** The record of its quad while it is running and has a picture. */
  slot = NO_SLOT;
  flags = CASCADES_OPACITY;
  next: NodeState | null = null;
  /** Its children's matrix, while it is running and has children or a scope. */
  group: Group | null = null;
  /** Its subtree is this many consecutive entries of the drawing order, from the slot `firstListed` on. Parents only. */
  listedCount = UNKNOWN_COUNT;
  firstListed = NO_SLOT;
  zIndex = 0;
  globalZ = 0;
  parent: NodeState | null = null;
  previous: NodeState | null = null;
  /** Breaks ties in z among siblings. */
  arrival = 0;

  stage: Stage | null = null;
  /**
   * Called while the node is running: with the part of the pose that was set, or with no part after a change of size,
   * scale, anchor or parent.
   */
  onMove: ((part?: PosePart) => void) | null = null;
  /** See `watchNode`. */
  watchers: Set<() => void> | null = null;
  /** See `followNode`. */
  follower: MoveFollower | null = null;
  /** Hears of each child that comes, goes, is shown, is hidden or has a new place in the order. It may only take note. */
  childWatcher: ((child: NodeState) => void) | null = null;
  scaleX = 1;
  scaleY = 1;
  skewX = 0;
  skewY = 0;
  opacity = 1;
  color = WHITE;
  anchorX = 0;
  anchorY = 0;
  width = 0;
  height = 0;
  /** The size that was given to `setNaturalSize`. */
  naturalSize: Size | null = null;
  /** Free corners, anticlockwise from the bottom left. They replace the content rectangle and the anchor. */
  corners: readonly Point[] | null = null;
  texture: Texture | null = null;
  scope: Scope | null = null;
  /** Its picture, if that takes many quads. */
  quads: QuadList | null = null;
  /** Null until the game gives the picture a `flash` or a `flashColor`. */
  flash: Flash | null = null;
  name = '';

  firstChild: NodeState | null = null;
  lastChild: NodeState | null = null;
  /** The number of children, parts included. */
  childCount = 0;
  partCount = 0;
  childrenView: readonly Node2D[] | null = null;
  childrenLog: ChildrenLog | null = null;
  sorter: SiblingSorter | null = null;
  nextArrival = 0;

  subscriptions: Set<Subscription> | null = null;
  /** On the root of a tree: numbers the tree's subscriptions in the order of their making. */
  nextSequence = 0;

  constructor(readonly node: Node2D) {}

  /**
   * A getter and not a field. With a field, V8's garbage collector lays the poses out between the states, where they
   * are slower to iterate over.
   */
  get pose(): Pose {
    return this.node.$pose;
  }
}

export function setFlag(state: NodeState, flag: number, on: boolean): void {
  state.flags = on ? state.flags | flag : state.flags & ~flag;
}

/** Gives the node the size of its content on the sides that the game has not set. `setNaturalSize` outranks the content. */
export function fitNaturalSize(state: NodeState, width: number, height: number): void {
  const { flags, naturalSize } = state;
  if (!(flags & WIDTH_SET)) state.width = naturalSize === null ? width : naturalSize.width;
  if (!(flags & HEIGHT_SET)) state.height = naturalSize === null ? height : naturalSize.height;
}

export function describeNode(state: NodeState): string {
  return state.name === '' ? 'an unnamed node' : `node ${JSON.stringify(state.name)}`;
}
