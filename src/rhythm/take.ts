import type { Chart } from '../formats/charts/chart.js';
import type { Judge } from './judge.js';

/** @internal */
export interface Move {
  /** When the call on the judge was made, on the chart's clock. */
  readonly time: number;
  /** The lane that lit up, if one did. */
  readonly lane: number | null;
  readonly tell: (judge: Judge) => unknown;
}

/** What a player did on a stage. Another stage of the same chart can play the take back, with the same judgements. */
export class Take {
  readonly chart: Chart;
  /** @internal */
  readonly $moves: Move[] = [];

  /** @internal */
  constructor(chart: Chart) {
    this.chart = chart;
  }
}

/** @internal Feeds a take's moves to a judge. A stage uses it in place of `Autoplay`. */
export class TakePlayer {
  /** The moves still to play, in reverse order of time. */
  readonly #moves: Move[];
  readonly #judge: Judge;

  constructor(judge: Judge, take: Take) {
    this.#judge = judge;
    this.#moves = [...take.$moves].reverse();
  }

  /** Until the take is over, the stage declares no misses of its own, since the take has them. */
  get isOver(): boolean {
    return this.#moves.length === 0;
  }

  playUntil(now: number, pressed: (lane: number) => void): void {
    const moves = this.#moves;
    while (moves.length > 0 && moves[moves.length - 1].time <= now) {
      const { lane, tell } = moves.pop() as Move;
      tell(this.#judge);
      if (lane !== null) pressed(lane);
    }
  }
}
