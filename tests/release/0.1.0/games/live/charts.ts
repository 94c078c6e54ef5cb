// The charts come from the score. Hands take turns, and a higher tone lies further up the fan.
import { type Chart, createChart, type NoteOptions } from 'cacao2d/rhythm';
import { BARS, type Bar, EIGHTH, TITLE, type Tone } from './score.js';

interface Style {
  readonly difficulty: string;
  readonly approachTime: number;
  readonly plays: (tone: Tone, bar: Bar) => boolean;
  /** Eighths from which a tone is held. */
  readonly shortestHold: number;
  /** Whether the other hand joins in on that eighth of the bar. */
  readonly doubles: (step: number, bar: Bar) => boolean;
  readonly hasSwings: boolean;
}

const MIDDLE = 4;
const isLoud = ({ part }: Bar): boolean => part === 'chorus';

const STYLES: readonly Style[] = [
  {
    difficulty: 'Easy',
    approachTime: 1.6,
    plays: ({ step }, bar) => step % 4 === 0 || (isLoud(bar) && step === 6),
    shortestHold: 4,
    doubles: (step, bar) => step === 0 && bar.opensPart && isLoud(bar),
    hasSwings: false,
  },
  {
    difficulty: 'Normal',
    approachTime: 1.3,
    plays: ({ step, length }) => step % 2 === 0 || length > 1,
    shortestHold: 3,
    doubles: (step, bar) => step === 0 && (bar.opensPart || isLoud(bar)),
    hasSwings: false,
  },
  {
    difficulty: 'Hard',
    approachTime: 1,
    plays: () => true,
    shortestHold: 3,
    doubles: (step, bar) =>
      step === 0 ||
      (isLoud(bar) && step % 2 === 0) ||
      (bar.part === 'verse' && step % 4 === 2),
    hasSwings: true,
  },
];

/** From 1, beside the middle lane, to 4 at the fan's edge. */
function reachOf({ pitch }: Tone, { part }: Bar): number {
  const pitches = BARS.filter((bar) => bar.part === part).flatMap(
    ({ melody }) => melody.map((tone) => tone.pitch),
  );
  const lowest = Math.min(...pitches);
  return (
    1 + Math.round((3 * (pitch - lowest)) / (Math.max(...pitches) - lowest))
  );
}

function notesFor(style: Style): NoteOptions[] {
  const notes: NoteOptions[] = [];
  /** −1 is the left hand. */
  let hand = 1;
  for (const bar of BARS.slice(1)) {
    const tones = bar.melody.filter((tone) => style.plays(tone, bar));
    for (let step = 0; step < 8; step++) {
      const time = bar.time + step * EIGHTH;
      const tone = tones.find((each) => each.step === step);
      // Each run of three in the climb is one sweep of a finger.
      const sweeps =
        style.hasSwings && bar.part === 'climb' && tone?.length === 1;
      if (tone !== undefined && !(sweeps && step % 4 !== 0)) hand = -hand;
      if (sweeps) {
        const swing = hand < 0 ? 'left' : 'right';
        notes.push({ time, lane: MIDDLE + hand * (1 + (step % 4)), swing });
        continue;
      }
      const doubles = style.doubles(step, bar);
      const reach = tone === undefined ? 0 : reachOf(tone, bar);
      if (tone !== undefined) {
        const isHeld = tone.length >= style.shortestHold;
        const endTime = isHeld ? time + (tone.length - 1) * EIGHTH : undefined;
        const star = !isHeld && isLoud(bar) && step === 0;
        notes.push({ time, lane: MIDDLE + hand * reach, endTime, star });
      }
      if (!doubles) continue;
      // The drums go to the free hand: across from a tone, or else in the middle.
      notes.push({ time, lane: MIDDLE - hand * reach });
      if (
        tone === undefined &&
        tones.every((each) => each.length < style.shortestHold)
      )
        hand = -hand;
    }
  }
  return notes;
}

export const ownCharts = (): Chart[] =>
  STYLES.map((style) =>
    createChart({
      title: TITLE,
      artist: 'Cacao2D',
      difficulty: style.difficulty,
      approachTime: style.approachTime,
      notes: notesFor(style),
    }),
  );
