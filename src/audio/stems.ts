// A stem is a voice that must be heard in step with another voice, its leader.
import { wrongValue } from '../base/checks.js';
import { Playback } from './playback.js';
import type { Sound } from './sound.js';
import type { Voice } from './voice.js';

/** Seconds. Two positions that differ by less came from the same numbers. */
const ROUNDING = 1e-7;
/** Seconds. Positions are compared this long after the join, because at a loop's very end rounding may wrap only one. */
const PAST_THE_JOIN = 0.001;

/** The voice of a `syncWith` option. */
export function checkLeader(syncWith: Playback, stem: Sound): Voice {
  if (!(syncWith instanceof Playback)) throw wrongValue('syncWith', 'a Playback', syncWith);
  const leader = syncWith.$voiceIn(stem.$mixer);
  if (leader === null) throw new Error('syncWith is a playback of another director');
  if (stem.streamed || leader.settings.sound?.streamed)
    throw new TypeError('syncWith cannot keep a streamed sound in step: load both sounds with loadSound');
  return leader;
}

/** Where a leader is at `time`. One that is paused is taken to resume at `now`. */
export function positionOf(leader: Voice, time: number, now: number): number {
  if (leader.running) return leader.positionAt(time);
  return leader.anchorPosition + (time - now - leader.timeToStart(now)) * leader.rate;
}

/** The leader of a new voice whose `at` or `position` puts it at the very position of a voice that is playing. */
export function findLeader(stem: Voice, voices: Iterable<Voice>, now: number): Voice | null {
  const { exact, sound } = stem.settings;
  if (sound?.streamed || !(exact || stem.anchorPosition > 0)) return null;
  const time = Math.max(now, stem.anchorTime) + PAST_THE_JOIN;
  for (const other of voices) {
    const { settings } = other;
    if (other === stem || !other.running || other.rate !== stem.rate || settings.sound?.streamed) continue;
    // Two voices that both start at once in this frame are in step already.
    if (!exact && !settings.exact && other.playedAt === now) continue;
    const apart = Math.min(
      Math.abs(other.positionAt(time) - stem.positionAt(time)),
      Math.abs(other.unloopedPositionAt(time) - stem.unloopedPositionAt(time)),
    );
    if (apart < ROUNDING) return other;
  }
  return null;
}
