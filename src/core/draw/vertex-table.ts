import type { OptionalTable } from './draw-records.js';
import { RecordTable } from './record-table.js';
import { isMostlyUnused } from './shrink.js';

// A mesh's block holds all its positions, then all its uvs, then all its colours, so that each is written by one copy.
// These are offsets in words, to be multiplied by the number of vertices.
export const VERTEX_UVS = 2;
export const VERTEX_COLORS = 4;
export const VERTEX_WORDS = 5;

/**
 * Blocks have room for a power of two of vertices, so that a block that is given back suits many other meshes. With at
 * least four, each starts at a whole texel.
 */
const sizeClassOf = (vertexCount: number): number => 32 - Math.clz32(Math.max(vertexCount, 4) - 1);

/** The vertices of all of a director's meshes. */
export class VertexTable extends RecordTable implements OptionalTable {
  readonly name = 'vertices';
  /** In vertices. */
  #end = 0;
  #used = 0;
  /** For each size class, the first words of its free blocks. */
  #free: number[][] = [];

  get isOversized(): boolean {
    return isMostlyUnused(this.#used, this.words.length / VERTEX_WORDS);
  }

  /** Returns the first word of a block. */
  take(vertexCount: number): number {
    const sizeClass = sizeClassOf(vertexCount);
    this.#used += 1 << sizeClass;
    const reused = this.#free[sizeClass]?.pop();
    if (reused !== undefined) return reused;
    const first = this.#end * VERTEX_WORDS;
    this.#end += 1 << sizeClass;
    this.reserve(this.#end * VERTEX_WORDS);
    return first;
  }

  give(firstWord: number, vertexCount: number): void {
    const sizeClass = sizeClassOf(vertexCount);
    this.#used -= 1 << sizeClass;
    this.#free[sizeClass] ??= [];
    this.#free[sizeClass].push(firstWord);
    if (this.#used > 0) return;
    this.#free = [];
    this.#end = 0;
  }
}
