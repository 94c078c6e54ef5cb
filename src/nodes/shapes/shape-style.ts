import { checkColor, checkNonNegative, checkObject, checkShare } from '../../base/checks.js';
import { WHITE } from '../../math/color.js';

export interface LineStyle {
  /** 0xRRGGBB. Default white. */
  readonly stroke?: number;
  /** Points, half on each side of the line. Default 2. */
  readonly strokeWidth?: number;
  /** 0 to 1. Default 1. */
  readonly opacity?: number;
}

/** A shape has the `fill` and the `stroke` that it is given. With neither, it is filled with white. */
export interface ShapeStyle extends LineStyle {
  /** 0xRRGGBB. */
  readonly fill?: number;
}

/** @internal */
export interface CheckedStyle {
  readonly fill: number | null;
  readonly stroke: number | null;
  /** 0 if there is no stroke. */
  readonly strokeWidth: number;
  readonly opacity: number;
}

const DEFAULT_STROKE_WIDTH = 2;

/** @internal */
export function checkShapeStyle(style: ShapeStyle, isLine: boolean): CheckedStyle {
  const { fill, stroke, strokeWidth, opacity = 1 } = checkObject('style', style);
  // These are likely mistakes. If they were ignored, the shape would quietly be white and thin.
  if ('color' in style || 'width' in style)
    throw new TypeError('A style has fill, stroke and strokeWidth, not color or width');
  const stroked = isLine || stroke !== undefined || strokeWidth !== undefined;
  const width = stroked ? checkNonNegative('strokeWidth', strokeWidth ?? DEFAULT_STROKE_WIDTH) : 0;
  return {
    fill: isLine || (stroked && fill === undefined) ? null : checkColor('fill', fill ?? WHITE),
    stroke: width > 0 ? checkColor('stroke', stroke ?? WHITE) : null,
    strokeWidth: width,
    opacity: checkShare('opacity', opacity),
  };
}
