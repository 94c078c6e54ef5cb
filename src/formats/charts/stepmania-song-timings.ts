import { FormatError } from '../format-error.js';
import { decimalOf } from '../text.js';
import { numberIn, type Tag, type Tags } from './stepmania-tags.js';
import { Timing } from './stepmania-timing.js';

const TIMING_TAGS = [
  'BPMS',
  'STOPS',
  'DELAYS',
  'WARPS',
  'FAKES',
  'TIMESIGNATURES',
  'TICKCOUNTS',
  'COMBOS',
  'SPEEDS',
  'SCROLLS',
  'LABELS',
  'OFFSET',
];
/** From this version, a chart with any timing of its own takes none of the song's but its offset. */
const SPLIT_TIMING_VERSION = 0.7;
/** The timing tags that move notes in time, or make them unjudged. */
const EVENT_TAGS = ['BPMS', 'STOPS', 'FREEZES', 'DELAYS', 'WARPS', 'FAKES'];
/** Charts that mix the song's tempos with timing of their own may read them again, up to this many times the file's size. */
const MOST_REREADING = 32;

const offsetIn = (tags: Tags | null): number | null => {
  const tag = tags?.get('OFFSET');
  return tag?.value.trim() ? numberIn(tag, tag.value) : null;
};

/** The timing of each of a song's charts. Charts with equal timing share one object, since a song may have very many tempos. */
export class SongTimings {
  #budget: number;
  readonly #splits: boolean;
  readonly #offset: number;
  readonly #made = new Map<string, Timing | FormatError>();
  readonly #song: Tags;

  constructor(song: Tags, fileLength: number) {
    this.#song = song;
    this.#budget = MOST_REREADING * fileLength;
    this.#splits = !(decimalOf(song.get('VERSION')?.value) < SPLIT_TIMING_VERSION);
    this.#offset = offsetIn(song) ?? 0;
  }

  of(tags: Tags | null, notes: Tag): { timing: Timing; offset: number } {
    const own = this.#splits && TIMING_TAGS.some((name) => tags?.has(name)) ? tags : null;
    const key = own === null ? '' : JSON.stringify(EVENT_TAGS.map((name) => own.get(name)?.value.trim()));
    const timing = this.#made.get(key) ?? this.#make(own, notes);
    this.#made.set(key, timing);
    if (timing instanceof FormatError) throw timing;
    return { timing, offset: offsetIn(own) ?? this.#offset };
  }

  #make(own: Tags | null, notes: Tag): Timing | FormatError {
    // StepMania would play a chart with its own timing but no tempo at 60 beats a minute. The song's is surely meant.
    const borrowed = own?.has('BPMS') === false ? this.#song.get('BPMS') : undefined;
    this.#budget -= borrowed?.value.length ?? 0;
    if (borrowed !== undefined && this.#budget < 0)
      return notes.fault("too many charts mix the song's #BPMS with timing of their own: give this one its own #BPMS");
    try {
      return new Timing(borrowed === undefined ? (own ?? this.#song) : new Map(own).set('BPMS', borrowed), notes);
    } catch (error) {
      if (error instanceof FormatError) return error;
      throw error;
    }
  }
}
