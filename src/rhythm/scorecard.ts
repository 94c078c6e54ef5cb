import type { ChartNote } from '../formats/charts/chart.js';

export type Grade = 'perfect' | 'great' | 'good' | 'bad' | 'miss';
export type Rank = 'S' | 'A' | 'B' | 'C' | 'D';

/** From best to worst. */
const GRADES: readonly Grade[] = ['perfect', 'great', 'good', 'bad', 'miss'];

const BASE_SCORE = 500;
// In hundredths, so that a score is a quotient of whole numbers and its ceiling is exact.
const WORTH = { perfect: 100, great: 88, good: 80, bad: 40, miss: 0 };
const HOLD_WORTH = 125;
const SWING_WORTH = 50;
const COMBO_WORTH = [
  [800, 135],
  [600, 130],
  [400, 125],
  [200, 120],
  [100, 115],
  [50, 110],
  [0, 100],
];
const DAMAGE = { perfect: 0, great: 0, good: 0, bad: 1, miss: 2 };
const STAR_DAMAGE = { perfect: 0, great: 0, good: 1, bad: 2, miss: 4 };
/** Each rank, with the least share of the best score that earns it. */
const RANKS: readonly [Rank, number][] = [
  ['S', 0.95],
  ['A', 0.85],
  ['B', 0.7],
  ['C', 0.5],
  ['D', 0],
];

function scoreOf(note: ChartNote, head: Grade, tail: Grade, combo: number): number {
  const [, comboWorth] = COMBO_WORTH.find(([least]) => combo >= least) as number[];
  const kindWorth = (note.endTime === undefined ? 100 : HOLD_WORTH) * (note.swing ? SWING_WORTH : 100);
  return Math.ceil((BASE_SCORE * WORTH[head] * WORTH[tail] * comboWorth * kindWorth) / 1e10);
}

/** The running totals of one play. */
export class Scorecard {
  /** The score if every note were Perfect. */
  readonly maxScore: number;
  readonly maxStamina: number;
  #score = 0;
  #combo = 0;
  #maxCombo = 0;
  #stamina: number;
  #unbroken = true;
  readonly #counts = { perfect: 0, great: 0, good: 0, bad: 0, miss: 0 };

  /** @internal */
  constructor(notes: readonly ChartNote[], stamina: number) {
    const byEnd = notes.toSorted((a, b) => (a.endTime ?? a.time) - (b.endTime ?? b.time));
    this.maxScore = byEnd.reduce((sum, note, index) => sum + scoreOf(note, 'perfect', 'perfect', index + 1), 0);
    this.maxStamina = this.#stamina = stamina;
  }

  get score(): number {
    return this.#score;
  }

  /** Perfects and Greats in a row. A hold adds one, when it is let go. */
  get combo(): number {
    return this.#combo;
  }

  get maxCombo(): number {
    return this.#maxCombo;
  }

  /** Nothing so far has been worse than Great. */
  get fullCombo(): boolean {
    return this.#unbroken;
  }

  /** The stamina that is left, which stops at 0. The game decides whether the play then ends. */
  get stamina(): number {
    return this.#stamina;
  }

  /** The number of notes with each grade. A hold counts as the worse of its two ends. */
  get counts(): Readonly<Record<Grade, number>> {
    return { ...this.#counts };
  }

  /** S from 95% of `maxScore`, A from 85%, B from 70%, and C from 50%. */
  get rank(): Rank {
    return (RANKS.find(([, share]) => this.#score >= share * this.maxScore) as [Rank, number])[0];
  }

  /** @internal Takes stamina and breaks the combo, as the grade of a press, release or miss requires. */
  $applyPenalty(note: ChartNote, grade: Grade): void {
    this.#stamina = Math.max(0, this.#stamina - (note.star ? STAR_DAMAGE : DAMAGE)[grade]);
    if (grade === 'perfect' || grade === 'great') return;
    this.#combo = 0;
    this.#unbroken = false;
  }

  /** @internal Scores a finished note, and returns its points. For a hold, `head` grades the press and `last` the release. */
  $complete(note: ChartNote, last: Grade, head: Grade = 'perfect'): number {
    if (last === 'perfect' || last === 'great') this.#maxCombo = Math.max(this.#maxCombo, ++this.#combo);
    this.#counts[GRADES.indexOf(head) > GRADES.indexOf(last) ? head : last]++;
    const score = scoreOf(note, head, last, this.#combo);
    this.#score += score;
    return score;
  }
}
