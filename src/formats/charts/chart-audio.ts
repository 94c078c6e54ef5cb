import { checkArray, checkObject } from '../../math/checks.js';
import type { NamedBytes } from '../text.js';
import { isZip, openZip } from '../zip/zip.js';
import type { Chart } from './chart.js';
import { stemOf } from './chart-builder.js';

const AUDIO_NAME = /\.(ogg|oga|opus|mp3|wav|flac|m4a|aac|webm)$/i;

const plain = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/');
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/**
 * Finds a chart's music among files, and inside those that are archives. It goes by name, whatever the letter case or
 * the extension, and else takes the only audio file in the chart's folder. Null if there is none.
 */
export function findChartAudio(chart: Chart, files: readonly NamedBytes[]): NamedBytes | null {
  const folder = folderOf(plain(checkObject('chart', chart).file));
  const named = plain(chart.audioFile ?? '');
  const sounds = checkArray('files', files)
    .flatMap(({ name, bytes }) => (isZip(bytes) ? openZip(bytes, name) : [{ path: name, read: () => bytes }]))
    .filter(({ path }) => AUDIO_NAME.test(path));
  const beside = sounds.filter(({ path }) => folderOf(plain(path)) === folder);
  const stems = [named.split('/').at(-1), stemOf(named), stemOf(plain(chart.file))];
  const withStem = (among: typeof sounds): (typeof sounds)[number] | undefined =>
    stems.flatMap((stem) => among.filter(({ path }) => stemOf(plain(path)) === stem))[0];
  const found =
    sounds.find(({ path }) => plain(path) === folder + named) ??
    withStem(beside) ??
    (beside.length === 1 ? beside[0] : withStem(sounds));
  return found === undefined ? null : { name: found.path, bytes: found.read() };
}
