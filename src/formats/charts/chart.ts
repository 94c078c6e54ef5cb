import {
  checkArray,
  checkChoice,
  checkFinite,
  checkInteger,
  checkObject,
  checkPositive,
  checkString,
  wrongValue,
} from '../../base/checks.js';

export interface ChartNote {
  /** Seconds from the start of the audio. */
  readonly time: number;
  /** 0 is leftmost. */
  readonly lane: number;
  /** The time at which a hold is released. Other notes have none. */
  readonly endTime?: number;
  /** A star note costs more stamina when it is hit badly. */
  readonly star?: true;
  /** Marks a note that a finger may slide into, and gives the direction of its arrow. */
  readonly swing?: 'left' | 'right';
  /** An event token. It is played as any other note. */
  readonly token?: true;
  /** Another note starts within a millisecond. This flag is computed, and not stored in files. */
  readonly sameTime?: true;
}

export type OmissionCode =
  | 'mine'
  | 'unjudged'
  | 'keysound'
  | 'attack'
  | 'roll'
  | 'lift'
  | 'holdWithoutStart'
  | 'holdWithoutEnd'
  | 'unknownNote'
  | 'overlap'
  | 'badLine'
  | 'noteSpeed'
  | 'vanish'
  | 'scrollSpeed'
  | 'otherMode'
  | 'notAChart'
  | 'innerArchive'
  | 'brokenChart';

/** Something in a file that the chart does not have, such as mines or the charts of other games. */
export interface Omission {
  /** A name for programs to test. It does not change between releases. */
  readonly code: OmissionCode;
  /** A description for people. For a bad line or a broken chart, it names the file, the line and the cause. */
  readonly reason: string;
  readonly count: number;
}

export type ChartFormat = 'cacao2d' | 'sif' | 'llpractice' | 'siftrain' | 'osu' | 'sm' | 'ssc';

export interface Chart {
  /** The song's title, or the file's name if the file gives no title. */
  readonly title: string;
  readonly artist: string;
  readonly difficulty: string;
  readonly lanes: number;
  /** Sorted by time, and then by lane. */
  readonly notes: readonly ChartNote[];
  /** Seconds until the last note is over. */
  readonly duration: number;
  /** Seconds that a note takes from the origin to its target, or null if the chart does not say. */
  readonly approachTime: number | null;
  /** The audio's name as the file gives it, or null. */
  readonly audioFile: string | null;
  readonly format: ChartFormat;
  /** Where the chart came from: the file, or the archive's name and the path in it, as `pack.zip/a/b.sm`. */
  readonly file: string;
  readonly dropped: readonly Omission[];
}

export interface NoteOptions {
  readonly time: number;
  readonly lane: number;
  readonly endTime?: number;
  readonly star?: boolean;
  readonly swing?: 'left' | 'right';
  readonly token?: boolean;
}

export interface ChartOptions extends Partial<Omit<Chart, 'notes' | 'duration'>> {
  /** The notes, in any order. */
  readonly notes: readonly NoteOptions[];
}

/** @internal */
export const MAX_NOTES = 200_000;
/** @internal */
export const MAX_LANES = 18;
/** @internal Seconds. */
export const LATEST_TIME = 1e7;
const SAME_TIME = 0.001 + 1e-9;

/** @internal */
export function checkLanes(lanes: number): number {
  if (checkInteger('lanes', lanes, 1) > MAX_LANES) throw wrongValue('lanes', `at most ${MAX_LANES}`, lanes);
  return lanes;
}

/** @internal */
export function checkLane(name: string, lane: number, lanes: number): number {
  if (checkInteger(name, lane, 0) >= lanes) throw wrongValue(name, `from 0 to ${lanes - 1}`, lane);
  return lane;
}

function checkNote(name: string, options: NoteOptions, lanes: number): ChartNote {
  const { time, lane, endTime, star, swing, token } = checkObject(name, options);
  checkFinite(`${name}.time`, time);
  if (endTime !== undefined && checkFinite(`${name}.endTime`, endTime) <= time) {
    throw wrongValue(`${name}.endTime`, `after its time (${time})`, endTime);
  }
  return {
    time: time + 0,
    lane: checkLane(`${name}.lane`, lane, lanes),
    ...(endTime !== undefined && { endTime }),
    ...(star && { star: true }),
    ...(swing !== undefined && { swing: checkChoice(`${name}.swing`, swing, ['left', 'right'] as const) }),
    ...(token && { token: true }),
  };
}

/** Makes a chart from notes of your own. It has nine lanes unless you say otherwise. */
export function createChart(options: ChartOptions): Chart {
  const { title = '', artist = '', difficulty = '', lanes = 9, file = '' } = checkObject('options', options);
  const { approachTime = null, audioFile = null, format = 'cacao2d', dropped = [] } = options;
  checkLanes(lanes);
  if (checkArray('notes', options.notes).length > MAX_NOTES) {
    throw wrongValue('notes.length', `at most ${MAX_NOTES}`, options.notes.length);
  }
  const sorted = Array.from(options.notes, (note, index) => checkNote(`notes[${index}]`, note, lanes));
  sorted.sort((a, b) => a.time - b.time || a.lane - b.lane || (a.endTime ?? a.time) - (b.endTime ?? b.time));
  const notes = sorted.map((note, index) => {
    const isNear = (other?: ChartNote): boolean => other !== undefined && Math.abs(other.time - note.time) <= SAME_TIME;
    return Object.freeze(
      isNear(sorted[index - 1]) || isNear(sorted[index + 1]) ? { ...note, sameTime: true as const } : note,
    );
  });
  return Object.freeze({
    title: checkString('title', title),
    artist: checkString('artist', artist),
    difficulty: checkString('difficulty', difficulty),
    lanes,
    notes: Object.freeze(notes),
    duration: notes.reduce((latest, { time, endTime = time }) => Math.max(latest, endTime), 0),
    approachTime: approachTime === null ? null : checkPositive('approachTime', approachTime),
    audioFile: audioFile === null ? null : checkString('audioFile', audioFile),
    format,
    file: checkString('file', file),
    dropped,
  });
}

/** A copy such as `{ ...chart, lanes: 2 }` has frozen notes too, so the notes must be checked against its lanes. */
function isValid({ notes, lanes }: Chart): boolean {
  if (!Array.isArray(notes) || !Object.isFrozen(notes)) return false;
  checkLanes(lanes);
  return notes.every(
    (note, index) =>
      Number.isInteger(note?.lane) &&
      note.lane >= 0 &&
      note.lane < lanes &&
      note.time >= notes[Math.max(0, index - 1)].time,
  );
}

/** @internal */
export function checkChart(chart: Chart): Chart {
  if (Array.isArray(chart)) throw new TypeError('chart is a list: parseCharts gives several, so pick one');
  return isValid(checkObject('chart', chart)) ? chart : createChart(chart);
}
