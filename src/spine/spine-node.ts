import { type AnimationState, Physics, type Skeleton, type TrackEntry } from '@esotericsoftware/spine-core';
import {
  type ListenOptions,
  type ListenOptionsFor,
  type MultiQuadNodeOptions,
  type Node2D,
  type NodeEvents,
  PaintedMesh,
  type Point,
  Signal,
} from '../index.js';
import { Animator, animationNameOf, type SpineCompleteEvent, type SpineEvent } from './animator.js';
import { type BoneTransform, transformOf } from './bone-transform.js';
import { checkAmount, checkFlag, wrongValue } from './checks.js';
import { boundingBoxAt, boundsOf, pictureHolds } from './hit-shapes.js';
import { NodeMotion } from './node-motion.js';
import { Riders } from './riders.js';
import { Rig, type SpineData } from './spine-data.js';
import { play, queue, type SpinePlayOptions, type SpineQueueOptions, type SpineStopOptions, stop } from './tracks.js';

export interface SpineNodeOptions extends MultiQuadNodeOptions {
  readonly data: SpineData;
  readonly skin?: string | readonly string[] | null;
  readonly animation?: string | null;
  readonly mixDuration?: number;
  readonly timeScale?: number;
  readonly sharesPoses?: boolean;
}

export interface SpineNodeEvents extends NodeEvents {
  /** An event that was keyed in the editor. */
  event: SpineEvent;
  /** An animation has reached its end, or the end of a loop. */
  complete: SpineCompleteEvent;
  /** The animations have been applied, and the constraints have not. Change bones here, to aim for example. */
  pose: Skeleton;
}

type OwnEvent = Exclude<keyof SpineNodeEvents, keyof NodeEvents>;

/** A skeleton moves after the game's own updates, which choose its animation, and before a camera that follows it. */
const LATE = { priority: 1e7 };

/** A Spine skeleton, whose origin is at the node's position. It plays while the node is running and not paused. */
export class SpineNode extends PaintedMesh {
  #sharesPoses: boolean;
  #skin: string | readonly string[] | null = null;
  #riders: Riders | null = null;
  readonly #poseListeners = new Set<() => void>();
  readonly #rig: Rig;
  readonly #animator: Animator;
  readonly #motion = new NodeMotion();
  readonly #signals = new Map<string, Signal<unknown>>();

  constructor(options: SpineNodeOptions) {
    if (!(options?.data instanceof Rig)) throw wrongValue('data', 'the result of loadSpine', options?.data);
    const { data: rig, skin = null, animation = null, mixDuration = 0, timeScale = 1, sharesPoses = false } = options;
    super({
      ...options,
      paint: () => this.#animator.paint(this.#riders?.frontStart),
      measure: () => boundsOf(this.#animator.skeleton, this.#rig),
      hitTest: (point) => pictureHolds(this.#animator.skeleton, point, this.#rig),
    });
    this.#rig = rig as Rig;
    this.#animator = new Animator(this.#rig);
    this.#sharesPoses = checkFlag('sharesPoses', sharesPoses);
    this.state.data.defaultMix = checkAmount('mixDuration', mixDuration);
    this.state.timeScale = checkAmount('timeScale', timeScale);
    if (animation !== null) play(this.state, this.#rig.animation(animation), { loop: true });
    this.#dress(skin);
    super.on('update', (dt) => this.advance(dt), LATE);
    super.on('enter', () => this.#motion.forget());
  }

  get data(): SpineData {
    return this.#rig;
  }

  /** The runtime's own skeleton. Its numbers differ between browsers in their last digits: see `boneTransform`. */
  get skeleton(): Skeleton {
    this.#animator.isExposed = true;
    this.repaint();
    return this.#animator.skeleton;
  }

  /** The runtime's own animation state. */
  get state(): AnimationState {
    return this.#animator.state;
  }

  /** The name of a skin, several names whose skins are combined, or null for the default skin alone. */
  get skin(): string | readonly string[] | null {
    return this.#skin;
  }
  set skin(value: string | readonly string[] | null) {
    this.#dress(value);
  }

  /** What track 0 plays, or null. Setting another name loops that animation, and setting the same name does nothing. */
  get animation(): string | null {
    return animationNameOf(this.state.tracks[0]);
  }
  set animation(value: string | null) {
    if (value === this.animation) return;
    if (value === null) this.stop();
    else this.play(value, { loop: true });
  }

  /** Seconds in which one animation changes over to the next. Default 0. */
  get mixDuration(): number {
    return this.state.data.defaultMix;
  }
  set mixDuration(value: number) {
    this.state.data.defaultMix = checkAmount('mixDuration', value);
  }

  /** Multiplies the speed of all tracks. Default 1. */
  get timeScale(): number {
    return this.state.timeScale;
  }
  set timeScale(value: number) {
    this.state.timeScale = checkAmount('timeScale', value);
  }

  /**
   * While it only loops one animation, the node shows poses that are painted once for all such nodes, 60 for each second.
   * Changes to its own `skeleton` do not show then. Default false.
   */
  get sharesPoses(): boolean {
    return this.#sharesPoses;
  }
  set sharesPoses(value: boolean) {
    this.#sharesPoses = checkFlag('sharesPoses', value);
    this.#pose(0, Physics.pose);
  }

  /** Plays an animation in place of whatever its track has. Returns the runtime's entry for it. */
  play(animation: string, options: SpinePlayOptions = {}): TrackEntry {
    const entry = play(this.state, this.#rig.animation(animation), options);
    this.#pose(0, Physics.pose);
    return entry;
  }

  /** Plays an animation after whatever its track has. Returns the runtime's entry for it. */
  queue(animation: string, options: SpineQueueOptions = {}): TrackEntry {
    return queue(this.state, this.#rig.animation(animation), options);
  }

  /** Mixes a track out, so that what it animated returns to the lower tracks or to the setup pose. */
  stop(options: SpineStopOptions = {}): void {
    stop(this.state, options);
    this.#pose(0, Physics.pose);
  }

  /** Moves the animations on by that many seconds, as each frame does. With 0, it shows changes to a paused node. */
  advance(seconds: number): void {
    checkAmount('seconds', seconds);
    if (this.#animator.hasPhysics) this.#motion.passOn(this, this.#animator.skeleton);
    this.#pose(seconds, Physics.update);
    const { notices } = this.#animator;
    if (notices.length === 0) return;
    // Events that the listeners cause wait for the next call, or one that plays an animation again might never end.
    for (const { type, value } of notices.splice(0)) this.#signals.get(type)?.emit(value);
  }

  /** Calms the physics constraints. Call it after moving the node far in one jump. */
  resetPhysics(): void {
    this.#motion.forget();
    this.#pose(0, Physics.reset);
  }

  /** Where a bone is in this node's space. It is rounded so that a replay gives the same numbers in any browser. */
  boneTransform(bone: string): BoneTransform {
    return transformOf(this.#animator.skeleton.bones[this.#rig.boneIndex(bone)], this.#rig);
  }

  /** The name of the frontmost bounding box attachment at a point of world space, or null. */
  boundingBoxAt(worldPoint: Point): string | null {
    return boundingBoxAt(this.#animator.skeleton, this.toLocal(worldPoint), this.#rig);
  }

  /** Adds a node that moves, turns and scales with a bone, in front of the skeleton, and returns it. */
  addToBone<T extends Node2D>(bone: string, node: T): T {
    this.#riders ??= new Riders(this, this.#animator, this.#rig);
    this.#riders.addToBone(bone, node);
    this.#pose(0, Physics.pose);
    return node;
  }

  /** Adds a node that follows a slot's bone and opacity, just in front of that slot's attachment, and returns it. */
  addToSlot<T extends Node2D>(slot: string, node: T): T {
    this.#riders ??= new Riders(this, this.#animator, this.#rig);
    this.#riders.addToSlot(slot, node);
    this.#pose(0, Physics.pose);
    return node;
  }

  /** Listens while the node is running and not paused. Returns the function that unsubscribes. */
  override on<K extends keyof SpineNodeEvents>(
    type: K,
    callback: (event: SpineNodeEvents[K]) => void,
    options?: K extends keyof NodeEvents ? ListenOptionsFor<K> : ListenOptions,
  ): () => void;
  override on<T>(signal: Signal<T>, callback: (value: T) => void, options?: ListenOptions): () => void;
  override on(
    type: keyof SpineNodeEvents | Signal<unknown>,
    callback: (event: never) => void,
    options?: ListenOptions,
  ): () => void {
    const listener = callback as (value: unknown) => void;
    if (type === 'event' || type === 'complete') return super.on(this.#signalFor(type), listener, options);
    if (type === 'pose') return this.#listenToPose(listener, options);
    return super.on(type as Signal<unknown>, listener, options);
  }

  #signalFor(type: OwnEvent): Signal<unknown> {
    const signal = this.#signals.get(type) ?? new Signal<unknown>();
    this.#signals.set(type, signal);
    return signal;
  }

  #listenToPose(listener: (skeleton: unknown) => void, options?: ListenOptions): () => void {
    const signal = this.#signalFor('pose');
    const unsubscribe = super.on(signal, listener, options);
    this.#poseListeners.add(unsubscribe);
    this.#animator.adjustPose = () => signal.emit(this.skeleton);
    return () => {
      this.#poseListeners.delete(unsubscribe);
      unsubscribe();
    };
  }

  #dress(skin: string | readonly string[] | null): void {
    const names = Array.isArray(skin) ? Object.freeze([...skin]) : skin === null ? [] : [skin];
    const { skeleton } = this.#animator;
    skeleton.setSkin(names.length === 0 ? null : this.#rig.skin(names));
    this.#rig.runtime.resetSlots(skeleton);
    this.#motion.forget();
    this.#skin = Array.isArray(skin) ? names : skin;
    this.#pose(0, Physics.pose);
  }

  #pose(seconds: number, physics: Physics): void {
    const riders = this.#riders;
    const hasRiders = riders !== null && !riders.isEmpty;
    this.#animator.advance(seconds, physics, this.#sharesPoses && !hasRiders && this.#poseListeners.size === 0);
    if (hasRiders) riders.follow();
    this.repaint();
  }
}
