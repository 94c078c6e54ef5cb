import { lastAtOrBefore } from '../../math/search.js';
import { roundHalfEven } from './round-half-even.js';

const ROWS_PER_BEAT = 48;
/** The tempo of a chart that states none. */
export const DEFAULT_BPM = 60;

/** StepMania snaps everything to rows. It works in single precision, which decides the beats that lie half way. */
export const rowOf = (beat: number): number => roundHalfEven(Math.fround(Math.fround(beat) * ROWS_PER_BEAT)) + 0;

/** One `beat=value` of a timing tag. */
export interface TimingEntry {
  readonly beat: number;
  readonly value: number;
}

export const EVENT_KINDS = ['BPMS', 'STOPS', 'DELAYS', 'WARPS', 'FAKES'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** Stops and delays last seconds, and warps and fakes last beats. Of two entries on one row, the later one counts. */
export type TimingEvents = Record<EventKind, TimingEntry[]>;

type RowEvents = Partial<Record<EventKind, number>>;

/** The state from one row at which something happens until the next. */
interface Segment {
  readonly row: number;
  /** When a note on the row itself is hit: after its delay, and before its stop. */
  readonly time: number;
  readonly timeAfterStop: number;
  readonly secondsPerRow: number;
  /** The latest time that has been reached, this row included. A negative tempo or stop falls behind it. */
  readonly latest: number;
  readonly pauses: boolean;
  readonly warped: boolean;
  readonly faked: boolean;
}

/** Lists, in order, the rows at which something starts or ends. The lengths of warps and fakes become rows. */
function eventsByRow(events: TimingEvents): [number, RowEvents][] {
  const rows = new Map<number, RowEvents>([[0, {}]]);
  const at = (row: number): RowEvents => rows.get(row) ?? (rows.set(row, {}).get(row) as RowEvents);
  for (const kind of EVENT_KINDS) {
    for (const { beat, value } of events[kind]) {
      const row = rowOf(beat);
      const isRange = kind === 'WARPS' || kind === 'FAKES';
      at(row)[kind] = isRange ? rowOf(value) : value;
      if (isRange) at(row + rowOf(value));
    }
  }
  return [...rows].sort((a, b) => a[0] - b[0]);
}

/** Converts a chart's rows to seconds from beat 0, and tells which rows are judged. */
export class Timeline {
  readonly #segments: Segment[] = [];

  constructor(events: TimingEvents) {
    const rows = eventsByRow(events);
    // The first tempo holds from the start, wherever it is written.
    let bpm = rows.find(([, { BPMS }]) => BPMS !== undefined)?.[1].BPMS ?? DEFAULT_BPM;
    // Time stands still until every warp has ended, but only the latest warp or fake decides what is judged.
    let [allWarpsEnd, warpEnd, fakeEnd] = Array(3).fill(Number.NEGATIVE_INFINITY) as number[];
    for (const [row, { BPMS = bpm, STOPS = 0, DELAYS = 0, WARPS = 0, FAKES = 0 }] of rows) {
      const before = this.#segments.at(-1);
      const time = (before === undefined ? (row * 60) / bpm / ROWS_PER_BEAT : timeIn(before, row)) + DELAYS;
      bpm = BPMS;
      if (WARPS > 0) warpEnd = row + WARPS;
      if (FAKES > 0) fakeEnd = row + FAKES;
      allWarpsEnd = Math.max(allWarpsEnd, warpEnd);
      this.#segments.push({
        row,
        time,
        timeAfterStop: time + STOPS,
        secondsPerRow: row < allWarpsEnd ? 0 : 60 / bpm / ROWS_PER_BEAT,
        latest: Math.max(time, before?.latest ?? time, before?.timeAfterStop ?? time),
        pauses: STOPS > 0 || DELAYS > 0,
        warped: row < warpEnd,
        faked: row < fakeEnd,
      });
    }
  }

  timeOf(row: number): number {
    const segment = this.#segmentAt(row);
    return Math.max(segment.latest, timeIn(segment, row));
  }

  /** False in a fake range, and in a warp unless the row has a stop or a delay. */
  isJudged(row: number): boolean {
    const { faked, warped, pauses, row: firstRow } = this.#segmentAt(row);
    return !faked && (!warped || (pauses && row === firstRow));
  }

  #segmentAt(row: number): Segment {
    return this.#segments[lastAtOrBefore(this.#segments, row, (segment) => segment.row)];
  }
}

function timeIn(segment: Segment, row: number): number {
  return row === segment.row ? segment.time : segment.timeAfterStop + (row - segment.row) * segment.secondsPerRow;
}
