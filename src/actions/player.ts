import type { Easing } from './easings.js';

/** Seconds. It absorbs the rounding of sums such as 60 × 1/60, so that nothing ends a frame late. */
export const TOLERANCE = 1e-9;

/** What `ActionRunner` plays from its table. */
export interface SpanLeaf {
  readonly duration: number;
  readonly easing: Easing | null;
  apply(progress: number): void;
}

/** A span of a run's time in which all that happens is `leaf.seek((time − start) × rate)`. */
export interface LeafSpan {
  leaf: SpanLeaf | null;
  start: number;
  rate: number;
  until: number;
}

/** One playing of an action on one node. */
export interface Player {
  /** Brings the node to that many seconds into the action. Under an easing, time may run backwards or overshoot. */
  seek(time: number): void;
  /** The run was stopped part-way through this action. */
  stop?(): void;
  /** Narrows a span of this player's time to the leaf that is playing. It sets `leaf` only if there is just one. */
  narrow?(span: LeafSpan): void;
}
