import { clamp } from '../../math/geometry.js';
import { lastAtOrBefore } from '../../math/search.js';
import type { OsuFile, OsuLine } from './osu-file.js';

const FIELD = { time: 0, beatLength: 1, meter: 2, sampleSet: 3, sampleIndex: 4, volume: 5, setsTempo: 6, effects: 7 };
/** Milliseconds. */
const BEAT_LENGTH = { fallback: 1000, least: 6, most: 60_000 };
const VELOCITY = { least: 0.1, most: 10 };

interface TimingPoint {
  readonly time: number;
  readonly setsTempo: boolean;
  /** Milliseconds. */
  readonly beatLength: number;
  readonly velocity: number;
}

function readPoint(line: OsuLine): TimingPoint {
  const { fields } = line;
  const time = line.decimal(FIELD.time, 'the time');
  const setsTempo = fields[FIELD.setsTempo]?.startsWith('1') ?? true;
  // Mappers write NaN to turn a slider's ticks off.
  const isTickless = !setsTempo && fields[FIELD.beatLength].trim() === 'NaN';
  const length = isTickless ? 0 : line.decimal(FIELD.beatLength, 'the beat length');
  for (const name of ['meter', 'sampleSet', 'sampleIndex', 'volume', 'effects'] as const)
    if (FIELD[name] < fields.length) line.integer(FIELD[name], `field ${FIELD[name] + 1}`);
  return {
    time,
    setsTempo,
    beatLength: clamp(length, BEAT_LENGTH.least, BEAT_LENGTH.most),
    velocity: length < 0 ? clamp(-100 / length, VELOCITY.least, VELOCITY.most) : 1,
  };
}

/** The timing points of an .osu file, which give sliders their durations. */
export class OsuTiming {
  readonly #tempos: TimingPoint[];
  readonly #velocities: TimingPoint[];

  constructor(osu: OsuFile) {
    const points = (osu.lists.get('timingpoints') ?? []).flatMap((line) => {
      const point = readPoint(line);
      return osu.accepts(line) ? [point] : [];
    });
    // Of several points at one time, the first sets the tempo, and the last that sets no tempo sets the velocity.
    points.sort((a, b) => a.time - b.time || Number(b.setsTempo) - Number(a.setsTempo));
    this.#velocities = points.filter(({ time, setsTempo }, index) => !setsTempo || points[index - 1]?.time !== time);
    this.#tempos = this.#velocities.filter(({ setsTempo }) => setsTempo);
    const changes = points.filter(({ velocity }) => velocity !== 1).length;
    if (changes > 0) osu.omissions.add('scrollSpeed', changes);
  }

  /** Milliseconds. The first tempo also holds before its own time. */
  beatLengthAt(time: number): number {
    const index = lastAtOrBefore(this.#tempos, time, (point) => point.time);
    return this.#tempos[Math.max(0, index)]?.beatLength ?? BEAT_LENGTH.fallback;
  }

  velocityAt(time: number): number {
    return this.#velocities[lastAtOrBefore(this.#velocities, time, (point) => point.time)]?.velocity ?? 1;
  }
}
