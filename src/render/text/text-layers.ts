import { WHITE } from '../../math/color.js';
import type { Brush } from './atlas-page.js';
import type { GlyphAtlas, StampSet } from './glyph-atlas.js';
import type { TextInk } from './text-run.js';

/** One of the passes in which a text is drawn. Its pieces are white and are tinted, so that all colours share them. */
export interface TextLayer {
  readonly stamps: StampSet;
  /** For pieces with colours of their own, which are painted as they are to look. Null if those are tinted too. */
  readonly emojiStamps: (() => StampSet) | null;
  /** Whether neighbouring letters are painted together, because they would show through each other. */
  readonly isMerged: boolean;
  readonly color: number;
  readonly opacity: number;
  /** Points to the right and up. */
  readonly x: number;
  readonly y: number;
}

export const LAYER_COUNT = 3;

/**
 * An ink's shadow, outline and letters, with null for what it lacks. All of a text's outlines are drawn before any of its
 * letters, so that none cuts into a neighbour. With `isMerged`, all three are painted into one layer.
 */
export function layersOf(
  { font, textColor, outline: givenOutline, shadow }: TextInk,
  isMerged: boolean,
  atlas: GlyphAtlas,
  scaleX: number,
  scaleY: number,
): (TextLayer | null)[] {
  const outline = givenOutline?.width ? givenOutline : null;
  const setOf = (brush: Partial<Brush>): StampSet =>
    atlas.setOf({ font, fill: null, outline: null, shadow: null, isOnlyShadow: false, ...brush }, scaleX, scaleY);
  const layerOf = (brush: Partial<Brush>, color: number): TextLayer => ({
    stamps: setOf(brush),
    emojiStamps: null,
    isMerged,
    color,
    opacity: 1,
    x: 0,
    y: 0,
  });
  if (isMerged) return [null, null, layerOf({ fill: textColor, outline, shadow }, WHITE)];
  const whiteOutline = outline && { width: outline.width, color: WHITE };
  const whiteShadow = shadow && { x: 0, y: 0, blur: shadow.blur, color: WHITE, opacity: 1 };
  const shadowBrush = { fill: WHITE, outline: whiteOutline, shadow: whiteShadow, isOnlyShadow: true };
  return [
    shadow && {
      ...layerOf(shadowBrush, shadow.color),
      // Neighbours' outlines overlap, and a see-through shadow would be darker there, unless its blur is wider than that.
      isMerged: shadow.opacity < 1 && shadow.blur < 2 * (outline?.width ?? 0),
      opacity: shadow.opacity,
      x: shadow.x,
      y: shadow.y,
    },
    outline && layerOf({ outline: whiteOutline }, outline.color),
    { ...layerOf({ fill: WHITE }, textColor), emojiStamps: () => setOf({ fill: textColor }) },
  ];
}
