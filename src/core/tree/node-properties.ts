import {
  checkBoolean,
  checkColor,
  checkFinite,
  checkNonNegative,
  checkPoint,
  checkString,
  notFinite,
} from '../../base/checks.js';
import { clamp, type Point } from '../../math/geometry.js';
import { syncColor, syncPose, syncScale, syncShape, syncSorting } from '../draw/sync.js';
import { syncGlobalZ, syncPlaceAmongSiblings, syncVisibility } from '../draw/sync-order.js';
import type { Node2D } from './node.js';
import { applyOptions, type NodeOptions } from './node-options.js';
import {
  CASCADES_COLOR,
  CASCADES_OPACITY,
  createPose,
  fitNaturalSize,
  HEIGHT_SET,
  HIDDEN,
  IGNORES_ANCHOR,
  NodeState,
  type Pose,
  SORTS_BY_Y,
  setFlag,
  WIDTH_SET,
} from './node-state.js';
import { setSortsByY } from './siblings.js';

/** The part of `Node2D` that says where a node is and how it looks. */
export abstract class NodeProperties {
  // Internal members of classes that games extend start with $, so that a game's own `state` cannot collide.
  /** @internal */
  declare readonly $pose: Pose;
  /** @internal */
  declare readonly $state: NodeState;

  constructor(options?: NodeOptions) {
    this.$pose = createPose();
    const state = new NodeState(this as unknown as Node2D);
    this.$state = state;
    if (options !== undefined) applyOptions(state, options);
  }

  /** @internal Takes its natural size on the sides that the game has not set, and redraws. */
  $fit(): void {
    const state = this.$state;
    if (state.naturalSize !== null) fitNaturalSize(state, 0, 0);
    syncShape(state);
  }

  /** Points from the left edge of the parent. */
  get x(): number {
    return this.$pose.x;
  }
  set x(value: number) {
    if (!Number.isFinite(value)) throw notFinite('x', value);
    const pose = this.$pose;
    pose.x = value;
    if (pose.writer !== null) pose.writer.setX(pose.slot, value);
    else syncPose(this.$state, 'x');
  }

  /** Points up from the bottom edge of the parent. */
  get y(): number {
    return this.$pose.y;
  }
  set y(value: number) {
    if (!Number.isFinite(value)) throw notFinite('y', value);
    const pose = this.$pose;
    pose.y = value;
    if (pose.writer !== null && (pose.sorter === null || pose.sorter.takesAnyChange()))
      pose.writer.setY(pose.slot, value);
    else syncPose(this.$state, 'y');
  }

  /** `x` and `y` together, as a read-only point. */
  get position(): Point {
    return checkPoint('position', this);
  }
  set position(value: Point) {
    const { x, y } = checkPoint('position', value);
    this.setPosition(x, y);
  }

  /** Sets `x` and `y`, in points. */
  setPosition(x: number, y: number): this {
    if (!Number.isFinite(x)) throw notFinite('x', x);
    if (!Number.isFinite(y)) throw notFinite('y', y);
    this.x = x;
    this.y = y;
    return this;
  }

  /** Degrees clockwise about the anchor. */
  get rotation(): number {
    return this.$pose.rotation;
  }
  set rotation(value: number) {
    if (!Number.isFinite(value)) throw notFinite('rotation', value);
    const pose = this.$pose;
    pose.rotation = value;
    if (pose.writer !== null) pose.writer.setRotation(pose.slot, value);
    else syncPose(this.$state, 'rotation');
  }

  /** A factor about the anchor. Below 0 it mirrors the node and its children. Default 1. */
  get scaleX(): number {
    return this.$state.scaleX;
  }
  set scaleX(value: number) {
    const state = this.$state;
    state.scaleX = checkFinite('scaleX', value);
    syncScale(state);
  }

  get scaleY(): number {
    return this.$state.scaleY;
  }
  set scaleY(value: number) {
    const state = this.$state;
    state.scaleY = checkFinite('scaleY', value);
    syncScale(state);
  }

  /** Setting it sets `scaleX` and `scaleY` alike. Reading it gives `scaleX`. */
  get scale(): number {
    return this.$state.scaleX;
  }
  set scale(value: number) {
    this.setScale(checkFinite('scale', value));
  }

  /** With one argument, scales both axes alike. */
  setScale(scaleX: number, scaleY: number = scaleX): this {
    if (!Number.isFinite(scaleX)) throw notFinite('scaleX', scaleX);
    if (!Number.isFinite(scaleY)) throw notFinite('scaleY', scaleY);
    const state = this.$state;
    state.scaleX = scaleX;
    state.scaleY = scaleY;
    syncScale(state);
    return this;
  }

  /** Degrees by which vertical lines lean to the right. */
  get skewX(): number {
    return this.$state.skewX;
  }
  set skewX(value: number) {
    this.$state.skewX = checkFinite('skewX', value);
    syncScale(this.$state);
  }

  /** Degrees by which horizontal lines rise to the right. */
  get skewY(): number {
    return this.$state.skewY;
  }
  set skewY(value: number) {
    this.$state.skewY = checkFinite('skewY', value);
    syncScale(this.$state);
  }

  /** The anchor's x, as a fraction of the width. The anchor is the point that sits at the position and is the pivot. */
  get anchorX(): number {
    return this.$state.anchorX;
  }
  set anchorX(value: number) {
    this.$state.anchorX = checkFinite('anchorX', value);
    syncShape(this.$state);
  }

  /** The anchor's y, as a fraction of the height from the bottom. The anchor sits at the position and is the pivot. */
  get anchorY(): number {
    return this.$state.anchorY;
  }
  set anchorY(value: number) {
    this.$state.anchorY = checkFinite('anchorY', value);
    syncShape(this.$state);
  }

  /** When true the position places the bottom left corner, and the anchor is only the pivot. */
  get ignoreAnchor(): boolean {
    return (this.$state.flags & IGNORES_ANCHOR) !== 0;
  }
  set ignoreAnchor(value: boolean) {
    setFlag(this.$state, IGNORES_ANCHOR, checkBoolean('ignoreAnchor', value));
    syncShape(this.$state);
  }

  /** Points, before scaling. Once set, it stops following the node's picture, text or design area. */
  get width(): number {
    return this.$state.width;
  }
  set width(value: number) {
    this.$state.width = checkNonNegative('width', value);
    this.$state.flags |= WIDTH_SET;
    this.$fit();
  }

  /** Points, before scaling. Once set, it stops following the node's picture, text or design area. */
  get height(): number {
    return this.$state.height;
  }
  set height(value: number) {
    this.$state.height = checkNonNegative('height', value);
    this.$state.flags |= HEIGHT_SET;
    this.$fit();
  }

  /** Forgets a set `width` and `height`. The node takes the size of its picture, text or design area again. */
  resetSize(): this {
    const state = this.$state;
    state.flags &= ~(WIDTH_SET | HEIGHT_SET);
    state.width = state.height = 0;
    this.$fit();
    return this;
  }

  /**
   * Order among siblings: higher is in front, and below 0 is behind the parent. Among equal values, the node that was
   * added or had its `zIndex` changed last is in front.
   */
  get zIndex(): number {
    return this.$state.zIndex;
  }
  set zIndex(value: number) {
    const state = this.$state;
    if (checkFinite('zIndex', value) === state.zIndex) return;
    state.zIndex = value;
    if (state.parent === null) return;
    state.arrival = state.parent.nextArrival++;
    syncPlaceAmongSiblings(state);
  }

  /**
   * When true, a child with a lower `y` is in front of its siblings with the same `zIndex`, as in a view from above. The
   * order follows the children as they move. Default false.
   */
  get sortByY(): boolean {
    return (this.$state.flags & SORTS_BY_Y) !== 0;
  }
  set sortByY(value: boolean) {
    if (checkBoolean('sortByY', value) === this.sortByY) return;
    setSortsByY(this.$state, value);
    syncSorting(this.$state);
  }

  /** Order in the whole scene, which takes precedence over the tree's order. Children do not inherit it. */
  get globalZ(): number {
    return this.$state.globalZ;
  }
  set globalZ(value: number) {
    if (checkFinite('globalZ', value) === this.$state.globalZ) return;
    this.$state.globalZ = value;
    syncGlobalZ(this.$state);
  }

  /** Hiding a node hides its subtree. Its listeners and timers go on. */
  get visible(): boolean {
    return (this.$state.flags & HIDDEN) === 0;
  }
  set visible(value: boolean) {
    if (checkBoolean('visible', value) === this.visible) return;
    this.$state.flags ^= HIDDEN;
    syncVisibility(this.$state);
    this.$state.parent?.childWatcher?.(this.$state);
  }

  /** 0 to 1. Numbers outside that range are clamped. */
  get opacity(): number {
    return this.$state.opacity;
  }
  set opacity(value: number) {
    if (!Number.isFinite(value)) throw notFinite('opacity', value);
    const state = this.$state;
    state.opacity = clamp(value, 0, 1);
    syncColor(state);
  }

  /** 0xRRGGBB, multiplied with the picture. White leaves it unchanged. */
  get color(): number {
    return this.$state.color;
  }
  set color(value: number) {
    const state = this.$state;
    state.color = checkColor('color', value);
    syncColor(state);
  }

  /** Whether children fade with this node. Default true. */
  get cascadeOpacity(): boolean {
    return (this.$state.flags & CASCADES_OPACITY) !== 0;
  }
  set cascadeOpacity(value: boolean) {
    setFlag(this.$state, CASCADES_OPACITY, checkBoolean('cascadeOpacity', value));
    syncColor(this.$state);
  }

  /** Whether children are tinted with this node. Default false. */
  get cascadeColor(): boolean {
    return (this.$state.flags & CASCADES_COLOR) !== 0;
  }
  set cascadeColor(value: boolean) {
    setFlag(this.$state, CASCADES_COLOR, checkBoolean('cascadeColor', value));
    syncColor(this.$state);
  }

  /** For `findChild`, tests and the inspector. It need not be unique. */
  get name(): string {
    return this.$state.name;
  }
  set name(value: string) {
    this.$state.name = checkString('name', value);
  }
}
