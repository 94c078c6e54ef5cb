export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** Distances inwards from the four edges of a rectangle. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** The rectangle's corners, anticlockwise from the bottom left. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** Moves each edge outwards by that much. */
export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The part that two rectangles share. Its width or height is 0 or less if there is none. */
export function overlapOf(first: Rect, second: Rect): Rect {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return { x, y, width, height };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/** The smallest upright rectangle that holds every point. */
export function enclose(points: readonly Point[]): Rect {
  let { x: left, y: bottom, x: right, y: top } = points[0];
  for (let index = 1; index < points.length; index++) {
    const { x, y } = points[index];
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x);
    top = Math.max(top, y);
  }
  return { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** Twice the signed area of a triangle: positive when it runs anticlockwise. */
export function turn(from: Point, via: Point, to: Point): number {
  return (via.x - from.x) * (to.y - from.y) - (via.y - from.y) * (to.x - from.x);
}

/** Whether the point is inside by the even-odd rule. Points on the outline count as inside. */
export function polygonContains(polygon: readonly Point[], point: Point): boolean {
  let inside = false;
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    const side = turn(from, to, point);
    const between = (point.x - from.x) * (point.x - to.x) <= 0 && (point.y - from.y) * (point.y - to.y) <= 0;
    if (side === 0 && between) return true;
    if (from.y > point.y !== to.y > point.y && side > 0 === to.y > from.y) inside = !inside;
    from = to;
  }
  return inside;
}

/** Mixes two numbers by a share, which may lie outside 0 to 1. The result is exact at both 0 and 1. */
export function lerp(from: number, to: number, share: number): number {
  return share === 1 ? to : from + (to - from) * share;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Clamps the value, or gives the range's middle if `min` is above `max`. That centres what cannot fill a frame. */
export function clampOrCentre(value: number, min: number, max: number): number {
  return min > max ? (min + max) / 2 : clamp(value, min, max);
}
