import { checkArray, checkObject } from '../../base/checks.js';
import type { NamedBytes } from '../text.js';
import { isZip, openZip, type ZipEntry } from '../zip/zip.js';
import type { Chart } from './chart.js';
import { stemOf } from './chart-builder.js';

const AUDIO_NAME = /\.(ogg|oga|opus|mp3|wav|flac|m4a|aac|webm)$/i;
/** @internal */
export const CHART_NAME = /\.(osu|sm|ssc|rs|json)$/i;

const comparable = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/');
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function resolve(folder: string, relative: string): string {
  const parts = folder.split('/').slice(0, -1);
  for (const part of relative.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** The entries of the archive that the chart came from, or else the loose files. */
function neighboursOf(chart: Chart, files: readonly NamedBytes[]): ZipEntry[] {
  const archive = files.find(({ name, bytes }) => chart.file.startsWith(`${name}/`) && isZip(bytes));
  if (archive === undefined) return files.map(({ name, bytes }) => ({ path: name, read: () => bytes }));
  return openZip(archive.bytes, archive.name).map(({ path, read }) => ({ path: `${archive.name}/${path}`, read }));
}

/**
 * Finds a chart's music among files, by the name that the chart gives, whatever the letter case or the extension. For a
 * chart from an archive, only that archive is searched, so pass it under the name that `parseCharts` got. A chart that
 * names no music takes the audio file with the chart's own name, or else the only one in its folder. Returns null if
 * nothing matches.
 */
export function findChartAudio(chart: Chart, files: readonly NamedBytes[]): NamedBytes | null {
  const file = comparable(checkObject('chart', chart).file);
  const entries = neighboursOf(chart, checkArray('files', files)).map((entry) => {
    const path = comparable(entry.path);
    return { entry, path, folder: folderOf(path), stem: stemOf(path) };
  });
  const sounds = entries.filter(({ path }) => AUDIO_NAME.test(path));
  const charts = entries.filter(({ path }) => CHART_NAME.test(path));
  const wanted = chart.audioFile ? resolve(folderOf(file), comparable(chart.audioFile)) : file;
  // Some formats give the name with no extension, so a dot may be part of the name itself.
  const named = [wanted.split('/').at(-1), stemOf(wanted)].flatMap((stem) =>
    sounds.filter((each) => each.stem === stem),
  );
  const isBeside = ({ folder }: { folder: string }): boolean => folder === folderOf(wanted);
  const only = (list: typeof sounds): typeof sounds => (new Set(list).size === 1 ? list : []);
  // A folder with charts of its own is another song's, and so is a file that is named after another chart.
  const songFolders = new Set(charts.map(({ folder }) => folder));
  const unnamed = chart.audioFile ? [] : only(sounds.filter(isBeside));
  const [found] = [
    ...sounds.filter(({ path }) => path === wanted),
    ...named.filter(isBeside),
    ...only(named.filter(({ folder }) => folder === folderOf(file) || !songFolders.has(folder))),
    ...unnamed.filter(({ stem }) => !charts.some((other) => other.stem === stem)),
  ];
  return found === undefined ? null : { name: found.entry.path, bytes: found.entry.read() };
}
