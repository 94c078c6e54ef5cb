import { checkChoice, checkFinite, checkFunction, checkObject, checkPositive, wrongValue } from '../base/checks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import { type Chart, type ChartNote, checkChart, checkLane } from '../formats/charts/chart.js';
import { lastAtOrBefore } from '../math/search.js';
import { TRAVEL } from './geometry.js';
import { type Grade, Scorecard } from './scorecard.js';

export type NoteState = 'waiting' | 'held' | 'done';

/** @internal Tells one finger or key from the others. */
export type Finger = number | string;

/** Seconds of the song on either side of a note within which each grade is given. A note is missed once `bad` has passed. */
export type JudgeWindows = Readonly<Record<Exclude<Grade, 'miss'>, number>>;

export interface Judgement {
  readonly note: ChartNote;
  /** A hold is judged at both ends, unless its head is missed. Any other note has only a head. */
  readonly part: 'head' | 'tail';
  readonly grade: Grade;
  /** Seconds of the song by which the press or release was late, or early if negative. Null if none came. */
  readonly error: number | null;
  /** The points that this judgement added to the score. A hold scores at its tail. */
  readonly score: number;
}

export interface JudgeOptions {
  /** Seconds that scale the windows: a Perfect is within 4% of this. Default: the chart's. Values below 0.8 count as 0.8. */
  readonly approachTime?: number;
  /** Windows that are left out follow from the approach time. No window may be narrower than a better grade's. */
  readonly windows?: Partial<JudgeWindows>;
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
  /** Null while the hold is detached from any finger, and waits to be resumed. */
  finger: Finger | null;
}

/** Points on either side of the target. */
const WINDOWS = { perfect: 16, great: 40, good: 64, bad: 128 };
const HIT_GRADES = ['perfect', 'great', 'good', 'bad'] as const;
const SHORTEST_APPROACH = 0.8;
/** Seconds. A press that is exactly on a window's edge is inside it, whatever rounding says. */
const ROUNDING = 1e-9;
const STATES: readonly NoteState[] = ['waiting', 'held', 'done'];
const [WAITING, HELD, DONE] = [0, 1, 2];

function windowsOf(approachTime: number, given: Partial<JudgeWindows>): JudgeWindows {
  const perPoint = Math.max(checkPositive('approachTime', approachTime), SHORTEST_APPROACH) / TRAVEL;
  for (const key of Object.keys(checkObject('windows', given))) checkChoice('each key of windows', key, HIT_GRADES);
  const windows = { ...WINDOWS };
  let least = 0;
  for (const grade of HIT_GRADES) {
    const seconds = checkPositive(`windows.${grade}`, given[grade] ?? WINDOWS[grade] * perPoint);
    if (seconds < least) throw wrongValue(`windows.${grade}`, `at least the window before it (${least})`, seconds);
    windows[grade] = least = seconds;
  }
  return Object.freeze(windows);
}

/** Grades presses by their times in the song. It knows nothing of frames, pictures or devices. Give it events in order. */
export class Judge {
  readonly chart: Chart;
  readonly scorecard: Scorecard;
  readonly windows: JudgeWindows;
  /** @internal The notes that are played. */
  readonly $notes: readonly ChartNote[];
  readonly #states: Uint8Array;
  /** For each lane, the indices of its notes, the latest first. Judged notes are popped. */
  readonly #queues: number[][];
  readonly #holds = new Set<Hold>();
  /** No note before this index is waiting. */
  #oldest: number;
  #unjudgedCount: number;
  readonly #end: number;
  readonly #errorBoundary = new ErrorBoundary();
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
    const firstFrom = (name: string, time: number): number =>
      lastAtOrBefore(notes, checkFinite(name, time) - ROUNDING, (note) => note.time) + 1;
    this.windows = windowsOf(approachTime, options.windows ?? {});
    this.#onJudgement = checkFunction('onJudgement', options.onJudgement ?? (() => {}));
    this.#oldest = from === undefined ? 0 : firstFrom('from', from);
    this.#end = Math.max(this.#oldest, to === undefined ? notes.length : firstFrom('to', to));
    this.$notes = notes.slice(this.#oldest, this.#end);
    this.#unjudgedCount = this.$notes.length;
    this.#states = new Uint8Array(notes.length).fill(DONE).fill(WAITING, this.#oldest, this.#end);
    this.#queues = Array.from({ length: lanes }, () => []);
    for (let index = this.#end - 1; index >= this.#oldest; index--) this.#queues[notes[index].lane].push(index);
    this.scorecard = new Scorecard(this.$notes, checkPositive('stamina', stamina));
  }

  /** Every note has been judged. */
  get done(): boolean {
    return this.#unjudgedCount === 0;
  }

  /** The state of the note at that index in the chart's `notes`. */
  stateOf(index: number): NoteState {
    return STATES[this.#states[checkLane('index', index, this.#states.length)]];
  }

  /** Hits the lane's earliest note within reach, or the next note if that is closer and the earliest would be a late Bad. */
  press(lane: number, time: number): void {
    this.$press(lane, time, lane);
  }

  /** A finger has slid into the lane, which hits a swing and nothing else. */
  slide(lane: number, time: number): void {
    this.$slide(lane, time, lane);
  }

  /** Lets go of the lane's hold, if it has one. */
  release(lane: number, time: number): void {
    this.#release(lane, time, (hold) => this.#laneOf(hold) === lane);
  }

  /** Says that no more events will come from before that time, so the notes that were due by then are missed. */
  advance(time: number): void {
    this.#at(0, time, () => {});
  }

  /** @internal A press resumes a detached hold, unless the hold is over or the press is well timed for a note. */
  $press(lane: number, time: number, finger: Finger): void {
    this.#at(lane, time, () => {
      const index = this.#targetOfPress(lane, time);
      const isWellTimed = index !== null && this.#gradeOf(time - this.chart.notes[index].time) !== 'bad';
      if (!isWellTimed && this.$resume(lane, finger, time)) return;
      if (index !== null) this.#hit(index, time, finger);
    });
  }

  /** @internal */
  $slide(lane: number, time: number, finger: Finger): void {
    this.#at(lane, time, () => {
      const index = this.#targetOfPress(lane, time);
      if (index !== null && this.chart.notes[index].swing) this.#hit(index, time, finger);
    });
  }

  /** @internal Ends the finger's holds in any lane. With `onlyDue`, it ends only those that are close to their end. */
  $release(finger: Finger, time: number, onlyDue = false): void {
    const isDue = (hold: Hold): boolean => time >= this.#endOf(hold) - this.windows.great;
    this.#release(0, time, (hold) => hold.finger === finger && (!onlyDue || isDue(hold)));
  }

  /** @internal Detaches a finger from its holds with no penalty, as at a pause. Returns the lanes of those holds. */
  $detach(finger: Finger): number[] {
    const holds = [...this.#holds].filter((hold) => hold.finger === finger);
    for (const hold of holds) hold.finger = null;
    return holds.map((hold) => this.#laneOf(hold));
  }

  /** @internal Attaches a finger to the lane's detached hold, if the hold lasts beyond `time`. Returns whether it did. */
  $resume(lane: number, finger: Finger, time = Number.NEGATIVE_INFINITY): boolean {
    for (const hold of this.#holds) {
      if (this.#laneOf(hold) !== lane || hold.finger !== null || this.#endOf(hold) <= time) continue;
      hold.finger = finger;
      return true;
    }
    return false;
  }

  #release(lane: number, time: number, applies: (hold: Hold) => boolean): void {
    this.#at(lane, time, () => {
      for (const hold of this.#holds) {
        if (!applies(hold)) continue;
        const error = time - this.#endOf(hold);
        this.#endHold(hold, Math.abs(error) > this.windows.bad + ROUNDING ? 'miss' : this.#gradeOf(error), error);
      }
    });
  }

  #at(lane: number, time: number, event: () => void): void {
    checkLane('lane', lane, this.chart.lanes);
    checkFinite('time', time);
    this.#errorBoundary.run(() => {
      this.#missUntil(time - this.windows.bad - ROUNDING);
      event();
    });
  }

  /** Misses notes in the order in which they fell due, so that the combo does not depend on how often this is called. */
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

  /** The note that a press means. Always taking the earliest would let one skipped note spoil all that follow closely. */
  #targetOfPress(lane: number, time: number): number | null {
    const queue = this.#queues[lane];
    while (queue.length > 0 && this.#states[queue[queue.length - 1]] !== WAITING) queue.pop();
    const errorAt = (place: number): number => time - this.chart.notes[queue[place]].time;
    let best = queue.length - 1;
    if (best < 0 || errorAt(best) < -this.windows.bad - ROUNDING) return null;
    for (let next = best - 1; next >= 0 && errorAt(next + 1) > this.windows.good + ROUNDING; next--) {
      if (Math.abs(errorAt(next)) < errorAt(best) - ROUNDING) best = next;
    }
    return queue[best];
  }

  #hit(index: number, time: number, finger: Finger): void {
    const note = this.chart.notes[index];
    const queue = this.#queues[note.lane];
    for (const skipped of queue.splice(queue.lastIndexOf(index) + 1).reverse())
      this.#judge(skipped, 'head', 'miss', null);
    const error = time - note.time;
    const grade = note.swing ? this.#swingGradeOf(error) : this.#gradeOf(error);
    if (note.endTime !== undefined) this.#holds.add({ index, head: grade, finger });
    this.#judge(index, 'head', grade, error);
  }

  #gradeOf(error: number): Grade {
    const within = (grade: keyof JudgeWindows): boolean => Math.abs(error) <= this.windows[grade] + ROUNDING;
    return HIT_GRADES.find(within) ?? 'bad';
  }

  /** A swing gets one grade better than a tap with the same error. */
  #swingGradeOf(error: number): Grade {
    return ({ perfect: 'perfect', great: 'perfect', good: 'great', bad: 'good', miss: 'miss' } as const)[
      this.#gradeOf(error)
    ];
  }

  #laneOf({ index }: Hold): number {
    return this.chart.notes[index].lane;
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
    this.scorecard.$applyPenalty(note, grade);
    if (!goesOn) this.#unjudgedCount--;
    const score = goesOn ? 0 : this.scorecard.$complete(note, grade, head);
    this.#errorBoundary.call(this.#onJudgement, { note, part, grade, error, score });
  }
}
