import { checkFinite, checkNonNegative, checkObject, checkPoint, checkPoints, checkRect } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';
import { bezierPoint } from '../../math/curves.js';
import { cornersOf, enclose, grow, type Point, polygonContains, type Rect } from '../../math/geometry.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';
import { arcPoints } from './arc.js';
import { addFigures, boxFigure, type Figure, fillFigures, squareRound, strokeFigures } from './figures.js';
import { distanceToBox, isNearPath } from './shape-hits.js';
import { type CheckedStyle, checkShapeStyle, type LineStyle, type ShapeStyle } from './shape-style.js';

export type DrawNodeOptions = MultiQuadNodeOptions;

export interface RectStyle extends ShapeStyle {
  /** Points, for the corners. Default 0. */
  readonly radius?: number;
}

export interface ArcStyle extends LineStyle {
  /** Degrees clockwise from straight up. Default 0. */
  readonly startAngle?: number;
  /** Degrees clockwise that it covers. */
  readonly sweep: number;
}

interface Shape {
  readonly style: CheckedStyle;
  readonly fill: readonly Figure[];
  /** Built when the shape is first painted, which in Node is never. */
  stroke: readonly Figure[] | null;
  buildStroke(): readonly Figure[];
  contains(point: Point): boolean;
}

const CURVE_CHORDS = 48;

const farCorner = ({ x, y, width, height }: Rect): Point => ({ x: x + width, y: y + height });

/**
 * Lines and shapes with smooth edges at any scale. They are measured from the node's position, so the anchor has no
 * effect. Its size and bounds are those of what it has drawn, and touches hit the shapes themselves.
 */
export class DrawNode extends MultiQuadNode {
  #shapes: Shape[] = [];
  #box: Rect | null = null;

  constructor(options?: DrawNodeOptions) {
    super(options);
    this.$quads.contains = (point) => this.#shapes.some((shape) => shape.contains(point));
    this.#measure();
  }

  /** Takes away all that was drawn. */
  clear(): this {
    this.#shapes = [];
    this.#box = null;
    this.$fit();
    return this;
  }

  drawLine(from: Point, to: Point, style: LineStyle = {}): this {
    return this.#addPath([checkPoint('from', from), checkPoint('to', to)], false, checkShapeStyle(style, true));
  }

  drawPolyline(points: readonly Point[], style: LineStyle = {}): this {
    return this.#addPath(checkPoints('points', points, 1), false, checkShapeStyle(style, true));
  }

  /** A cubic curve. */
  drawBezier(from: Point, control1: Point, control2: Point, to: Point, style: LineStyle = {}): this {
    const [a, b, c, d] = Object.entries({ from, control1, control2, to }).map(([name, each]) => checkPoint(name, each));
    const points = Array.from({ length: CURVE_CHORDS + 1 }, (_, index) =>
      bezierPoint(a, b, c, d, index / CURVE_CHORDS),
    );
    return this.#addPath(points, false, checkShapeStyle(style, true));
  }

  drawArc(center: Point, radius: number, style: ArcStyle): this {
    const from = checkFinite('startAngle', checkObject('style', style).startAngle ?? 0);
    const sweep = checkFinite('sweep', style.sweep);
    const points = arcPoints(checkPoint('center', center), checkNonNegative('radius', radius), radius, from, sweep);
    return this.#addPath(points, Math.abs(sweep) >= 360, checkShapeStyle(style, true));
  }

  /** The polygon may be concave. To be filled, it must not cross itself. */
  drawPolygon(points: readonly Point[], style: ShapeStyle = {}): this {
    return this.#addPath(checkPoints('points', points, 3), true, checkShapeStyle(style, false));
  }

  drawCircle(center: Point, radius: number, style: ShapeStyle = {}): this {
    const square = squareRound(checkPoint('center', center), checkNonNegative('radius', radius));
    return this.#addBox(square, radius, checkShapeStyle(style, false));
  }

  drawRect(rect: Rect, style: RectStyle = {}): this {
    const checked = checkShapeStyle(style, false);
    return this.#addBox(checkRect('rect', rect), checkNonNegative('radius', style.radius ?? 0), checked);
  }

  /** @internal */
  override $fit(): void {
    this.#measure();
    super.$fit();
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const blend = blendStyle(this.blendMode);
    for (const shape of this.#shapes) {
      const { fill, stroke, opacity } = shape.style;
      if (fill !== null) addFigures(quads, shape.fill, fill, opacity, blend);
      if (stroke === null) continue;
      shape.stroke ??= shape.buildStroke();
      addFigures(quads, shape.stroke, stroke, opacity, blend);
    }
  }

  #addBox(rect: Rect, radius: number, style: CheckedStyle): this {
    const reach = style.strokeWidth / 2;
    const contains = (point: Point): boolean => {
      const outside = distanceToBox(rect, radius, point);
      return outside <= reach && (style.fill !== null || outside >= -reach);
    };
    const buildStroke = (): Figure[] => [boxFigure(rect, radius, style.strokeWidth)];
    return this.#add({ style, fill: [boxFigure(rect, radius, 0)], stroke: null, buildStroke, contains }, rect);
  }

  #addPath(points: readonly Point[], closed: boolean, style: CheckedStyle): this {
    const filled = style.fill !== null;
    const stroked = style.stroke !== null;
    // Unlike the stroke, the fill is built at once, so that a polygon that crosses itself throws from this call.
    const fill = filled ? fillFigures(points) : [];
    const buildStroke = (): Figure[] => strokeFigures(points, closed, style.strokeWidth);
    const contains = (point: Point): boolean =>
      (filled && polygonContains(points, point)) ||
      (stroked && isNearPath(points, closed, style.strokeWidth / 2, point));
    return this.#add({ style, fill, stroke: null, buildStroke, contains }, enclose(points));
  }

  #add(shape: Shape, outline: Rect): this {
    const box = grow(outline, shape.style.strokeWidth / 2);
    this.#shapes.push(shape);
    this.#box = this.#box === null ? box : enclose([this.#box, farCorner(this.#box), box, farCorner(box)]);
    this.$fit();
    return this;
  }

  #measure(): void {
    const box = this.#box ?? { x: 0, y: 0, width: 0, height: 0 };
    this.$state.corners = cornersOf(box);
    fitNaturalSize(this.$state, box.width, box.height);
  }
}
