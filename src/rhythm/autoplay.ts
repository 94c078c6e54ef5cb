import type { Judge } from './judge.js';

interface Stroke {
  readonly time: number;
  /** The lane to press, or null for a release. */
  readonly lane: number | null;
  readonly finger: string;
}

/** Plays every note exactly, with a finger for each. */
export class Autoplay {
  /** The strokes still to play, in reverse order of time. */
  readonly #strokes: Stroke[];
  readonly #judge: Judge;

  constructor(judge: Judge) {
    this.#judge = judge;
    const strokes = judge.$notes.flatMap(({ time, lane, endTime }, index): Stroke[] => {
      const finger = `auto ${index}`;
      return [{ time, lane, finger }, ...(endTime === undefined ? [] : [{ time: endTime, lane: null, finger }])];
    });
    this.#strokes = strokes.sort((a, b) => a.time - b.time).reverse();
  }

  playUntil(now: number, pressed: (lane: number) => void): void {
    const strokes = this.#strokes;
    while (strokes.length > 0 && strokes[strokes.length - 1].time <= now) {
      const { time, lane, finger } = strokes.pop() as Stroke;
      if (lane === null) {
        this.#judge.$release(finger, time);
      } else {
        pressed(lane);
        this.#judge.$press(lane, time, finger);
      }
    }
  }
}
