// What layout hands over for drawing. Lengths are points.
import type { Point, Rect } from '../../math/geometry.js';

export interface InkOutline {
  readonly color: number;
  readonly width: number;
}

export interface InkShadow extends Point {
  readonly color: number;
  readonly opacity: number;
  readonly blur: number;
}

/** How letters look. */
export interface TextInk {
  /** The CSS shorthand. */
  readonly font: string;
  readonly fontSize: number;
  readonly letterSpacing: number;
  readonly textColor: number;
  readonly outline: InkOutline | null;
  readonly shadow: InkShadow | null;
}

/** Text on one line, of one ink and one direction. */
export interface TextRun {
  readonly text: string;
  readonly ink: TextInk;
  readonly isRightToLeft: boolean;
  /** Its line's left edge, from that of the node. */
  readonly lineLeft: number;
  /** Its own left edge, from that of the line. With null, it follows the run before it. */
  readonly indent: number | null;
  /** Down from the node's top edge. */
  readonly baseline: number;
  /** Where it starts in the node's text, in UTF-16 units. */
  readonly start: number;
}

export interface PlacedText {
  /** Line by line, each from left to right. */
  readonly runs: readonly TextRun[];
  /** The factor by which the letters were shrunk to fit. The runs' places allow for it. */
  readonly scale: number;
  /** The box round the lines, measured from the node's top left corner with y down. */
  readonly box: Rect;
  /** How far beyond that box ink is looked for. */
  readonly reach: number;
}

/** A swash or a stack of accents is drawn whole however long it is, but counts as on the screen only within this. */
const FARTHEST_INK_EMS = 3;
/** A canvas's blur fades to nothing within this many of its `shadowBlur`. */
export const BLUR_REACH = 1.5;

/** How far outline and shadow go beyond the letters. */
export function effectReachOf({ outline, shadow }: TextInk): number {
  const shadowReach = shadow === null ? 0 : Math.max(Math.abs(shadow.x), Math.abs(shadow.y)) + BLUR_REACH * shadow.blur;
  return (outline?.width ?? 0) + shadowReach;
}

export const reachOf = (ink: TextInk): number => ink.fontSize * FARTHEST_INK_EMS + effectReachOf(ink);
