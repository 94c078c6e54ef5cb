import { Texture } from '../../core/draw/texture.js';
import { blue, green, red } from '../../math/color.js';
import type { Point, Rect } from '../../math/geometry.js';
import { PaintedSource } from '../painted-source.js';
import type { Piece } from './font-pieces.js';
import type { InkOutline, InkShadow } from './text-run.js';

/** What is painted of a piece. */
export interface Brush {
  readonly font: string;
  /** The letters' colour, or null to leave them out. */
  readonly fill: number | null;
  readonly outline: InkOutline | null;
  readonly shadow: InkShadow | null;
  /** Letters and outline only cast the shadow. */
  readonly isOnlyShadow: boolean;
}

/** A piece in the atlas. Its rectangle is in the page's pixels. */
export interface Stamp extends Rect {
  readonly texture: Texture;
  readonly piece: Piece;
  readonly brush: Brush;
  /** Pixels for each point. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** Where the pen is, from the rectangle's top left. Only `penX` may have a fraction. */
  readonly penX: number;
  readonly penY: number;
}

/** Shelves' heights are multiples of this, so that pieces of about one size share one. */
const SHELF_STEP = 8;

const cssColor = (color: number, opacity = 1): string =>
  `rgba(${red(color)},${green(color)},${blue(color)},${opacity})`;

/** One texture of the atlas, filled shelf by shelf. */
export class AtlasPage extends PaintedSource {
  readonly texture: Texture;
  readonly stamps: Stamp[] = [];
  /** By height, the free end of the latest shelf. */
  readonly #shelves = new Map<number, { x: number; readonly y: number }>();
  #usedHeight = 0;

  constructor(width: number, height: number) {
    super();
    this.texture = Texture.fromSource(width, height, this, { filter: 'linear' });
    this.texture.cached = true;
  }

  get version(): number {
    return this.stamps.length;
  }

  /** Reserves a rectangle, and returns its top left corner. Null if there is no room. */
  take(width: number, height: number): Point | null {
    const { texture } = this;
    const shelfHeight = Math.min(Math.ceil(height / SHELF_STEP) * SHELF_STEP, texture.height);
    let shelf = this.#shelves.get(shelfHeight);
    if (width > texture.width || height > texture.height) return null;
    if (shelf === undefined || shelf.x + width > texture.width) {
      if (this.#usedHeight + shelfHeight > texture.height) return null;
      shelf = { x: 0, y: this.#usedHeight };
      this.#shelves.set(shelfHeight, shelf);
      this.#usedHeight += shelfHeight;
    }
    shelf.x += width;
    return { x: shelf.x - width, y: shelf.y };
  }

  /** The new stamps of a shelf lie side by side, so each shelf takes one upload. */
  paintSince(version: number, context: CanvasRenderingContext2D, upload: (topLeft: Point) => void): void {
    const byShelf = new Map<number, Stamp[]>();
    for (const stamp of this.stamps.slice(version)) {
      if (!byShelf.get(stamp.y)?.push(stamp)) byShelf.set(stamp.y, [stamp]);
    }
    for (const stamps of byShelf.values()) {
      const [first, last] = [stamps[0], stamps[stamps.length - 1]];
      context.canvas.width = last.x + last.width - first.x;
      context.canvas.height = Math.max(...stamps.map(({ height }) => height));
      for (const stamp of stamps) paintStamp(context, stamp, stamp.x - first.x);
      upload(first);
    }
  }
}

function paintStamp(context: CanvasRenderingContext2D, stamp: Stamp, left: number): void {
  const { piece, brush, width, height, scaleX, scaleY } = stamp;
  const { font, fill, outline, shadow } = brush;
  const paintLetters = (shiftPixels: number): void => {
    context.setTransform(scaleX, 0, 0, scaleY, left + stamp.penX - shiftPixels, stamp.penY);
    if (outline !== null) for (const { text, x } of piece.marks) context.strokeText(text, x, 0);
    if (fill !== null) for (const { text, x } of piece.marks) context.fillText(text, x, 0);
    context.resetTransform();
  };
  context.save();
  context.beginPath();
  context.rect(left, 0, width, height);
  context.clip();
  context.font = font;
  context.direction = piece.isRightToLeft ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  context.lineJoin = 'round';
  context.fillStyle = cssColor(fill ?? 0);
  context.strokeStyle = cssColor(outline?.color ?? 0);
  context.lineWidth = 2 * (outline?.width ?? 1);
  if (shadow !== null) {
    // Outline and letters cast one opaque shadow from beyond the left edge. It is faded afterwards as a whole,
    // so that it is no darker where they overlap.
    const shift = left + width;
    context.save();
    context.shadowColor = cssColor(shadow.color);
    context.shadowBlur = (shadow.blur * (scaleX + scaleY)) / 2;
    context.shadowOffsetX = shift + shadow.x * scaleX;
    context.shadowOffsetY = -shadow.y * scaleY;
    paintLetters(shift);
    context.shadowColor = 'transparent';
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = cssColor(0, 1 - shadow.opacity);
    context.fillRect(left, 0, width, height);
    context.restore();
  }
  if (!brush.isOnlyShadow) paintLetters(0);
  context.restore();
}
