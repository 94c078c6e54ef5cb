import type { OsuLine } from './osu-file.js';
import type { OsuTiming } from './osu-timing.js';

const FIELD = { x: 0, y: 1, time: 2, type: 3, hitSound: 4, extras: 5, slides: 6, length: 7, spinnerSample: 6 };
// Bits of a hit object's type. If several are set, the lowest counts.
const CIRCLE = 1;
const SLIDER = 2;
const SPINNER = 8;
const HOLD = 128;
const LARGEST_COORDINATE = 131_072;
const MOST_SLIDES = 9000;
/** Milliseconds. A shorter spinner is a tap. */
const SHORTEST_SPINNER = 100;
/** A hit sample is four numbers and a file's name, between colons. Only the first two numbers must be there. */
const SAMPLE_FILE_PART = 4;

export interface HitObject {
  readonly x: number;
  /** Milliseconds, as is `end`. */
  readonly time: number;
  readonly end: number;
  readonly isSpinner: boolean;
  readonly hasKeysound: boolean;
  /** Says what had to be put right, if anything did. */
  readonly correction: string | null;
}

type Details = Partial<Omit<HitObject, 'x' | 'time'>>;

/** Checks a hit sample, and returns whether it names a sound file. */
function namesSoundFile(line: OsuLine, field: number, sample = ''): boolean {
  if (sample === '') return false;
  const parts = sample.split(':', SAMPLE_FILE_PART + 1);
  if (parts.length < 2) line.reject(field, 'the hit sample must start with two numbers');
  for (const part of parts.slice(0, SAMPLE_FILE_PART)) line.integer(field, 'each number of the hit sample', part);
  return Boolean(parts[SAMPLE_FILE_PART]);
}

/** Checks a path such as `B|10:20|30:40`, and returns the length of the straight lines through its points. */
function pathLengthOf(line: OsuLine, x: number, y: number): number {
  let [length, lastX, lastY] = [0, x, y];
  for (const [point] of (line.fields[FIELD.extras] ?? '').matchAll(/[^|]+/g)) {
    if (/^[a-z]/i.test(point)) continue;
    const [xText, yText = ''] = point.split(':', 2);
    const [nextX, nextY] = [xText, yText].map((text) =>
      Math.trunc(line.decimal(FIELD.extras, "each coordinate of the slider's path", LARGEST_COORDINATE, text)),
    );
    length += Math.sqrt((nextX - lastX) * (nextX - lastX) + (nextY - lastY) * (nextY - lastY));
    [lastX, lastY] = [nextX, nextY];
  }
  return length;
}

function readSlider(
  line: OsuLine,
  x: number,
  y: number,
  time: number,
  timing: OsuTiming,
  pixelsPerBeat: number,
): Details {
  const pathLength = pathLengthOf(line, x, y);
  const slides = Math.max(1, line.integer(FIELD.slides, 'the number of slides'));
  if (slides > MOST_SLIDES) line.reject(FIELD.slides, `a slider has more than ${MOST_SLIDES} slides`);
  const stated = FIELD.length < line.fields.length ? line.decimal(FIELD.length, 'the length', LARGEST_COORDINATE) : 0;
  const beats = (slides * (stated > 0 ? stated : pathLength)) / (pixelsPerBeat * timing.velocityAt(time));
  const correction = stated > 0 ? null : 'a slider states no length, so the lines between its points give one';
  return { end: time + beats * timing.beatLengthAt(time), correction };
}

function readSpinner(line: OsuLine, time: number): Details {
  const end = Math.trunc(line.decimal(FIELD.extras, 'the end time'));
  const hasKeysound = namesSoundFile(line, FIELD.spinnerSample, line.fields[FIELD.spinnerSample]);
  const isTap = end - time < SHORTEST_SPINNER;
  const correction = isTap ? `a spinner lasts under ${SHORTEST_SPINNER} ms, so it is a tap` : null;
  return { end: isTap ? time : end, isSpinner: true, hasKeysound, correction };
}

function readHold(line: OsuLine, time: number): Details {
  const extras = line.fields[FIELD.extras] ?? '';
  if (extras === '') return { correction: 'a hold has no end time, so it is a tap' };
  const [endText] = extras.split(':', 1);
  const end = line.decimal(FIELD.extras, 'the end time', undefined, endText);
  const hasKeysound = namesSoundFile(line, FIELD.extras, extras.slice(endText.length + 1));
  if (end < time) return { hasKeysound, correction: `a hold ends at ${end} ms, before its start, so it is a tap` };
  return { end, hasKeysound };
}

/** Reads a line of `[HitObjects]`. The result means nothing if the line has a `fault` afterwards. */
export function readHitObject(line: OsuLine, timing: OsuTiming, pixelsPerBeat: number): HitObject {
  const x = Math.trunc(line.decimal(FIELD.x, 'x', LARGEST_COORDINATE));
  const y = Math.trunc(line.decimal(FIELD.y, 'y', LARGEST_COORDINATE));
  const time = line.decimal(FIELD.time, 'the time');
  const type = line.integer(FIELD.type, 'the type');
  line.integer(FIELD.hitSound, 'the hit sound');
  const tap: HitObject = { x, time, end: time, isSpinner: false, hasKeysound: false, correction: null };
  if (type & CIRCLE) return { ...tap, hasKeysound: namesSoundFile(line, FIELD.extras, line.fields[FIELD.extras]) };
  if (type & SLIDER) return { ...tap, ...readSlider(line, x, y, time, timing, pixelsPerBeat) };
  if (type & SPINNER) return { ...tap, ...readSpinner(line, time) };
  if (type & HOLD) return { ...tap, ...readHold(line, time) };
  line.reject(FIELD.type, `${type} is no type of hit object`);
  return tap;
}

/** Whether a line that has been read looks like the start of a longer one: it is sound up to its last field. */
export function seemsCutOff({ fields, fault }: OsuLine, { correction }: HitObject): boolean {
  if (!/^-?\d/.test(fields[0])) return false;
  if (fault !== null) return fault.field >= fields.length - 1;
  return correction !== null && !fields[fields.length - 1].includes(':');
}
