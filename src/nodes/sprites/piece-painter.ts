// Writes the pieces of a `PaintedMesh` into the draw records. Only what differs from the last painting is written.
import { checkArray, checkColor, checkObject, checkShare, wrongValue } from '../../base/checks.js';
import { type BlendMode, blendStyle, checkBlendMode } from '../../core/draw/blend-mode.js';
import type { DrawRecords } from '../../core/draw/draw-records.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { wholeFrame } from '../../core/draw/sprite-frame.js';
import { checkTexture, type Texture } from '../../core/draw/texture.js';
import { LOOK_WORDS, POSITION_WORDS, VERTEX_COLORS, VertexLooks, VertexTable } from '../../core/draw/vertex-table.js';
import { WHITE } from '../../math/color.js';
import { enclose, type Point, type Rect } from '../../math/geometry.js';
import { meshShader } from '../../render/extensions/mesh-shader.js';
import { checkIndices, checkList } from './mesh-checks.js';
import { addMeshQuads } from './mesh-quads.js';

/** Triangles with one texture and one tint. A piece and its lists must not change once painted: make a new one. */
export interface MeshPiece {
  readonly texture: Texture;
  /** u and v for each vertex: (0, 0) is the texture's bottom left, and (1, 1) its top right. */
  readonly uvs: ArrayLike<number>;
  /** Three vertices for each triangle, counted from the piece's own first vertex. */
  readonly indices: ArrayLike<number>;
  /** 0xRRGGBB: what the texture's white becomes. Default white. */
  readonly color?: number;
  /** 0xRRGGBB: what the texture's black becomes. Default black. */
  readonly darkColor?: number;
  /** 0 to 1. Default 1. */
  readonly opacity?: number;
  /** Default: the node's. */
  readonly blendMode?: BlendMode;
}

/** All that a `PaintedMesh` shows. It is copied, so the same object and arrays can be filled again for the next frame. */
export interface MeshPainting {
  /** From back to front. */
  readonly pieces: readonly MeshPiece[];
  /** x and y for each vertex of the first piece, then of the second, and so on, in the node's space. */
  readonly positions: Float32Array;
}

// How a painting's pieces differ from the last ones.
const SAME = 0;
const RECOLORED = 1;
const RESHAPED = 2;
const NO_BLOCK = -1;

const hasSameShape = (a: MeshPiece, b: MeshPiece): boolean =>
  a.texture === b.texture &&
  a.uvs === b.uvs &&
  a.indices === b.indices &&
  a.blendMode === b.blendMode &&
  a.darkColor === b.darkColor;

function checkShape({ texture, uvs, indices, darkColor = 0, blendMode = 'normal' }: MeshPiece): void {
  checkTexture('texture', texture);
  checkList('uvs', uvs, 2);
  checkList('indices', indices, 3);
  checkIndices(indices, uvs.length / 2);
  checkColor('darkColor', darkColor);
  checkBlendMode(blendMode);
}

const argbOf = ({ color = WHITE, opacity = 1 }: MeshPiece): number =>
  checkColor('color', color) | ((checkShare('opacity', opacity) * 255 + 0.5) << 24);

/** @internal */
export class PiecePainter {
  #pieces: readonly MeshPiece[] = [];
  #blendMode: BlendMode = 'normal';
  #block = NO_BLOCK;
  #vertexCount = 0;
  readonly #quads: QuadList;

  constructor(quads: QuadList) {
    this.#quads = quads;
    quads.detached = (records) => this.#release(records);
    quads.extent = () => this.#extent();
  }

  /** Call it from the node's `$paint`. It throws before it adds any quad. */
  paint(painting: MeshPainting, blendMode: BlendMode): void {
    const { pieces, positions } = checkObject('The result of paint', painting);
    const quads = this.#quads;
    const { records } = quads;
    const change = Math.max(
      this.#compare(checkArray('pieces', pieces)),
      blendMode === this.#blendMode ? SAME : RESHAPED,
    );
    const vertexCount =
      change === RESHAPED ? pieces.reduce((sum, { uvs }) => sum + uvs.length / 2, 0) : this.#vertexCount;
    if (!(positions instanceof Float32Array)) throw wrongValue('positions', 'a Float32Array', positions);
    if (positions.length < 2 * vertexCount)
      throw wrongValue('positions.length', `${2 * vertexCount} or more`, positions.length);
    if (change === RESHAPED) this.#reshape(pieces, vertexCount, blendMode);
    else quads.keepAll();
    if (change !== SAME) this.#recolor(pieces);
    if (vertexCount === 0) return;
    records.table(VertexTable).setPositions(this.#block, vertexCount, positions);
    if (change !== RESHAPED && quads.isPartlyCulled) records.culling.retest(quads.slots);
  }

  /** Forgets the last painting, whose quads are gone. */
  clear(): void {
    this.#release(this.#quads.records);
  }

  /** Checks the pieces that are new. */
  #compare(pieces: readonly MeshPiece[]): number {
    const last = this.#pieces;
    let change = pieces.length === last.length ? SAME : RESHAPED;
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      if (index < last.length && piece === last[index]) continue;
      argbOf(checkObject('Each piece', piece));
      const isAlike = index < last.length && hasSameShape(piece, last[index]);
      if (!isAlike) checkShape(piece);
      change = Math.max(change, isAlike ? RECOLORED : RESHAPED);
    }
    return change;
  }

  #reshape(pieces: readonly MeshPiece[], vertexCount: number, nodeBlendMode: BlendMode): void {
    const { records } = this.#quads;
    const looks = records.table(VertexLooks);
    this.#release(records);
    this.#blendMode = nodeBlendMode;
    if (vertexCount === 0) return;
    records.use(meshShader);
    const block = records.table(VertexTable).take(vertexCount, looks);
    this.#block = block;
    this.#vertexCount = vertexCount;
    let firstVertex = 0;
    for (const { texture, uvs, indices, darkColor = 0, blendMode = nodeBlendMode } of pieces) {
      const [frame, style, triangleCount] = [wholeFrame(texture), blendStyle(blendMode), indices.length / 3];
      looks.floats.set(uvs, block * LOOK_WORDS + 2 * firstVertex);
      addMeshQuads(this.#quads, { frame, style, darkColor, block, vertexCount, firstVertex, indices, triangleCount });
      firstVertex += uvs.length / 2;
    }
    looks.markRangeDirty(block * LOOK_WORDS, 2 * vertexCount);
  }

  #recolor(pieces: readonly MeshPiece[]): void {
    this.#pieces = pieces.slice();
    if (this.#block === NO_BLOCK) return;
    const looks = this.#quads.records.table(VertexLooks);
    let word = this.#block * LOOK_WORDS + this.#vertexCount * VERTEX_COLORS;
    looks.markRangeDirty(word, this.#vertexCount);
    for (const piece of pieces) {
      const end = word + piece.uvs.length / 2;
      looks.words.fill(argbOf(piece), word, end);
      word = end;
    }
  }

  #release(records: DrawRecords): void {
    if (this.#block !== NO_BLOCK) records.table(VertexTable).give(this.#block, this.#vertexCount);
    this.#block = NO_BLOCK;
    this.#vertexCount = 0;
    this.#pieces = [];
  }

  #extent(): Rect {
    if (this.#block === NO_BLOCK) return { x: 0, y: 0, width: 0, height: 0 };
    const { floats } = this.#quads.records.table(VertexTable);
    const pointAt = (_: unknown, vertex: number): Point => ({
      x: floats[(this.#block + vertex) * POSITION_WORDS],
      y: floats[(this.#block + vertex) * POSITION_WORDS + 1],
    });
    return enclose(Array.from({ length: this.#vertexCount }, pointAt));
  }
}
