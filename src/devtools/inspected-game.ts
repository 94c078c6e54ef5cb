import type { Director } from '../core/director/director.js';
import type { TouchLog } from './touch-log.js';

/** What the inspector looks at: the live game, or a replay. */
export interface InspectedGame {
  readonly director: Director;
  readonly touches: TouchLog;
  readonly paused: boolean;
  setPaused(paused: boolean): void;
  /** Pauses, and runs one frame. */
  step(): void;
}
