// Writes a mesh into the draw records, in the layout that `render/extensions/mesh-shader.ts` reads.
import type { DrawRecords, Shading } from '../../core/draw/draw-records.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import { MESHED, ROTATED, SHADED } from '../../core/draw/styles.js';
import { VERTEX_COLORS, VERTEX_UVS, VertexTable } from '../../core/draw/vertex-table.js';
import type { Point, Rect } from '../../math/geometry.js';
import {
  MESH_BLOCK,
  MESH_PICTURE_HEIGHT,
  MESH_PICTURE_WIDTH,
  MESH_VERTEX_COUNT,
  meshShader,
} from '../../render/extensions/mesh-shader.js';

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
  #kept!: Rect;
  #style = 0;
  #shader: Shading | null = null;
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
  paint(frame: SpriteFrame | null, style: number, shader: Shading | null, changedParts = 0): void {
    const quads = this.#quads;
    const { records } = quads;
    const vertexCount = this.positions.length / 2;
    if (frame === null || vertexCount !== this.#vertexCount) this.#release(records);
    if (frame === null) return;
    const table = records.table(VertexTable);
    if (this.#block === NO_BLOCK) {
      records.use(meshShader);
      this.#block = table.take(vertexCount);
      this.#vertexCount = vertexCount;
    }
    const stale = this.#staleParts | changedParts;
    this.#staleParts = 0;
    this.#copyVertices(table, stale);
    if (stale & TRIANGLES || frame !== this.#frame || style !== this.#style || shader !== this.#shader) {
      if (frame !== this.#frame) this.#kept = keptPart(frame);
      this.#frame = frame;
      this.#style = style;
      this.#shader = shader;
      this.#addQuads(frame);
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

  #copyVertices(table: VertexTable, parts: number): void {
    const block = this.#block;
    const count = this.#vertexCount;
    if (parts & POSITIONS) {
      table.floats.set(this.positions, block);
      table.markRangeDirty(block, 2 * count);
    }
    if (parts & UVS) {
      table.floats.set(this.uvs, block + count * VERTEX_UVS);
      table.markRangeDirty(block + count * VERTEX_UVS, 2 * count);
    }
    if (parts & COLORS) {
      const first = block + count * VERTEX_COLORS;
      if (this.colors === null) table.words.fill(OPAQUE_WHITE, first, first + count);
      else table.words.set(this.colors, first);
      table.markRangeDirty(first, count);
    }
  }

  /** A quad is two triangles on a diagonal. So two triangles in a row share one if they share an edge. */
  #addQuads(frame: SpriteFrame): void {
    const { indices } = this;
    const end = 3 * this.triangleCount;
    for (let first = 0; first < end; first += 3) {
      const own = first + 3 < end ? onlyOneMissing(indices, first, first + 3) : NONE;
      const other = own === NONE ? NONE : onlyOneMissing(indices, first + 3, first);
      if (other === NONE) {
        this.#addQuad(frame, indices[first], indices[first + 1], indices[first + 2], indices[first + 2]);
        continue;
      }
      const diagonalStart = indices[first + ((own + 2) % 3)];
      const diagonalEnd = indices[first + ((own + 1) % 3)];
      this.#addQuad(frame, diagonalStart, indices[first + own], diagonalEnd, indices[first + 3 + other]);
      first += 3;
    }
  }

  #addQuad({ texture, region, rect, rotated }: SpriteFrame, a: number, b: number, c: number, d: number): void {
    const { records } = this.#quads;
    const shader = this.#shader;
    const kept = this.#kept;
    const style = MESHED | this.#style | (rotated ? ROTATED : 0) | (shader === null ? 0 : SHADED);
    const slot = this.#quads.add(texture, region, style);
    const { words, floats } = records.shapes;
    const word = slot * SHAPE_WORDS;
    words[word] = a;
    words[word + 1] = b;
    words[word + 2] = c;
    words[word + 3] = d;
    words[word + MESH_BLOCK] = this.#block;
    words[word + MESH_VERTEX_COUNT] = this.#vertexCount;
    floats[word + MESH_PICTURE_WIDTH] = rect.width / texture.density;
    floats[word + MESH_PICTURE_HEIGHT] = rect.height / texture.density;
    records.shapes.setLinear(slot, kept.x, kept.y, kept.width, kept.height);
    records.setShader(slot, shader);
  }
}

const NONE = -1;

/** Which of a triangle's corners, 0 to 2, is not in another triangle. `NONE` unless exactly one is not. */
function onlyOneMissing(indices: ArrayLike<number>, triangle: number, other: number): number {
  let missing = NONE;
  for (let corner = 0; corner < 3; corner++) {
    const vertex = indices[triangle + corner];
    if (vertex === indices[other] || vertex === indices[other + 1] || vertex === indices[other + 2]) continue;
    if (missing !== NONE) return NONE;
    missing = corner;
  }
  return missing;
}
