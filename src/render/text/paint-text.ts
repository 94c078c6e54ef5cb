import { blue, green, red } from '../../math/color.js';
import { cssFont } from '../../nodes/text/font.js';
import type { TextPicture } from '../../nodes/text/text-layout.js';

/** The part of a 2D canvas context that painting needs. */
export interface TextCanvas {
  readonly canvas: { width: number; height: number };
  font: string;
  direction: string;
  textAlign: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineJoin: string;
  lineWidth: number;
  shadowColor: string;
  shadowBlur: number;
  shadowOffsetX: number;
  shadowOffsetY: number;
  globalCompositeOperation: string;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  resetTransform(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  save(): void;
  restore(): void;
}

/** Where a renderer keeps its canvas. The first label makes it, so that games without labels pay nothing. */
export interface Easel {
  context?: TextCanvas;
}

/** Only a renderer paints, and it has one. */
declare const document: { createElement(tag: 'canvas'): { getContext(kind: '2d', options: object): TextCanvas } };

const cssColor = (color: number, opacity = 1): string =>
  `rgba(${red(color)},${green(color)},${blue(color)},${opacity})`;

/** A larger label is painted more coarsely. It is also the largest canvas that iOS allows. */
const MOST_PIXELS = 4000 * 4000;

/**
 * Paints a label into the easel's canvas, which it resizes, at up to so many pixels for each point. Returns texture
 * coordinates for the whole picture, and then for half a pixel.
 */
export function paintText(
  easel: Easel,
  picture: TextPicture,
  wantedX: number,
  wantedY: number,
  maxSize: number,
): Float32Array<ArrayBuffer> {
  // A canvas in main memory cannot be lost along with the GPU.
  easel.context ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const { context } = easel;
  const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * wantedX * picture.height * wantedY)));
  const scaleX = Math.min(wantedX * shrink, (maxSize - 1) / picture.width);
  const scaleY = Math.min(wantedY * shrink, (maxSize - 1) / picture.height);
  paintAt(context, picture, scaleX, scaleY);
  // The canvas is rounded up to whole pixels. Showing only the exact part keeps one texel on one screen pixel.
  const { width, height } = context.canvas;
  return Float32Array.of(
    (picture.width * scaleX) / width,
    (picture.height * scaleY) / height,
    0.5 / width,
    0.5 / height,
  );
}

function paintAt(context: TextCanvas, picture: TextPicture, scaleX: number, scaleY: number): void {
  const { style, lines } = picture;
  const { outline, shadow } = style;
  const { canvas } = context;
  canvas.width = Math.max(1, Math.ceil(picture.width * scaleX));
  canvas.height = Math.max(1, Math.ceil(picture.height * scaleY));
  context.font = cssFont(style);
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
