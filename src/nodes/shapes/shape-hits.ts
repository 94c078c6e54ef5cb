import { clamp, distance, type Point, type Rect } from '../../math/geometry.js';

/** The signed distance in points from the edge of a rounded rectangle: positive outside, negative inside. */
export function distanceToBox({ x, y, width, height }: Rect, radius: number, point: Point): number {
  const fitted = Math.min(radius, width / 2, height / 2);
  const beyondX = Math.abs(point.x - x - width / 2) - width / 2 + fitted;
  const beyondY = Math.abs(point.y - y - height / 2) - height / 2 + fitted;
  const atCorner = fitted > 0 && beyondX > 0 && beyondY > 0;
  return (atCorner ? Math.sqrt(beyondX * beyondX + beyondY * beyondY) : Math.max(beyondX, beyondY)) - fitted;
}

function distanceToSegment(from: Point, to: Point, point: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distance({ x: from.x + dx * share, y: from.y + dy * share }, point);
}

export function isNearPath(path: readonly Point[], closed: boolean, reach: number, point: Point): boolean {
  const ends = closed ? [...path, path[0]] : path;
  return ends.some((to, index) => distanceToSegment(ends[Math.max(0, index - 1)], to, point) <= reach);
}
