// An .sm file has no tag for warps. It skips beats by running time backwards, with a negative tempo or stop.
import { DEFAULT_BPM, type TimingEntry, type TimingEvents } from './stepmania-timeline.js';

/** In an .sm file, beats at a higher tempo than this take no time at all. */
const FASTEST_BPM = 9_999_999;
/** Beats. */
const ENDLESS = 1e8;

const skipsBeats = (bpm: number): boolean => bpm < 0 || bpm > FASTEST_BPM;
const byBeat = (a: TimingEntry, b: TimingEntry): number => a.beat - b.beat;

/**
 * Turns an .sm file's tempos and stops into positive ones and warps, as StepMania does. A warp lasts until the music has
 * made up the time that was taken back. Stops before beat 0 are left out, since they only change the offset.
 */
export function withWarps(written: TimingEvents): TimingEvents {
  const events: TimingEvents = { BPMS: [], STOPS: [], DELAYS: written.DELAYS, WARPS: [], FAKES: [] };
  const tempos = written.BPMS.toSorted(byBeat);
  // The sort is stable, so a tempo takes effect before a stop on the same beat.
  const changes = [
    ...tempos.filter(({ beat }) => beat > 0).map((entry) => ({ ...entry, isTempo: true })),
    ...written.STOPS.filter(({ beat }) => beat >= 0).map((entry) => ({ ...entry, isTempo: false })),
  ].sort(byBeat);
  let bpm = (tempos.findLast(({ beat }) => beat <= 0) ?? tempos[0])?.value ?? DEFAULT_BPM;
  let lastBeat = 0;
  let warpStart: number | null = null;
  /** Seconds that the current warp still has to make up, as of `lastBeat`. */
  let owed = 0;
  const endWarp = (start: number, end: number): void => {
    events.WARPS.push({ beat: start, value: end - start });
    if (!skipsBeats(bpm)) events.BPMS.push({ beat: start, value: bpm });
    warpStart = null;
  };

  // A tempo that would skip beats starts no warp at beat 0: the next usable tempo takes its place.
  if (!skipsBeats(bpm)) events.BPMS.push({ beat: 0, value: bpm });
  for (const { beat, value, isTempo } of changes) {
    if (warpStart !== null && bpm <= FASTEST_BPM) {
      owed -= ((beat - lastBeat) * 60) / bpm;
      if (bpm > 0 && owed < 0) endWarp(warpStart, beat + (owed * bpm) / 60);
    }
    lastBeat = beat;
    if (isTempo) bpm = value;
    if (warpStart === null) {
      if (isTempo ? skipsBeats(value) : value < 0) [warpStart, owed] = [beat, isTempo ? 0 : -value];
      else events[isTempo ? 'BPMS' : 'STOPS'].push({ beat, value });
    } else if (!isTempo) {
      owed -= value;
      if (value < 0 || owed >= 0) continue;
      // The stop is longer than the time owed, so the rest of it is a real stop.
      endWarp(warpStart, beat);
      events.STOPS.push({ beat, value: -owed });
      if (skipsBeats(bpm)) [warpStart, owed] = [beat, 0];
    }
  }
  if (warpStart !== null) endWarp(warpStart, skipsBeats(bpm) ? ENDLESS : lastBeat + (owed * bpm) / 60);
  return events;
}
