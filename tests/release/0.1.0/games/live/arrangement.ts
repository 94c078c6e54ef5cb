// Plays the score on the instruments, into two channels.
import {
  bass,
  bell,
  cymbal,
  type Instrument,
  kick,
  lead,
  pad,
  pluck,
  SAMPLE_RATE,
  snare,
} from './instruments.js';
import { BARS, type Bar, EIGHTH, type Part } from './score.js';

/** Sixteenths of a bar. */
const GROOVES: Record<
  Part,
  Record<'kick' | 'snare' | 'hat' | 'bass', string>
> = {
  intro: {
    kick: '................',
    snare: '................',
    hat: '....x.......x...',
    bass: 'x---------------',
  },
  verse: {
    kick: 'x.......x.x.....',
    snare: '....x.......x...',
    hat: 'x.x.x.x.x.x.x.x.',
    bass: 'x----.x-x----.x-',
  },
  climb: {
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: '..x...x...x...x.',
    bass: 'x-x-x-x-x-x-x-x-',
  },
  chorus: {
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: '..x...xx..x...xx',
    bass: 'x-o-x-o-x-o-x-o-',
  },
  bridge: {
    kick: 'x...............',
    snare: '................',
    hat: '....x.......x...',
    bass: 'x---------------',
  },
  outro: {
    kick: 'x.......x.......',
    snare: '................',
    hat: '..x...x...x...x.',
    bass: 'x---------------',
  },
};
const FILL = '....x...x.x.xxxx';
const ARPEGGIO = [0, 1, 2, 1];
/** Seconds. Echoes of unrelated lengths add up to a room. */
const ROOM = [0.0371, 0.0533, 0.0719, 0.0977];
const TAIL = 2.5;
const PEAK = 0.8;

type Play = (time: number, pitch?: number, seconds?: number) => void;

class Tape {
  readonly length = Math.ceil((BARS.length * 8 * EIGHTH + TAIL) * SAMPLE_RATE);
  readonly left = new Float32Array(this.length);
  readonly right = new Float32Array(this.length);
  /** What goes to the echoes. */
  readonly send = new Float32Array(this.length);
  readonly #takes = new Map<Instrument, Map<string, Float32Array>>();

  /** `pan` runs from −1 at the left to 1. */
  track(
    instrument: Instrument,
    volume: number,
    pan: number,
    wet: number,
  ): Play {
    const takes =
      this.#takes.get(instrument) ?? new Map<string, Float32Array>();
    this.#takes.set(instrument, takes);
    const { left, right, send } = this;
    return (time: number, pitch = 0, seconds = 0): void => {
      const key = `${pitch} ${seconds}`;
      const samples = takes.get(key) ?? instrument(pitch, seconds);
      takes.set(key, samples);
      const start = Math.round(time * SAMPLE_RATE);
      for (let index = 0; index < samples.length; index++) {
        const sample = samples[index] * volume;
        left[start + index] += sample * (1 - pan);
        right[start + index] += sample * (1 + pan);
        send[start + index] += sample * wet;
      }
    };
  }

  /** Each repeat is duller than the last. */
  echo(
    onto: Float32Array,
    seconds: number,
    feedback: number,
    volume: number,
  ): void {
    const line = new Float32Array(Math.round(seconds * SAMPLE_RATE));
    const { send } = this;
    for (let index = 0, at = 0, dull = 0; index < send.length; index++) {
      dull += (line[at] - dull) * 0.5;
      onto[index] += dull * volume;
      line[at] = send[index] + dull * feedback + 1e-12;
      if (++at === line.length) at = 0;
    }
  }
}

function forEachHit(
  pattern: string,
  hit: (offset: number, seconds: number, sign: string) => void,
): void {
  for (const { 0: run, index } of pattern.matchAll(/[xo]-*/g)) {
    hit((index * EIGHTH) / 2, (run.length * EIGHTH) / 2, run[0]);
  }
}

function playBar(tape: Tape, bar: Bar): void {
  const { part, time, chord } = bar;
  const isLast = bar === BARS.at(-1);
  const isQuiet = part === 'intro' || part === 'bridge' || part === 'outro';
  for (const { step, pitch, length } of bar.melody) {
    const start = time + step * EIGHTH;
    if (!isQuiet) tape.track(lead, 0.17, 0, 0.5)(start, pitch, length * EIGHTH);
    if (isQuiet || part === 'chorus')
      tape.track(bell, isQuiet ? 0.26 : 0.07, 0.15, 0.7)(start, pitch);
  }
  for (const [voice, pitch] of chord.entries()) {
    tape.track(pad, 0.03, (voice - 1) * 0.6, 0.5)(time, pitch, 8 * EIGHTH);
  }
  const groove = GROOVES[part];
  // From 55 Hz up.
  const root = 33 + ((chord[0] - 33) % 12);
  forEachHit(groove.bass, (offset, seconds, sign) =>
    tape.track(
      bass,
      isQuiet ? 0.11 : 0.17,
      0,
      0,
    )(time + offset, root + (sign === 'o' ? 12 : 0), seconds),
  );
  if (isLast || (bar.opensPart && part !== 'intro'))
    tape.track(cymbal, 0.12, -0.2, 0.3)(time, 0, 2);
  if (isLast) return;
  const stride = part === 'chorus' ? 0.5 : 1;
  for (let step = 0; step < 8; step += stride) {
    const pitch = chord[ARPEGGIO[(step / stride) % ARPEGGIO.length]] + 12;
    tape.track(
      pluck,
      0.055,
      (step / stride) % 2 ? 0.55 : -0.55,
      0.6,
    )(time + step * EIGHTH, pitch);
  }
  const snares = bar.closesPart && part !== 'chorus' ? FILL : groove.snare;
  forEachHit(groove.kick, (offset) =>
    tape.track(kick, 0.45, 0, 0)(time + offset),
  );
  forEachHit(snares, (offset) =>
    tape.track(snare, 0.17, 0, 0.25)(time + offset),
  );
  forEachHit(groove.hat, (offset) =>
    tape.track(cymbal, 0.09, 0.3, 0)(time + offset, 0, 0.09),
  );
}

export function renderSong(): Float32Array[] {
  const tape = new Tape();
  const channels = [tape.left, tape.right];
  for (const bar of BARS) playBar(tape, bar);
  for (const [side, channel] of channels.entries()) {
    tape.echo(channel, EIGHTH * (1.5 + side / 2), 0.3, 0.28);
    for (const seconds of ROOM)
      tape.echo(channel, seconds * (1 + side * 0.07), 0.7, 0.07);
  }
  let peak = 0;
  for (const channel of channels) {
    for (let index = 0; index < channel.length; index++)
      peak = Math.max(peak, Math.abs(channel[index]));
  }
  for (const channel of channels) {
    for (let index = 0; index < channel.length; index++)
      channel[index] *= PEAK / peak;
  }
  return channels;
}
