import { describe } from '../../base/checks.js';
import { decimalOf, lineAt } from '../text.js';
import { MAX_NOTES } from './chart.js';
import { Omissions } from './omissions.js';
import type { Tag } from './stepmania-tags.js';
import { EVENT_KINDS, type EventKind, Timeline, type TimingEntry, type TimingEvents } from './stepmania-timeline.js';
import { withWarps } from './stepmania-warps.js';

/** From this version of .ssc, a chart may have timing of its own, and a warp states its length instead of its end. */
export const SPLIT_TIMING_VERSION = 0.7;

/** The timing tags that move no note, each with the number of fields that an entry needs. */
const DISPLAY_TAGS = new Map(
  Object.entries({ SPEEDS: 3, SCROLLS: 2, TIMESIGNATURES: 3, TICKCOUNTS: 2, COMBOS: 2, LABELS: 2 }),
);
const MOST_FIELDS = 8;
/** Seconds. */
const SAME_TIME = 0.001;

const isEventKind = (name: string): name is EventKind => EVENT_KINDS.includes(name as EventKind);

export const isTimingTag = ({ name }: Tag): boolean =>
  name === 'OFFSET' || name === 'FREEZES' || isEventKind(name) || DISPLAY_TAGS.has(name);

/** Reads a number as StepMania does: as far as the text is one, and as 0 if it does not start with one. */
export function leadingNumberOf(text: string): number {
  const value = Number.parseFloat(text);
  return Number.isFinite(value) ? value : 0;
}

/** Where a chart's rows fall in the music. */
export interface Timing {
  /** Seconds from the start of the audio. */
  timeOf(row: number): number;
  isJudged(row: number): boolean;
}

/** Collects the timing tags of a song, or of one chart in an .ssc file. */
export class TimingTags {
  readonly omissions = new Omissions();
  /** Whether any entry was usable. Only then does a chart's timing replace the song's, offset and all. */
  hasEntries = false;
  readonly #events: TimingEvents = { BPMS: [], STOPS: [], DELAYS: [], WARPS: [], FAKES: [] };
  #timing: Timing | null = null;

  /** `offset` is in seconds, and beat 0 sounds at minus that time. */
  constructor(
    readonly format: 'sm' | 'ssc',
    public offset = 0,
  ) {}

  get hasTempo(): boolean {
    return this.#events.BPMS.length > 0;
  }

  /** Ask only when all tags have been added. All the charts that use a song's timing share one object. */
  get timing(): Timing {
    this.#timing ??= this.format === 'sm' ? smTiming(this.#events, this.offset) : sscTiming(this.#events, this.offset);
    return this.#timing;
  }

  add(tag: Tag, version: number): void {
    const isSm = this.format === 'sm';
    const name = isSm && tag.name === 'FREEZES' ? 'STOPS' : tag.name;
    const text = tag.value.slice(0, tag.colons[0]);
    if (name === 'OFFSET') {
      this.offset = leadingNumberOf(text);
      if (text.trim() !== '' && Number.isNaN(decimalOf(text))) this.#report(tag, text, 0, `counts as ${this.offset}`);
      return;
    }
    if (isSm ? !['BPMS', 'STOPS', 'DELAYS'].includes(name) : name === 'FREEZES') {
      if (text.trim() !== '' && !DISPLAY_TAGS.has(name))
        this.omissions.addBadLine(() => tag.fault(`#${name} is ignored in an .${this.format} file`));
      return;
    }
    // A repeated tag adds to the earlier one, except for these.
    if (isSm && (name === 'BPMS' || name === 'STOPS')) this.#events[name] = [];
    for (const { 0: entry, index } of text.matchAll(/[^,\s][^,]*/g)) {
      const fields = entry.split('=', MOST_FIELDS).filter((field) => field !== '');
      if (isEventKind(name)) {
        const outcome = this.#addEvent(name, fields, version);
        if (outcome !== null) this.#report(tag, entry, index, outcome);
        if (this.#events[name].length > MAX_NOTES)
          throw tag.fault(`#${tag.name} has more than the limit of ${MAX_NOTES} entries`);
      } else if (fields.length >= (DISPLAY_TAGS.get(name) as number) && leadingNumberOf(entry) >= 0) {
        this.hasEntries = true;
        const isScrolling = name === 'SPEEDS' || name === 'SCROLLS';
        if (isScrolling && leadingNumberOf(fields[1]) !== 1) this.omissions.add('scrollSpeed');
      }
    }
  }

  /** Returns what became of an entry that could not be taken as written, and otherwise null. */
  #addEvent(kind: EventKind, fields: readonly string[], version: number): string | null {
    if (fields.length !== 2) return 'is not beat=value, and is ignored';
    const [beat, value] = fields.map(leadingNumberOf);
    const isTempoOrStop = kind === 'BPMS' || kind === 'STOPS';
    if (isTempoOrStop && this.format === 'sm') {
      if (value === 0) return 'has a value of 0, and is ignored';
    } else if (isTempoOrStop && beat < 0) {
      return 'is before beat 0, and is ignored';
    } else if (value <= 0) {
      return 'has no value above 0, and is ignored';
    }
    const statesEnd = kind === 'WARPS' && version < SPLIT_TIMING_VERSION && value > beat;
    this.#events[kind].push({ beat, value: statesEnd ? value - beat : value });
    this.hasEntries = true;
    return fields.some((field) => Number.isNaN(decimalOf(field))) ? `counts as ${beat}=${value}` : null;
  }

  #report(tag: Tag, entry: string, index: number, outcome: string): void {
    this.omissions.addBadLine(() =>
      tag.fault(`${describe(entry.trim())} in #${tag.name} ${outcome}`, lineAt(tag.value, index) - 1),
    );
  }
}

function sscTiming(events: TimingEvents, offset: number): Timing {
  const timeline = new Timeline(events);
  return { timeOf: (row) => timeline.timeOf(row) - offset, isJudged: (row) => timeline.isJudged(row) };
}

/**
 * StepMania rounds each warp to whole rows, which moves the later notes a little. While that is under a millisecond, a
 * note keeps the time that the file's own figures add up to, since games key their stored scores by a chart's exact times.
 */
function smTiming(events: TimingEvents, offset: number): Timing {
  const leadIn = events.STOPS.reduce((sum, { beat, value }) => (beat < 0 ? sum + value : sum), 0);
  const fromBeatZero = (entries: TimingEntry[]): TimingEntry[] =>
    entries.map(({ beat, value }) => ({ beat: Math.max(0, beat), value }));
  const warped = new Timeline(withWarps(events));
  const summed = new Timeline({ ...events, BPMS: fromBeatZero(events.BPMS), STOPS: fromBeatZero(events.STOPS) });
  return {
    timeOf(row): number {
      const [time, summedTime] = [warped.timeOf(row) + leadIn, summed.timeOf(row)];
      return (Math.abs(summedTime - time) < SAME_TIME ? summedTime : time) - offset;
    },
    isJudged: (row) => warped.isJudged(row),
  };
}
