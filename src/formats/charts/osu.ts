import { describe } from '../../base/checks.js';
import { clamp } from '../../math/geometry.js';
import { lastAtOrBefore } from '../../math/search.js';
import { FormatError } from '../format-error.js';
import { decimalOf, forEachLine } from '../text.js';
import { type Chart, MAX_LANES, MAX_NOTES, type NoteOptions, type OmissionCode } from './chart.js';
import { ChartBuilder } from './chart-builder.js';

interface Line {
  readonly text: string;
  readonly number: number;
}

interface Tempo {
  readonly time: number;
  /** Milliseconds. */
  readonly beatLength: number;
  readonly velocity: number;
}

export const OSU_HEADER = /^\s*osu file format v(\d+)/;

const MANIA = 3;
const MODE_NAMES = ['osu!standard', 'osu!taiko', 'osu!catch'];
const PLAYFIELD_WIDTH = 512;
/** Milliseconds that are added to the times of files before version 5. */
const OLD_OFFSET = 24;
// Bits of a hit object's type.
const CIRCLE = 1;
const SLIDER = 2;
const SPINNER = 8;
const HOLD = 128;

class OsuFile {
  /** By section and key, in lower case: `general.mode`. */
  readonly settings = new Map<string, Line>();
  readonly lists = new Map<string, Line[]>();
  lastLine = 1;

  constructor(
    text: string,
    readonly file: string,
  ) {
    let section = '';
    forEachLine(text, (line, number) => {
      const list = this.lists.get(section);
      const colon = line.indexOf(':');
      this.lastLine = number;
      if (line === '' || line.startsWith('//')) return;
      if (line.startsWith('[') && line.endsWith(']')) {
        section = line.slice(1, -1).toLowerCase();
        if (section === 'hitobjects' || section === 'timingpoints')
          this.lists.set(section, this.lists.get(section) ?? []);
      } else if (list !== undefined) {
        if (list.push({ text: line, number }) > MAX_NOTES)
          throw this.fault(`there are more than the limit of ${MAX_NOTES} notes or timing points`, number);
      } else if (colon > 0 && ['general', 'metadata', 'difficulty'].includes(section)) {
        this.settings.set(`${section}.${line.slice(0, colon).trim().toLowerCase()}`, {
          text: line.slice(colon + 1).trim(),
          number,
        });
      }
    });
  }

  fault(reason: string, line: number, cause?: OmissionCode): FormatError {
    return new FormatError(reason, { file: this.file, line }, cause === undefined ? undefined : { cause });
  }

  text(key: string): string {
    return this.settings.get(key.toLowerCase())?.text ?? '';
  }

  lineOf(key: string): number {
    return this.settings.get(key.toLowerCase())?.number ?? 1;
  }

  setting(key: string, fallback: number): number {
    return this.text(key) === '' ? fallback : this.number(key.split('.')[1], this.text(key), this.lineOf(key));
  }

  number(name: string, text: string | undefined, line: number): number {
    const value = decimalOf(text);
    if (!Number.isNaN(value)) return value;
    const found = text === undefined ? 'missing: the line may be cut off' : describe(text);
    throw this.fault(`${name} must be a number, but is ${found}`, line);
  }
}

/** Reads the timing points, which give sliders their durations. A negative length changes the velocity, and a positive one the tempo. */
function temposOf(osu: OsuFile): Tempo[] {
  const points = (osu.lists.get('timingpoints') ?? []).map(({ text, number }) => {
    const [time, length] = text.split(',', 2);
    return { time: osu.number('the time', time, number), length: decimalOf(length) };
  });
  points.sort((a, b) => a.time - b.time || Number(b.length > 0) - Number(a.length > 0));
  let beatLength = points.find(({ length }) => length > 0)?.length ?? Number.NaN;
  return points.map(({ time, length }) => {
    if (length > 0) beatLength = length;
    return { time, beatLength, velocity: length < 0 ? clamp(-100 / length, 0.1, 10) : 1 };
  });
}

/** osu! gives a spinner a lane at random. Here it gets the first lane that is free for its duration, or else lane 0. */
function placeSpinners(notes: NoteOptions[], spinners: ReadonlySet<NoteOptions>, lanes: number): void {
  const starts = Array.from({ length: lanes }, (): NoteOptions[] => []);
  for (const note of notes.toSorted((a, b) => a.time - b.time)) if (!spinners.has(note)) starts[note.lane].push(note);
  for (const spinner of spinners) {
    const isFree = (lane: NoteOptions[]): boolean => {
      const last = lane[lastAtOrBefore(lane, spinner.endTime ?? spinner.time, ({ time }) => time)];
      return last === undefined || (last.endTime ?? last.time) < spinner.time;
    };
    Object.assign(spinner, { lane: Math.max(0, starts.findIndex(isFree)) });
  }
}

export function readOsu(text: string, file: string): Chart {
  const osu = new OsuFile(text, file);
  const objects = osu.lists.get('hitobjects');
  if (objects === undefined) throw osu.fault('there is no [HitObjects] section: the file may be cut off', osu.lastLine);
  const mode = osu.setting('General.Mode', 0);
  if (mode !== MANIA) {
    const reason = `this is a chart for ${MODE_NAMES[mode] ?? `mode ${mode}`}, and only osu!mania (Mode: 3) has lanes`;
    throw osu.fault(reason, osu.lineOf('General.Mode'), 'otherMode');
  }
  const lanes = Math.round(osu.setting('Difficulty.CircleSize', 0));
  if (lanes < 1 || lanes > MAX_LANES) {
    throw osu.fault(
      `CircleSize, the number of keys, must be from 1 to ${MAX_LANES}`,
      osu.lineOf('Difficulty.CircleSize'),
    );
  }
  const offset = Number(OSU_HEADER.exec(text)?.[1]) < 5 ? OLD_OFFSET : 0;
  const pixelsPerBeat = 100 * osu.setting('Difficulty.SliderMultiplier', 1.4);
  const tempos = temposOf(osu);
  const builder = new ChartBuilder(file);
  const spinners = new Set<NoteOptions>();
  for (const { text: line, number } of objects) {
    const fields = line.split(',', 8);
    const field = (index: number, name: string): number => osu.number(name, fields[index], number);
    const [x, time, type] = [field(0, 'x'), field(2, 'the time'), field(3, 'the type')];
    field(4, 'the hit sound');
    let end = time;
    if (type & SLIDER) {
      const tempo =
        tempos[
          Math.max(
            0,
            lastAtOrBefore(tempos, time, (each) => each.time),
          )
        ];
      if (!(tempo?.beatLength > 0)) throw osu.fault('a slider needs a timing point with a tempo', number);
      end += ((field(6, 'the slides') * field(7, 'the length')) / (pixelsPerBeat * tempo.velocity)) * tempo.beatLength;
    } else if (type & (HOLD | SPINNER)) {
      end = osu.number('the end time', fields[5]?.split(':', 1)[0], number);
    } else if (!(type & CIRCLE)) {
      throw osu.fault(`${type} is no type of hit object`, number);
    }
    const lane = clamp(Math.floor((x * lanes) / PLAYFIELD_WIDTH), 0, lanes - 1);
    builder.add({ time: (time + offset) / 1000, endTime: (end + offset) / 1000, lane }, builder.faultAt(number));
    if (type & SPINNER) spinners.add(builder.notes[builder.notes.length - 1]);
  }
  placeSpinners(builder.notes, spinners, lanes);
  const changes = tempos.filter(({ velocity }) => velocity !== 1).length;
  if (changes > 0) builder.omissions.add('scrollSpeed', changes);
  return builder.build({
    format: 'osu',
    lanes,
    title: osu.text('Metadata.Title') || osu.text('Metadata.TitleUnicode'),
    artist: osu.text('Metadata.Artist') || osu.text('Metadata.ArtistUnicode'),
    difficulty: osu.text('Metadata.Version') || 'Normal',
    audioFile: osu.text('General.AudioFilename'),
  });
}
