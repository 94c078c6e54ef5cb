import { type Chart, type ChartNote, checkChart, checkLane } from '../formats/charts/chart.js';
import { checkFinite, checkFunction, checkObject, checkPositive } from '../math/checks.js';
import { lastAtOrBefore } from '../math/search.js';
import { Trap } from '../scene/trap.js';
import { TRAVEL } from './geometry.js';
import { type Grade, Scorecard } from './scorecard.js';

export type NoteState = 'waiting' | 'held' | 'done';

/** Tells one finger or key from the others. */
export type Finger = number | string;

export interface Judgement {
  readonly note: ChartNote;
  /** A hold is judged at both ends, unless its head is missed. Any other note has only a head. */
  readonly part: 'head' | 'tail';
  readonly grade: Grade;
  /** Seconds of the song by which the press or release was late, or early if negative. Null if none came. */
  readonly error: number | null;
  /** What it added. A hold scores at its tail. */
  readonly score: number;
}

export interface JudgeOptions {
  /** Sets the windows: a Perfect is within 4% of it. Default: the chart's. It counts as at least 0.8. */
  readonly approachTime?: number;
  /** Default 32. */
  readonly stamina?: number;
  /** Only notes that start from this time, and before `to`, are played. Default: all. */
  readonly from?: number;
  readonly to?: number;
  readonly onJudgement?: (judgement: Judgement) => void;
}

interface Hold {
  readonly index: number;
  readonly head: Grade;
  /** Null while it waits to be taken up again. */
  finger: Finger | null;
}

/** Points on either side of the target. */
const WINDOWS = { perfect: 16, great: 40, good: 64, bad: 112, miss: 128 };
const SHORTEST_APPROACH = 0.8;
/** Seconds. A press that is exactly on a window's edge is inside it, whatever rounding says. */
const ROUNDING = 1e-9;
const STATES: readonly NoteState[] = ['waiting', 'held', 'done'];
const [WAITING, HELD, DONE] = [0, 1, 2];

/** Grades presses by their times in the song. It knows nothing of frames, pictures or devices. Give it events in order. */
export class Judge {
  readonly chart: Chart;
  readonly scorecard: Scorecard;
  /** Seconds on either side of a note within which each grade is given. After `miss`, the note is missed. */
  readonly windows: Readonly<Record<Grade, number>>;
  /** @internal The notes that are played. */
  readonly $notes: readonly ChartNote[];
  readonly #states: Uint8Array;
  /** For each lane, the indices of its notes, the latest first. Those that are over are popped. */
  readonly #queues: number[][];
  readonly #holds = new Set<Hold>();
  /** No note before this one is waiting. */
  #oldest: number;
  #left: number;
  readonly #end: number;
  readonly #trap = new Trap();
  readonly #onJudgement: (judgement: Judgement) => void;

  constructor(chart: Chart, options: JudgeOptions = {}) {
    this.chart = checkChart(chart);
    const { notes, lanes } = this.chart;
    const {
      approachTime = chart.approachTime ?? SHORTEST_APPROACH,
      stamina = 32,
      from,
      to,
    } = checkObject('options', options);
    const perPoint = Math.max(checkPositive('approachTime', approachTime), SHORTEST_APPROACH) / TRAVEL;
    const windows = Object.entries(WINDOWS).map(([grade, points]) => [grade, points * perPoint]);
    const firstFrom = (name: string, time: number): number =>
      lastAtOrBefore(notes, checkFinite(name, time) - ROUNDING, (note) => note.time) + 1;
    this.windows = Object.freeze(Object.fromEntries(windows));
    this.#onJudgement = checkFunction('onJudgement', options.onJudgement ?? (() => {}));
    this.#oldest = from === undefined ? 0 : firstFrom('from', from);
    this.#end = Math.max(this.#oldest, to === undefined ? notes.length : firstFrom('to', to));
    this.$notes = notes.slice(this.#oldest, this.#end);
    this.#left = this.$notes.length;
    this.#states = new Uint8Array(notes.length).fill(DONE).fill(WAITING, this.#oldest, this.#end);
    this.#queues = Array.from({ length: lanes }, () => []);
    for (let index = this.#end - 1; index >= this.#oldest; index--) this.#queues[notes[index].lane].push(index);
    this.scorecard = new Scorecard(this.$notes, checkPositive('stamina', stamina));
  }

  /** Every note has been judged. */
  get finished(): boolean {
    return this.#left === 0;
  }

  /** By the note's index in the chart. */
  stateOf(index: number): NoteState {
    return STATES[this.#states[checkLane('index', index, this.#states.length)]];
  }

  /** Takes the lane's earliest note, unless that is still beyond the `miss` window. The finger is by default the lane. */
  press(lane: number, time: number, finger: Finger = lane): void {
    this.#at(lane, time, () => this.regrip(lane, finger) || this.#hit(lane, time, finger, false));
  }

  /** A finger has slid into the lane, which hits a swing and nothing else. */
  slide(lane: number, time: number, finger: Finger = lane): void {
    this.#at(lane, time, () => this.#hit(lane, time, finger, true));
  }

  /** Ends whatever that finger holds. For a press that named no finger, pass its lane. */
  release(finger: Finger, time: number): void {
    this.#at(0, time, () => {
      for (const hold of this.#holds) {
        if (hold.finger !== finger) continue;
        const error = time - this.#endOf(hold);
        this.#endHold(hold, Math.abs(error) > this.windows.miss + ROUNDING ? 'miss' : this.#gradeOf(error), error);
      }
    });
  }

  /** Says that no more events will come from before that time, so the notes that were due by then are missed. */
  advance(time: number): void {
    this.#at(0, time, () => {});
  }

  /** The finger is gone through no fault of the player, as at a pause. Its holds wait for `regrip` or a `press`. */
  loosen(finger: Finger): void {
    for (const hold of this.#holds) if (hold.finger === finger) hold.finger = null;
  }

  /** Gives a finger the lane's loose hold, and judges nothing. Returns whether there was one. */
  regrip(lane: number, finger: Finger = lane): boolean {
    for (const hold of this.#holds) {
      if (this.chart.notes[hold.index].lane !== lane || hold.finger !== null) continue;
      hold.finger = finger;
      return true;
    }
    return false;
  }

  #at(lane: number, time: number, event: () => void): void {
    checkLane('lane', lane, this.chart.lanes);
    checkFinite('time', time);
    this.#trap.run(() => {
      this.#missUntil(time - this.windows.miss - ROUNDING);
      event();
    });
  }

  /** In the order in which they fell due, so that the combo does not depend on how often this is called. */
  #missUntil(time: number): void {
    const { notes } = this.chart;
    for (;;) {
      while (this.#oldest < this.#end && this.#states[this.#oldest] !== WAITING) this.#oldest++;
      let due = this.#oldest < this.#end ? notes[this.#oldest].time : Number.POSITIVE_INFINITY;
      let overheld: Hold | null = null;
      for (const hold of this.#holds) if (this.#endOf(hold) < due) [due, overheld] = [this.#endOf(hold), hold];
      if (due >= time) return;
      if (overheld === null) this.#judge(this.#oldest, 'head', 'miss', null);
      else this.#endHold(overheld, 'miss', null);
    }
  }

  #hit(lane: number, time: number, finger: Finger, onlySwings: boolean): void {
    const queue = this.#queues[lane];
    while (queue.length > 0 && this.#states[queue[queue.length - 1]] !== WAITING) queue.pop();
    const index = queue.at(-1);
    if (index === undefined) return;
    const note = this.chart.notes[index];
    const error = time - note.time;
    if (error < -this.windows.miss - ROUNDING || (onlySwings && !note.swing)) return;
    const grade = note.swing ? this.#swingGradeOf(error) : this.#gradeOf(error);
    if (note.endTime !== undefined) this.#holds.add({ index, head: grade, finger });
    this.#judge(index, 'head', grade, error);
  }

  #gradeOf(error: number): Grade {
    const within = (grade: Grade): boolean => Math.abs(error) <= this.windows[grade] + ROUNDING;
    return (['perfect', 'great', 'good'] as const).find(within) ?? 'bad';
  }

  /** One grade kinder. */
  #swingGradeOf(error: number): Grade {
    return ({ perfect: 'perfect', great: 'perfect', good: 'great', bad: 'good', miss: 'miss' } as const)[
      this.#gradeOf(error)
    ];
  }

  #endOf({ index }: Hold): number {
    return this.chart.notes[index].endTime as number;
  }

  #endHold(hold: Hold, grade: Grade, error: number | null): void {
    this.#holds.delete(hold);
    this.#judge(hold.index, 'tail', grade, error, hold.head);
  }

  #judge(index: number, part: Judgement['part'], grade: Grade, error: number | null, head?: Grade): void {
    const note = this.chart.notes[index];
    const goesOn = part === 'head' && note.endTime !== undefined && grade !== 'miss';
    this.#states[index] = goesOn ? HELD : DONE;
    this.scorecard.$suffer(note, grade);
    if (!goesOn) this.#left--;
    const score = goesOn ? 0 : this.scorecard.$complete(note, grade, head);
    this.#trap.call(this.#onJudgement, { note, part, grade, error, score });
  }
}
