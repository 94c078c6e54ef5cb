// Turns a mesh's triangles into quads, in the layout that `render/extensions/mesh-shader.ts` reads.
import type { QuadList } from '../../core/draw/quad-list.js';
import { POSE_WORDS, SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import { MESHED, ROTATED } from '../../core/draw/styles.js';
import {
  MESH_BLOCK,
  MESH_DARK_COLOR,
  MESH_PICTURE_HEIGHT,
  MESH_PICTURE_WIDTH,
  MESH_VERTEX_COUNT,
} from '../../render/extensions/mesh-shader.js';

/** Triangles that share a picture, and whose vertices are in one block of the `VertexTable`. */
export interface MeshTriangles {
  readonly frame: SpriteFrame;
  readonly style: number;
  readonly darkColor: number;
  readonly block: number;
  /** The number of vertices for which the block is laid out. */
  readonly vertexCount: number;
  /** The vertex in the block from which `indices` count. */
  readonly firstVertex: number;
  readonly indices: ArrayLike<number>;
  readonly triangleCount: number;
}

/** A quad is two triangles on a diagonal. So two triangles in a row share one if they share an edge. */
export function addMeshQuads(quads: QuadList, triangles: MeshTriangles): void {
  const { frame, indices, firstVertex } = triangles;
  const { texture, region, rect } = frame;
  const { shapes, poses } = quads.records;
  const style = MESHED | triangles.style | (frame.rotated ? ROTATED : 0);
  const kept = keptPart(frame);
  const addQuad = (a: number, b: number, c: number, d: number): void => {
    const slot = quads.add(texture, region, style);
    const { words, floats } = shapes;
    const word = slot * SHAPE_WORDS;
    words[word] = firstVertex + indices[a];
    words[word + 1] = firstVertex + indices[b];
    words[word + 2] = firstVertex + indices[c];
    words[word + 3] = firstVertex + indices[d];
    words[word + MESH_BLOCK] = triangles.block;
    words[word + MESH_VERTEX_COUNT] = triangles.vertexCount;
    floats[word + MESH_PICTURE_WIDTH] = rect.width / texture.density;
    floats[word + MESH_PICTURE_HEIGHT] = rect.height / texture.density;
    shapes.setLinear(slot, kept.x, kept.y, kept.width, kept.height);
    if (poses.words[slot * POSE_WORDS + MESH_DARK_COLOR] === triangles.darkColor) return;
    poses.words[slot * POSE_WORDS + MESH_DARK_COLOR] = triangles.darkColor;
    poses.markChanged(slot);
  };
  const end = 3 * triangles.triangleCount;
  for (let first = 0; first < end; first += 3) {
    const own = first + 3 < end ? onlyOneMissing(indices, first, first + 3) : NONE;
    const other = own === NONE ? NONE : onlyOneMissing(indices, first + 3, first);
    if (other === NONE) {
      addQuad(first, first + 1, first + 2, first + 2);
      continue;
    }
    addQuad(first + ((own + 2) % 3), first + own, first + ((own + 1) % 3), first + 3 + other);
    first += 3;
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
