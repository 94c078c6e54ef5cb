import type { Chart, ChartNote } from '../formats/charts/chart.js';
import { lastAtOrBefore } from '../math/search.js';
import type { BeatColumn } from './beat-column.js';
import { BeatObject } from './beat-object.js';
import { TRAVEL } from './geometry.js';
import type { NoteState } from './judge.js';

/** Points past the target at which a note that nobody judges is dropped. By then it is off the screen. */
const OVERRUN = 400;
/** Points. A strip that is held past its end keeps this length. */
const SHORTEST_STRIP = 1e-3;

const poolKey = ({ endTime, sameTime, star, swing }: ChartNote): string =>
  `${endTime === undefined}${sameTime}${star}${swing}`;

/** Places a chart's notes in columns. A frame touches only those in view, and their objects are used again. */
export class NoteManager {
  /** For each note, the latest end of that note and all earlier ones. The list is sorted, so a seek can search it. */
  readonly #latestEnds: Float64Array;
  /** The objects in view, by their notes' indices. */
  readonly #shown = new Map<number, BeatObject>();
  readonly #pools = new Map<string, BeatObject[]>();
  /** The first note that has not come into view. */
  #next = 0;
  #time = Number.NEGATIVE_INFINITY;
  readonly #notes: readonly ChartNote[];
  readonly #columns: readonly BeatColumn[];

  constructor({ notes }: Chart, columns: readonly BeatColumn[]) {
    this.#notes = notes;
    this.#columns = columns;
    let latestEnd = Number.NEGATIVE_INFINITY;
    this.#latestEnds = Float64Array.from(notes, ({ time, endTime = time }) => {
      latestEnd = Math.max(latestEnd, endTime);
      return latestEnd;
    });
  }

  /** Removes all objects, so that the next `show` looks at every note in view again. */
  reset(): void {
    for (const [index, object] of this.#shown) this.#remove(index, object);
    this.#next = 0;
  }

  show(time: number, approachTime: number, stateOf: (index: number) => NoteState): void {
    const notes = this.#notes;
    const speed = TRAVEL / approachTime;
    const gone = time - OVERRUN / speed;
    if (time < this.#time) this.reset();
    this.#time = time;
    if (this.#latestEnds[this.#next] <= gone)
      this.#next = lastAtOrBefore(this.#latestEnds, gone, (latestEnd) => latestEnd) + 1;
    for (; this.#next < notes.length && notes[this.#next].time < time + approachTime; this.#next++) {
      const note = notes[this.#next];
      if ((note.endTime ?? note.time) > gone && stateOf(this.#next) !== 'done') this.#add(this.#next);
    }
    for (const [index, object] of this.#shown) {
      const { time: start, endTime = start } = notes[index];
      const state = stateOf(index);
      if (state === 'done' || (endTime <= gone && state !== 'held')) {
        this.#remove(index, object);
        continue;
      }
      const head = state === 'held' ? time : start;
      if (object.kind === 'strip') object.length = Math.max(SHORTEST_STRIP, (endTime - head) * speed);
      object.y = (head - time) * speed - TRAVEL;
    }
  }

  #add(index: number): void {
    const note = this.#notes[index];
    const shape = note.endTime === undefined ? ({ kind: 'block' } as const) : ({ kind: 'strip', length: 1 } as const);
    const { sameTime, star, swing } = note;
    const object = this.#pools.get(poolKey(note))?.pop() ?? new BeatObject({ ...shape, sameTime, star, swing });
    this.#shown.set(index, this.#columns[note.lane].addObject(object));
  }

  #remove(index: number, object: BeatObject): void {
    const key = poolKey(this.#notes[index]);
    object.$column?.removeObject(object);
    this.#shown.delete(index);
    if (!this.#pools.has(key)) this.#pools.set(key, []);
    this.#pools.get(key)?.push(object);
  }
}
