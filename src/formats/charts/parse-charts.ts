import type { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { jsonValueOf } from '../json/parse-json.js';
import { checkIsRealFile } from '../sniff.js';
import { checkFileData, type FileData, type ParseOptions, textOf } from '../text.js';
import { isZip, openZip } from '../zip/zip.js';
import type { Chart } from './chart.js';
import { CHART_NAME } from './chart-audio.js';
import { Omissions } from './omissions.js';
import { readOsu } from './osu.js';
import { isOsuText } from './osu-file.js';
import { OWN_FORMAT, readOwnChart } from './own-format.js';
import { readLlPractice, readSif, readSifTrain } from './sif.js';
import { readStepMania } from './stepmania.js';

const KNOWN = "SIF, LLPractice or SIFTrain JSON, osu!mania, StepMania, this engine's JSON, or a zip of those";
const STEPMANIA_TAG = /^[ \t]*#(TITLE|VERSION|BPMS|NOTES|NOTEDATA|OFFSET|MUSIC):/im;
/** Some SIFTrain files have a name with no quotes. */
const BARE_MUSIC_FILE = /("music_file"[ \t]*:[ \t]*)(?!null\b)([^\s",}][^\n",}]*)/;
const ARCHIVE_NAME = /\.(zip|osz|smzip)$/i;
/** The limit on the notes of all the charts in one archive. */
const MOST_NOTES = 5_000_000;

function readJson(text: string, file: string): Chart[] {
  const root = jsonValueOf(
    text.replace(BARE_MUSIC_FILE, (_, key, name) => key + JSON.stringify(name.trim())),
    file,
  );
  if (root.at('format').value === OWN_FORMAT) return [readOwnChart(root, file)];
  if (root.at('song_info').exists) return [readSifTrain(root, file)];
  if (root.at('lane').isList) return [readLlPractice(root, file)];
  const bodies = [root, root.at('response_data')];
  const items = (key: string): DataValue[] =>
    bodies.flatMap((body) => (body.at(key).isList ? body.at(key).list() : []));
  const holders = [root, ...items('live_info'), ...items('live_list').map((item) => item.at('live_info'))];
  const lists = holders.map((holder) => holder.at('notes_list')).filter(({ exists }) => exists);
  if (root.at(0, 'timing_sec').exists || root.at(0, 'position').exists) lists.push(root);
  if (lists.length > 0) return lists.map((list) => readSif(list, file));
  throw new FormatError(
    `this JSON holds no notes of a format that is known: ${KNOWN}`,
    { file, line: 1 },
    { cause: 'notAChart' },
  );
}

function readText(data: FileData, file: string, options: ParseOptions): Chart[] {
  if (typeof data !== 'string') checkIsRealFile(data, file, 'a chart');
  const text = textOf(data, options);
  if (isOsuText(text)) return [readOsu(text, file)];
  if (/^\s*[[{]/.test(text)) return readJson(text, file);
  if (STEPMANIA_TAG.test(text)) return readStepMania(text, file);
  // For JSON under a comment or in a Markdown fence, the JSON reader's error points at the cause.
  if (/^\s*(\/[/*]|```)/.test(text)) return readJson(text, file);
  throw new FormatError(
    `this is not a chart of a format that is known: ${KNOWN}`,
    { file, line: 1 },
    { cause: 'notAChart' },
  );
}

function readArchive(bytes: Uint8Array, file: string, options: ParseOptions): Chart[] {
  // A song's .sm is only an older copy of its .ssc, so it sorts just after the .ssc, and is read only if the .ssc fails.
  const orderOf = (path: string): string => path.toLowerCase().replace(/\.sm$/, '.ssc ');
  const entries = openZip(bytes, file).sort((a, b) => (orderOf(a.path) < orderOf(b.path) ? -1 : 1));
  const done = new Set<string>();
  const omissions = new Omissions();
  const charts: Chart[] = [];
  let noteCount = 0;
  for (const { path, read } of entries) {
    if (ARCHIVE_NAME.test(path)) omissions.add('innerArchive');
    if (!CHART_NAME.test(path) || (/\.sm$/i.test(path) && done.has(orderOf(path).trimEnd()))) continue;
    try {
      for (const chart of readText(read(), `${file}/${path}`, options)) {
        charts.push(chart);
        noteCount += chart.notes.length;
      }
      done.add(orderOf(path));
    } catch (error) {
      omissions.addFault(error);
    }
    if (noteCount > MOST_NOTES) throw new FormatError(`its charts have more than ${MOST_NOTES} notes in all`, { file });
  }
  if (charts.length > 0) return omissions.addTo(charts);
  const others = omissions.list.map(({ reason }) => `, only ${reason}`).join('');
  throw omissions.firstFault ?? new FormatError(`the archive holds no chart with lanes${others}`, { file });
}

/**
 * Reads every chart in a file, and detects the format from the content. `file` is the file's name, for errors and titles.
 * For an archive, `options.encoding` applies to the chart files inside it.
 */
export function parseCharts(data: FileData, file = 'chart', options: ParseOptions = {}): Chart[] {
  checkFileData(data, file, options);
  return typeof data !== 'string' && isZip(data) ? readArchive(data, file, options) : readText(data, file, options);
}
