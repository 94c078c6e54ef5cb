// The pictures of a looping animation, each painted once for all the nodes that play it.
import {
  Animation,
  EventTimeline,
  Physics,
  Skeleton,
  type SkeletonData,
  type Skin,
} from '@esotericsoftware/spine-core';
import type { MeshPainting } from '../index.js';
import { Skinner, type SkinningTools } from './skinner.js';

const POSES_PER_SECOND = 60;
/** Seconds. A longer loop would hold too many pictures. */
const LONGEST_LOOP = 20;

export class SharedLoop {
  /** Stands in for the animation in a node's state, which then fires its events and poses nothing. */
  readonly eventsOnly: Animation;
  readonly #paintings: MeshPainting[] = [];
  readonly #skeleton: Skeleton;
  readonly #skinner: Skinner;
  readonly #tools: SkinningTools;

  constructor(
    readonly animation: Animation,
    readonly skin: Skin | null,
    data: SkeletonData,
    tools: SkinningTools,
  ) {
    const events = animation.timelines.filter((timeline) => timeline instanceof EventTimeline);
    this.eventsOnly = new Animation(animation.name, events, animation.duration);
    this.#tools = tools;
    this.#skeleton = new Skeleton(data);
    this.#skeleton.setSkin(skin);
    tools.runtime.resetSlots(this.#skeleton);
    this.#skinner = new Skinner(this.#skeleton, tools);
  }

  /** The number of the pose that is nearest to a time in the animation. */
  poseAt(time: number): number {
    return Math.round(Math.max(0, time) * POSES_PER_SECOND);
  }

  applyPose(pose: number, skeleton: Skeleton): void {
    this.#tools.runtime.applyAlone(this.animation, skeleton, pose / POSES_PER_SECOND);
    skeleton.updateWorldTransform(Physics.none);
  }

  paintingOf(pose: number): MeshPainting {
    if (this.#paintings[pose] === undefined) {
      this.applyPose(pose, this.#skeleton);
      const { pieces, positions } = this.#skinner.paint();
      this.#paintings[pose] = { pieces: pieces.slice(), positions: positions.slice() };
    }
    return this.#paintings[pose];
  }
}

export class SharedPoses {
  /** By skin, or by the skeleton's data for no skin. */
  readonly #loops = new WeakMap<object, Map<Animation, SharedLoop>>();
  readonly #data: SkeletonData;
  readonly #tools: SkinningTools;

  constructor(data: SkeletonData, tools: SkinningTools) {
    this.#data = data;
    this.#tools = tools;
  }

  /** Null for an animation that is too long. */
  loopOf(animation: Animation, skin: Skin | null): SharedLoop | null {
    if (animation.duration > LONGEST_LOOP) return null;
    const loops = this.#loops.get(skin ?? this.#data) ?? new Map<Animation, SharedLoop>();
    const loop = loops.get(animation) ?? new SharedLoop(animation, skin, this.#data, this.#tools);
    this.#loops.set(skin ?? this.#data, loops.set(animation, loop));
    return loop;
  }
}
