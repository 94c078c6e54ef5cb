import { lastAtOrBefore } from '../../math/search.js';
import { MAX_NOTES } from './chart.js';
import { numberIn, type Tag } from './stepmania-tags.js';

export const ROWS_PER_BEAT = 48;

type Kind = 'BPMS' | 'STOPS' | 'DELAYS' | 'WARPS' | 'FAKES';

/** The state from one row at which something happens until the next. */
interface Segment {
  readonly row: number;
  /** When a note on the row itself is hit: after its delay, and before its stop. */
  readonly time: number;
  readonly timeAfter: number;
  readonly secondsPerRow: number;
  readonly pauses: boolean;
  readonly warped: boolean;
  readonly faked: boolean;
  /** The latest time that has been reached, this row included. A negative tempo or stop falls behind it. */
  readonly latest: number;
}

const ROUNDING = 1e-9;

/** Converts a chart's rows to seconds. Beat 0 is at 0, so that charts with different offsets can share a Timing. */
export class Timing {
  readonly #segments: Segment[] = [];

  constructor(tags: ReadonlyMap<string, Tag>, notes: Tag) {
    const events = new Map<number, Partial<Record<Kind, number>>>([[0, {}]]);
    const eventAt = (row: number): Partial<Record<Kind, number>> =>
      events.get(row) ?? (events.set(row, {}).get(row) as object);
    let bpm: { row: number; value: number } | null = null;
    for (const kind of ['BPMS', 'STOPS', 'DELAYS', 'WARPS', 'FAKES'] as const) {
      const tag = tags.get(kind) ?? (kind === 'STOPS' ? tags.get('FREEZES') : undefined);
      const pairs = tag?.value.split(',', MAX_NOTES + 1) ?? [];
      if (tag === undefined) continue;
      if (pairs.length > MAX_NOTES) throw tag.fault(`#${tag.name} has more than the limit of ${MAX_NOTES} entries`);
      for (const pair of pairs.filter((each) => each.trim() !== '')) {
        const [beatText, valueText] = pair.split('=', 2);
        const row = Math.max(0, Math.round(numberIn(tag, beatText) * ROWS_PER_BEAT));
        const value = numberIn(tag, valueText);
        if (value === 0) continue;
        const isRange = kind === 'WARPS' || kind === 'FAKES';
        eventAt(row)[kind] = isRange ? row + Math.round(value * ROWS_PER_BEAT) : value;
        if (isRange && value > 0) eventAt(eventAt(row)[kind] as number);
        if (kind === 'BPMS' && (bpm === null || row < bpm.row)) bpm = { row, value };
      }
    }
    if (bpm === null) throw (tags.get('BPMS') ?? notes).fault('the chart has no tempo: #BPMS is missing or empty');
    this.#buildSegments(
      [...events].sort((a, b) => a[0] - b[0]),
      bpm.value,
    );
  }

  timeOf(row: number): number {
    const segment = this.#segmentAt(row);
    return Math.max(segment.latest, this.#plainTimeOf(row, segment));
  }

  /** False in a warp, unless the row has a stop or a delay, and in a fake range. */
  isJudged(row: number): boolean {
    const segment = this.#segmentAt(row);
    const startsBackwards = segment.secondsPerRow < 0 || segment.timeAfter < segment.time;
    const isBehind = this.#plainTimeOf(row, segment) < segment.latest - ROUNDING;
    const isSkipped = segment.warped || isBehind || (startsBackwards && row === segment.row);
    return !segment.faked && (!isSkipped || (segment.pauses && row === segment.row));
  }

  #segmentAt(row: number): Segment {
    return this.#segments[lastAtOrBefore(this.#segments, row, (segment) => segment.row)];
  }

  #plainTimeOf(row: number, segment: Segment): number {
    return row === segment.row ? segment.time : segment.timeAfter + (row - segment.row) * segment.secondsPerRow;
  }

  #buildSegments(events: [number, Partial<Record<Kind, number>>][], firstBpm: number): void {
    let [bpm, warpEnd, fakeEnd] = [firstBpm, 0, 0];
    for (const [row, { BPMS = bpm, STOPS = 0, DELAYS = 0, WARPS = 0, FAKES = 0 }] of events) {
      const before = this.#segments.at(-1);
      const time = (before === undefined ? 0 : this.#plainTimeOf(row, before)) + DELAYS;
      bpm = BPMS;
      warpEnd = Math.max(warpEnd, WARPS);
      fakeEnd = Math.max(fakeEnd, FAKES);
      const warped = row < warpEnd;
      this.#segments.push({
        row,
        time,
        timeAfter: time + STOPS,
        secondsPerRow: warped ? 0 : 60 / bpm / ROWS_PER_BEAT,
        pauses: STOPS > 0 || DELAYS > 0,
        warped,
        faked: row < fakeEnd,
        latest: Math.max(time, before?.latest ?? time, before?.timeAfter ?? time),
      });
    }
  }
}
