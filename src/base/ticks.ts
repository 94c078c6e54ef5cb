export const TICKS_PER_SECOND = 60;
/**
 * A tolerance in ticks. Sums such as 144 × 1/144 s fall just short in floating point, and must not lose their last
 * tick.
 */
const TOLERANCE = 1e-7;

/** Counts sixtieths of a second. It keeps only the fraction, so rounding does not grow with the game's age. */
export class TickCounter {
  /** The fraction of a tick that has passed since the last whole one. */
  fraction = 0;

  /** Returns how many ticks have fallen due. */
  add(seconds: number): number {
    this.fraction += seconds * TICKS_PER_SECOND;
    const ticks = Math.floor(this.fraction + TOLERANCE);
    this.fraction -= ticks;
    return ticks;
  }

  reset(): void {
    this.fraction = 0;
  }
}
