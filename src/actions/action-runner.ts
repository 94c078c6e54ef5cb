import type { Director } from '../core/director/director.js';
import type { ErrorBoundary } from '../core/director/error-boundary.js';
import type { Pose } from '../core/tree/node-state.js';
import { Subscription, subscribeStage } from '../core/tree/subscription.js';
import type { Easing } from './easings.js';
import { advanceMove, eased, MOVE_LAST_X, MOVE_LAST_Y, MOVE_NUMBERS, StraightMove } from './leaf-players.js';
import type { LeafSpan, SpanLeaf } from './player.js';
import type { ActionRun } from './running-action.js';

// Offsets in a run's row of the table. While elapsed < until, progress is (elapsed − start) × rate.
const ELAPSED = 0;
const SPEED = 1;
const UNTIL = 2;
const START = 3;
const RATE = 4;
const MOVE = 5;
const ROW = MOVE + MOVE_NUMBERS;

export const NOT_LISTED = -1;
const INITIAL_ROWS = 64;
/** An `until` that no elapsed time is below, so the run's whole tree is played. */
const NO_SPAN = Number.NEGATIVE_INFINITY;

/**
 * Plays a director's awake actions, in the order in which they started. Walking an action's tree costs a cache miss at
 * every level, so the tree is walked only where one part ends and the next begins. During the span in between, the leaf
 * that is playing is driven from a flat table.
 */
export class ActionRunner {
  #numbers = new Float64Array(INITIAL_ROWS * ROW);
  /** These four lists are indexed by row. The row of a removed run holds null until the table is compacted. */
  readonly #runs: (ActionRun | null)[] = [];
  readonly #leaves: (SpanLeaf | null)[] = [];
  readonly #easings: (Easing | null)[] = [];
  /** The node's pose, in rows whose leaf is a straight move. */
  readonly #poses: (Pose | null)[] = [];
  #gaps = 0;
  #playing = false;
  readonly #errorBoundary: ErrorBoundary;

  constructor({ $stage }: Director) {
    this.#errorBoundary = $stage.errorBoundary;
    subscribeStage($stage, new Subscription('gameFrame', null, (dt: number) => this.#play(dt), 0));
  }

  /** A run that is added during the actions of a frame waits for the next. */
  add(run: ActionRun): void {
    if (!this.#playing) this.#closeGaps();
    const row = this.#runs.push(run) - 1;
    if ((row + 1) * ROW > this.#numbers.length) {
      const numbers = new Float64Array(this.#numbers.length * 2);
      numbers.set(this.#numbers);
      this.#numbers = numbers;
    }
    run.row = row;
    this.#leaves[row] = this.#easings[row] = this.#poses[row] = null;
    this.#numbers[row * ROW + UNTIL] = NO_SPAN;
  }

  remove(run: ActionRun): void {
    this.endSpan(run);
    this.#runs[run.row] = null;
    run.row = NOT_LISTED;
    this.#gaps++;
  }

  /** Ends the run's span, and copies its elapsed time and its move from the table back to the run. */
  endSpan(run: ActionRun): void {
    const { row } = run;
    const leaf = this.#leaves[row];
    if (leaf === null) return;
    const numbers = this.#numbers;
    const at = row * ROW;
    run.elapsed = numbers[at + ELAPSED];
    if (leaf instanceof StraightMove) {
      for (let index = 0; index < MOVE_NUMBERS; index++) leaf.numbers[index] = numbers[at + MOVE + index];
    }
    this.#leaves[row] = this.#easings[row] = this.#poses[row] = null;
    numbers[at + UNTIL] = NO_SPAN;
  }

  #play(dt: number): void {
    const count = this.#runs.length;
    this.#playing = true;
    for (let row = 0; row < count; row++) {
      row = this.#playMoves(row, count, dt);
      try {
        if (row < count) this.#playRun(row, dt);
      } catch (error) {
        this.#errorBoundary.hold(error);
      }
    }
    this.#playing = false;
    this.#closeGaps();
  }

  /** Plays straight moves on plain sprites. Returns the first row that needs more than that. */
  #playMoves(first: number, count: number, dt: number): number {
    const numbers = this.#numbers;
    const poses = this.#poses;
    const easings = this.#easings;
    for (let row = first; row < count; row++) {
      const at = row * ROW;
      const elapsed = numbers[at + ELAPSED] + dt * numbers[at + SPEED];
      const pose = poses[row];
      if (pose === null || pose.writer === null || pose.sorter !== null || elapsed >= numbers[at + UNTIL]) return row;
      const easing = easings[row];
      const share = (elapsed - numbers[at + START]) * numbers[at + RATE];
      let progress = Number.NaN;
      try {
        progress = easing === null ? share : easing(share);
      } catch {
        // The easing throws again in `#playRun`, which stops the action and reports the error.
      }
      if (!Number.isFinite(progress) || pose.writer === null) return row;
      numbers[at + ELAPSED] = elapsed;
      advanceMove(numbers, at + MOVE, pose.x, pose.y, progress);
      pose.x = numbers[at + MOVE + MOVE_LAST_X];
      pose.y = numbers[at + MOVE + MOVE_LAST_Y];
      pose.writer.setX(pose.slot, pose.x);
      pose.writer.setY(pose.slot, pose.y);
    }
    return count;
  }

  #playRun(row: number, dt: number): void {
    const run = this.#runs[row];
    if (run === null) return;
    if (this.#playLeaf(run, row, dt)) return;
    this.endSpan(run);
    try {
      run.tick(dt);
    } finally {
      if (run.row === row) this.#beginSpan(run, run.span());
    }
  }

  /** Plays the frame from the table if it lies within the run's span, and returns whether it did. */
  #playLeaf(run: ActionRun, row: number, dt: number): boolean {
    const numbers = this.#numbers;
    const at = row * ROW;
    const elapsed = numbers[at + ELAPSED] + dt * numbers[at + SPEED];
    if (!(elapsed < numbers[at + UNTIL])) return false;
    numbers[at + ELAPSED] = elapsed;
    try {
      const progress = eased(this.#easings[row], (elapsed - numbers[at + START]) * numbers[at + RATE]);
      if (this.#poses[row] === null) {
        this.#leaves[row]?.apply(progress);
      } else {
        const { node } = run;
        advanceMove(numbers, at + MOVE, node.x, node.y, progress);
        node.setPosition(numbers[at + MOVE + MOVE_LAST_X], numbers[at + MOVE + MOVE_LAST_Y]);
      }
    } catch (error) {
      run.end();
      throw error;
    }
    return true;
  }

  #beginSpan(run: ActionRun, { leaf, start, rate, until }: LeafSpan): void {
    if (leaf === null || leaf.duration === 0) return;
    const { row } = run;
    const numbers = this.#numbers;
    const at = row * ROW;
    numbers[at + ELAPSED] = run.elapsed;
    numbers[at + SPEED] = run.speed;
    numbers[at + UNTIL] = until;
    // A part may have begun a rounding error early, and an easing must not see a share below 0.
    numbers[at + START] = Math.min(start, run.elapsed);
    numbers[at + RATE] = rate / leaf.duration;
    this.#leaves[row] = leaf;
    this.#easings[row] = leaf.easing;
    if (!(leaf instanceof StraightMove)) return;
    this.#poses[row] = run.node.$pose;
    for (let index = 0; index < MOVE_NUMBERS; index++) numbers[at + MOVE + index] = leaf.numbers[index];
  }

  #closeGaps(): void {
    const runs = this.#runs;
    if (this.#gaps * 4 <= runs.length) return;
    const lists: unknown[][] = [runs, this.#leaves, this.#easings, this.#poses];
    let kept = 0;
    for (const [row, run] of runs.entries()) {
      if (run === null) continue;
      for (const list of lists) list[kept] = list[row];
      this.#numbers.copyWithin(kept * ROW, row * ROW, (row + 1) * ROW);
      run.row = kept++;
    }
    for (const list of lists) list.length = kept;
    this.#gaps = 0;
  }
}
