import type { PoseTable } from './quad-tables.js';

/** Writes the positions and rotations of one parent's children. For most parents it is the `PoseTable` itself. */
export interface PoseWriter {
  setX(slot: number, x: number): void;
  setY(slot: number, y: number): void;
  setRotation(slot: number, degrees: number): void;
}

/**
 * Writes positions from an origin near the camera, where a 32-bit float is still fine enough. For pixel art it also
 * rounds them. Both steps use the simulation's doubles, so a sprite and the camera that follows it round alike.
 */
export class AdjustingPoseWriter implements PoseWriter {
  readonly #table: PoseTable;
  readonly #rounds: boolean;
  readonly #originX: number;
  readonly #originY: number;

  constructor(table: PoseTable, rounds: boolean, originX: number, originY: number) {
    this.#table = table;
    this.#rounds = rounds;
    this.#originX = originX;
    this.#originY = originY;
  }

  setX(slot: number, x: number): void {
    this.#table.setX(slot, (this.#rounds ? Math.round(x) : x) - this.#originX);
  }

  setY(slot: number, y: number): void {
    this.#table.setY(slot, (this.#rounds ? Math.round(y) : y) - this.#originY);
  }

  setRotation(slot: number, degrees: number): void {
    this.#table.setRotation(slot, degrees);
  }
}
