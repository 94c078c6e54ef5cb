import { checkInsets } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { checkFrame, keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import { ROTATED } from '../../core/draw/styles.js';
import type { Insets } from '../../math/geometry.js';
import { PictureNode, type PictureNodeOptions } from './picture-node.js';

export interface NineSliceOptions extends PictureNodeOptions {
  readonly insets?: number | Partial<Insets> | null;
}

/** One row or column. */
interface Band {
  /** Pixels of the trimmed picture, from its left or its bottom. */
  readonly firstPixel: number;
  readonly pixels: number;
  /** Points. */
  readonly from: number;
  readonly to: number;
}

interface Axis {
  /** Pixels: the untrimmed picture, its two borders, and the part that trimming kept. */
  readonly source: number;
  readonly borders: readonly [number, number];
  readonly keptStart: number;
  readonly kept: number;
}

function bandsOf({ source, borders, keptStart, kept }: Axis, points: number, density: number): Band[] {
  const [before, after] = borders;
  // Borders shrink together when the node is smaller than both.
  const scale = Math.min(1 / density, points / (before + after || 1));
  const cuts = [0, before, source - after, source];
  const places = [0, before * scale, points - after * scale, points];
  return [0, 1, 2].flatMap((band) => {
    const first = Math.max(cuts[band], keptStart);
    const end = Math.min(cuts[band + 1], keptStart + kept);
    const stretch = (places[band + 1] - places[band]) / (cuts[band + 1] - cuts[band]);
    const [from, to] = [first, end].map((pixel) => places[band] + (pixel - cuts[band]) * stretch);
    return end > first && to > from
      ? [{ firstPixel: Math.round(first - keptStart), pixels: Math.round(end - first), from, to }]
      : [];
  });
}

function checkFit(insets: Insets | null, frame: SpriteFrame | null): void {
  if (insets === null || frame === null) return;
  const { width, height } = frame.sourceSize;
  if (
    Math.round(insets.left) + Math.round(insets.right) < width &&
    Math.round(insets.top) + Math.round(insets.bottom) < height
  )
    return;
  throw new RangeError(`insets must leave a middle to stretch, but they cover all of the ${width}×${height} picture`);
}

/** A picture that takes any `width` and `height` without stretching its corners: a panel, or a button's face. */
export class NineSlice extends PictureNode {
  #insets: Insets | null = null;

  constructor(options: NineSliceOptions = {}) {
    super(options);
    this.insets = options.insets ?? null;
  }

  /** Pixels of the picture, at each edge, that are not stretched. With null, which is the default, a third of it. */
  get insets(): Insets | null {
    return this.#insets;
  }
  set insets(value: number | Partial<Insets> | null) {
    const insets = value === null ? null : checkInsets('insets', value);
    checkFit(insets, this.frame);
    this.#insets = insets;
    this.$quads.invalidate();
  }

  override get frame(): SpriteFrame | null {
    return super.frame;
  }
  override set frame(value: SpriteFrame | null) {
    checkFit(this.#insets, checkFrame(value));
    super.frame = value;
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    const { frame } = this;
    if (frame === null) return;
    const { texture, rect, rotated, sourceSize } = frame;
    const kept = keptPart(frame);
    const axisOf = (source: number, share: number, pixels: number, sides: readonly (keyof Insets)[]): Axis => {
      const [before, after] = sides.map((side) => Math.round(this.#insets?.[side] ?? Math.floor(source / 3)));
      return { source, borders: [before, after], keptStart: Math.round(share * source), kept: pixels };
    };
    const columns = bandsOf(
      axisOf(sourceSize.width, kept.x, rect.width, ['left', 'right']),
      this.width,
      texture.density,
    );
    const rows = bandsOf(
      axisOf(sourceSize.height, kept.y, rect.height, ['bottom', 'top']),
      this.height,
      texture.density,
    );
    const { shapes } = quads.records;
    for (const row of rows) {
      for (const column of columns) {
        const top = rect.height - row.firstPixel - row.pixels;
        const region = rotated
          ? { x: rect.x + row.firstPixel, y: rect.y + column.firstPixel, width: row.pixels, height: column.pixels }
          : { x: rect.x + column.firstPixel, y: rect.y + top, width: column.pixels, height: row.pixels };
        const slot = quads.add(texture, region, (rotated ? ROTATED : 0) | blendStyle(this.blendMode));
        shapes.setRectangle(slot, column.from, row.from, column.to, row.to);
        shapes.setLinear(slot, 1, 0, 0, 1);
      }
    }
  }
}
