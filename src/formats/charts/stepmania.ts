import { describe } from '../../base/checks.js';
import { FormatError } from '../format-error.js';
import { forEachLine, lineAt } from '../text.js';
import { type Chart, MAX_LANES, type OmissionCode } from './chart.js';
import { ChartBuilder } from './chart-builder.js';
import { Omissions } from './omissions.js';
import { SongTimings } from './stepmania-song-timings.js';
import { type Tag, type Tags, tagsOf } from './stepmania-tags.js';
import { ROWS_PER_BEAT, type Timing } from './stepmania-timing.js';

const ROWS_PER_MEASURE = 4 * ROWS_PER_BEAT;
const LANES = new Map(
  Object.entries({
    'dance-single': 4,
    'dance-double': 8,
    'dance-couple': 8,
    'dance-solo': 6,
    'pump-single': 5,
    'pump-double': 10,
  }),
);
const MOST_CHARTS = 1000;
const SM_FIELDS = 6;
const LEFT_OUT: Readonly<Record<string, OmissionCode>> = { M: 'mine', F: 'unjudged', K: 'keysound', A: 'attack' };

/** Calls `visit` for each row of the note data, which begins at offset `start` of the tag's value. */
function forEachRow(tag: Tag, start: number, visit: (cells: string, row: number, below: number) => void): void {
  const skipped = lineAt(tag.value, start) - 1;
  let measure: { cells: string; below: number }[] = [];
  let firstRow = 0;
  const endMeasure = (): void => {
    for (const [index, { cells, below }] of measure.entries()) {
      visit(cells, firstRow + Math.round((index * ROWS_PER_MEASURE) / measure.length), below);
    }
    measure = [];
    firstRow += ROWS_PER_MEASURE;
  };
  forEachLine(tag.value.slice(start), (line, number) => {
    for (const [part] of line.replace(/\[[^[\]]*\]|\{[^{}]*\}/g, '').matchAll(/[,&]|[^,&\s]+/g)) {
      if (part === ',' || part === '&') endMeasure();
      else measure.push({ cells: part, below: skipped + number - 1 });
      // The second player's part follows.
      if (part === '&') firstRow = 0;
    }
  });
  endMeasure();
}

/** Returns the number of lanes. */
function readRows(
  builder: ChartBuilder,
  tag: Tag,
  start: number,
  timing: Timing,
  offset: number,
  type: string,
): number {
  const { omissions } = builder;
  const heads = new Map<number, number>();
  let lanes = LANES.get(type.toLowerCase()) ?? 0;
  forEachRow(tag, start, (cells, row, below) => {
    const fault = (reason: string): FormatError => tag.fault(reason, below);
    lanes ||= cells.length;
    if (cells.length !== lanes) throw fault(`a row of ${type} has ${lanes} lanes, but this is ${describe(cells)}`);
    if (lanes > MAX_LANES) throw fault(`a row has more than the limit of ${MAX_LANES} lanes`);
    const add = (lane: number, from: number): void => {
      if (timing.isJudged(from))
        builder.add({ lane, time: timing.timeOf(from) - offset, endTime: timing.timeOf(row) - offset }, fault);
      else omissions.add('unjudged');
    };
    for (let lane = 0; lane < lanes; lane++) {
      const cell = cells[lane].toUpperCase();
      if (cell === '0') continue;
      const head = heads.get(lane);
      if (cell === '1' || cell === 'L') add(lane, row);
      else if (cell === '2' || cell === '4') heads.set(lane, row);
      else if (cell === '3' && head !== undefined && heads.delete(lane)) add(lane, head);
      else if (cell === '3') omissions.add('holdWithoutStart');
      else if (cell === 'M' && !timing.isJudged(row)) omissions.add('unjudged');
      else if (cell in LEFT_OUT) omissions.add(LEFT_OUT[cell]);
      else throw fault(`${describe(cell)} is no kind of note`);
      if (heads.get(lane) === row && head !== undefined) omissions.add('holdWithoutEnd');
      if (cell === '4') omissions.add('roll');
      if (cell === 'L') omissions.add('lift');
    }
  });
  if (heads.size > 0) omissions.add('holdWithoutEnd', heads.size);
  return lanes || 4;
}

function readChart(song: Tags, own: Tags | null, notes: Tag, file: string, timings: SongTimings): Chart {
  const { value, colons } = notes;
  if (own === null && colons.length < SM_FIELDS - 1)
    throw notes.fault(`#NOTES must have ${SM_FIELDS} parts between colons`);
  const field = (index: number): string => value.slice(index === 0 ? 0 : colons[index - 1] + 1, colons[index]).trim();
  const text = (name: string): string => (own?.get(name)?.value.trim() || song.get(name)?.value.trim()) ?? '';
  const type = own === null ? field(0) : text('STEPSTYPE');
  if (/^lights-/i.test(type))
    throw new FormatError(`${type} drives a cabinet's lights, and is not played`, { file }, { cause: 'otherMode' });
  const { timing, offset } = timings.of(own, notes);
  const builder = new ChartBuilder(file);
  const lanes = readRows(builder, notes, own === null ? colons[SM_FIELDS - 2] + 1 : 0, timing, offset, type);
  const difficulty = own === null ? field(2) : text('DIFFICULTY');
  const details = { title: text('TITLE'), artist: text('ARTIST'), audioFile: text('MUSIC'), difficulty, lanes };
  return builder.build({ ...details, format: own === null ? 'sm' : 'ssc' });
}

/** Reads .sm and .ssc alike. In .ssc, each `#NOTEDATA` opens a chart with tags of its own. */
export function readStepMania(text: string, file: string): Chart[] {
  const song: Tags = new Map();
  const found: { readonly own: Tags | null; readonly notes: Tag }[] = [];
  const tags = tagsOf(text, file);
  let own: Tags | null = null;
  for (const tag of tags) {
    if (tag.name === 'NOTEDATA') own = new Map();
    else if (tag.name === 'NOTES' || tag.name === 'NOTES2') found.push({ own, notes: tag });
    else (own ?? song).set(tag.name, tag);
    if (found.length > MOST_CHARTS) throw tag.fault(`there are more than the limit of ${MOST_CHARTS} charts`);
  }
  if (found.length === 0 || found[found.length - 1].own !== own) {
    throw new FormatError('#NOTES is missing: the file may be cut off', {
      file,
      line: lineAt(text, text.trimEnd().length),
    });
  }
  const { notes: last } = found[found.length - 1];
  if (!last.closed)
    throw last.fault(
      '#NOTES has no closing semicolon: the file may be cut off',
      lineAt(last.value, last.value.length) - 1,
    );
  const timings = new SongTimings(song, text.length);
  const omissions = new Omissions();
  const charts: Chart[] = [];
  for (const each of found) {
    try {
      charts.push(readChart(song, each.own, each.notes, file, timings));
    } catch (error) {
      omissions.addFault(error);
    }
  }
  if (charts.length > 0) return omissions.addTo(charts);
  throw omissions.firstFault ?? new FormatError('it has only charts for lights', { file }, { cause: 'otherMode' });
}
