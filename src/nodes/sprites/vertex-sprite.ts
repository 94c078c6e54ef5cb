import { checkObject, checkPoint } from '../../base/checks.js';
import type { DrawRecords } from '../../core/draw/draw-records.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import { OTHER_DIAGONAL, WARPED } from '../../core/draw/styles.js';
import { syncShape } from '../../core/draw/sync.js';
import { type Point, turn } from '../../math/geometry.js';
import { warpShader } from '../../render/extensions/warp-shader.js';
import { Sprite, type SpriteOptions } from './sprite.js';

/** Where each corner of the picture goes, in points from the node's position. */
export interface Vertices {
  readonly topLeft: Point;
  readonly bottomLeft: Point;
  readonly topRight: Point;
  readonly bottomRight: Point;
}

export interface VertexSpriteOptions extends SpriteOptions {
  readonly vertices?: Vertices;
}

/** A corner that turns the wrong way by less than this share of the area is rounding, and counts as straight. */
const STRAIGHT_TOLERANCE = 1e-9;

function mappingStyle([bottomLeft, bottomRight, topRight, topLeft]: readonly Point[]): number {
  const atBottomLeft = turn(topLeft, bottomLeft, bottomRight);
  const atBottomRight = turn(bottomLeft, bottomRight, topRight);
  const atTopRight = turn(bottomRight, topRight, topLeft);
  const atTopLeft = turn(topRight, topLeft, bottomLeft);
  const area = atBottomLeft + atTopRight;
  const isReflex = (corner: number): boolean => corner / area < -STRAIGHT_TOLERANCE;
  if (area === 0 || isReflex(atBottomLeft) || isReflex(atTopRight)) return 0;
  return isReflex(atBottomRight) || isReflex(atTopLeft) ? OTHER_DIAGONAL : WARPED;
}

/** The point that a convex quad gives to (u, v) of its picture. */
function pointAt([bottomLeft, bottomRight, topRight, topLeft]: readonly Point[], u: number, v: number): Point {
  const along = (axis: 'x' | 'y'): number =>
    (bottomLeft[axis] * (1 - u) + bottomRight[axis] * u) * (1 - v) + (topLeft[axis] * (1 - u) + topRight[axis] * u) * v;
  return { x: along('x'), y: along('y') };
}

/** The corners of what is left of a trimmed picture, whose untrimmed corners are given. */
function trim(corners: readonly Point[], frame: SpriteFrame, flipX: boolean, flipY: boolean): readonly Point[] {
  const { x, y, width, height } = keptPart(frame);
  if (width === 1 && height === 1 && x === 0 && y === 0) return corners;
  const left = flipX ? 1 - x - width : x;
  const bottom = flipY ? 1 - y - height : y;
  return [
    pointAt(corners, left, bottom),
    pointAt(corners, left + width, bottom),
    pointAt(corners, left + width, bottom + height),
    pointAt(corners, left, bottom + height),
  ];
}

/**
 * A sprite whose four corners are set freely. Its own space starts at its position, so the anchor has no effect.
 * Until it is given corners, it is a rectangle of its size, centred on its position.
 */
export class VertexSprite extends Sprite {
  // Declared and not defined, because the base constructor measures before fields are set up.
  /** @internal */
  declare $hasVertices?: true;

  constructor(options: VertexSpriteOptions = {}) {
    super(options);
    if (options.vertices !== undefined) this.setVertices(options.vertices);
  }

  get vertices(): Vertices {
    const [bottomLeft, bottomRight, topRight, topLeft] = this.$state.corners as readonly Point[];
    return { topLeft, bottomLeft, topRight, bottomRight };
  }
  set vertices(value: Vertices) {
    this.setVertices(value);
  }

  /** Corners that are left out stay where they are. */
  setVertices(vertices: Partial<Vertices>): this {
    checkObject('vertices', vertices);
    const state = this.$state;
    const old = state.corners as readonly Point[];
    state.corners = (['bottomLeft', 'bottomRight', 'topRight', 'topLeft'] as const).map((name, index) => {
      const corner = vertices[name];
      return corner === undefined ? old[index] : checkPoint(name, corner);
    });
    this.$hasVertices = true;
    syncShape(state);
    return this;
  }

  /** @internal */
  override $measure(): void {
    super.$measure();
    if (this.$hasVertices) return;
    const x = this.$state.width / 2;
    const y = this.$state.height / 2;
    this.$state.corners = [
      Object.freeze({ x: -x, y: -y }),
      Object.freeze({ x, y: -y }),
      Object.freeze({ x, y }),
      Object.freeze({ x: -x, y }),
    ];
  }

  /** @internal */
  override $writeQuad(records: DrawRecords, slot: number): void {
    const frame = this.frame as SpriteFrame;
    const corners = trim(this.$state.corners as readonly Point[], frame, this.flipX, this.flipY);
    records.use(warpShader);
    records.shapes.setCorners(slot, corners);
    this.$writePicture(records, slot, mappingStyle(corners));
  }
}
