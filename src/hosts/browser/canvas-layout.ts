// The styles that keep a canvas's size in the page apart from its number of pixels.
import { contentSize, edgesOf } from '../../devices/css-geometry.js';
import { windowOf } from '../../devices/dom-tree.js';
import type { Size } from '../../math/geometry.js';

/** Makes the canvas fill its parent, or the window if that is the body. A parent with no height gets the design's shape. */
export function fillParent(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const isInBody = canvas.parentNode === canvas.ownerDocument.body;
  const place = isInBody ? 'position:fixed;left:0;top:0' : `aspect-ratio:${width}/${height};max-width:100%`;
  canvas.style.cssText = `display:block;width:100%;height:100%;${place}`;
}

/** Unless CSS says otherwise a canvas is as large as its pixels, so it would grow for ever on a dense screen. */
export function fixNaturalSize(canvas: HTMLCanvasElement, { width, height }: Size): void {
  const { style } = canvas;
  if (!/^\d/.test(windowOf(canvas).getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `${width}/${height}`;
  style.contain = 'size';
  style.containIntrinsicSize = `${width}px ${height}px`;
}

/**
 * Safari 16 has `contain: size` but no `contain-intrinsic-size`, so a canvas that CSS gives no size collapses to
 * nothing. This gives such a canvas its natural width. Returns whether it did.
 */
export function reviveIfCollapsed(canvas: HTMLCanvasElement, naturalSize: Size): boolean {
  if (canvas.getClientRects().length === 0 || contentSize(canvas) !== null) return false;
  const { style } = canvas;
  style.contain = 'none';
  const isCollapsed = contentSize(canvas) !== null;
  style.contain = 'size';
  if (!isCollapsed) return false;
  const isBorderBox = windowOf(canvas).getComputedStyle(canvas).boxSizing === 'border-box';
  style.width = `${naturalSize.width + (isBorderBox ? edgesOf(canvas).width : 0)}px`;
  return true;
}
