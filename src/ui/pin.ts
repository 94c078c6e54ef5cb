import { checkChoice, checkFinite, checkObject } from '../base/checks.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { HEARD_ENTER } from '../core/tree/node-state.js';
import { safeRect } from '../devices/safe-area.js';
import type { Rect } from '../math/geometry.js';
import { boxOf, ChangeDetector, Positioner } from './boxes.js';

/** Distances in points from the screen's edges or middle. Both edges of an axis stretch the node. An axis left out is left alone. */
export interface PinOptions {
  readonly left?: number;
  readonly right?: number;
  readonly top?: number;
  readonly bottom?: number;
  readonly centerX?: number;
  readonly centerY?: number;
  /** `safe` keeps clear of notches and system bars, and `visible` goes to the screen's edge. Default `safe`. */
  readonly to?: 'safe' | 'visible';
}

interface AxisPin {
  readonly start: number | undefined;
  readonly end: number | undefined;
  readonly middle: number | undefined;
}

/** A `beforeDraw` priority that comes after layouts and widgets have taken their sizes. */
const LAST = 1;

function checkAxis(options: PinOptions, ...names: readonly Exclude<keyof PinOptions, 'to'>[]): AxisPin {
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

/**
 * Keeps a node at the edges or the middle of the screen as the screen, or the node's size, changes. Its parent is taken
 * to cover the design area, as a scene or a layer does, and carries it along when moved. Returns the function that
 * unpins the node.
 */
export function pin(node: Node2D, options: PinOptions): () => void {
  checkNode('node', node);
  const to = checkChoice('to', checkObject('options', options).to ?? 'safe', ['safe', 'visible']);
  const horizontal = checkAxis(options, 'left', 'right', 'centerX');
  const vertical = checkAxis(options, 'bottom', 'top', 'centerY');
  const changeDetector = new ChangeDetector();
  const positioner = new Positioner();
  const hasChanged = (screen: Rect, box: Rect): boolean =>
    changeDetector.hasChanged([
      screen.x,
      screen.y,
      screen.width,
      screen.height,
      box.x,
      box.y,
      box.width,
      box.height,
      node.parent,
    ]);
  const place = (): void => {
    const { director } = node;
    if (director === null) return;
    const screen = to === 'safe' ? safeRect(director) : director.viewport.visibleRect;
    // The node is moved only when something has changed, so that an action can slide it in or out.
    if (!hasChanged(screen, boxOf(node))) return;
    stretch(node, 'width', horizontal, screen.width, node.scaleX);
    stretch(node, 'height', vertical, screen.height, node.scaleY);
    const box = boxOf(node);
    const left = lowEdge(horizontal, screen.x, screen.width, box.width);
    const bottom = lowEdge(vertical, screen.y, screen.height, box.height);
    const { x, y } = positioner.restingPosition(node);
    positioner.place(node, left === null ? x : left - box.x, bottom === null ? y : bottom - box.y);
    hasChanged(screen, box);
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
