import { checkBoolean, checkChoice, checkFinite, checkShare } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { WHITE } from '../../math/color.js';
import { cornersOf, type Point, type Rect } from '../../math/geometry.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { arcPoints } from '../shapes/arc.js';
import { addFigures, boxFigure, fillFigures } from '../shapes/figures.js';
import { ALL_PARTS, flatten, MeshPainter } from './mesh-painter.js';
import { PictureNode, type PictureNodeOptions } from './picture-node.js';

export interface ProgressOptions extends PictureNodeOptions {
  readonly progress?: number;
}

/** The base of nodes that show a part of their picture. */
export abstract class ProgressNode extends PictureNode {
  #progress: number;
  readonly #painter = new MeshPainter(this.$quads);

  constructor(options: ProgressOptions = {}) {
    super(options);
    this.#progress = checkShare('progress', options.progress ?? 1);
  }

  /** How much is shown, clamped to 0 to 1. Default 1. Animate it with `tweenTo`. */
  get progress(): number {
    return this.#progress;
  }
  set progress(value: number) {
    this.#progress = checkShare('progress', value);
    this.$quads.invalidate();
  }

  /** @internal Paints a triangle fan of the picture round the first point. Coordinates run from 0 to 1 across it. */
  $paintFan(places: readonly Point[]): void {
    const { frame, width, height } = this;
    const painter = this.#painter;
    painter.positions = flatten(places.map(({ x, y }) => ({ x: x * width, y: y * height })));
    painter.uvs = flatten(places);
    painter.indices = places.slice(2).flatMap((_, index) => [0, index + 1, index + 2]);
    painter.triangleCount = places.length - 2;
    painter.paint(frame, blendStyle(this.blendMode), ALL_PARTS);
  }
}

/** The way in which a bar grows. */
export type ProgressDirection = 'right' | 'left' | 'up' | 'down';

export interface ProgressBarOptions extends ProgressOptions {
  readonly direction?: ProgressDirection;
}

/** A picture that is uncovered from one side. Without a picture it is a rectangle of its `color` and size. */
export class ProgressBar extends ProgressNode {
  #direction: ProgressDirection = 'right';

  constructor(options: ProgressBarOptions = {}) {
    super(options);
    this.direction = options.direction ?? 'right';
  }

  /** Default `right`. */
  get direction(): ProgressDirection {
    return this.#direction;
  }
  set direction(value: ProgressDirection) {
    this.#direction = checkChoice('direction', value, ['right', 'left', 'up', 'down']);
    this.$quads.invalidate();
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const { progress, width, height } = this;
    const start = this.#direction === 'left' || this.#direction === 'down' ? 1 - progress : 0;
    const share: Rect =
      this.#direction === 'left' || this.#direction === 'right'
        ? { x: start, y: 0, width: progress, height: 1 }
        : { x: 0, y: start, width: 1, height: progress };
    const rect = { x: share.x * width, y: share.y * height, width: share.width * width, height: share.height * height };
    if (this.frame !== null) this.$paintFan(cornersOf(share));
    else addFigures(quads, [boxFigure(rect, 0, 0)], WHITE, 1, blendStyle(this.blendMode));
  }
}

export interface RadialProgressOptions extends ProgressOptions {
  readonly startAngle?: number;
  readonly clockwise?: boolean;
}

/** Where a ray from the middle of the picture leaves it. */
function edgeAt(degrees: number): Point {
  const [x, y] = [sinDegrees(degrees), cosDegrees(degrees)];
  const reach = 0.5 / Math.max(Math.abs(x), Math.abs(y));
  return { x: 0.5 + x * reach, y: 0.5 + y * reach };
}

/** A picture that is uncovered as by a clock's hand. Without a picture it is a pie of its `color` and size. */
export class RadialProgress extends ProgressNode {
  #startAngle = 0;
  #clockwise = true;

  constructor(options: RadialProgressOptions = {}) {
    super(options);
    this.startAngle = options.startAngle ?? 0;
    this.clockwise = options.clockwise ?? true;
  }

  /** Degrees clockwise from straight up. Default 0. */
  get startAngle(): number {
    return this.#startAngle;
  }
  set startAngle(value: number) {
    this.#startAngle = checkFinite('startAngle', value);
    this.$quads.invalidate();
  }

  /** Default true. */
  get clockwise(): boolean {
    return this.#clockwise;
  }
  set clockwise(value: boolean) {
    this.#clockwise = checkBoolean('clockwise', value);
    this.$quads.invalidate();
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const sweep = 360 * this.progress;
    const from = (this.#startAngle % 360) - (this.#clockwise ? 0 : sweep);
    if (sweep === 0) return;
    if (this.frame === null) {
      const middle = { x: this.width / 2, y: this.height / 2 };
      const rim = arcPoints(middle, middle.x, middle.y, from, sweep);
      addFigures(quads, fillFigures(sweep === 360 ? rim : [middle, ...rim]), WHITE, 1, blendStyle(this.blendMode));
      return;
    }
    const angles = [from];
    for (let corner = Math.floor((from + 45) / 90) * 90 + 45; corner < from + sweep; corner += 90) angles.push(corner);
    this.$paintFan([{ x: 0.5, y: 0.5 }, ...[...angles, from + sweep].map(edgeAt)]);
  }
}
