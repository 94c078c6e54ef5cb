import { checkNonNegative, checkPositive } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import {
  checkFrame,
  frameFrom,
  type PictureOptions,
  type SpriteFrame,
  wholeFrame,
} from '../../core/draw/sprite-frame.js';
import type { Texture } from '../../core/draw/texture.js';
import { FIXED } from '../../core/tree/node-state.js';
import { matrixWithin } from '../../core/tree/transform.js';
import { distance, lerp } from '../../math/geometry.js';
import { inverseOf, type Matrix } from '../../math/matrix.js';
import { beforeDrawing, LAST_OF_ALL } from '../before-drawing.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import { ALL_PARTS, MeshPainter, TRIANGLES } from '../sprites/mesh-painter.js';
import { textureFromPixels } from '../sprites/texture-from-pixels.js';
import { WHITE_PIXEL } from '../sprites/white-pixel.js';
import { shapeRibbon, type TrailPoint } from './trail-ribbon.js';

export interface TrailOptions extends MultiQuadNodeOptions, PictureOptions {
  readonly duration?: number;
  readonly thickness?: number;
  readonly endThickness?: number;
  readonly minSegment?: number;
}

/** A column of white whose first and last pixels are clear, so that a plain ribbon has smooth edges. */
const SOFT_EDGES = /* @__PURE__ */ textureFromPixels({
  width: 1,
  height: 8,
  data: /* @__PURE__ */ Array.from({ length: 4 * 8 }, (_, index) => (index < 4 || index >= 4 * 7 ? 0 : 255)),
  filter: 'linear',
});

/** The trail takes its place after everything that moves nodes in game time. */
const LAST = { priority: 1e9 };
/** Points. Two places that are nearer than this give no direction. */
const SAME_PLACE = 1e-3;

/**
 * A ribbon that fades behind the node as it moves through its scene. Add it to what is moving, or move it by itself. With no
 * picture it has its `color` alone. It shares draw calls with sprites.
 */
export class Trail extends MultiQuadNode {
  #frame: SpriteFrame | null;
  #duration: number;
  #thickness: number;
  #endThickness: number;
  #minSegment: number;
  /** From the oldest to the newest, in the space of the scene or of the fixed layer round the node. */
  #points: TrailPoint[] = [];
  #time = 0;
  readonly #painter = new MeshPainter(this.$quads);

  constructor(options: TrailOptions = {}) {
    super(options);
    this.#frame = frameFrom(options);
    this.#duration = checkPositive('duration', options.duration ?? 0.5);
    this.#thickness = checkNonNegative('thickness', options.thickness ?? 16);
    this.#endThickness = checkNonNegative('endThickness', options.endThickness ?? 0);
    this.#minSegment = checkNonNegative('minSegment', options.minSegment ?? 4);
    this.on('lateUpdate', (dt) => this.#advance(dt), LAST);
    beforeDrawing(this, LAST_OF_ALL, () => this.$quads.invalidate());
    this.on('exit', () => this.clear());
  }

  /** Its right edge is at the node, and its left edge at the trail's end. */
  get texture(): Texture | null {
    return this.#frame?.texture ?? null;
  }
  set texture(value: Texture | null) {
    this.frame = value === null ? null : wholeFrame(value);
  }

  get frame(): SpriteFrame | null {
    return this.#frame;
  }
  set frame(value: SpriteFrame | null) {
    this.#frame = checkFrame(value);
  }

  /** Seconds of game time in which each part fades away. Default 0.5. */
  get duration(): number {
    return this.#duration;
  }
  set duration(value: number) {
    this.#duration = checkPositive('duration', value);
  }

  /** The scene's points across the ribbon at the node. Default 16. */
  get thickness(): number {
    return this.#thickness;
  }
  set thickness(value: number) {
    this.#thickness = checkNonNegative('thickness', value);
  }

  /** The scene's points across the ribbon where it has faded. Default 0. */
  get endThickness(): number {
    return this.#endThickness;
  }
  set endThickness(value: number) {
    this.#endThickness = checkNonNegative('endThickness', value);
  }

  /** Points that the node must move before the ribbon gets another bend. Default 4. */
  get minSegment(): number {
    return this.#minSegment;
  }
  set minSegment(value: number) {
    this.#minSegment = checkNonNegative('minSegment', value);
  }

  /** Takes the ribbon away. Call it when the node jumps to another place. */
  clear(): this {
    this.#points = [];
    this.$quads.invalidate();
    return this;
  }

  /** @internal */
  override $paint(): void {
    const painter = this.#painter;
    const { triangleCount } = painter;
    const toSpace = this.#toSpace();
    shapeRibbon(painter, this.#pointsTo(toSpace), this.#time, this, inverseOf(toSpace));
    const changed = triangleCount === painter.triangleCount ? ALL_PARTS & ~TRIANGLES : ALL_PARTS;
    painter.paint(
      this.#frame ?? wholeFrame(this.$quads.records.isPixelArt ? WHITE_PIXEL : SOFT_EDGES),
      blendStyle(this.blendMode),
      changed,
    );
  }

  #toSpace(): Matrix {
    let space = this.$state;
    while (space.parent !== null && !(space.flags & FIXED)) space = space.parent;
    return matrixWithin(this.$state, space);
  }

  #advance(dt: number): void {
    const points = this.#points;
    const { tx: x, ty: y } = this.#toSpace();
    this.#time += dt;
    // One point that has faded is kept, because the ribbon ends somewhere between it and the next.
    const end = this.#time - this.#duration;
    while (points.length > 1 && points[1].time <= end) points.shift();
    const last = points.at(-1);
    if (last === undefined || distance(last, { x, y }) >= Math.max(this.#minSegment, SAME_PLACE)) {
      points.push({ x, y, time: this.#time });
    } else if (points.length === 1 && (last.time <= end || distance(last, { x, y }) < SAME_PLACE)) {
      // The point at which the node rests stays new, so that a dash from there lasts the whole duration.
      points[0] = { x, y, time: this.#time };
    }
  }

  /** The points from the very end of the ribbon to where the node is now. */
  #pointsTo({ tx: x, ty: y }: Matrix): TrailPoint[] {
    const points = [...this.#points, { x, y, time: this.#time }];
    const [first, second] = points;
    const end = this.#time - this.#duration;
    if (second !== undefined && first.time < end && second.time > end) {
      const share = (end - first.time) / (second.time - first.time);
      points[0] = { x: lerp(first.x, second.x, share), y: lerp(first.y, second.y, share), time: end };
    }
    return points.filter((point, index) => index === 0 || distance(points[index - 1], point) >= SAME_PLACE);
  }
}
