// A small synthesiser. A voice is a function from seconds to a sample.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scatter } from './svg.js';

export const RATE = 32_000;

/** @typedef {{ seconds: number, at: (time: number) => number }} Voice */

/** @type {(cycles: number) => number} */
const sine = (cycles) => Math.sin(2 * Math.PI * cycles);
/** @type {(pitch: number) => number} */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);
/** @type {(time: number, seconds: number) => number} */
const decay = (time, seconds) => Math.exp(-time / seconds) * Math.min(1, time / 0.003);

/** A wooden bar, whose overtone two octaves up dies first. @type {(pitch: number) => Voice} */
export const marimba = (pitch) => ({
  seconds: 0.7,
  at: (time) =>
    sine(hertz(pitch) * time) * decay(time, 0.14) + 0.35 * sine(4 * hertz(pitch) * time) * decay(time, 0.025),
});

/** @type {(pitch: number) => Voice} */
export const chime = (pitch) => ({
  seconds: 1.4,
  at: (time) => sine(hertz(pitch) * time + 0.2 * decay(time, 0.3) * sine(3.5 * hertz(pitch) * time)) * decay(time, 0.3),
});

/** A held note. `edge` goes from 0 for a flute to about 0.4 for a reed. @type {(pitch: number, seconds: number, edge: number) => Voice} */
export const wind = (pitch, seconds, edge) => ({
  seconds: seconds + 0.12,
  at(time) {
    const cycles = hertz(pitch) * (time + 0.00014 * Math.min(1, 2 * time) * sine(5.2 * time));
    return sine(cycles + (0.04 + edge) * sine(cycles)) * Math.min(1, time / 0.04, (seconds + 0.12 - time) / 0.15);
  },
});

/** A tone that slides from one frequency to another, as a drum's does. @type {(from: number, to: number, seconds: number) => Voice} */
export const sweep = (from, to, seconds) => ({
  seconds,
  at: (time) =>
    sine(to * time + (((from - to) * seconds) / 5) * (1 - Math.exp((-5 * time) / seconds))) * decay(time, seconds / 4),
});

/** `brightness` goes from near 0 for a rumble to 1 for a hiss. @type {(seconds: number, brightness: number) => Voice} */
export function noise(seconds, brightness) {
  const between = scatter(5);
  let level = 0;
  return {
    seconds,
    at(time) {
      level += (between(-1, 1) - level) * brightness;
      return (level / Math.sqrt(brightness)) * decay(time, seconds / 5);
    },
  };
}

/** Adds a voice to the samples. What runs past their end comes in at their start. @type {(samples: Float32Array, start: number, voice: Voice, volume: number) => void} */
export function mixInto(samples, start, { seconds, at }, volume) {
  const [first, count] = [Math.round(start * RATE), Math.floor(seconds * RATE)];
  for (let index = 0; index < count; index++) {
    // The last hundredth of a second fades, so that nothing clicks.
    samples[(first + index) % samples.length] +=
      at(index / RATE) * volume * Math.min(1, (count - index) / (RATE / 100));
  }
}

/** Encodes the samples with the program `lame`, so that the loudest is at `peak`. @type {(samples: Float32Array, peak: number) => Uint8Array} */
export function mp3(samples, peak) {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const folder = mkdtempSync(join(tmpdir(), 'last-lantern-'));
  const [input, output] = [join(folder, 'sound.raw'), join(folder, 'sound.mp3')];
  writeFileSync(
    input,
    Int16Array.from(samples, (sample) => Math.round((sample / loudest) * peak * 32_767)),
  );
  execFileSync('lame', ['--quiet', '-r', '-s', `${RATE / 1000}`, '-m', 'm', '-b', '64', input, output], {
    stdio: 'pipe',
  });
  const bytes = readFileSync(output);
  rmSync(folder, { recursive: true });
  return bytes;
}
