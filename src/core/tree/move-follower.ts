import type { PoseWriter } from '../draw/pose-writer.js';

/**
 * Follows one node without taking it off the quick way of moving, as a watcher would. It stands in for the node's
 * `PoseWriter`, and passes each write on. A node has at most one. Like a watcher, it may only take note.
 */
export interface MoveFollower extends PoseWriter {
  /** Where the writes go on to. It is set before any arrives. */
  inner: PoseWriter;
  /** Hears of every change that does not come through the writer: see `watchNode`. */
  noteChange(): void;
}
