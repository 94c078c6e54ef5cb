import { fitLines } from './fit-lines.js';
import { LINE_HEIGHT_EMS, PlainMetrics, placeRuns } from './text-layout.js';
import { type TextLayout, TextNode, type TextNodeOptions } from './text-node.js';

export interface LabelOptions extends TextNodeOptions {}

/** Text of one look, in a system or web font. Labels share their glyphs, and share draw calls with sprites. */
export class Label extends TextNode {
  constructor(options: LabelOptions = {}) {
    super(options);
    this.$fit();
  }

  /** @internal */
  override $layOut(text: string): TextLayout {
    const { $style: style, $ink: ink } = this;
    const lineHeight = style.lineHeight ?? style.fontSize * LINE_HEIGHT_EMS;
    const fitted = fitLines(text, this.$state, style, new PlainMetrics(text, ink, lineHeight, this.$measureText));
    return { text, fitted, placed: placeRuns(text, fitted, ink) };
  }
}
