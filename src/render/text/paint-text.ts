import { blue, green, red } from '../../math/color.js';
import type { Point, Size } from '../../math/geometry.js';
import { PaintedSource } from '../painted-source.js';

export interface PlacedLine {
  readonly text: string;
  /** The direction of the line's paragraph. */
  readonly direction: 'ltr' | 'rtl';
  /** Points from the picture's left edge to the start of the line. */
  readonly left: number;
  /** Points down from the picture's top edge. */
  readonly baseline: number;
}

/** How the letters are coloured. Lengths are points. */
export interface TextInk {
  readonly textColor: number;
  readonly outline: { readonly color: number; readonly width: number } | null;
  readonly shadow: (Point & { readonly color: number; readonly opacity: number; readonly blur: number }) | null;
}

/** All that a renderer needs to paint a label at any resolution. Its size is in whole points. */
export interface TextPicture extends Size {
  readonly style: TextInk;
  readonly lines: readonly PlacedLine[];
}

const cssColor = (color: number, opacity = 1): string =>
  `rgba(${red(color)},${green(color)},${blue(color)},${opacity})`;

/** The largest canvas that iOS allows. A label that would need more pixels is painted at a lower resolution. */
const MOST_PIXELS = 4000 * 4000;

export class PaintedText extends PaintedSource {
  /** `font` is the CSS shorthand. */
  constructor(
    readonly picture: TextPicture,
    readonly font: string,
  ) {
    super();
  }

  paint(
    context: CanvasRenderingContext2D,
    wantedX: number,
    wantedY: number,
    maxSize: number,
  ): Float32Array<ArrayBuffer> {
    const { picture } = this;
    const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * wantedX * picture.height * wantedY)));
    const scaleX = Math.min(wantedX * shrink, (maxSize - 1) / picture.width);
    const scaleY = Math.min(wantedY * shrink, (maxSize - 1) / picture.height);
    paintAt(context, this, scaleX, scaleY);
    // The canvas is rounded up to whole pixels. Showing only the exact part keeps one texel on one screen pixel.
    const { width, height } = context.canvas;
    return Float32Array.of(
      (picture.width * scaleX) / width,
      (picture.height * scaleY) / height,
      0.5 / width,
      0.5 / height,
    );
  }
}

function paintAt(
  context: CanvasRenderingContext2D,
  { picture, font }: PaintedText,
  scaleX: number,
  scaleY: number,
): void {
  const { style, lines } = picture;
  const { outline, shadow } = style;
  const { canvas } = context;
  canvas.width = Math.max(1, Math.ceil(picture.width * scaleX));
  canvas.height = Math.max(1, Math.ceil(picture.height * scaleY));
  context.font = font;
  context.textAlign = 'left';
  context.fillStyle = cssColor(style.textColor);
  context.lineJoin = 'round';

  const paint = (method: 'fillText' | 'strokeText', shiftPixels: number): void => {
    context.setTransform(scaleX, 0, 0, scaleY, -shiftPixels, 0);
    // Starting between two pixels would blur every straight stroke.
    for (const { text, direction, left, baseline } of lines) {
      context.direction = direction;
      context[method](text, Math.round(left * scaleX) / scaleX, Math.round(baseline * scaleY) / scaleY);
    }
  };
  const paintOutline = (shiftPixels: number): void => {
    if (outline === null || outline.width === 0) return;
    context.strokeStyle = cssColor(outline.color);
    context.lineWidth = outline.width * 2;
    paint('strokeText', shiftPixels);
  };

  if (shadow !== null) {
    // Outline and letters cast one opaque shadow from beyond the left edge. It is faded afterwards as a whole,
    // so that it is no darker where they overlap.
    context.shadowColor = cssColor(shadow.color);
    context.shadowBlur = (shadow.blur * (scaleX + scaleY)) / 2;
    context.shadowOffsetX = canvas.width + shadow.x * scaleX;
    context.shadowOffsetY = -shadow.y * scaleY;
    paintOutline(canvas.width);
    paint('fillText', canvas.width);
    context.shadowColor = 'transparent';
    context.save();
    context.resetTransform();
    context.globalCompositeOperation = 'destination-in';
    context.fillStyle = cssColor(0, shadow.opacity);
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.restore();
  }
  paintOutline(0);
  paint('fillText', 0);
}
