import { checkArray, checkObject, checkPoints, wrongValue } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';
import { cornersOf, enclose, type Point, polygonContains } from '../../math/geometry.js';
import { ALL_PARTS, flatten, MeshPainter } from './mesh-painter.js';
import { PictureNode, type PictureNodeOptions } from './picture-node.js';

export interface MeshGeometry {
  /** Points from the node's position. */
  readonly vertices: readonly Point[];
  /** For each vertex, its place in the picture: (0, 0) is the bottom left, and (1, 1) the top right. */
  readonly uvs: readonly Point[];
  /** Three indices of vertices for each triangle, back to front. */
  readonly triangles: readonly number[];
}

export interface MeshOptions extends PictureNodeOptions, MeshGeometry {}

function checkGeometry({ vertices, uvs, triangles }: MeshGeometry): MeshGeometry {
  const checked = { vertices: checkPoints('vertices', vertices, 3), uvs: checkPoints('uvs', uvs, 0) };
  const count = vertices.length;
  if (uvs.length !== count) throw wrongValue('uvs.length', `${count}, as for the vertices`, uvs.length);
  if (checkArray('triangles', triangles).length % 3 !== 0) {
    throw wrongValue('triangles.length', 'a multiple of 3', triangles.length);
  }
  const indices = Array.from(triangles, (index, place) => {
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw wrongValue(`triangles[${place}]`, `the index of a vertex, 0 to ${count - 1}`, index);
  });
  return {
    vertices: Object.freeze(checked.vertices),
    uvs: Object.freeze(checked.uvs),
    triangles: Object.freeze(indices),
  };
}

/**
 * A picture on triangles, given as lists of points. Vertices are measured from its position, whatever the anchor. For
 * one that changes in every frame, `DynamicMesh` is far quicker.
 */
export class Mesh extends PictureNode {
  #geometry: MeshGeometry;
  #paintedGeometry: MeshGeometry | null = null;
  readonly #painter = new MeshPainter(this.$quads);

  constructor(options: MeshOptions) {
    super(checkObject('options', options));
    this.#geometry = checkGeometry(options);
    this.$quads.contains = (point) => this.#triangleCorners().some((triangle) => polygonContains(triangle, point));
    this.$fit();
  }

  get vertices(): readonly Point[] {
    return this.#geometry.vertices;
  }
  set vertices(vertices: readonly Point[]) {
    this.setGeometry({ vertices });
  }

  get uvs(): readonly Point[] {
    return this.#geometry.uvs;
  }
  set uvs(uvs: readonly Point[]) {
    this.setGeometry({ uvs });
  }

  get triangles(): readonly number[] {
    return this.#geometry.triangles;
  }
  set triangles(triangles: readonly number[]) {
    this.setGeometry({ triangles });
  }

  /** Changes any of `vertices`, `uvs` and `triangles` together, which a change in the number of vertices needs. */
  setGeometry(geometry: Partial<MeshGeometry>): this {
    this.#geometry = checkGeometry({ ...this.#geometry, ...checkObject('geometry', geometry) });
    this.$fit();
    return this;
  }

  /** @internal */
  override $fit(): void {
    const box = enclose(this.vertices);
    this.$state.corners = cornersOf(box);
    super.$fit();
    fitNaturalSize(this.$state, box.width, box.height);
  }

  /** @internal */
  override $paint(): void {
    const painter = this.#painter;
    const isNew = this.#geometry !== this.#paintedGeometry;
    if (isNew) {
      this.#paintedGeometry = this.#geometry;
      painter.positions = flatten(this.vertices);
      painter.uvs = flatten(this.uvs);
      painter.indices = this.triangles;
      painter.triangleCount = this.triangles.length / 3;
    }
    painter.paint(this.frame, blendStyle(this.blendMode), isNew ? ALL_PARTS : 0);
  }

  #triangleCorners(): Point[][] {
    const { triangles, vertices } = this;
    return Array.from({ length: triangles.length / 3 }, (_, index) =>
      [0, 1, 2].map((corner) => vertices[triangles[3 * index + corner]]),
    );
  }
}
