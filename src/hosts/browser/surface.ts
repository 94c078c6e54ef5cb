import type { Point, Size } from '../../math/geometry.js';

const IN_USE = 'data-cacao2d';

/** The canvas as part of the page: where it sits and how large it is. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  /** Whether the engine made the canvas. */
  readonly owned: boolean;
  /** In CSS pixels. While the canvas is not shown, it is the last size that it had. */
  size: Size;
  onResize: (size: Size) => void = () => {};
  #devicePixels: ResizeObserverSize | undefined;
  readonly #observer = new ResizeObserver((entries) => this.#observed(entries[0]));
  readonly #restore: () => void;

  constructor(parent: HTMLElement, canvas: HTMLCanvasElement | undefined, designSize: Size) {
    this.owned = canvas === undefined;
    this.canvas = canvas ?? document.createElement('canvas');
    this.#restore = rememberState(this.canvas);
    if (this.canvas.hasAttribute(IN_USE)) throw new Error('Another game is running on this canvas: end it first');
    this.canvas.toggleAttribute(IN_USE, true);
    if (this.canvas.parentNode === null) parent.append(this.canvas);
    if (this.owned) fill(parent, this.canvas, designSize);
    else fixLayoutSize(this.canvas);
    this.size = contentSize(this.canvas) ?? designSize;
    try {
      this.#observer.observe(this.canvas, { box: 'device-pixel-content-box' });
    } catch {
      // Safari cannot observe a size in device pixels.
      this.#observer.observe(this.canvas);
    }
  }

  /** Call it just before drawing, because resizing a canvas clears it. */
  fitPixels(ratio: number): void {
    const devicePixels = this.#devicePixels;
    const { canvas, size } = this;
    const width = pixelsFor(size.width * ratio, devicePixels?.inlineSize);
    const height = pixelsFor(size.height * ratio, devicePixels?.blockSize);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  /** From a point in the window to shares of the picture's width and height, from its top left. */
  shareAt(clientX: number, clientY: number): Point {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const style = getComputedStyle(canvas);
    const share = (distance: number, onScreen: number, inner: number, start: string, end: string): number =>
      ((distance / onScreen) * (inner + edgeOf(style, start) + edgeOf(style, end)) - edgeOf(style, start)) / inner;
    const { width, height } = contentSize(canvas) ?? this.size;
    return {
      x: share(clientX - box.left, box.width || width, width, 'left', 'right'),
      y: share(clientY - box.top, box.height || height, height, 'top', 'bottom'),
    };
  }

  /** Puts a message where the game would have been. */
  replaceWithMessage(text: string): void {
    const message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.style.cssText = 'margin:0;padding:2em;background:#222;color:#fff;font:16px/1.5 system-ui,sans-serif';
    message.textContent = text;
    this.canvas.before(message);
    this.dispose();
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#restore();
  }

  #observed(entry: ResizeObserverEntry): void {
    const size = contentSize(this.canvas);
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

/** Border and padding on that side, in CSS pixels. */
function edgeOf(style: CSSStyleDeclaration, side: string): number {
  const lengthOf = (name: string): number => Number.parseFloat(style.getPropertyValue(name)) || 0;
  return lengthOf(`padding-${side}`) + lengthOf(`border-${side}-width`);
}

function contentSize(canvas: HTMLCanvasElement): Size | null {
  if (canvas.clientWidth === 0 || canvas.clientHeight === 0) return null;
  const style = getComputedStyle(canvas);
  const inner = (length: string, start: string, end: string): number =>
    Number.parseFloat(length) - (style.boxSizing === 'border-box' ? edgeOf(style, start) + edgeOf(style, end) : 0);
  const size = { width: inner(style.width, 'left', 'right'), height: inner(style.height, 'top', 'bottom') };
  return size.width > 0 && size.height > 0 ? size : null;
}

/** Makes the canvas fill its parent, or the window if that is the body. A parent with no height gets the design's shape. */
function fill(parent: HTMLElement, canvas: HTMLCanvasElement, { width, height }: Size): void {
  const place = parent === document.body ? 'position:fixed;left:0;top:0' : `aspect-ratio:${width}/${height}`;
  canvas.style.cssText = `display:block;width:100%;height:100%;contain:size;contain-intrinsic-size:${width}px ${height}px;${place}`;
}

/** Unless CSS says otherwise a canvas is as large as its pixels, so it would grow for ever on a dense screen. */
function fixLayoutSize(canvas: HTMLCanvasElement): void {
  const { style, width, height } = canvas;
  if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width}/${height}`;
  style.contain = 'size';
  style.containIntrinsicSize = `${width}px ${height}px`;
}

/** Returns the function that undoes what the engine does to a canvas. */
function rememberState(canvas: HTMLCanvasElement): () => void {
  const saved = ['width', 'height', IN_USE].map((name) => [name, canvas.getAttribute(name)] as const);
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
