// Which widget an arrow leads to.
import type { Node2D } from '../core/tree/node.js';
import { childrenOf } from '../core/tree/siblings.js';
import type { Point, Rect } from '../math/geometry.js';
import type { Widget } from './widget.js';
import type { WidgetCommand } from './widget-hooks.js';
import type { Focusable } from './widget-registry.js';

export const DIRECTIONS: Readonly<Partial<Record<WidgetCommand, Point>>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};
/** Sideways distance costs this many times as much as distance ahead, so the focus follows a column before leaving it. */
const SIDEWAYS_WEIGHT = 4;
/** Breaks ties between widgets that are in line: the one whose middle is nearest wins. */
const OFF_CENTRE_WEIGHT = 0.01;

/** The interval that a box covers along a direction. */
function spanOf({ x, y, width, height }: Rect, direction: Point): { low: number; high: number; middle: number } {
  const ends = [x * direction.x + y * direction.y, (x + width) * direction.x + (y + height) * direction.y];
  return { low: Math.min(...ends), high: Math.max(...ends), middle: (ends[0] + ends[1]) / 2 };
}

/**
 * The nearest candidate in a direction. With `wraps`, the result is instead the furthest candidate in the opposite
 * direction, such as a menu's top item from its bottom one.
 */
export function neighbourOf(
  from: Focusable,
  candidates: readonly Focusable[],
  direction: Point,
  wraps: boolean,
): Focusable | null {
  const sideways = { x: direction.y, y: direction.x };
  const origin = from.worldBounds();
  const [here, hereAside] = [spanOf(origin, direction), spanOf(origin, sideways)];
  let best: { widget: Focusable | null; cost: number } = { widget: null, cost: Number.POSITIVE_INFINITY };
  for (const widget of candidates) {
    const box = widget.worldBounds();
    const [there, thereAside] = [spanOf(box, direction), spanOf(box, sideways)];
    const liesThatWay = wraps
      ? there.middle < here.low && there.high < here.middle
      : there.middle > here.high && there.low > here.middle;
    const outOfLine = Math.max(0, thereAside.low - hereAside.high, hereAside.low - thereAside.high);
    const offCentre = Math.abs(thereAside.middle - hereAside.middle);
    const cost = there.low - here.high + SIDEWAYS_WEIGHT * outOfLine + OFF_CENTRE_WEIGHT * offCentre;
    if (liesThatWay && cost < best.cost) best = { widget, cost };
  }
  return best.widget;
}

/** The middle of a node in world space. */
export function middleOf(node: Node2D): Point {
  const { x, y, width, height } = node.worldBounds();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The node whose middle is nearest to a point of world space. Among equals it is the last. */
export function nearestTo<T extends Node2D>(point: Point, nodes: readonly T[]): T | undefined {
  let best: { node?: T; cost: number } = { cost: Number.POSITIVE_INFINITY };
  for (const node of nodes) {
    const { x, y } = middleOf(node);
    const cost = (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
    if (cost <= best.cost) best = { node, cost };
  }
  return best.node;
}

/** The visible widgets of a subtree that have a use for the focus, in tree order. The subtree need not be running. */
export function focusableWidgetsIn(node: Node2D): Widget[] {
  if (!node.visible) return [];
  const { $hooks: hooks, $takesFocus: takesFocus } = node as Partial<Widget>;
  const inside = childrenOf(node.$state).flatMap((child) => focusableWidgetsIn(child.node));
  const exposed = inside.filter((widget) => hooks?.exposes?.(widget) !== false);
  return takesFocus?.call(node) ? [node as Widget, ...exposed] : exposed;
}
