import { addPart } from '../core/tree/custom-nodes.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { ChangeDetector } from './boxes.js';
import { lookOf } from './skin.js';
import { centredOn, pictureSizeOf, SkinPicture } from './skin-picture.js';
import type { Widget } from './widget.js';

// In font sizes.
const DOT_RADIUS = 0.22;
const GAP = 0.4;
const MARGIN = 0.45;

const OTHER_OPACITY = 0.4;

/** A dot for each page, along the bottom of a level pager or the right of an upright one. */
export class PageIndicator {
  readonly #view: Widget;
  readonly #isLevel: boolean;
  readonly #node: DrawNode;
  readonly #pictures: SkinPicture[] = [];
  readonly #changeDetector = new ChangeDetector();

  constructor(view: Widget, isLevel: boolean) {
    this.#view = view;
    this.#isLevel = isLevel;
    this.#node = addPart(view, new DrawNode());
  }

  draw(count: number, present: number): void {
    const { width, height, theme } = this.#view;
    if (!this.#changeDetector.hasChanged([width, height, theme, count, present])) return;
    const { fontSize: em, skin } = theme;
    const plain = { width: 2 * DOT_RADIUS * em, height: 2 * DOT_RADIUS * em };
    const dot = pictureSizeOf(lookOf(skin?.pageDot)) ?? plain;
    const [room, length, breadth] = this.#isLevel ? [width, dot.width, dot.height] : [height, dot.height, dot.width];
    const pitch = Math.min(length + GAP * em, room / (count + 1));
    const aside = MARGIN * em + breadth / 2;
    this.#node.clear();
    for (const picture of this.#pictures.splice(count)) picture.hide();
    for (let page = 0; page < count; page++) {
      const along = room / 2 + (page - (count - 1) / 2) * pitch;
      const [x, y] = this.#isLevel ? [along, aside] : [width - aside, height - along];
      const look = lookOf(skin?.pageDot, { checked: page === present });
      this.#pictures[page] ??= new SkinPicture(this.#node);
      if (this.#pictures[page].show(look, centredOn(x, y, pictureSizeOf(look) ?? plain))) continue;
      const style = page === present ? { fill: theme.accentColor } : { fill: theme.textColor, opacity: OTHER_OPACITY };
      this.#node.drawCircle({ x, y }, DOT_RADIUS * em, style);
    }
  }
}
