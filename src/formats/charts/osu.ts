import { clamp } from '../../math/geometry.js';
import { lastAtOrBefore } from '../../math/search.js';
import { type Chart, LATEST_TIME, MAX_LANES, type NoteOptions } from './chart.js';
import { ChartBuilder } from './chart-builder.js';
import { OsuFile } from './osu-file.js';
import { readHitObject, seemsCutOff } from './osu-hit-objects.js';
import { OsuTiming } from './osu-timing.js';
import { roundHalfEven } from './round-half-even.js';

const MANIA = 3;
const MODE_NAMES = ['osu!standard', 'osu!taiko', 'osu!catch'];
const PLAYFIELD_WIDTH = 512;
/** Milliseconds that are added to the times of files before version 5. */
const OLD_OFFSET = 24;
const KEY_COUNT = { key: 'Difficulty.CircleSize', fallback: 5, least: 1, most: MAX_LANES };
const SLIDER_SPEED = { key: 'Difficulty.SliderMultiplier', fallback: 1.4, least: 0.4, most: 3.6 };

function clampedSetting(osu: OsuFile, { key, fallback, least, most }: typeof KEY_COUNT): number {
  const stated = osu.number(key, fallback);
  const value = clamp(stated, least, most);
  if (value !== stated) osu.report(`${key.split('.')[1]} is ${stated}, and counts as ${value}`, osu.lineOf(key));
  return value;
}

/** osu! divides in single precision, which decides the lane of a note on the border between two. */
function laneAt(x: number, lanes: number): number {
  return clamp(Math.floor(Math.fround(x / Math.fround(PLAYFIELD_WIDTH / lanes))), 0, lanes - 1);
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

/** Reads an osu!mania chart by the rules of osu!lazer's decoder. */
export function readOsu(text: string, file: string): Chart {
  const builder = new ChartBuilder(file);
  const osu = new OsuFile(text, file, builder.omissions);
  const lines = osu.lists.get('hitobjects');
  if (lines === undefined) throw osu.fault('there is no [HitObjects] section: the file may be cut off', osu.lastLine);
  const mode = osu.number('General.Mode', 0);
  if (mode !== MANIA) {
    const reason = `this is a chart for ${MODE_NAMES[mode] ?? `mode ${mode}`}, and only osu!mania (Mode: 3) has lanes`;
    throw osu.fault(reason, osu.lineOf('General.Mode'), { cause: 'otherMode' });
  }
  const lanes = roundHalfEven(clampedSetting(osu, KEY_COUNT));
  const pixelsPerBeat = 100 * clampedSetting(osu, SLIDER_SPEED);
  const offset = osu.version < 5 ? OLD_OFFSET : 0;
  const timing = new OsuTiming(osu);
  const spinners = new Set<NoteOptions>();
  for (const line of lines) {
    const object = readHitObject(line, timing, pixelsPerBeat);
    const [time, endTime] = [(object.time + offset) / 1000, (object.end + offset) / 1000];
    if (line.number === osu.lastLine && seemsCutOff(line, object))
      throw osu.fault('the last line is incomplete: the file may be cut off', line.number);
    if (endTime > LATEST_TIME) line.reject(0, `a slider ends at ${endTime} seconds`);
    if (!osu.accepts(line)) continue;
    if (object.correction !== null) osu.report(object.correction, line.number);
    if (object.hasKeysound) builder.omissions.add('keysound');
    builder.add({ time, endTime, lane: laneAt(object.x, lanes) }, builder.faultAt(line.number));
    if (object.isSpinner) spinners.add(builder.notes[builder.notes.length - 1]);
  }
  if (builder.notes.length === 0 && lines[0]?.fault)
    throw osu.fault(`no hit object can be read: ${lines[0].fault.reason}`, lines[0].number);
  placeSpinners(builder.notes, spinners, lanes);
  return builder.build({
    format: 'osu',
    lanes,
    title: osu.text('Metadata.Title') || osu.text('Metadata.TitleUnicode'),
    artist: osu.text('Metadata.Artist') || osu.text('Metadata.ArtistUnicode'),
    difficulty: osu.text('Metadata.Version') || 'Normal',
    audioFile: osu.text('General.AudioFilename'),
  });
}
