// Checks the options with which animations are played, and passes them on to Spine's state.
import type { Animation, AnimationState, TrackEntry } from '@esotericsoftware/spine-core';
import { checkAmount, checkFlag, wrongValue } from './checks.js';

export interface SpineStopOptions {
  /** From 0, the default, to 255. A higher track is applied over the lower ones. */
  readonly track?: number;
  /** Seconds in which the track changes over from what it played. Default: the node's `mixDuration`. */
  readonly mixDuration?: number;
}

export interface SpinePlayOptions extends SpineStopOptions {
  /** Default false. */
  readonly loop?: boolean;
  /** Seconds into the animation at which it starts. The events before that do not fire. Default 0. */
  readonly time?: number;
}

export interface SpineQueueOptions extends SpinePlayOptions {
  /** Seconds from the start of the animation before it. Default: as that one ends. */
  readonly delay?: number;
}

const LAST_TRACK = 255;

function checkOptions(options: SpineQueueOptions): Required<Omit<SpineQueueOptions, 'mixDuration'>> & SpineStopOptions {
  if (typeof options !== 'object' || options === null)
    throw wrongValue('options', 'an object, such as { loop: true }', options);
  const { track = 0, loop = false, time = 0, delay = 0, mixDuration } = options;
  if (!Number.isInteger(track) || track < 0 || track > LAST_TRACK)
    throw wrongValue('track', `a whole number from 0 to ${LAST_TRACK}`, track);
  if (mixDuration !== undefined) checkAmount('mixDuration', mixDuration);
  return {
    track,
    loop: checkFlag('loop', loop),
    time: checkAmount('time', time),
    delay: checkAmount('delay', delay),
    mixDuration,
  };
}

function startAt(entry: TrackEntry, time: number): TrackEntry {
  // Spine would report the loops that were skipped as complete.
  entry.trackTime = entry.loop && entry.animationEnd > 0 ? time % entry.animationEnd : time;
  if (entry.trackTime === 0) return entry;
  entry.setAnimationLast(entry.getAnimationTime());
  return entry;
}

/** An empty higher track has nothing to mix from but what the lower ones show. */
function prepareToMixIn(state: AnimationState, track: number, mixDuration = state.data.defaultMix): void {
  if (track > 0 && !state.tracks[track] && mixDuration > 0) state.setEmptyAnimation(track, 0).nextTrackLast = 0;
}

/** @internal */
export function play(state: AnimationState, animation: Animation, options: SpinePlayOptions): TrackEntry {
  const { track, loop, time, mixDuration } = checkOptions(options);
  prepareToMixIn(state, track, mixDuration);
  const entry = state.setAnimation(track, animation.name, loop);
  if (mixDuration !== undefined) entry.mixDuration = mixDuration;
  return startAt(entry, time);
}

/** @internal */
export function queue(state: AnimationState, animation: Animation, options: SpineQueueOptions): TrackEntry {
  const { track, loop, time, delay, mixDuration } = checkOptions(options);
  prepareToMixIn(state, track, mixDuration);
  const entry = state.addAnimation(track, animation.name, loop, delay);
  if (mixDuration !== undefined) {
    // With no delay of its own, an entry starts early by its mix, so that the mix ends with the animation before it.
    if (delay === 0 && entry.previous) entry.delay = Math.max(0, entry.previous.getTrackComplete() - mixDuration);
    entry.mixDuration = mixDuration;
  }
  return startAt(entry, time);
}

/** @internal */
export function stop(state: AnimationState, options: SpineStopOptions): void {
  const { track, mixDuration = state.data.defaultMix } = checkOptions(options);
  if (state.tracks[track]) state.setEmptyAnimation(track, mixDuration);
}
