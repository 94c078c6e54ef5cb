// The arithmetic of rows and columns.
import type { Node2D } from '../core/tree/node.js';
import type { Point, Rect, Size } from '../math/geometry.js';
import { boxOf } from './boxes.js';
import { flexOf, type Side } from './flex.js';
import type { LayoutAlign, LayoutJustify } from './layout.js';

/** The points inside a layout's padding. A side is null when it is not set, and then follows the children. */
export interface LayoutRoom {
  readonly width: number | null;
  readonly height: number | null;
  readonly least: Size;
}

/** The size that a layout's children need, and their boxes. */
export interface LayoutPlan extends Size {
  readonly boxes: readonly Rect[];
  /** The top left corner of each box, measured to the right and down inside the padding. */
  cornersIn(inner: Size): Point[];
}

interface LineStyle {
  readonly isRow: boolean;
  readonly wraps: boolean;
  readonly gap: number;
  readonly align: LayoutAlign;
  readonly justify: LayoutJustify;
}

export const SHARE_BEFORE = { start: 0, center: 0.5, end: 1, spaceBetween: 0 };
/** Points by which a child may overhang its line through rounding alone. */
const SLACK = 1e-6;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const largest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** Gives one side of a flexible node its own size, or its minimum if that is larger. */
export function takeOwnSize(node: Node2D, side: Side): void {
  const flex = flexOf(node);
  flex?.release(side);
  if (flex !== undefined && boxOf(node)[side] < flex.least[side]) flex.impose(side, 0);
}

/** The indices of the children on each line. */
function breakLines(lengths: readonly number[], limit: number, gap: number): number[][] {
  const lines: number[][] = [[]];
  let used = 0;
  for (const [index, length] of lengths.entries()) {
    if (index > 0 && used + length > limit + SLACK) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(index);
    used += length + gap;
  }
  return lines;
}

/** Shares room among growing nodes. One whose share is below its minimum takes that, and the others share the rest. */
function share(growing: readonly Node2D[], side: Side, room: number): void {
  const flexes = growing.flatMap((node) => flexOf(node) ?? []);
  const unit = room / sum(flexes.map(({ grow }) => grow));
  const short = flexes.findIndex(({ grow, least }) => grow * unit < least[side]);
  if (short < 0) {
    for (const flex of flexes) flex.impose(side, flex.grow * unit);
    return;
  }
  flexes[short].impose(side, 0);
  share(growing.toSpliced(short, 1), side, room - flexes[short].least[side]);
}

export function planLines(items: readonly Node2D[], room: LayoutRoom, style: LineStyle): LayoutPlan {
  const { isRow, gap } = style;
  const [along, across]: Side[] = isRow ? ['width', 'height'] : ['height', 'width'];
  const limit = room[along];
  const wraps = style.wraps && limit !== null;
  /** Null when each line is as broad as its broadest child. */
  const setBreadth = wraps ? null : room[across];
  const grows = (node: Node2D): boolean => limit !== null && (flexOf(node)?.grow ?? 0) > 0;

  // A label's height follows its width, so each side that is known beforehand is set before anything is measured.
  for (const node of items) {
    const flex = flexOf(node);
    if (flex === undefined) continue;
    if (!grows(node)) flex.release(along);
    if (flex.stretch && setBreadth !== null) flex.impose(across, setBreadth);
    else takeOwnSize(node, across);
    if (!grows(node)) takeOwnSize(node, along);
  }
  const boxes = items.map(boxOf);
  const leastLengths = items.map((node, index) =>
    grows(node) ? (flexOf(node)?.least[along] ?? 0) : boxes[index][along],
  );
  const lines = breakLines(leastLengths, wraps ? limit : Number.POSITIVE_INFINITY, gap).map((indices) => {
    const gaps = gap * Math.max(0, indices.length - 1);
    const measureAgain = (changed: readonly number[]): void => {
      for (const index of changed) boxes[index] = boxOf(items[index]);
    };
    const growing = indices.filter((index) => grows(items[index]));
    const taken = sum(indices.map((index) => (grows(items[index]) ? 0 : boxes[index][along])));
    share(
      growing.map((index) => items[index]),
      along,
      (limit ?? 0) - gaps - taken,
    );
    measureAgain(growing);
    const breadth = Math.max(largest(indices.map((index) => boxes[index][across])), wraps ? 0 : room.least[across]);
    const stretching = setBreadth === null ? indices.filter((index) => flexOf(items[index])?.stretch) : [];
    for (const index of stretching) flexOf(items[index])?.impose(across, breadth);
    measureAgain(stretching);
    return { indices, breadth, length: sum(indices.map((index) => boxes[index][along])) + gaps };
  });

  const length = largest(lines.map((line) => line.length));
  const breadth = sum(lines.map((line) => line.breadth)) + gap * (lines.length - 1);
  const cornersIn = (inner: Size): Point[] => {
    const corners: Point[] = [];
    let lineStart = 0;
    for (const line of lines) {
      const spare = inner[along] - line.length;
      const extra = style.justify === 'spaceBetween' ? Math.max(0, spare) / Math.max(1, line.indices.length - 1) : 0;
      let offset = spare * SHARE_BEFORE[style.justify];
      for (const index of line.indices) {
        const aside = ((wraps ? line.breadth : inner[across]) - boxes[index][across]) * SHARE_BEFORE[style.align];
        corners.push(isRow ? { x: offset, y: lineStart + aside } : { x: lineStart + aside, y: offset });
        offset += boxes[index][along] + (gap + extra);
      }
      lineStart += line.breadth + gap;
    }
    return corners;
  };
  return { width: isRow ? length : breadth, height: isRow ? breadth : length, boxes, cornersIn };
}
