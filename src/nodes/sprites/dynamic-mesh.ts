import { checkBoolean, checkChoice, checkInteger, checkObject, wrongValue } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { wholeFrame } from '../../core/draw/sprite-frame.js';
import { TILED } from '../../core/draw/styles.js';
import { syncShape } from '../../core/draw/sync.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';
import { tellWatchers } from '../../core/tree/watch-node.js';
import { type Point, polygonContains } from '../../math/geometry.js';
import { tilingShader } from '../../render/extensions/mesh-shader.js';
import { checkAllFinite, checkIndices, checkList } from './mesh-checks.js';
import { ALL_PARTS, COLORS, MeshPainter, OPAQUE_WHITE, POSITIONS, TRIANGLES, UVS } from './mesh-painter.js';
import { PictureNode, type PictureNodeOptions } from './picture-node.js';
import { WHITE_PIXEL } from './white-pixel.js';

/** A typed array of the kind that the mesh has is used as it is, and so can be shared. Any other list is copied. */
export interface DynamicMeshGeometry {
  /** x and y for each vertex, in points from the node's position. */
  readonly positions: ArrayLike<number>;
  /** u and v for each vertex: (0, 0) is the picture's bottom left, and (1, 1) its top right. Default: all 0. */
  readonly uvs?: ArrayLike<number>;
  /** 0xAARRGGBB for each vertex, multiplied with the picture. Default: opaque white. */
  readonly colors?: ArrayLike<number>;
  /** Three vertices for each triangle, back to front. */
  readonly indices: ArrayLike<number>;
}

export interface DynamicMeshOptions extends PictureNodeOptions, DynamicMeshGeometry {
  readonly repeat?: boolean;
}

/** The name of one of a `DynamicMesh`'s arrays. */
export type DynamicMeshPart = 'positions' | 'uvs' | 'colors' | 'indices';

const PART_BITS = { positions: POSITIONS, uvs: UVS, colors: COLORS, indices: TRIANGLES };
const PART_NAMES = ['positions', 'uvs', 'colors', 'indices'] as const;

/** A class of its own keeps its fields unboxed, whatever a game stores in its own `{ x, y }` objects. */
class Corner {
  x = 0.5;
  y = 0.5;
}

const asFloats = (list: ArrayLike<number>): Float32Array =>
  list instanceof Float32Array ? list : Float32Array.from(list);
const asWords = (list: ArrayLike<number>): Uint32Array => (list instanceof Uint32Array ? list : Uint32Array.from(list));

/**
 * A mesh that may change in every frame. Write into its arrays, and then call `markChanged`. It allocates nothing, and
 * shares draw calls with sprites. With no picture it shows its vertices' colours alone. Positions are measured from the
 * node's position, whatever the anchor.
 */
export class DynamicMesh extends PictureNode {
  readonly #painter = new MeshPainter(this.$quads);
  /** The corners of the box round the positions, anticlockwise from the bottom left. They are changed in place. */
  readonly #corners = Array.from({ length: 4 }, () => new Corner());
  #repeat = false;

  constructor(options: DynamicMeshOptions) {
    super(checkObject('options', options));
    this.$state.corners = this.#corners;
    this.$quads.contains = (point) => this.#covers(point);
    this.repeat = options.repeat ?? false;
    this.setGeometry(options);
  }

  /** x and y for each vertex, in points from the node's position. */
  get positions(): Float32Array {
    return this.#painter.positions;
  }

  /** u and v for each vertex: (0, 0) is the picture's bottom left, and (1, 1) its top right. */
  get uvs(): Float32Array {
    return this.#painter.uvs;
  }

  /** 0xAARRGGBB for each vertex, multiplied with the picture. */
  get colors(): Uint32Array {
    return this.#painter.colors as Uint32Array;
  }

  /** Three vertices for each triangle, back to front. Two triangles in a row that share an edge cost as much as one. */
  get indices(): Uint32Array {
    return this.#painter.indices as Uint32Array;
  }

  /** How many of the triangles are drawn, from the first on. `setGeometry` sets it to all of them. */
  get triangleCount(): number {
    return this.#painter.triangleCount;
  }
  set triangleCount(value: number) {
    const most = this.indices.length / 3;
    if (checkInteger('triangleCount', value, 0) > most) throw wrongValue('triangleCount', `at most ${most}`, value);
    if (value === this.triangleCount) return;
    this.#painter.triangleCount = value;
    this.#painter.markChanged(TRIANGLES);
  }

  /** Whether the picture repeats where uvs go beyond 0 and 1. By default nothing is drawn there. */
  get repeat(): boolean {
    return this.#repeat;
  }
  set repeat(value: boolean) {
    this.#repeat = checkBoolean('repeat', value);
    this.$quads.invalidate();
  }

  /** Replaces all four arrays, which a change in their lengths needs. */
  setGeometry(geometry: DynamicMeshGeometry): this {
    const { positions, indices } = checkObject('geometry', geometry);
    checkList('positions', positions, 2);
    const count = positions.length / 2;
    const { uvs = new Float32Array(2 * count), colors = new Uint32Array(count).fill(OPAQUE_WHITE) } = geometry;
    checkList('uvs', uvs, 2, 2 * count);
    checkList('colors', colors, 1, count);
    checkList('indices', indices, 3);
    checkIndices(indices, count);
    const painter = this.#painter;
    painter.positions = asFloats(positions);
    painter.uvs = asFloats(uvs);
    painter.colors = asWords(colors);
    painter.indices = asWords(indices);
    painter.triangleCount = indices.length / 3;
    this.#takeChanges(ALL_PARTS);
    return this;
  }

  /** Call it after writing into that array. With no argument, it stands for all four. */
  markChanged(part?: DynamicMeshPart): void {
    this.#takeChanges(part === undefined ? ALL_PARTS : PART_BITS[checkChoice('part', part, PART_NAMES)]);
  }

  /** @internal */
  override $fit(): void {
    const { 0: bottomLeft, 2: topRight } = this.#corners;
    fitNaturalSize(this.$state, topRight.x - bottomLeft.x, topRight.y - bottomLeft.y);
    this.$quads.invalidate();
    syncShape(this.$state);
  }

  /** @internal */
  override $paint({ records }: QuadList): void {
    // Without a picture there is no edge beyond which nothing is drawn.
    const repeats = this.#repeat || this.frame === null;
    if (repeats) records.use(tilingShader);
    const style = blendStyle(this.blendMode) | (repeats ? TILED : 0);
    this.#painter.paint(this.frame ?? wholeFrame(WHITE_PIXEL), style);
  }

  #takeChanges(parts: number): void {
    if (parts & TRIANGLES) checkIndices(this.indices, this.positions.length / 2);
    if (parts & UVS) checkAllFinite('uvs', this.uvs);
    if (parts & POSITIONS) this.#measure();
    this.#painter.markChanged(parts);
  }

  #measure(): void {
    const { positions } = this.#painter;
    let left = positions.length === 0 ? 0 : positions[0];
    let bottom = positions.length === 0 ? 0 : positions[1];
    let right = left;
    let top = bottom;
    let sum = 0;
    for (let at = 0; at < positions.length; at += 2) {
      const x = positions[at];
      const y = positions[at + 1];
      if (x < left) left = x;
      else if (x > right) right = x;
      if (y < bottom) bottom = y;
      else if (y > top) top = y;
      sum += x + y;
    }
    if (!Number.isFinite(sum)) checkAllFinite('positions', positions);
    const corners = this.#corners;
    corners[0].x = corners[3].x = left;
    corners[0].y = corners[1].y = bottom;
    corners[1].x = corners[2].x = right;
    corners[2].y = corners[3].y = top;
    // The node's matrix does not depend on its corners, so only those who follow its box need to hear.
    const state = this.$state;
    fitNaturalSize(state, right - left, top - bottom);
    tellWatchers(state);
  }

  #covers(point: Point): boolean {
    const { positions, indices, triangleCount } = this.#painter;
    if (!polygonContains(this.#corners, point)) return false;
    const cornerAt = (place: number): Point => ({
      x: positions[2 * indices[place]],
      y: positions[2 * indices[place] + 1],
    });
    for (let first = 0; first < 3 * triangleCount; first += 3) {
      if (polygonContains([cornerAt(first), cornerAt(first + 1), cornerAt(first + 2)], point)) return true;
    }
    return false;
  }
}
