import { checkBoolean, checkChoice, checkFinite, checkObject } from '../base/checks.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { HEARD_ENTER } from '../core/tree/node-state.js';
import { parentSpaceMatrix } from '../core/tree/transform.js';
import { safeRect } from '../devices/safe-area.js';
import { cornersOf, enclose, type Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { boxOf, ChangeDetector, Positioner } from './boxes.js';

/** Distances in points from the screen's edges or middle. Both edges of an axis stretch the node. An axis left out is left alone. */
export interface PinOptions {
  readonly left?: number;
  readonly right?: number;
  readonly top?: number;
  readonly bottom?: number;
  readonly centerX?: number;
  readonly centerY?: number;
  /**
   * `safe` keeps clear of notches and system bars, `visible` goes to the screen's edge, and `parent` takes the parent's
   * own edges in place of the screen's. Default `safe`.
   */
  readonly to?: 'safe' | 'visible' | 'parent';
  /**
   * Keeps the node at its place on the screen however its ancestors, or a camera, are moved, scaled or turned. By default
   * they carry it along.
   */
  readonly onScreen?: boolean;
}

interface AxisPin {
  readonly start: number | undefined;
  readonly end: number | undefined;
  readonly middle: number | undefined;
}

/** A `beforeDraw` priority that comes after layouts and widgets have taken their sizes. */
const LAST = 1;

function checkAxis(options: PinOptions, ...names: readonly Exclude<keyof PinOptions, 'to' | 'onScreen'>[]): AxisPin {
  const [start, end, middle] = names.map((name) =>
    options[name] === undefined ? undefined : checkFinite(name, options[name]),
  );
  if (middle !== undefined && (start ?? end) !== undefined)
    throw new TypeError(`${names[2]} cannot go with ${names[0]} or ${names[1]}`);
  return { start, end, middle };
}

function lowEdge({ start, end, middle }: AxisPin, from: number, room: number, size: number): number | null {
  if (start !== undefined) return from + start;
  if (end !== undefined) return from + room - end - size;
  return middle === undefined ? null : from + (room - size) / 2 + middle;
}

function stretch(node: Node2D, side: 'width' | 'height', { start, end }: AxisPin, room: number, scale: number): void {
  if (start === undefined || end === undefined || scale === 0) return;
  const size = Math.max(0, room - start - end) / Math.abs(scale);
  if (node[side] !== size) node[side] = size;
}

/** The upright box round a node's box, once the matrix has scaled and turned it. */
function turnedBox(box: Rect, { a, b, c, d }: Matrix): Rect {
  return enclose(cornersOf(box).map(({ x, y }) => ({ x: a * x + c * y, y: b * x + d * y })));
}

function areaOf(node: Node2D, to: NonNullable<PinOptions['to']>): Rect | null {
  const { director, parent } = node;
  if (to === 'parent') return parent && { x: 0, y: 0, width: parent.width, height: parent.height };
  return director && (to === 'safe' ? safeRect(director) : director.viewport.visibleRect);
}

/**
 * Keeps a node at the edges or the middle of the screen as the screen, or the node's size, changes. Unless `onScreen` is
 * set, its parent is taken to cover the design area, as a scene or a layer does, and carries it along when moved. Returns
 * the function that unpins the node.
 */
export function pin(node: Node2D, options: PinOptions): () => void {
  checkNode('node', node);
  const to = checkChoice('to', checkObject('options', options).to ?? 'safe', ['safe', 'visible', 'parent']);
  const onScreen = checkBoolean('onScreen', options.onScreen ?? false);
  if (onScreen && to === 'parent') throw new TypeError('onScreen cannot go with to: "parent"');
  const horizontal = checkAxis(options, 'left', 'right', 'centerX');
  const vertical = checkAxis(options, 'bottom', 'top', 'centerY');
  const changeDetector = new ChangeDetector();
  const positioner = new Positioner();
  const identity = new Matrix();
  const hasChanged = (area: Rect, box: Rect, { a, b, c, d, tx, ty }: Matrix): boolean => {
    const sides = [area.x, area.y, area.width, area.height, box.x, box.y, box.width, box.height];
    return changeDetector.hasChanged([...sides, node.parent, a, b, c, d, tx, ty]);
  };
  const place = (): void => {
    const area = areaOf(node, to);
    const toArea = onScreen ? parentSpaceMatrix(node.$state) : identity;
    // The node is moved only when something has changed, so that an action can slide it in or out.
    if (area === null || toArea.determinant === 0 || !hasChanged(area, boxOf(node), toArea)) return;
    const { a, b, c, d } = toArea;
    // Under a parent that lies on its side, the node's height runs across the screen.
    const isUpright = Math.abs(a * d) >= Math.abs(b * c);
    const [scaleX, scaleY] = [node.scaleX * Math.sqrt(a * a + b * b), node.scaleY * Math.sqrt(c * c + d * d)];
    stretch(node, isUpright ? 'width' : 'height', horizontal, area.width, isUpright ? scaleX : scaleY);
    stretch(node, isUpright ? 'height' : 'width', vertical, area.height, isUpright ? scaleY : scaleX);
    const ownBox = boxOf(node);
    const box = onScreen ? turnedBox(ownBox, toArea) : ownBox;
    const left = lowEdge(horizontal, area.x, area.width, box.width);
    const bottom = lowEdge(vertical, area.y, area.height, box.height);
    const resting = positioner.restingPosition(node);
    const from = onScreen ? toArea.apply(resting) : resting;
    const goal = { x: left === null ? from.x : left - box.x, y: bottom === null ? from.y : bottom - box.y };
    const { x, y } = onScreen ? toArea.applyInverse(goal) : goal;
    positioner.place(node, x, y);
    hasChanged(area, ownBox, toArea);
  };
  place();
  // A render texture may draw the node while it is in no scene, where the screen's edges mean nothing.
  const keepInPlace = (): unknown => node.$state.flags & HEARD_ENTER && place();
  const stops = [
    node.on('enter', place),
    node.on('resize', place),
    node.on('beforeDraw', keepInPlace, { priority: LAST }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
