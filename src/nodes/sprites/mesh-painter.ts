// Writes a mesh into the draw records, in the layout that `render/extensions/mesh-shader.ts` reads.
import type { DrawRecords } from '../../core/draw/draw-records.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import type { SpriteFrame } from '../../core/draw/sprite-frame.js';
import { LOOK_WORDS, VERTEX_COLORS, VertexLooks, VertexTable } from '../../core/draw/vertex-table.js';
import type { Point } from '../../math/geometry.js';
import { meshShader } from '../../render/extensions/mesh-shader.js';
import { addMeshQuads } from './mesh-quads.js';

// The parts of a mesh that may have to be written again.
export const POSITIONS = 1 << 0;
export const UVS = 1 << 1;
export const COLORS = 1 << 2;
export const TRIANGLES = 1 << 3;
export const ALL_PARTS = POSITIONS | UVS | COLORS | TRIANGLES;

export const OPAQUE_WHITE = 0xffffffff;
const NO_BLOCK = -1;

export const flatten = (points: readonly Point[]): Float32Array<ArrayBuffer> => {
  const numbers = new Float32Array(2 * points.length);
  for (let index = 0; index < points.length; index++) {
    numbers[2 * index] = points[index].x;
    numbers[2 * index + 1] = points[index].y;
  }
  return numbers;
};

/** Holds a mesh's arrays, and copies those that have changed when the node's quad list is painted. */
export class MeshPainter {
  positions: Float32Array = new Float32Array(0);
  uvs: Float32Array = this.positions;
  /** Null stands for opaque white. */
  colors: Uint32Array | null = null;
  indices: ArrayLike<number> = [];
  triangleCount = 0;
  #staleParts = ALL_PARTS;
  #block = NO_BLOCK;
  #vertexCount = 0;
  // What the quads were last written with.
  #frame: SpriteFrame | null = null;
  #style = 0;
  readonly #quads: QuadList;

  constructor(quads: QuadList) {
    this.#quads = quads;
    quads.detached = (records) => this.#release(records);
  }

  markChanged(parts: number): void {
    this.#staleParts |= parts;
    this.#quads.invalidate();
  }

  /** Call it from the node's `$paint`, with any parts that were changed there. With no frame it paints nothing. */
  paint(frame: SpriteFrame | null, style: number, changedParts = 0): void {
    const quads = this.#quads;
    const { records } = quads;
    const vertexCount = this.positions.length / 2;
    if (frame === null || vertexCount !== this.#vertexCount) this.#release(records);
    if (frame === null) return;
    if (this.#block === NO_BLOCK) {
      records.use(meshShader);
      this.#block = records.table(VertexTable).take(vertexCount, records.table(VertexLooks));
      this.#vertexCount = vertexCount;
    }
    const stale = this.#staleParts | changedParts;
    this.#staleParts = 0;
    this.#copyVertices(records, stale);
    if (stale & TRIANGLES || frame !== this.#frame || style !== this.#style) {
      this.#frame = frame;
      this.#style = style;
      const { indices, triangleCount } = this;
      addMeshQuads(quads, {
        frame,
        style,
        block: this.#block,
        vertexCount,
        indices,
        triangleCount,
        firstVertex: 0,
        darkColor: 0,
      });
      return;
    }
    quads.keepAll();
    if (stale & POSITIONS && quads.isPartlyCulled) records.culling.retest(quads.slots);
  }

  #release(records: DrawRecords): void {
    if (this.#block !== NO_BLOCK) records.table(VertexTable).give(this.#block, this.#vertexCount);
    this.#block = NO_BLOCK;
    this.#staleParts = ALL_PARTS;
  }

  #copyVertices(records: DrawRecords, parts: number): void {
    const count = this.#vertexCount;
    if (parts & POSITIONS) records.table(VertexTable).setPositions(this.#block, count, this.positions);
    if (!(parts & (UVS | COLORS))) return;
    const looks = records.table(VertexLooks);
    const firstUv = this.#block * LOOK_WORDS;
    const firstColor = firstUv + count * VERTEX_COLORS;
    if (parts & UVS) looks.floats.set(this.uvs, firstUv);
    if (parts & COLORS) {
      if (this.colors === null) looks.words.fill(OPAQUE_WHITE, firstColor, firstColor + count);
      else looks.words.set(this.colors, firstColor);
    }
    looks.markRangeDirty(firstUv, count * LOOK_WORDS);
  }
}
