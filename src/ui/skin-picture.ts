// Shows the looks of a skin.
import type { Node2D } from '../core/tree/node.js';
import { WHITE } from '../math/color.js';
import type { Rect, Size } from '../math/geometry.js';
import { NineSlice } from '../nodes/sprites/nine-slice.js';
import type { Label } from '../nodes/text/label.js';
import type { SkinLook, SkinTextStyle } from './skin.js';
import { applyFont, type WidgetTheme } from './theme.js';

/** The size of a look's picture in points, or null if it has none. */
export function pictureSizeOf({ frame }: SkinLook): Size | null {
  if (!frame) return null;
  const { sourceSize, texture } = frame;
  return { width: sourceSize.width / texture.density, height: sourceSize.height / texture.density };
}

/** A rectangle of that size round a point. */
export function centredOn(x: number, y: number, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The picture of one part of a widget. It has a node only while it has art, so a plain widget holds no node for it. */
export class SkinPicture {
  #node: NineSlice | null = null;
  readonly #parent: Node2D;
  readonly #zIndex: number;

  constructor(parent: Node2D, zIndex = -1) {
    this.#parent = parent;
    this.#zIndex = zIndex;
  }

  /** Fills the rectangle, with the picture's top to the left if `isTurned`. Returns false if the look has no picture. */
  show(look: SkinLook, { x, y, width, height }: Rect, isTurned = false): boolean {
    const { frame, insets = 0, color = WHITE, opacity = 1 } = look;
    if (!frame) {
      this.hide();
      return false;
    }
    this.#node ??= this.#parent.addChild(new NineSlice({ zIndex: this.#zIndex }));
    // The old insets may not fit the new frame.
    Object.assign(this.#node, { insets: null, frame }, { insets, color, opacity, rotation: isTurned ? -90 : 0 });
    this.#node.width = Math.max(0, isTurned ? height : width);
    this.#node.height = Math.max(0, isTurned ? width : height);
    this.#node.setPosition(x + width / 2, y + height / 2);
    return true;
  }

  hide(): void {
    this.#node?.removeFromParent();
    this.#node = null;
  }
}

/** Gives a label the look's text style, over the widget's own style and the theme's font. Returns the label. */
export function applyTextLook(label: Label, theme: WidgetTheme, look: SkinLook, own: SkinTextStyle = {}): Label {
  const style = { ...own, ...look.text };
  const { fontFamily = theme.fontFamily, fontSize = theme.fontSize, textColor = theme.textColor } = style;
  applyFont(label, { fontFamily, fontSize }, textColor);
  label.fontWeight = style.fontWeight ?? 'normal';
  label.italic = style.italic ?? false;
  for (const key of ['outline', 'shadow'] as const) {
    // A label keeps a copy of these, and lays its text out again whenever it is given one.
    const value = style[key] ?? null;
    if (JSON.stringify(value) !== JSON.stringify(label[key])) Object.assign(label, { [key]: value });
  }
  return label;
}
