// Samples never reach the simulation, so Math.sin is harmless here.

export const SAMPLE_RATE = 32_000;
const TURN = 2 * Math.PI;
const TABLE = 2048;

export type Instrument = (pitch: number, seconds: number) => Float32Array;

function sampled(seconds: number, at: (time: number) => number): Float32Array {
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (let index = 0; index < samples.length; index++) {
    // The last hundredth of a second fades, so that nothing clicks.
    const edge = Math.min(1, (samples.length - index) / (SAMPLE_RATE / 100));
    samples[index] = at(index / SAMPLE_RATE) * edge;
  }
  return samples;
}

/** One cycle with those harmonics, as a function of a count of cycles. */
function waveOf(harmonics: readonly number[]): (cycles: number) => number {
  const table = Float32Array.from({ length: TABLE + 1 }, (_, index) =>
    harmonics.reduce(
      (sum, level, order) =>
        sum + level * Math.sin((TURN * (order + 1) * index) / TABLE),
      0,
    ),
  );
  return (cycles) => {
    const place = (cycles - Math.floor(cycles)) * TABLE;
    const index = Math.floor(place);
    return table[index] + (table[index + 1] - table[index]) * (place - index);
  };
}

/** Seeded noise. `brightness` is the share of its lows that is taken away. */
function noiseOf(brightness: number): () => number {
  let [seed, low] = [1, 0];
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const white = seed / 1_073_741_823 - 1;
    low += (white - low) * 0.45;
    return white * brightness + low * (1 - 2 * brightness);
  };
}

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
const decay = (time: number, seconds: number): number =>
  Math.exp(-time / seconds);
const swell = (
  time: number,
  attack: number,
  held: number,
  release: number,
): number =>
  Math.min(1, time / attack) * (time < held ? 1 : decay(time - held, release));

const sine = waveOf([1]);
const reed = waveOf([1, 0.32, 0.36, 0.1, 0.12, 0.04, 0.03]);
const soft = waveOf([1, 0.45, 0.24, 0.13, 0.07, 0.04]);

export const lead: Instrument = (pitch, seconds) => {
  const rate = hertz(pitch);
  return sampled(seconds + 0.2, (time) => {
    const vibrato =
      Math.min(1, Math.max(0, time - 0.18) * 4) * 0.00013 * sine(5.5 * time);
    const tone = reed(rate * (time + vibrato)) + 0.35 * soft(rate * 0.5 * time);
    return (
      tone *
      (0.65 + 0.35 * decay(time, 0.12)) *
      swell(time, 0.006, seconds - 0.03, 0.04)
    );
  });
};

export const bell: Instrument = (pitch) => {
  const rate = hertz(pitch);
  return sampled(1.6, (time) => {
    const strike = 0.16 * decay(time, 0.12) * sine(4 * rate * time);
    return (
      sine(rate * time + strike) * decay(time, 0.38) * Math.min(1, time / 0.002)
    );
  });
};

export const pluck: Instrument = (pitch) => {
  const rate = hertz(pitch);
  return sampled(0.45, (time) => {
    const bright = decay(time, 0.05);
    const tone = bright * soft(rate * time) + (1 - bright) * sine(rate * time);
    return tone * decay(time, 0.1) * Math.min(1, time / 0.002);
  });
};

export const pad: Instrument = (pitch, seconds) => {
  const rate = hertz(pitch);
  return sampled(seconds + 0.5, (time) => {
    const tone = soft(rate * 0.997 * time) + soft(rate * 1.003 * time + 0.3);
    return tone * swell(time, 0.12, seconds - 0.05, 0.12);
  });
};

export const bass: Instrument = (pitch, seconds) => {
  const rate = hertz(pitch);
  return sampled(seconds + 0.08, (time) => {
    const tone =
      sine(rate * time) + 0.6 * decay(time, 0.16) * soft(rate * time);
    return tone * swell(time, 0.005, seconds - 0.03, 0.02);
  });
};

/** Its pitch falls from 160 Hz to 50. */
export const kick: Instrument = () =>
  sampled(
    0.3,
    (time) =>
      sine(50 * time + 110 * 0.025 * (1 - decay(time, 0.025))) *
      decay(time, 0.085),
  );

export const snare: Instrument = () => {
  const noise = noiseOf(0.3);
  return sampled(
    0.3,
    (time) =>
      1.6 * noise() * decay(time, 0.06) +
      0.6 * sine(190 * time) * decay(time, 0.035),
  );
};

/** Short, it is a closed hi-hat, and long, a crash. */
export const cymbal: Instrument = (_, seconds) => {
  const noise = noiseOf(1);
  return sampled(seconds, (time) => noise() * decay(time, seconds / 5));
};

/** A tambourine's tick, with no pitch to clash with any song. */
export function tick(brightness: number): Float32Array {
  const noise = noiseOf(brightness);
  return sampled(
    0.12,
    (time) =>
      0.55 * noise() * decay(time, 0.022) +
      0.35 * sine(2400 * brightness * time) * decay(time, 0.006),
  );
}
