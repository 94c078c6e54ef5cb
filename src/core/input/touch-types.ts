import type { Point } from '../../math/geometry.js';
import type { ListenOptions } from '../tree/node-events.js';
import type { GameEvent } from './events.js';

export type TouchPhase = 'began' | 'moved' | 'ended' | 'cancelled';
export type PointerType = 'touch' | 'mouse' | 'pen';

/** One finger, pen or pressed mouse at one moment, in world space. It never changes; each event brings a new one. */
export interface TouchPoint extends Point {
  /** Identifies the touch from `began` to its end. Later touches reuse the number. */
  readonly id: number;
  readonly pointerType: PointerType;
  readonly start: Point;
  /** Where the touch was at the previous event. */
  readonly previous: Point;
  /** The movement from `previous` to the present position. */
  readonly delta: Point;
  /** When the touch began, on the clock of `director.time`. */
  readonly startTime: number;
}

/** A targeted listener, which takes one touch at a time. */
export interface TouchListener extends ListenOptions {
  /** Only touches on the visible node begin. Default false. */
  readonly hitTest?: boolean;
  /** Later listeners do not hear the touches that this one claims. Default false. */
  readonly swallow?: boolean;
  /** Return true to claim the touch. Without `began`, every touch is claimed. */
  readonly began?: (touch: TouchPoint, event: GameEvent) => boolean;
  readonly moved?: (touch: TouchPoint, event: GameEvent) => void;
  /** Each claimed touch gets either `ended` or `cancelled`, once. */
  readonly ended?: (touch: TouchPoint, event: GameEvent) => void;
  readonly cancelled?: (touch: TouchPoint, event: GameEvent) => void;
  /** @internal Called each frame for a claimed touch. */
  readonly $held?: (touch: TouchPoint, event: GameEvent) => void;
}

/** A standard listener, which gets all the touches of an event that no targeted listener swallowed. */
export interface TouchesListener extends ListenOptions {
  readonly began?: (touches: readonly TouchPoint[], event: GameEvent) => void;
  readonly moved?: (touches: readonly TouchPoint[], event: GameEvent) => void;
  readonly ended?: (touches: readonly TouchPoint[], event: GameEvent) => void;
  readonly cancelled?: (touches: readonly TouchPoint[], event: GameEvent) => void;
}
