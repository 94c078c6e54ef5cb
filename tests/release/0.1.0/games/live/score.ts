// "Cocoa Starlight", written in C and played three semitones lower.

export const TITLE = 'Cocoa Starlight';
const BEATS_PER_MINUTE = 128;
/** Seconds. */
export const EIGHTH = 30 / BEATS_PER_MINUTE;
const TRANSPOSITION = -3;

export type Part = 'intro' | 'verse' | 'climb' | 'chorus' | 'bridge' | 'outro';

/** A chord, and then eight eighths: a note, - to hold it, or . for a rest. */
const PARTS: Record<Part, readonly string[]> = {
  intro: [
    'F  A5 .  C6 .  A5 G5 F5 .',
    'G  G5 .  B5 .  G5 F5 D5 .',
    'Em E5 .  G5 .  B5 .  G5 .',
    'Am A5 -  -  -  .  .  .  .',
  ],
  verse: [
    'C  E5 .  E5 G5 -  E5 D5 C5',
    'G  D5 -  -  .  B4 C5 D5 .',
    'Am C5 .  C5 E5 -  C5 B4 A4',
    'Em B4 -  -  -  .  .  G4 .',
    'F  A4 .  C5 .  F5 -  E5 F5',
    'C  G5 -  E5 .  C5 -  .  C5',
    'Dm D5 .  F5 .  A5 -  G5 F5',
    'G  D5 -  -  -  -  -  .  .',
  ],
  climb: [
    'F  A4 C5 F5 .  A4 C5 F5 .',
    'G  B4 D5 G5 .  B4 D5 G5 .',
    'Am C5 E5 A5 .  C5 E5 A5 .',
    'G  B5 -  -  -  G5 A5 B5 .',
  ],
  chorus: [
    'F  C6 -  A5 C6 -  A5 G5 A5',
    'G  B5 -  G5 D5 -  .  G5 A5',
    'Em B5 -  G5 B5 -  D6 C6 B5',
    'Am C6 -  A5 -  -  .  E5 G5',
    'Dm A5 -  F5 A5 -  C6 -  A5',
    'G  G5 -  D5 G5 -  A5 B5 D6',
    'C  C6 -  -  -  G5 .  E5 G5',
    'C  C6 -  -  -  -  -  .  .',
  ],
  bridge: [
    'Am E5 -  -  -  A5 -  -  -',
    'Em G5 -  -  -  E5 -  -  -',
    'F  F5 -  -  -  A5 -  C6 -',
    'G  B5 -  G5 -  D5 E5 F5 G5',
  ],
  outro: [
    'F  A5 .  C6 .  A5 G5 F5 .',
    'G  G5 .  B5 .  D6 -  B5 .',
    'C  C6 -  -  -  -  -  -  -',
  ],
};
const FORM: readonly Part[] = [
  'intro',
  'verse',
  'climb',
  'chorus',
  'bridge',
  'chorus',
  'outro',
];

export interface Tone {
  /** Eighths from the start of its bar. */
  readonly step: number;
  /** Eighths. */
  readonly length: number;
  /** As in MIDI, where 69 is 440 Hz. */
  readonly pitch: number;
}

export interface Bar {
  readonly part: Part;
  /** Seconds. */
  readonly time: number;
  readonly opensPart: boolean;
  readonly closesPart: boolean;
  /** Root, third and fifth, near middle C. */
  readonly chord: readonly number[];
  readonly melody: readonly Tone[];
}

const pitchOf = (letter: string, octave: number): number =>
  12 * (octave + 1) + 'C.D.EF.G.A.B'.indexOf(letter) + TRANSPOSITION;

function readBar(text: string): Pick<Bar, 'chord' | 'melody'> {
  const [name, ...slots] = text.split(/ +/);
  const root = pitchOf(name[0], 'GAB'.includes(name[0]) ? 3 : 4);
  const melody = slots.flatMap((slot, step) => {
    if (slot.length === 1) return [];
    let length = 1;
    while (slots[step + length] === '-') length++;
    return [{ step, length, pitch: pitchOf(slot[0], Number(slot[1])) }];
  });
  return { chord: [root, root + (name[1] === 'm' ? 3 : 4), root + 7], melody };
}

export const BARS: readonly Bar[] = FORM.flatMap((part) =>
  PARTS[part].map((text, index, { length }) => ({
    ...readBar(text),
    part,
    opensPart: index === 0,
    closesPart: index === length - 1,
  })),
).map((bar, index) => ({ ...bar, time: index * 8 * EIGHTH }));
