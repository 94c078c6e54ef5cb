// Three pieces of music in D minor, and the sound effects.
import { chime, marimba, mixInto, mp3, noise, RATE, sweep, wind } from './synth.js';

/** Each chord's root, third and fifth, as MIDI pitches. @type {Record<string, number[]>} */
const CHORDS = {
  Dm: [50, 53, 57],
  Bb: [46, 50, 53],
  F: [53, 57, 60],
  C: [48, 52, 55],
  Gm: [43, 46, 50],
  A: [45, 49, 52],
};
/** @type {Record<string, number>} */
const NOTES = { a: 69, 'b-': 70, c: 72, 'c+': 73, d: 74, e: 76, f: 77, g: 79, A: 81, 'B-': 82, C: 84, D: 86 };

/** A bar is its chord and eight quavers. An underscore holds the note before, and a full stop is a rest. */
const THEME = [
  'Dm d _ _ e f _ A _',
  'Bb f _ _ e d _ _ .',
  'F c _ _ d f _ A _',
  'C g _ _ f e _ _ .',
  'Dm d _ _ e f _ A _',
  'Bb B- _ _ A f _ d _',
  'Gm g _ f _ d _ b- _',
  'A c+ _ e _ a _ _ .',
];
const ANSWER = [
  'Bb D _ _ C B- _ f _',
  'F A _ _ g f _ c _',
  'Gm g _ A B- A _ g _',
  'Dm f _ _ e d _ _ .',
  'Bb f _ B- _ D _ _ _',
  'C C _ g _ e _ g _',
  'A A _ _ g e _ c+ _',
  'Dm d _ _ _ _ _ . .',
];
const CHASE = [
  'Dm d d . d f . e d',
  'Dm A _ _ g f e d e',
  'Bb f f . f B- . A g',
  'A A _ e _ c+ _ e _',
  'Dm D D . D A . f A',
  'Gm B- _ _ A g _ d _',
  'Bb f g A B- A g f e',
  'A e _ c+ _ a _ . .',
];

/** The game loops each piece from this second to this much before its end, so an encoder's padding is never heard. */
const OVERLAP = 1;
/** Which of the chord's notes the marimba plays on each quaver. 3 is the root an octave up. */
const ARPEGGIO = [0, 2, 3, 2, 1, 2, 3, 1];

/** `drive` is 0 for no drums, 1 for a steady beat and 2 for a chase. @type {(bars: string[], tempo: number, drive: number) => Float32Array} */
function arrange(bars, tempo, drive) {
  const quaver = 30 / tempo;
  const loop = new Float32Array(Math.round(bars.length * 8 * quaver * RATE));
  for (const [bar, text] of bars.entries()) {
    const [chordName, ...melody] = text.split(' ');
    const chord = [...CHORDS[chordName], CHORDS[chordName][0] + 12];
    for (const pitch of chord.slice(0, 3)) mixInto(loop, bar * 8 * quaver, wind(pitch + 12, 8 * quaver, 0.05), 0.05);
    for (const [step, note] of melody.entries()) {
      /** @type {(voice: import('./synth.js').Voice, volume: number, late?: number) => void} */
      const play = (voice, volume, late = 0) => mixInto(loop, (bar * 8 + step + late) * quaver, voice, volume);
      play(marimba(chord[ARPEGGIO[step]] + 12), step % 2 === 0 ? 0.2 : 0.14);
      if (note in NOTES) {
        const held = 1 + [...melody.slice(step + 1), '.'].findIndex((next) => next !== '_');
        const voice = drive === 0 ? chime(NOTES[note]) : wind(NOTES[note], held * quaver * 0.85, 0.09 * drive);
        play(voice, 0.26);
        play(voice, 0.07, 3);
      }
      if (drive === 2 || step === 0 || (drive === 1 && step % 3 === 0))
        play(wind(chord[0] - 12, quaver * (drive ? 0.7 : 6), 0.2), 0.26);
      if (drive === 0) continue;
      play(noise(0.07, 0.95), step % 2 === 0 ? 0.05 : 0.09);
      if (step % (drive === 2 ? 2 : 4) === 0) play(sweep(170, 48, 0.25), 0.55);
      if (step % 4 === 2) play(noise(0.2, 0.55), 0.2);
      if (bar % 4 === 3 && step > 5) for (const late of [0, 0.5]) play(sweep(300, 420 - 40 * step, 0.15), 0.25, late);
    }
  }
  return Float32Array.from({ length: loop.length + 2 * OVERLAP * RATE }, (_, index) => loop[index % loop.length]);
}

/** @typedef {[start: number, voice: import('./synth.js').Voice, volume?: number]} Part */

/** @type {(pitches: number[], gap: number, play: (pitch: number) => import('./synth.js').Voice) => Part[]} */
const run = (pitches, gap, play) => pitches.map((pitch, index) => [index * gap, play(pitch)]);

/** Each effect's peak, and its parts. @type {Record<string, [number, ...Part[]]>} */
const EFFECTS = {
  press: [0.35, [0, marimba(81)]],
  shot: [0.14, [0, sweep(1300, 420, 0.12)], [0, noise(0.08, 0.6), 0.3]],
  hit: [0.2, [0, sweep(320, 110, 0.08)], [0, noise(0.05, 0.4), 0.6]],
  ember: [0.16, [0, sweep(1100, 1760, 0.12)]],
  coin: [0.28, ...run([88, 93], 0.06, marimba)],
  hurt: [0.55, [0, sweep(420, 90, 0.3)], [0, noise(0.18, 0.3), 0.7]],
  bell: [0.35, [0, chime(62)], [0, chime(69), 0.5]],
  storm: [0.35, [0, noise(0.1, 0.9)], [0.02, noise(0.5, 0.06)]],
  boom: [0.5, [0, sweep(140, 38, 0.5)], [0, noise(0.5, 0.08), 0.9]],
  upgrade: [0.45, ...run([74, 77, 81, 86], 0.07, chime)],
  roar: [0.65, [0, wind(38, 1, 0.6)], [0, wind(44, 1, 0.6)], [0, noise(1.2, 0.04)]],
  dawn: [0.55, ...run([62, 66, 69, 74, 78, 81, 86], 0.13, chime)],
  dusk: [0.5, ...run([69, 65, 62, 57], 0.28, chime)],
};

/** @returns {Record<string, Uint8Array>} */
export function soundFiles() {
  const effects = Object.entries(EFFECTS).map(([name, [peak, ...parts]]) => {
    const samples = new Float32Array(
      Math.ceil(RATE * Math.max(...parts.map(([start, { seconds }]) => start + seconds))) + 1,
    );
    for (const [start, voice, volume = 1] of parts) mixInto(samples, start, voice, volume);
    return [`sounds/${name}.mp3`, mp3(samples, peak)];
  });
  return {
    ...Object.fromEntries(effects),
    'music/camp.mp3': mp3(arrange(THEME, 76, 0), 0.6),
    'music/night.mp3': mp3(arrange([...THEME, ...ANSWER, ...THEME, ...CHASE], 126, 1), 0.75),
    'music/queen.mp3': mp3(arrange([...CHASE, ...ANSWER], 152, 2), 0.8),
  };
}
