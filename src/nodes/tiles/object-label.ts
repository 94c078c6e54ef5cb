// The label of a text object.
import type { MapObjectData } from '../../formats/tiled/map-data.js';
import { NEWLINE, shareBefore } from '../text/fit-lines.js';
import { Label, type LabelOptions } from '../text/label.js';

/**
 * A label needs a width to align its text in, but then it wraps at that width. This one grows instead, in the direction
 * that leaves its text aligned with the object's box.
 */
class UnwrappedLabel extends Label {
  /** The width that the map or growing gave. If the game sets another, the label wraps like any other. */
  #ownWidth: number;

  constructor(options: LabelOptions) {
    super(options);
    this.#ownWidth = this.width;
  }

  override $fit(): void {
    super.$fit();
    // Outside a running scene, the text's width is only an estimate.
    if (this.$state.stage === null || this.width !== this.#ownWidth || this.maxWidth !== null) return;
    if (this.lines.length <= this.text.split(NEWLINE).length) return;
    const { width } = this;
    const grown = Math.max(2 * width, this.fontSize);
    this.anchorX = (this.anchorX * width + shareBefore(this.align, false) * (grown - width)) / grown;
    this.#ownWidth = grown;
    this.width = grown;
  }
}

/** Null if the object is not a text. */
export function labelOf({ text, width, height }: MapObjectData, density: number): Label | null {
  if (text === null) return null;
  const { fontFamily, italic, align, verticalAlign } = text;
  const options: LabelOptions = {
    text: text.text,
    fontFamily,
    italic,
    align,
    verticalAlign,
    fontSize: text.fontSize / density,
    textColor: text.color,
    fontWeight: text.bold ? 'bold' : 'normal',
    height: height / density,
    anchorX: 0,
    anchorY: 1,
  };
  if (text.wraps) return new Label({ ...options, width: width / density });
  return align === 'left' ? new Label(options) : new UnwrappedLabel({ ...options, width: width / density });
}
