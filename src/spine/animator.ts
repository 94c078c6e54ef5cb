// Advances one skeleton's animations, by posing its own bones or by picking a shared pose.
import {
  AnimationState,
  AnimationStateData,
  type Event,
  type Physics,
  Skeleton,
  type TrackEntry,
} from '@esotericsoftware/spine-core';
import type { MeshPainting } from '../index.js';
import type { SharedLoop } from './shared-poses.js';
import { Skinner } from './skinner.js';
import type { Rig } from './spine-data.js';

export interface SpineCompleteEvent {
  readonly animation: string;
  readonly track: number;
}

/** An event that was keyed in the editor, with its values. */
export interface SpineEvent extends SpineCompleteEvent {
  readonly name: string;
  readonly int: number;
  readonly float: number;
  readonly string: string;
  /** The path of its sound, or null; that sound's volume, from 0 to 1; and its pan, from −1 to 1. */
  readonly audioPath: string | null;
  readonly volume: number;
  readonly balance: number;
}

/** @internal */
export type Notice =
  | { readonly type: 'event'; readonly value: SpineEvent }
  | { readonly type: 'complete'; readonly value: SpineCompleteEvent };

/** Spine's name for the animation that a track mixes out to. */
const EMPTY = '<empty>';

/** @internal Null for no entry, and for one that only mixes out. */
export function animationNameOf(entry: TrackEntry | null | undefined): string | null {
  const name = entry?.animation?.name ?? EMPTY;
  return name === EMPTY ? null : name;
}

/** Spine completes a loop of no length each time that it is applied. Only the first time counts. */
const isHeldPose = ({ loop, animationStart, animationEnd, trackLast }: TrackEntry): boolean =>
  loop && animationStart === animationEnd && trackLast >= 0;

const isActive = ({ active }: { readonly active: boolean }): boolean => active;

function eventOf(entry: TrackEntry, { data, intValue, floatValue, stringValue, volume, balance }: Event): SpineEvent {
  const source = { animation: animationNameOf(entry) ?? '', track: entry.trackIndex };
  const sound = { audioPath: data.audioPath || null, volume, balance };
  return { ...source, name: data.name, int: intValue, float: floatValue, string: stringValue ?? '', ...sound };
}

/** @internal */
export class Animator {
  readonly state: AnimationState;
  /** Events wait here until the pose is complete, so that listeners see it and cannot break Spine's own queue. */
  readonly notices: Notice[] = [];
  /** Runs after the animations are applied, and before the constraints. */
  adjustPose: (() => void) | null = null;
  #isAdvancing = false;
  /** The loop whose pose is shown, or null if the skeleton's own is. */
  #loop: SharedLoop | null = null;
  #pose = 0;
  /** The skeleton's own bones have not been brought to the shared pose. */
  #isBehind = false;
  /** The game holds the skeleton, and so may change it at any time before it is drawn. */
  isExposed = false;
  /** The last pose was painted whole, so the next one will probably be. That is never so in Node. */
  #wasPainted = false;
  #earlyPainting: MeshPainting | null = null;
  readonly #skeleton: Skeleton;
  readonly #skinner: Skinner;
  readonly #rig: Rig;

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#skeleton = new Skeleton(rig.skeletonData);
    this.#skinner = new Skinner(this.#skeleton, rig.skinning);
    this.state = new AnimationState(new AnimationStateData(rig.skeletonData));
    this.state.addListener({
      event: (entry, event) => this.notices.push({ type: 'event', value: eventOf(entry, event) }),
      complete: (entry) => {
        const animation = animationNameOf(entry);
        if (animation === null || isHeldPose(entry)) return;
        this.notices.push({ type: 'complete', value: { animation, track: entry.trackIndex } });
      },
    });
  }

  /** The skeleton, in the pose that is shown. */
  get skeleton(): Skeleton {
    if (this.#isBehind) this.#loop?.applyPose(this.#pose, this.#skeleton);
    this.#isBehind = false;
    return this.#skeleton;
  }

  /** A constraint that belongs to a skin counts only while that skin is worn. */
  get hasPhysics(): boolean {
    return this.#rig.runtime.physicsOf(this.#skeleton).some(isActive);
  }

  /** It does nothing when it is called from one of the listeners that it calls. */
  advance(seconds: number, physics: Physics, mayShare: boolean): void {
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    try {
      this.state.update(seconds);
      this.#skeleton.update(seconds * this.state.timeScale);
      const loop = mayShare ? this.#sharedLoop() : null;
      if (loop === null) this.#poseOwnBones(physics);
      else this.#pickPose(loop);
    } finally {
      this.#isAdvancing = false;
    }
  }

  /** The part of the drawing order from `start` and before `end`. A shared pose is always whole. */
  paint(start = 0, end?: number): MeshPainting {
    if (this.#loop !== null) return this.#loop.paintingOf(this.#pose);
    this.#wasPainted = start === 0 && end === undefined;
    const early = this.#wasPainted && !this.isExposed ? this.#earlyPainting : null;
    this.#earlyPainting = null;
    return early ?? this.#skinner.paint(start, end);
  }

  #poseOwnBones(physics: Physics): void {
    const { skeleton } = this;
    this.#loop = null;
    this.state.apply(skeleton);
    this.adjustPose?.();
    skeleton.updateWorldTransform(physics);
    // Painting now, while the bones are in the processor's cache, is much quicker than after all the other skeletons.
    this.#earlyPainting = this.#wasPainted && !this.isExposed ? this.#skinner.paint() : null;
    this.#wasPainted = false;
  }

  #pickPose(loop: SharedLoop): void {
    const entry = this.state.tracks[0] as TrackEntry;
    this.#loop = loop;
    this.#pose = loop.poseAt(entry.getAnimationTime());
    this.#isBehind = true;
    entry.animation = loop.eventsOnly;
    try {
      this.state.apply(this.#skeleton);
    } finally {
      // A listener on the state may have ended the entry, which Spine then reuses.
      if (entry.animation === loop.eventsOnly) entry.animation = loop.animation;
    }
  }

  /** Null unless the pose depends on nothing but one looping animation's time. */
  #sharedLoop(): SharedLoop | null {
    const { tracks, animationsChanged } = this.state;
    const entry = tracks[0];
    if (!entry?.loop || entry.animation === null || animationsChanged || this.hasPhysics) return null;
    if (entry.mixingFrom || entry.alpha !== 1 || entry.delay > 0 || entry.reverse || entry.trackTime >= entry.trackEnd)
      return null;
    for (let track = 1; track < tracks.length; track++) if (tracks[track]) return null;
    const { skin } = this.#skeleton;
    const loop = this.#loop;
    return loop?.animation === entry.animation && loop.skin === skin
      ? loop
      : this.#rig.sharedPoses.loopOf(entry.animation, skin);
  }
}
