import type { DrawRecords } from '../../core/draw/draw-records.js';
import { POSE_GROUP, POSE_WORDS, POSE_X, POSE_Y } from '../../core/draw/quad-tables.js';
import { Circle } from '../../core/draw/shader-extension.js';
import type { Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { ORDER_SLOT_MASK } from '../batcher.js';
import type { Pass } from '../passes.js';
import type { Renderer } from '../renderer.js';

/** More quads than this cost more to measure than filtering the whole screen does, and usually fill it. */
const MOST_MEASURED_QUADS = 1024;

function slotsOf({ commands }: Pass, order: Uint32Array): number[] | null {
  const slots: number[] = [];
  for (const command of commands) {
    if (command.kind === 'pass' || slots.length + command.count > MOST_MEASURED_QUADS) return null;
    for (let index = 0; index < command.count; index++) slots.push(order[command.start + index] & ORDER_SLOT_MASK);
  }
  return slots;
}

function boxRound(slots: readonly number[], records: DrawRecords, viewToPixels: Matrix): Rect {
  const { poses, groups } = records;
  const [circle, toPixels] = [new Circle(), new Matrix()];
  let [left, bottom] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  let [right, top] = [-left, -bottom];
  for (const slot of slots) {
    const pose = slot * POSE_WORDS;
    const group = groups.byIndex[poses.words[pose + POSE_GROUP]];
    groups.moves.catchUp(group);
    records.enclose(slot, circle);
    const { a, b, c, d } = toPixels.setProduct(viewToPixels, group.matrix);
    const { x, y } = toPixels.apply({
      x: poses.floats[pose + POSE_X] + group.originX + circle.x,
      y: poses.floats[pose + POSE_Y] + group.originY + circle.y,
    });
    const [reachX, reachY] = [circle.radius * Math.hypot(a, c), circle.radius * Math.hypot(b, d)];
    left = Math.min(left, x - reachX);
    right = Math.max(right, x + reachX);
    bottom = Math.min(bottom, y - reachY);
    top = Math.max(top, y + reachY);
  }
  return { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** A box of the surface's pixels round all that a pass draws, or null if that is unknown. The pass must draw something. */
export function drawnBox({ mirror, target }: Renderer, pass: Pass): Rect | null {
  const slots = slotsOf(pass, mirror.list.batcher.order.words);
  const box = slots && boxRound(slots, mirror.records, new Matrix().setProduct(target.designToPixels, pass.view));
  return box !== null && Number.isFinite(box.width + box.height) ? box : null;
}
