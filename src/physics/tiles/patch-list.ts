import { cornersOf, enclose, type Point } from '../../math/geometry.js';
import type { Patch } from './union.js';

/** Joins upright rectangles of one label that share a whole side. That leaves few polygons of a typical map. */
export class PatchList<T> {
  readonly #others: Patch<T>[] = [];
  readonly #rows: { left: number; right: number; bottom: number; top: number; readonly label: T }[] = [];

  /** Rectangles are joined best when they come row by row from the top, and from left to right. */
  add(points: readonly Point[], label: T): void {
    const { x, y, width, height } = enclose(points);
    const isRectangle =
      points.length === 4 &&
      points.every((point, at) => (point.x === points[(at + 1) % 4].x) !== (point.y === points[(at + 1) % 4].y));
    const last = this.#rows.at(-1);
    if (!isRectangle) this.#others.push({ points, label });
    else if (
      last !== undefined &&
      last.label === label &&
      last.right === x &&
      last.bottom === y &&
      last.top === y + height
    )
      last.right += width;
    else this.#rows.push({ left: x, right: x + width, bottom: y, top: y + height, label });
  }

  patches(): Patch<T>[] {
    const blocks: { x: number; y: number; width: number; height: number; readonly label: T }[] = [];
    const byBottomSide = new Map<string, (typeof blocks)[number]>();
    for (const { left, right, bottom, top, label } of this.#rows) {
      let block = byBottomSide.get(`${left} ${right} ${top}`);
      byBottomSide.delete(`${left} ${right} ${top}`);
      if (block === undefined || block.label !== label) {
        block = { x: left, y: top, width: right - left, height: 0, label };
        blocks.push(block);
      }
      block.y = bottom;
      block.height += top - bottom;
      byBottomSide.set(`${left} ${right} ${bottom}`, block);
    }
    return [...blocks.map((block) => ({ points: cornersOf(block), label: block.label })), ...this.#others];
  }
}
