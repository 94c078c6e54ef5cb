import { FormatError } from '../format-error.js';
import { lineAt } from '../text.js';
import type { Chart } from './chart.js';
import { ChartBuilder } from './chart-builder.js';
import { Omissions } from './omissions.js';
import { readNotes } from './stepmania-notes.js';
import { type Tag, type Tags, tagsOf } from './stepmania-tags.js';
import { DEFAULT_BPM } from './stepmania-timeline.js';
import { isTimingTag, leadingNumberOf, SPLIT_TIMING_VERSION, TimingTags } from './stepmania-timing.js';

const MOST_CHARTS = 1000;
/** The parts of an .sm file's `#NOTES`, between colons. */
const SM_FIELD = { type: 0, difficulty: 2, rows: 5 };

/** The tags of a song, or of one chart. */
interface Section {
  readonly tags: Tags;
  readonly timing: TimingTags;
}

interface ChartSource {
  readonly notes: Tag;
  /** Null unless a `#NOTEDATA` opened the chart. */
  readonly own: Section | null;
}

const isNotes = ({ name }: Tag): boolean => name === 'NOTES' || name === 'NOTES2';

function checkIsWhole(tags: readonly Tag[], text: string, file: string): void {
  const last = tags.findLast((tag) => isNotes(tag) || tag.name === 'NOTEDATA');
  const place = { file, line: lineAt(text, text.trimEnd().length) };
  if (last === undefined || !isNotes(last)) throw new FormatError('#NOTES is missing: the file may be cut off', place);
  if (!last.closed)
    throw new FormatError('#NOTES has no closing semicolon: the file may be cut off. If it is whole, add one', place);
}

/** Gives each tag to the song or to a chart. A chart's tags are those between its `#NOTEDATA` and its `#NOTES`. */
function sortTags(tags: readonly Tag[]): { song: Section; sources: ChartSource[] } {
  const format = tags.some(({ name }) => name === 'NOTEDATA') ? 'ssc' : 'sm';
  const song: Section = { tags: new Map(), timing: new TimingTags(format) };
  const sources: ChartSource[] = [];
  let own: Section | null = null;
  let version = SPLIT_TIMING_VERSION;
  for (const tag of tags) {
    if (tag.name === 'VERSION') {
      version = leadingNumberOf(tag.value);
    } else if (tag.name === 'NOTEDATA') {
      own ??= { tags: new Map(), timing: new TimingTags(format, song.timing.offset) };
    } else if (isNotes(tag)) {
      if (sources.push({ own, notes: tag }) > MOST_CHARTS)
        throw tag.fault(`there are more than the limit of ${MOST_CHARTS} charts`);
      own = null;
    } else if (!isTimingTag(tag)) {
      const isAboutChart = tag.name === 'STEPSTYPE' || tag.name === 'DIFFICULTY';
      (own ?? (isAboutChart ? sources.at(-1)?.own : null) ?? song).tags.set(tag.name, tag);
    } else if (own === null || version >= SPLIT_TIMING_VERSION) {
      (own ?? song).timing.add(tag, version);
    } else if (tag.value.trim() !== '') {
      const reason = `a chart's own #${tag.name} is ignored before #VERSION ${SPLIT_TIMING_VERSION}`;
      own.timing.omissions.addBadLine(() => tag.fault(reason));
    }
  }
  return { song, sources };
}

/** Picks the chart's timing or the song's, and reports what is amiss in it. The two are never mixed. */
function timingFor({ own, notes }: ChartSource, song: Section, omissions: Omissions): TimingTags {
  const used = own?.timing.hasEntries ? own.timing : song.timing;
  omissions.addAll(used.omissions);
  if (own !== null && own.timing !== used) {
    const offset = own.timing.offset;
    omissions.addAll(own.timing.omissions);
    if (offset !== used.offset)
      omissions.addBadLine(() => notes.fault(`the chart's #OFFSET of ${offset} is ignored, since it has no #BPMS`));
  }
  if (!used.hasTempo) {
    const cause = used === song.timing ? '#BPMS is missing or empty' : 'the chart has timing of its own but no #BPMS';
    omissions.addBadLine(() => notes.fault(`${cause}, so the tempo is ${DEFAULT_BPM}`));
  }
  return used;
}

function readChart(source: ChartSource, song: Section, file: string): Chart {
  const { own, notes } = source;
  const { value, colons } = notes;
  const { format } = song.timing;
  if (format === 'ssc' && own === null) throw notes.fault('#NOTES has no #NOTEDATA before it');
  if (format === 'sm' && colons.length < SM_FIELD.rows)
    throw notes.fault(`#NOTES must have ${SM_FIELD.rows + 1} parts between colons`);
  const startOf = (field: number): number => (field === 0 ? 0 : colons[field - 1] + 1);
  const field = (index: number): string => value.slice(startOf(index), colons[index]).trim();
  const text = (name: string): string => (own?.tags.get(name)?.value.trim() || song.tags.get(name)?.value.trim()) ?? '';
  const type = format === 'sm' ? field(SM_FIELD.type) : text('STEPSTYPE');
  if (/^lights-/i.test(type))
    throw new FormatError(`${type} drives a cabinet's lights, and is not played`, { file }, { cause: 'otherMode' });
  const builder = new ChartBuilder(file);
  const { timing } = timingFor(source, song, builder.omissions);
  const lanes = readNotes(builder, notes, format === 'sm' ? startOf(SM_FIELD.rows) : 0, type, timing);
  const difficulty = format === 'sm' ? field(SM_FIELD.difficulty) : text('DIFFICULTY');
  const details = { title: text('TITLE'), artist: text('ARTIST'), audioFile: text('MUSIC') };
  return builder.build({ ...details, format, difficulty, lanes });
}

/** Reads an .sm or an .ssc file by StepMania 5's rules. A file with `#NOTEDATA` is an .ssc. */
export function readStepMania(text: string, file: string): Chart[] {
  const tags = tagsOf(text, file);
  checkIsWhole(tags, text, file);
  const { song, sources } = sortTags(tags);
  const omissions = new Omissions();
  const charts: Chart[] = [];
  for (const source of sources) {
    try {
      charts.push(readChart(source, song, file));
    } catch (error) {
      omissions.addFault(error);
    }
  }
  if (charts.length > 0) return omissions.addTo(charts);
  throw omissions.firstFault ?? new FormatError('it has only charts for lights', { file }, { cause: 'otherMode' });
}
