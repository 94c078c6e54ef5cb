// Where an element is in its window under any 2D CSS transform. Only Firefox's `getBoxQuads` could say so directly.
import type { Point, Size } from '../math/geometry.js';
import { inverseOf, Matrix } from '../math/matrix.js';
import { layoutChainOf, windowOf } from './dom-tree.js';

/** The styles that `layOver` relies on. */
export const OVERLAY_STYLE = 'left:0;top:0;margin:0;transform:scale(1);transform-origin:0 0;transition:none';

/** CSS pixels. A smaller error in an overlay's place is rounding. */
const CLOSE_ENOUGH = 0.05;
const ROTATION_AXES: Readonly<Record<string, string>> = { '': '0,0,1', x: '1,0,0', y: '0,1,0', z: '0,0,1' };

const styleOf = (element: Element): CSSStyleDeclaration => windowOf(element).getComputedStyle(element);
const product = (outer: Matrix, inner: Matrix): Matrix => new Matrix().setProduct(outer, inner);
const shift = (x: number, y: number): Matrix => new Matrix().set(1, 0, 0, 1, x, y);
const linearPartOf = ({ a, b, c, d }: DOMMatrixReadOnly): Matrix => new Matrix().set(a, b, c, d, 0, 0);

/** Border and padding on one side, in CSS pixels. */
function edgeOf(style: CSSStyleDeclaration, side: string): number {
  const lengthOf = (name: string): number => Number.parseFloat(style.getPropertyValue(name)) || 0;
  return lengthOf(`padding-${side}`) + lengthOf(`border-${side}-width`);
}

/** The width and the height that borders and padding add to an element, in CSS pixels. */
export function edgesOf(element: Element): Size {
  const style = styleOf(element);
  return {
    width: edgeOf(style, 'left') + edgeOf(style, 'right'),
    height: edgeOf(style, 'top') + edgeOf(style, 'bottom'),
  };
}

/** The size inside borders and padding, in CSS pixels before any transform. Null while the element is not shown. */
export function contentSize(element: Element): Size | null {
  if (element.clientWidth === 0 || element.clientHeight === 0) return null;
  const style = styleOf(element);
  const edges = style.boxSizing === 'border-box' ? edgesOf(element) : { width: 0, height: 0 };
  const width = Number.parseFloat(style.width) - edges.width;
  const height = Number.parseFloat(style.height) - edges.height;
  return width > 0 && height > 0 ? { width, height } : null;
}

/** One element's `rotate`, `scale` and `transform`, in the order in which CSS applies them. */
function transformFunctions({ rotate, scale, transform }: CSSStyleDeclaration): string {
  const isSet = (value: string): boolean => value !== 'none' && value !== '';
  const functions: string[] = [];
  if (isSet(rotate)) {
    const words = rotate.split(' ');
    const [angle, axis] = [words.pop(), words.join()];
    functions.push(`rotate3d(${ROTATION_AXES[axis] ?? axis},${angle})`);
  }
  if (isSet(scale)) functions.push(`scale(${scale.split(' ', 2)})`);
  if (isSet(transform)) functions.push(transform);
  return functions.join(' ');
}

/** A modal dialog, an open popover or a full-screen element is drawn free of its ancestors' transforms. */
function isInTopLayer(element: Element): boolean {
  // `:is` forgives a selector that the browser does not know.
  return element.matches(':is(:modal, :fullscreen, :popover-open)');
}

/** How the styles of the element and of its ancestors turn, skew, mirror and scale it. Shifts and `zoom` are left out. */
export function styledTransformOf(element: Element): Matrix {
  const total = new Matrix();
  for (const each of layoutChainOf(element)) {
    const svgMatrix = (each as Partial<SVGGraphicsElement>).getScreenCTM?.();
    if (svgMatrix) return product(linearPartOf(svgMatrix), total);
    const style = styleOf(each);
    const functions = transformFunctions(style);
    // A canvas can be transformed while it is inline, but a span cannot.
    const hasBox = each === element || (style.display !== 'inline' && style.display !== 'contents');
    if (functions !== '' && hasBox) total.setProduct(linearPartOf(new DOMMatrixReadOnly(functions)), total);
    if (isInTopLayer(each)) break;
  }
  return total;
}

function zoomOf(element: Element): number {
  let zoom = 1;
  for (const each of layoutChainOf(element)) zoom *= Number(styleOf(each).getPropertyValue('zoom')) || 1;
  return zoom;
}

/**
 * From CSS pixels of the element's content, whose size is given, to the window's `clientX` and `clientY`. Styles give
 * the directions of the axes. The bounding box gives the place, since it shares the element's centre, and the scale.
 */
export function contentToClient(element: Element, content: Size): Matrix {
  const { a, b, c, d } = styledTransformOf(element);
  const [style, edges, box] = [styleOf(element), edgesOf(element), element.getBoundingClientRect()];
  const [width, height] = [content.width + edges.width, content.height + edges.height];
  const scaleX = box.width / (Math.abs(a) * width + Math.abs(c) * height) || 1;
  const scaleY = box.height / (Math.abs(b) * width + Math.abs(d) * height) || 1;
  // Safari, and Chrome before 128, divide a bounding box by the CSS `zoom`, although they do not divide a pointer's place.
  const zoom = zoomOf(element);
  const missingZoom = Math.abs(scaleX - 1) < Math.abs(scaleX - zoom) ? zoom : 1;
  const [centerX, centerY] = [box.x + box.width / 2, box.y + box.height / 2];
  const fromCenter = new Matrix().set(a * scaleX, b * scaleY, c * scaleX, d * scaleY, centerX, centerY);
  const toCenter = shift(edgeOf(style, 'left') - width / 2, edgeOf(style, 'top') - height / 2);
  return product(new Matrix().set(missingZoom, 0, 0, missingZoom, 0, 0), product(fromCenter, toCenter));
}

/**
 * Transforms an overlay so that it has the axes of the canvas's content, and its top left is at `origin` there. The
 * correction comes from measuring both elements, so it holds whatever the page positions, scrolls or turns around them.
 */
export function layOver(overlay: HTMLElement, canvas: HTMLElement, origin: Point = { x: 0, y: 0 }): void {
  const [size, canvasSize] = [contentSize(overlay), contentSize(canvas)];
  if (size === null || canvasSize === null) return;
  const actual = contentToClient(overlay, size);
  const wanted = product(contentToClient(canvas, canvasSize), shift(origin.x, origin.y));
  if (actual.determinant === 0 || wanted.determinant === 0) return;
  const isOff = (x: number, y: number): boolean => {
    const [from, to] = [actual.apply({ x, y }), wanted.apply({ x, y })];
    return Math.hypot(to.x - from.x, to.y - from.y) > CLOSE_ENOUGH;
  };
  if (!isOff(0, 0) && !isOff(size.width, 0) && !isOff(0, size.height)) return;
  const { a, b, c, d, tx, ty } = product(inverseOf(actual), wanted);
  const corrected = new DOMMatrixReadOnly(styleOf(overlay).transform).multiply({ a, b, c, d, e: tx, f: ty });
  overlay.style.transform = corrected.toString();
}

/** Gives an overlay the size, place and transform of the canvas's content. Returns the size, or null if that is not shown. */
export function coverCanvas(overlay: HTMLElement, canvas: HTMLElement): Size | null {
  const size = contentSize(canvas);
  if (size === null) return null;
  Object.assign(overlay.style, { width: `${size.width}px`, height: `${size.height}px` });
  layOver(overlay, canvas);
  return size;
}
