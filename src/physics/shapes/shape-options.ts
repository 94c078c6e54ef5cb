import type { Point } from '../../math/geometry.js';

/** What a shape is made of, and what it meets. */
export interface ShapeMaterial {
  /** Kg/m². Default 1. */
  readonly density?: number;
  /** 0 is ice, and 1 grips well. Two shapes use the square root of their product. Default 0.3. */
  readonly friction?: number;
  /** The share of its speed that a bounce keeps. Two shapes use the larger. Default 0. */
  readonly restitution?: number;
  /** A sensor hears `beginContact` and `endContact`, and stops nothing. Default false. */
  readonly sensor?: boolean;
  /** Which of 16 kinds the shape is, as bits. Default 1. */
  readonly category?: number;
  /** The categories that the shape collides with. Each of two shapes must name the other's. Default 0xffff. */
  readonly mask?: number;
  /** Shapes of the same negative group never meet, and those of the same positive one always do. Default 0. */
  readonly group?: number;
  /**
   * With true, the shape stops only what lands on its top, which turns with the body. A direction in the node's space
   * makes the side that faces that way the solid one. Default false.
   */
  readonly oneWay?: boolean | Point;
}

/** Points are measured from the node's anchor, before its scale. */
export interface ShapeBaseOptions extends ShapeMaterial {
  /** For telling shapes apart in a contact. */
  readonly name?: string;
}

export interface BoxOptions extends ShapeBaseOptions {
  readonly type: 'box';
  /** Default: the node's size. */
  readonly width?: number;
  readonly height?: number;
  /** Default: the middle of the node. */
  readonly center?: Point;
  /** Degrees clockwise about its centre. Default 0. */
  readonly rotation?: number;
}

export interface CircleOptions extends ShapeBaseOptions {
  readonly type: 'circle';
  /** Default: half of the node's shorter side. */
  readonly radius?: number;
  /** Default: the middle of the node. */
  readonly center?: Point;
}

export interface PolygonOptions extends ShapeBaseOptions {
  readonly type: 'polygon';
  /** Any number, either way round. It may be concave, but must not cross or touch itself. */
  readonly points: readonly Point[];
}

/** A line with no inside and no mass. Lines do not meet each other. */
export interface EdgeOptions extends ShapeBaseOptions {
  readonly type: 'edge';
  readonly from: Point;
  readonly to: Point;
}

/** Joined lines, solid on both sides, over whose joints things slide without catching. */
export interface ChainOptions extends ShapeBaseOptions {
  readonly type: 'chain';
  readonly points: readonly Point[];
  /** Joins the last point to the first. Default false. */
  readonly loop?: boolean;
}

export type ShapeOptions = BoxOptions | CircleOptions | PolygonOptions | EdgeOptions | ChainOptions;
