// Which voice gives way when there are too many. These choices depend only on the simulation.
import { checkInteger } from '../base/checks.js';
import type { Sound } from './sound.js';
import type { Voice } from './voice.js';

export const DEFAULT_MAX_AUDIBLE = 32;

export function checkVoiceLimit(name: string, limit: number): number {
  return limit === Number.POSITIVE_INFINITY ? limit : checkInteger(name, limit, 1);
}

/** The voice with the lowest rank. A later number of a rank counts only between equals, and the first voice loses a tie. */
function lowestRanked(voices: readonly Voice[], rankOf: (voice: Voice) => number[]): Voice {
  const isBelow = (a: number[], b: number[]): boolean => {
    const at = a.findIndex((value, index) => value !== b[index]);
    return at !== -1 && a[at] < b[at];
  };
  return voices.reduce((lowest, voice) => (isBelow(rankOf(voice), rankOf(lowest)) ? voice : lowest));
}

/**
 * The voice that goes unheard when too many sound at once. It is the oldest of the sound that has the most voices, so
 * that a hail of bullets does not cut a line of speech. The newcomer comes first in the list, and loses a tie.
 */
export function leastMissed(voices: readonly Voice[]): Voice {
  const counts = new Map<Sound | null, number>();
  for (const { settings } of voices) counts.set(settings.sound, (counts.get(settings.sound) ?? 0) + 1);
  return lowestRanked(voices, ({ settings, lasting, firstSoundTime }) => [
    Number(settings.music),
    -(counts.get(settings.sound) ?? 0),
    Number(lasting),
    firstSoundTime,
  ]);
}

/**
 * The voice that a `maxVoices` stops: one that is fading to a stop, or else the oldest, sparing loops and music. A
 * short newcomer loses to voices of its own frame, so that a burst of plays starts no more sources than the limit.
 */
export function firstToStop(newcomer: Voice, others: readonly Voice[]): Voice {
  return lowestRanked(
    newcomer.lasting ? [...others, newcomer] : [newcomer, ...others],
    ({ stopsAfterFade, settings, lasting, playedAt }) => [
      Number(!stopsAfterFade),
      Number(settings.music),
      Number(lasting),
      playedAt,
    ],
  );
}
