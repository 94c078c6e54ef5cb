import { checkArray, checkBoolean, checkInteger, checkObject, checkPositive, wrongValue } from '../../base/checks.js';
import { SpriteFrame, wholeFrame } from '../../core/draw/sprite-frame.js';
import { Texture } from '../../core/draw/texture.js';

export type FrameNotification = Readonly<Record<string, unknown>>;

/** Seconds. It absorbs the rounding of sums of `dt`. */
const TOLERANCE = 1e-9;

export interface SpriteAnimationOptions {
  readonly frames: readonly (SpriteFrame | Texture)[];
  /** Seconds: one number for all frames, or one for each. Default 0.1. */
  readonly frameDuration?: number | readonly number[];
  /** How many times the frames are played. Default 1. For no end, use `repeatForever`. */
  readonly loops?: number;
  /** At the end, or when stopped, the sprite shows what it showed before. Default false. */
  readonly restoreFrame?: boolean;
  /** For each frame, what `animate` hands to its `onFrame`, or null. */
  readonly notifications?: readonly (FrameNotification | null)[];
}

/** Frames and their times, for the `animate` action. It cannot be changed, and any number of sprites can share it. */
export class SpriteAnimation {
  readonly frames: readonly SpriteFrame[];
  /** Seconds for each frame. */
  readonly frameDurations: readonly number[];
  readonly loops: number;
  readonly restoreFrame: boolean;
  readonly notifications: readonly (FrameNotification | null)[];
  /** Seconds for all the loops. */
  readonly duration: number;

  constructor(options: SpriteAnimationOptions) {
    const { frames, frameDuration = 0.1, loops = 1, restoreFrame = false } = checkObject('options', options);
    this.frames = Object.freeze(
      Array.from(checkArray('frames', frames, 1), (frame, index) => {
        if (frame instanceof Texture) return wholeFrame(frame);
        if (frame instanceof SpriteFrame) return frame;
        throw wrongValue(`frames[${index}]`, 'a SpriteFrame or a Texture', frame);
      }),
    );
    const each = Array.isArray(frameDuration) ? frameDuration : frames.map(() => frameDuration);
    if (each.length !== frames.length) throw wrongValue('frameDuration.length', `${frames.length}`, each.length);
    this.frameDurations = Object.freeze(Array.from(each, (seconds) => checkPositive('frameDuration', seconds)));
    const { notifications = frames.map(() => null) } = options;
    if (checkArray('notifications', notifications).length !== frames.length) {
      throw wrongValue('notifications.length', `${frames.length}`, notifications.length);
    }
    this.notifications = Object.freeze([...notifications]);
    this.loops = checkInteger('loops', loops, 1);
    this.restoreFrame = checkBoolean('restoreFrame', restoreFrame);
    this.duration = loops * this.frameDurations.reduce((sum, seconds) => sum + seconds);
  }
}

/** @internal How many frames have ended at that time, if the animation loops without end. */
export function framesBefore({ frameDurations, duration, loops }: SpriteAnimation, time: number): number {
  const period = duration / loops;
  const elapsed = Math.max(0, time) + TOLERANCE;
  let left = elapsed % period;
  const cycles = Math.round((elapsed - left) / period);
  let index = 0;
  while (index < frameDurations.length - 1 && left >= frameDurations[index]) left -= frameDurations[index++];
  return cycles * frameDurations.length + index;
}

/** @internal */
export const frameIndexAt = (animation: SpriteAnimation, time: number): number =>
  framesBefore(animation, time) % animation.frames.length;
