import {
  checkBoolean,
  checkChoice,
  checkColor,
  checkFinite,
  checkNonNegative,
  checkObject,
  checkPositive,
  checkString,
  wrongValue,
} from '../../base/checks.js';
import { WHITE } from '../../math/color.js';
import { clamp } from '../../math/geometry.js';

/** `start` is `right` for a paragraph that runs from right to left, and else `left`. `end` is the other side. */
export type TextAlign = 'left' | 'center' | 'right' | 'start' | 'end';
/**
 * `shrink` makes the letters smaller until they fit, and `ellipsis` cuts the text short. With either, lines wrap only if
 * the node has a set `height`.
 */
export type TextOverflow = 'visible' | 'shrink' | 'ellipsis';
export type VerticalAlign = 'top' | 'center' | 'bottom';
/** `normal` is 400 and `bold` is 700. */
export type FontWeight = 'normal' | 'bold' | number;

export interface TextOutline {
  /** Points beyond the letters' edge. */
  readonly width: number;
  /** 0xRRGGBB. Default black. */
  readonly color?: number;
}

export interface TextShadow {
  /** Points to the right. Default 2. */
  readonly x?: number;
  /** Points up. Default −2. */
  readonly y?: number;
  /** Points. Default 0. */
  readonly blur?: number;
  /** 0xRRGGBB. Default black. */
  readonly color?: number;
  /** 0 to 1. Default 1. */
  readonly opacity?: number;
}

/** How a `Label` shows its text. Each field is also a property of `Label`, and is described there. */
export interface TextStyle {
  readonly text: string;
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly fontWeight: FontWeight;
  readonly italic: boolean;
  readonly textColor: number;
  readonly align: TextAlign;
  readonly verticalAlign: VerticalAlign;
  readonly lineHeight: number | null;
  readonly maxWidth: number | null;
  readonly outline: TextOutline | null;
  readonly shadow: TextShadow | null;
}

/** Options of every kind of text node. Each is also a property of the node, and is described there. */
export interface TextFitting {
  readonly letterSpacing?: number;
  readonly overflow?: TextOverflow;
  readonly reveal?: number;
}

/** @internal */
export interface CheckedTextStyle extends Omit<TextStyle, 'text'> {
  readonly letterSpacing: number;
  readonly overflow: TextOverflow;
  readonly outline: Required<TextOutline> | null;
  readonly shadow: Required<TextShadow> | null;
}

/** @internal */
export const DEFAULT_TEXT_STYLE: CheckedTextStyle = {
  letterSpacing: 0,
  overflow: 'visible',
  fontFamily: 'sans-serif',
  fontSize: 24,
  fontWeight: 'normal',
  italic: false,
  textColor: WHITE,
  align: 'left',
  verticalAlign: 'top',
  lineHeight: null,
  maxWidth: null,
  outline: null,
  shadow: null,
};

/** @internal */
export const TEXT_ALIGNS: readonly TextAlign[] = ['left', 'center', 'right', 'start', 'end'];
/** @internal */
export const OVERFLOWS: readonly TextOverflow[] = ['visible', 'shrink', 'ellipsis'];
/** @internal */
export const VERTICAL_ALIGNS: readonly VerticalAlign[] = ['top', 'center', 'bottom'];

/** Browsers silently clamp larger font sizes to this one. */
const MAX_FONT_SIZE = 10_000;

function checkFontSize(size: number): number {
  if (checkPositive('fontSize', size) > MAX_FONT_SIZE) throw wrongValue('fontSize', `at most ${MAX_FONT_SIZE}`, size);
  return size;
}

function checkWeight(weight: FontWeight): FontWeight {
  if (weight === 'normal' || weight === 'bold' || (typeof weight === 'number' && weight >= 1 && weight <= 1000)) {
    return weight;
  }
  throw wrongValue('fontWeight', '"normal", "bold" or a number from 1 to 1000', weight);
}

function checkOutline(outline: TextOutline): Required<TextOutline> {
  const { width, color = 0 } = checkObject('outline', outline);
  return Object.freeze({ width: checkNonNegative('outline.width', width), color: checkColor('outline.color', color) });
}

function checkShadow(shadow: TextShadow): Required<TextShadow> {
  const { x = 2, y = -2, blur = 0, color = 0, opacity = 1 } = checkObject('shadow', shadow);
  return Object.freeze({
    x: checkFinite('shadow.x', x),
    y: checkFinite('shadow.y', y),
    blur: checkNonNegative('shadow.blur', blur),
    color: checkColor('shadow.color', color),
    opacity: clamp(checkFinite('shadow.opacity', opacity), 0, 1),
  });
}

/** @internal */
export function checkTextStyle(
  style: Omit<TextStyle, 'text'> & Required<Omit<TextFitting, 'reveal'>>,
): CheckedTextStyle {
  const { lineHeight, maxWidth, outline, shadow } = style;
  return {
    letterSpacing: checkFinite('letterSpacing', style.letterSpacing),
    overflow: checkChoice('overflow', style.overflow, OVERFLOWS),
    fontFamily: checkString('fontFamily', style.fontFamily),
    fontSize: checkFontSize(style.fontSize),
    fontWeight: checkWeight(style.fontWeight),
    italic: checkBoolean('italic', style.italic),
    textColor: checkColor('textColor', style.textColor),
    align: checkChoice('align', style.align, TEXT_ALIGNS),
    verticalAlign: checkChoice('verticalAlign', style.verticalAlign, VERTICAL_ALIGNS),
    lineHeight: lineHeight === null ? null : checkPositive('lineHeight', lineHeight),
    maxWidth: maxWidth === null ? null : checkPositive('maxWidth', maxWidth),
    outline: outline === null ? null : checkOutline(outline),
    shadow: shadow === null ? null : checkShadow(shadow),
  };
}
