import type { OptionalTable } from './draw-records.js';
import { RecordTable } from './record-table.js';
import { isMostlyUnused } from './shrink.js';

/** A vertex's x and y. */
export const POSITION_WORDS = 2;
/** A vertex's u, v and colour. A block holds all its uvs and then all its colours, so that each is written by one copy. */
export const LOOK_WORDS = 3;
/** Where a block's colours start, in words, to be multiplied by its number of vertices. */
export const VERTEX_COLORS = 2;

/** Blocks come in 2² sizes from each power of two to the next. */
const SIZE_BITS = 2;
/** Every block is a multiple of this many vertices, so that no pair of words lies across two texels. */
const SMALLEST_STEP = 4;

/** Rounds up, so that a block that is given back suits other meshes too. */
function roomFor(vertexCount: number): number {
  const step = Math.max(SMALLEST_STEP, 1 << Math.max(0, 31 - Math.clz32(vertexCount) - SIZE_BITS));
  return Math.max(step, Math.ceil(vertexCount / step) * step);
}

/** The uvs and colours of the vertices in a `VertexTable`. They seldom change, and apart they need not be uploaded again. */
export class VertexLooks extends RecordTable implements OptionalTable {
  readonly name = 'vertexLooks';
}

/** The positions of the vertices of all of a director's meshes. Each mesh has a block of them. */
export class VertexTable extends RecordTable implements OptionalTable {
  readonly name = 'vertices';
  /** In vertices. */
  #end = 0;
  #used = 0;
  /** The free blocks of each size. */
  readonly #free = new Map<number, number[]>();

  get isOversized(): boolean {
    return isMostlyUnused(this.#used, this.words.length / POSITION_WORDS);
  }

  /** Returns the first vertex of a block, for which `looks` then has room too. */
  take(vertexCount: number, looks: VertexLooks): number {
    const room = roomFor(vertexCount);
    this.#used += room;
    const reused = this.#free.get(room)?.pop();
    if (reused !== undefined) return reused;
    const first = this.#end;
    this.#end += room;
    this.reserve(this.#end * POSITION_WORDS);
    looks.reserve(this.#end * LOOK_WORDS);
    return first;
  }

  give(block: number, vertexCount: number): void {
    const room = roomFor(vertexCount);
    this.#used -= room;
    if (!this.#free.has(room)) this.#free.set(room, []);
    this.#free.get(room)?.push(block);
    if (this.#used > 0) return;
    this.#free.clear();
    this.#end = 0;
  }

  /** Copies a block's positions from the start of a list. */
  setPositions(block: number, vertexCount: number, positions: Float32Array): void {
    const wordCount = vertexCount * POSITION_WORDS;
    this.floats.set(
      positions.length === wordCount ? positions : positions.subarray(0, wordCount),
      block * POSITION_WORDS,
    );
    this.markRangeDirty(block * POSITION_WORDS, wordCount);
  }
}
