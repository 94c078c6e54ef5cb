// Tables grow with a peak, and the nodes that outlive it lie scattered over them. Every frame would then upload many
// rows for few nodes. So the running nodes are moved to new, small records.
import type { Stage } from '../director/stage.js';
import { subtreeOf } from '../tree/siblings.js';
import { DrawRecords } from './draw-records.js';
import { attachDrawing, detachDrawing } from './sync.js';

/** Records are oversized when they use less than this share of their room. */
const LEAST_USED_SHARE = 1 / 8;
/** Room for fewer records than this is not worth giving back. */
const SMALLEST_WORTHWHILE = 4096;
/** Records must stay oversized for so many frames, so that waves of sprites do not shrink and grow them by turns. */
const PATIENCE_FRAMES = 30;

export const isMostlyUnused = (usedCount: number, capacity: number): boolean =>
  capacity >= SMALLEST_WORTHWHILE && usedCount < capacity * LEAST_USED_SHARE;

function isOversized({ slots, materials, groups, optionalTables }: DrawRecords): boolean {
  // Peaks count, because a render texture takes slots for a moment within a frame.
  const slotPeak = slots.takePeak();
  const groupPeak = groups.indices.takePeak();
  if (optionalTables.size > 0) for (const table of optionalTables.values()) if (table.isOversized) return true;
  return isMostlyUnused(slotPeak, materials.length) || isMostlyUnused(groupPeak, groups.byIndex.length);
}

/** Call it between frames. The simulation cannot tell that it happened. */
export function shrinkWhenOversized(stage: Stage): void {
  const old = stage.records;
  stage.oversizedFrames = isOversized(old) ? stage.oversizedFrames + 1 : 0;
  if (stage.oversizedFrames < PATIENCE_FRAMES) return;
  stage.oversizedFrames = 0;
  const running = [...old.screen.nested].flatMap((scene) => subtreeOf(scene)).filter((state) => state.stage !== null);
  for (const state of running.toReversed()) detachDrawing(state, old);
  stage.records = new DrawRecords(old.isPixelArt, old.screen);
  stage.records.textures.dropVersion = old.textures.dropVersion;
  for (const state of running) attachDrawing(state, stage.records);
}
