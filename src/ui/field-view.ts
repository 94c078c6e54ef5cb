// What a `TextField` shows inside its box: the text, the caret, the selection and the composition, scrolled to the caret.

import { graphemesOf } from '../base/graphemes.js';
import type { Node2D } from '../core/tree/node.js';
import type { TextInput } from '../devices/text-input.js';
import { clamp, type Point } from '../math/geometry.js';
import { ClippingNode } from '../nodes/effects/clipping-node.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Carets } from '../nodes/text/carets.js';
import { Paragraph } from '../nodes/text/directions.js';
import type { Line } from '../nodes/text/fit-lines.js';
import { Label } from '../nodes/text/label.js';
import type { SkinLook } from './skin.js';
import { applyTextLook } from './skin-picture.js';
import type { WidgetTheme } from './theme.js';

/** Points, for the caret and the box's border. */
export const LINE_WIDTH = 2;

// In font sizes.
const SIDE_PADDING = 0.55;
const TOP_PADDING = 0.425;
const CARET_HEIGHT = 1.15;

const PLACEHOLDER_OPACITY = 0.55;
const SELECTION_OPACITY = 0.35;
const DOT = '•';

export class FieldView {
  readonly #clip: ClippingNode;
  readonly #label: Label;
  readonly #marks: DrawNode;
  /** Hidden, and used only to measure. */
  readonly #ruler: Label;
  readonly placeholder: Label;
  /** Points by which the text is moved: left in a single line, and up in several. */
  #scroll = 0;
  #furthestScroll = 0;
  readonly #input: TextInput;

  constructor(
    body: Node2D,
    input: TextInput,
    readonly isMasked: boolean,
    readonly hasRows: boolean,
    readonly onScroll: () => void,
  ) {
    const place = hasRows ? { anchorX: 0, anchorY: 1, align: 'start' as const } : { anchorX: 0 };
    this.#input = input;
    this.#clip = body.addChild(new ClippingNode({ cascadeColor: true }));
    this.#label = this.#clip.addChild(new Label(place));
    this.#marks = this.#clip.addChild(new DrawNode());
    this.#ruler = this.#clip.addChild(new Label({ visible: false }));
    this.placeholder = this.#clip.addChild(new Label({ ...place, opacity: PLACEHOLDER_OPACITY }));
  }

  /** Returns what the picture depends on besides the input, so that a change can be noticed. */
  applyTheme(theme: WidgetTheme, look: SkinLook): unknown[] {
    for (const label of [this.#label, this.#ruler, this.placeholder]) applyTextLook(label, theme, look);
    return [this.#label.width, ...(this.hasRows ? [this.#label.height, this.#scroll] : [])];
  }

  mask(text: string): string {
    return this.isMasked ? DOT.repeat(graphemesOf(text).length) : text;
  }

  get canScroll(): boolean {
    return this.#furthestScroll > 0;
  }

  /** Scrolls several lines up by that many points. Returns whether they moved. */
  scrollBy(points: number): boolean {
    const before = this.#scroll;
    if (this.hasRows) this.#scroll = clamp(before + points, 0, this.#furthestScroll);
    if (this.#scroll !== before) this.onScroll();
    return this.#scroll !== before;
  }

  draw(width: number, height: number, theme: WidgetTheme, showsCaret: boolean, followsCaret: boolean): void {
    const { fontSize: em } = theme;
    const { text, composition, caret, $anchor: anchor, focused } = this.#input;
    const label = this.#label;
    const room = Math.max(0, width - 2 * SIDE_PADDING * em);
    Object.assign(this.#clip, { x: SIDE_PADDING * em - LINE_WIDTH, width: room + 2 * LINE_WIDTH, height });
    if (this.hasRows) {
      Object.assign(this.#clip, { y: LINE_WIDTH, height: Math.max(0, height - 2 * LINE_WIDTH) });
      for (const each of [label, this.placeholder]) if (each.width !== room) each.width = room;
    }
    const characters = graphemesOf(text);
    const before = characters.slice(0, caret).join('');
    label.text = this.mask(before + composition + characters.slice(caret).join(''));
    const carets = this.#carets();
    const [composedFrom, caretAt] = [before, before + composition].map((part) => this.mask(part).length);
    const composed = carets.stretchesOf(composedFrom, caretAt);
    const caretX = carets.xOf(caretAt);
    const caretLine = carets.lines[carets.lineOf(caretAt)];

    const origin = this.hasRows
      ? this.#placeRows(this.#clip.height, TOP_PADDING * em - LINE_WIDTH, followsCaret && focused ? caretLine : null)
      : this.#placeLine(room, height, focused ? caretX : null, caretLine.paragraph.isRightToLeft);
    this.placeholder.visible = label.text === '';
    const middleOf = ({ y, height: lineHeight }: Line): number =>
      this.hasRows ? origin.y - y - lineHeight / 2 : height / 2;
    const reach = (CARET_HEIGHT * em) / 2;
    const edgeOf = (line: Line, side: number): number =>
      this.hasRows ? middleOf(line) + side * reach : (height + side * CARET_HEIGHT * em) / 2;
    const style = { stroke: theme.accentColor, strokeWidth: LINE_WIDTH };
    const marks = this.#marks.clear().setPosition(origin.x, 0);
    for (const { line, left, right } of composed) {
      marks.drawLine({ x: left, y: edgeOf(line, -1) }, { x: right, y: edgeOf(line, -1) }, style);
    }
    if (anchor !== caret && focused) {
      const anchorAt = this.mask(characters.slice(0, anchor).join('')).length;
      for (const { line, left, right } of carets.stretchesOf(
        Math.min(anchorAt, caretAt),
        Math.max(anchorAt, caretAt),
      )) {
        const rect = { x: left, y: middleOf(line) - line.height / 2, width: right - left, height: line.height };
        marks.drawRect(rect, { fill: theme.focusColor, opacity: SELECTION_OPACITY });
      }
    }
    const x = this.hasRows ? clamp(caretX, 0, room) : caretX;
    if (showsCaret) marks.drawLine({ x, y: edgeOf(caretLine, -1) }, { x, y: edgeOf(caretLine, 1) }, style);
  }

  /** The caret that is nearest to a point of world space. A composition is ended first. */
  caretAt(worldPoint: Point): number {
    this.#input.$commit();
    this.catchUp();
    const carets = this.#carets();
    const { x, y } = this.#marks.toLocal(worldPoint);
    const row = this.hasRows ? Math.floor((this.#label.y - y) / carets.lines[0].height) : 0;
    return this.#caretOf(carets.offsetAt(clamp(row, 0, carets.lines.length - 1), x));
  }

  /** As 0.1.0 found it: in one line from left to right, without the composition, and whatever was drawn last. */
  firstReleaseCaretAt(worldPoint: Point): number {
    const text = this.mask(this.#input.text);
    const place = { x: 0, y: 0, width: 0, height: 0 };
    const line = { ...place, start: 0, end: text.length, paragraph: new Paragraph('', 0, 0), hasEllipsis: false };
    const offset = new Carets(text, [line], this.#widthOf).offsetAt(0, this.#marks.toLocal(worldPoint).x);
    return graphemesOf(text.slice(0, offset)).length;
  }

  /** The caret that many lines below the present one, at `x` or else straight below. Beyond the text it is the text's end. */
  caretBelow(rows: number, x: number | null): { caret: number; x: number } {
    const carets = this.#carets();
    const offset = this.#presentOffset();
    const row = carets.lineOf(offset) + rows;
    const goalX = x ?? carets.xOf(offset);
    const beyond = row < 0 ? 0 : carets.text.length;
    return { caret: this.#caretOf(row in carets.lines ? carets.offsetAt(row, goalX) : beyond), x: goalX };
  }

  /** The caret at one end of the present line. */
  caretAtEdge(edge: 'start' | 'end'): number {
    const carets = this.#carets();
    const row = carets.lineOf(this.#presentOffset());
    const offset = carets.lines[row][edge];
    return this.#caretOf(offset) - Number(carets.lineOf(offset) > row);
  }

  /** Whether the caret's paragraph runs from right to left. */
  get isRightToLeft(): boolean {
    const carets = this.#carets();
    return carets.lines[carets.lineOf(this.#presentOffset())].paragraph.isRightToLeft;
  }

  /** An edit may have come since the last drawing. */
  catchUp(): void {
    if (this.#input.composition === '') this.#label.text = this.mask(this.#input.text);
  }

  #carets(): Carets {
    const { text, fitted } = this.#label.$layout;
    return new Carets(text, fitted.lines, this.#widthOf);
  }

  readonly #widthOf = (part: string): number => {
    this.#ruler.text = part;
    return this.#ruler.width;
  };

  #presentOffset(): number {
    return graphemesOf(this.#label.text).slice(0, this.#input.caret).join('').length;
  }

  #caretOf(offset: number): number {
    return graphemesOf(this.#label.text.slice(0, offset)).length;
  }

  /** A line that runs to the left starts at the right edge. Returns where the text's left end is. */
  #placeLine(room: number, height: number, caretX: number | null, isRightToLeft: boolean): Point {
    const overhang = this.#label.width - room;
    const [least, most] = [isRightToLeft ? Math.min(0, overhang) : 0, isRightToLeft ? overhang : Math.max(0, overhang)];
    const resting = isRightToLeft ? most : least;
    this.#scroll = caretX === null ? resting : clamp(clamp(this.#scroll, caretX - room, caretX), least, most);
    const { placeholder } = this;
    const placeholderStart = placeholder.$layout.fitted.lines[0].paragraph.isRightToLeft ? room - placeholder.width : 0;
    placeholder.setPosition(LINE_WIDTH + placeholderStart, height / 2);
    return this.#label.setPosition(LINE_WIDTH - this.#scroll, height / 2);
  }

  /** Returns where the text's top left corner is. */
  #placeRows(height: number, padding: number, shown: Line | null): Point {
    const room = height - 2 * padding;
    this.#furthestScroll = Math.max(0, this.#label.height - room);
    const wanted =
      shown === null ? this.#scroll : clamp(this.#scroll, Math.min(shown.y, shown.y + shown.height - room), shown.y);
    this.#scroll = clamp(wanted, 0, this.#furthestScroll);
    this.placeholder.setPosition(LINE_WIDTH, height - padding);
    return this.#label.setPosition(LINE_WIDTH, height - padding + this.#scroll);
  }
}
