import { contentSize, contentToClient } from '../../devices/css-geometry.js';
import { type PageWindow, windowOf } from '../../devices/dom-tree.js';
import type { Size } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { claim } from './canvas-claim.js';
import { fillParent, fixNaturalSize, reviveIfCollapsed } from './canvas-layout.js';

/** The canvas as part of the page: where it sits and how large it is. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly window: PageWindow;
  /** Whether the engine made the canvas. */
  readonly owned: boolean;
  /** In CSS pixels. While the canvas is not shown, it is the last size that it had. */
  size: Size;
  onResize: (size: Size) => void = () => {};
  #devicePixels: ResizeObserverSize | undefined;
  #isShown = false;
  /** The canvas's own `style.width`, once the engine has replaced it. */
  #replacedWidth: string | null = null;
  /** The size that the canvas takes where CSS gives it none. */
  readonly #naturalSize: Size;
  readonly #observer: ResizeObserver;
  readonly #release: () => void;
  readonly #restore: () => void;

  constructor(parent: HTMLElement, ownCanvas: HTMLCanvasElement | undefined, designSize: Size) {
    const canvas = ownCanvas ?? parent.ownerDocument.createElement('canvas');
    this.canvas = canvas;
    this.owned = ownCanvas === undefined;
    this.#release = claim(canvas);
    this.#restore = rememberState(canvas);
    if (canvas.parentNode === null) parent.append(canvas);
    this.window = windowOf(canvas);
    this.#naturalSize = this.owned ? designSize : { width: canvas.width, height: canvas.height };
    if (this.owned) fillParent(canvas, designSize);
    fixNaturalSize(canvas, this.#naturalSize);
    this.#revive();
    this.size = contentSize(canvas) ?? designSize;
    this.#observer = new this.window.ResizeObserver((entries) => this.#observed(entries[0]));
    try {
      this.#observer.observe(canvas, { box: 'device-pixel-content-box' });
    } catch {
      // Safari cannot observe a size in device pixels.
      this.#observer.observe(canvas);
    }
  }

  /** Call it just before drawing, because resizing a canvas clears it. */
  fitPixels(ratio: number): void {
    if (!this.#isShown) this.#revive();
    const devicePixels = this.#devicePixels;
    const { canvas, size } = this;
    const width = pixelsFor(size.width * ratio, devicePixels?.inlineSize);
    const height = pixelsFor(size.height * ratio, devicePixels?.blockSize);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  /**
   * From screen points of a frame of that size to the window's `clientX` and `clientY`. The frame is fitted to the
   * canvas, whose size differs while a resize is still in the input queue.
   */
  frameToClient(frameSize: Size): Matrix {
    const size = contentSize(this.canvas) ?? this.size;
    const fit = new Matrix().set(size.width / frameSize.width, 0, 0, size.height / frameSize.height, 0, 0);
    return fit.setProduct(contentToClient(this.canvas, size), fit);
  }

  dispose(): void {
    this.#observer.disconnect();
    if (this.#replacedWidth !== null) this.canvas.style.width = this.#replacedWidth;
    this.#restore();
    this.#release();
  }

  #revive(): void {
    const { width } = this.canvas.style;
    if (reviveIfCollapsed(this.canvas, this.#naturalSize)) this.#replacedWidth ??= width;
  }

  #observed(entry: ResizeObserverEntry): void {
    const size = contentSize(this.canvas);
    this.#isShown = size !== null;
    if (size === null) return;
    this.#devicePixels = entry.devicePixelContentBoxSize?.[0];
    if (size.width === this.size.width && size.height === this.size.height) return;
    this.size = size;
    this.onResize(size);
  }
}

/** Rounds a size as the browser did when it counted the canvas's device pixels, so that the picture is not resampled. */
function pixelsFor(wanted: number, counted: number | undefined): number {
  return Math.max(1, counted !== undefined && Math.abs(counted - wanted) < 1 ? counted : Math.round(wanted));
}

/** Returns the function that undoes what the engine does to a canvas. */
function rememberState(canvas: HTMLCanvasElement): () => void {
  const saved = ['width', 'height'].map((name) => [name, canvas.getAttribute(name)] as const);
  const { contain, containIntrinsicSize, aspectRatio } = canvas.style;
  const wasDetached = canvas.parentNode === null;
  return () => {
    if (wasDetached) canvas.remove();
    Object.assign(canvas.style, { contain, containIntrinsicSize, aspectRatio });
    for (const [name, value] of saved) {
      if (value === null) canvas.removeAttribute(name);
      else canvas.setAttribute(name, value);
    }
  };
}
