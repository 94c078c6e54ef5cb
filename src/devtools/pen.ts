import { clamp, type Point } from '../math/geometry.js';
import type { Matrix } from '../math/matrix.js';
import { COLORS } from './styles.js';

/** CSS pixels. */
const TAG = { height: 18, padding: 5, font: '11px system-ui, sans-serif' };
const LONGEST_TAG = 80;

/** Draws on the overlay. Lines keep their width, whatever the matrix that placed their points. */
export class Pen {
  readonly #context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
    context.beginPath();
  }

  tracePath(points: readonly Point[], matrix: Matrix, isClosed: boolean): void {
    const context = this.#context;
    // Repeats the first point, because `closePath` takes longer the more the path already holds.
    for (let index = 0; index < points.length + Number(isClosed); index++) {
      const { x, y } = matrix.apply(points[index % points.length]);
      if (index === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
  }

  /** Traces a circle and one radius along its x axis, which shows its rotation. */
  traceCircle({ x, y }: Point, radius: number, { a, b, c, d, tx, ty }: Matrix): void {
    const context = this.#context;
    context.save();
    context.transform(a, b, c, d, tx, ty);
    context.moveTo(x, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.restore();
  }

  /** The centre and the radius are in CSS pixels of the overlay. */
  traceDot({ x, y }: Point, radius: number): void {
    this.#context.moveTo(x + radius, y);
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  traceCross({ x, y }: Point, reach: number): void {
    const context = this.#context;
    context.moveTo(x - reach, y);
    context.lineTo(x + reach, y);
    context.moveTo(x, y - reach);
    context.lineTo(x, y + reach);
  }

  /** Draws a text tag with its bottom left corner at the point, moved as needed to stay inside the overlay. */
  tag(fullText: string, { x, y }: Point, color: string): void {
    const context = this.#context;
    const { clientWidth, clientHeight } = context.canvas;
    const text = fullText.length > LONGEST_TAG ? `${fullText.slice(0, LONGEST_TAG)}…` : fullText;
    Object.assign(context, { font: TAG.font, textBaseline: 'middle', fillStyle: color });
    const width = context.measureText(text).width + 2 * TAG.padding;
    const left = clamp(x, 0, Math.max(0, clientWidth - width));
    const top = clamp(y - TAG.height, 0, Math.max(0, clientHeight - TAG.height));
    context.fillRect(left, top, width, TAG.height);
    context.fillStyle = COLORS.page;
    context.fillText(text, left + TAG.padding, top + TAG.height / 2);
  }

  /** Draws all that has been traced. */
  paint(color: string, lineWidth: number, fillOpacity = 0): void {
    const context = this.#context;
    Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth, globalAlpha: fillOpacity });
    if (fillOpacity > 0) context.fill();
    context.globalAlpha = 1;
    context.stroke();
    context.beginPath();
  }
}
