import { checkArray, checkInteger, checkObject } from '../base/checks.js';
import { Director, type DirectorStart } from '../core/director/director.js';
import { checkInput } from '../core/input/game-input.js';
import { blamingFile, DAMAGED, unpackContainer } from '../formats/recording/container.js';
import { isStep, MAX_DETAILS_OF_A_STEP, MAX_ENTRIES, type RecordingEnd } from '../formats/recording/entries.js';
import { checkDirectorState, EntryReader } from '../formats/recording/read-entries.js';
import type { Size } from '../math/geometry.js';
import { ENGINE_VERSION } from './engine-version.js';
import { SpareAnswers } from './spare-answers.js';

const LONGEST_VERSION = 40;

/** What a recording says of itself. */
export interface RecordingInfo {
  /** The version of Cacao2D that made it. */
  readonly engineVersion: string;
  readonly seed: number;
  /** The screen at the start, in screen points. */
  readonly frameSize: Size;
  readonly frames: number;
  /** Unscaled seconds: the sum of every frame's `dt`. */
  readonly duration: number;
  /** The recorder stopped at its size limit while the game went on, so the end of the run is missing. */
  readonly full: boolean;
}

/** @internal */
export interface OpenRecording {
  readonly summary: RecordingInfo;
  readonly formatVersion: number;
  readonly start: DirectorStart;
  readonly end: RecordingEnd | null;
  readonly entries: EntryReader;
  readonly spareAnswers: SpareAnswers;
}

function checkHeader(header: Readonly<Record<string, unknown>>): Pick<OpenRecording, 'start' | 'end'> {
  const { start, end } = checkObject('the header', header) as unknown as OpenRecording;
  const missing = (['seed', 'designSize', 'frameSize', 'policy', 'endOnBack'] as const).find(
    (field) => (checkObject('the start', start)[field] ?? null) === null,
  );
  if (missing !== undefined) throw new TypeError(`its ${missing} is missing`);
  new Director(start).end();
  if (end !== null) {
    checkInteger('the count of nodes', checkObject('the end', end).nodeCount, 0);
    checkArray('the checksums', end.bytes);
    if (end.director !== undefined) checkDirectorState(end.director);
  }
  return { start, end };
}

function measure(entries: EntryReader, spareAnswers: SpareAnswers): Pick<RecordingInfo, 'frames' | 'duration'> {
  let [frames, duration, details] = [0, 0, 0];
  for (let entry = entries.next(); entry !== null; entry = entries.next()) {
    spareAnswers.learn(entry);
    if (entry.kind === 'event') checkInput(entry.event);
    if (entry.kind === 'frame') [frames, duration] = [frames + 1, duration + entry.dt];
    if (isStep(entry)) details = 0;
    else if (++details > MAX_DETAILS_OF_A_STEP) throw new RangeError('one frame has over 1,000,000 entries');
  }
  return { frames, duration };
}

/** @internal Reads all of it once, so that a replay never meets damage halfway. */
export function openRecording(bytes: Uint8Array, file: string): OpenRecording {
  const { formatVersion, engineVersion, header, columns } = unpackContainer(bytes, file);
  const orNewer = `, or needs Cacao2D ${engineVersion.slice(0, LONGEST_VERSION)}, which made it`;
  return blamingFile(file, engineVersion === ENGINE_VERSION ? DAMAGED : DAMAGED + orNewer, () => {
    const { start, end } = checkHeader(header);
    if ((columns.get('codes')?.length ?? 0) > MAX_ENTRIES) throw new RangeError('it has over 20,000,000 entries');
    const { seed, frameSize } = start;
    const spareAnswers = new SpareAnswers();
    const length = measure(new EntryReader(columns), spareAnswers);
    const summary = Object.freeze({ engineVersion, seed, frameSize, ...length, full: header.full === true });
    return { summary, formatVersion, start, end, entries: new EntryReader(columns), spareAnswers };
  });
}

/** Checks a recording without playing it. A bad one throws a `FormatError`, which names it as `file`. */
export function parseRecording(bytes: Uint8Array, file = 'recording'): RecordingInfo {
  return openRecording(bytes, file).summary;
}
