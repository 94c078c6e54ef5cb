// The GPU has 32-bit floats, which step by a whole point at 11 million. So the records do not measure from the game's
// origin but from one near the camera, which is moved when the camera has gone too far from it.
import type { NodeState } from '../tree/node-state.js';
import type { DrawRecords } from './draw-records.js';
import type { Group } from './groups.js';
import { AdjustingPoseWriter } from './pose-writer.js';
import { choosePosePath, writePose } from './sync.js';

/** `root` is the group of a scope's owner. */
export function keepScopeOriginNear(root: Group, records: DrawRecords): void {
  const { scope } = root;
  if (!scope.window.isFarFrom(scope.originX, scope.originY)) return;
  scope.originX = Math.round(scope.window.x);
  scope.originY = Math.round(scope.window.y);
  records.groups.rewrite(root);
}

/** Writes the poses of the group's children again, measured from the middle of its window. */
export function moveGroupOrigin(group: Group, records: DrawRecords): void {
  const { owner, window } = group;
  if (owner === null) return;
  group.originX = Math.round(window.x);
  group.originY = Math.round(window.y);
  group.isFar = false;
  group.writer = new AdjustingPoseWriter(records.poses, records.isPixelArt, group.originX, group.originY);
  records.groups.rewrite(group);
  for (let child: NodeState | null = owner.firstChild; child !== null; child = child.next) {
    if (child.stage === null) continue;
    choosePosePath(child, records);
    writePose(child, records);
  }
}
