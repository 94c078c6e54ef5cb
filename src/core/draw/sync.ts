// Copies a node's state into the draw records. Each function does nothing for a node that is not running.
import { tanDegrees } from '../../math/trig.js';
import type { Stage } from '../director/stage.js';
import { IGNORES_ANCHOR, NO_SLOT, type NodeState, type PosePart } from '../tree/node-state.js';
import { placeX, placeY } from '../tree/transform.js';
import type { DrawRecords } from './draw-records.js';
import type { Group } from './groups.js';
import type { Texture } from './texture.js';

const needsGroup = (state: NodeState): boolean => state.scope !== null || state.quads !== null;

/** The group in which a node is drawn. A parent gets its group when a child first needs it. */
function groupAround({ parent }: NodeState, records: DrawRecords): Group {
  if (parent === null) return records.groups.root;
  if (parent.group === null) {
    parent.group = records.groups.create(parent, groupAround(parent, records));
    parent.pose.table = null;
  }
  return parent.group;
}

function choosePosePath(state: NodeState, records: DrawRecords): void {
  const plain =
    state.slot !== NO_SLOT && state.group === null && state.onMove === null && !(state.flags & IGNORES_ANCHOR);
  state.pose.table = plain ? records.poses : null;
  state.pose.slot = state.slot;
}

function markOrderStale(state: NodeState, records: DrawRecords): void {
  groupAround(state, records).scope.stale = true;
  records.batchesStale = true;
}

function takeSlot(state: NodeState, texture: Texture, records: DrawRecords): void {
  state.slot = records.takeSlot(texture);
  records.poses.setGroup(state.slot, groupAround(state, records).index);
  syncShape(state);
  syncScale(state);
  syncColor(state);
}

function returnSlot(state: NodeState, records: DrawRecords): void {
  groupAround(state, records).scope.remove(state.slot, records.places);
  records.returnSlot(state.slot);
  state.slot = NO_SLOT;
  state.pose.table = null;
}

/** Gives a node its draw records. Call it on parents before their children. */
export function attachDrawing(state: NodeState, { records }: Stage): void {
  if (state.parent === null) records.scenes.add(state);
  if (needsGroup(state)) state.group = records.groups.create(state, groupAround(state, records));
  state.quads?.attach();
  if (state.texture !== null) takeSlot(state, state.texture, records);
  groupAround(state, records).scope.add(state, records.places);
  records.batchesStale = true;
}

/** Frees a node's draw records. Call it on children before their parents. */
export function detachDrawing(state: NodeState): void {
  const { records } = state.stage as Stage;
  records.batchesStale = true;
  if (state.slot !== NO_SLOT) returnSlot(state, records);
  state.quads?.detach();
  if (state.group !== null) records.groups.release(state.group);
  state.group = null;
  if (state.scope !== null) {
    state.scope.forget();
    groupAround(state, records).scope.forget();
  }
  if (state.parent === null) records.scenes.delete(state);
}

/** A node that has lost its last child is a leaf again, and moves at a leaf's cost. */
export function dropEmptyGroup(state: NodeState): void {
  if (state.firstChild !== null || state.group === null || needsGroup(state)) return;
  const { records } = state.stage as Stage;
  records.groups.release(state.group);
  state.group = null;
  choosePosePath(state, records);
}

export function syncPose(state: NodeState, part?: PosePart): void {
  if (state.stage === null) return;
  state.onMove?.(part);
  const { records } = state.stage;
  const { slot } = state;
  if (slot !== NO_SLOT) {
    records.poses.setX(slot, placeX(state));
    records.poses.setY(slot, placeY(state));
    records.poses.setRotation(slot, state.pose.rotation);
  }
  if (state.group !== null) records.groups.markStale(state.group);
}

/** Call it after a change of scale or skew. */
export function syncScale(state: NodeState): void {
  if (state.stage === null) return;
  state.onMove?.();
  const { records } = state.stage;
  if (state.slot !== NO_SLOT) {
    const { scaleX, scaleY, skewX, skewY } = state;
    const shearX = skewX === 0 ? 0 : scaleX * tanDegrees(skewX);
    const shearY = skewY === 0 ? 0 : scaleY * tanDegrees(skewY);
    records.shapes.setLinear(state.slot, scaleX, shearY, shearX, scaleY);
  }
  if (state.group !== null) records.groups.markStale(state.group);
}

export function syncColor(state: NodeState): void {
  if (state.stage === null) return;
  const { records } = state.stage;
  if (state.slot !== NO_SLOT) records.shapes.setColor(state.slot, state.color, state.opacity);
  if (state.group !== null) records.groups.markStale(state.group);
}

/** Call it after a change of size, anchor, corners or picture. */
export function syncShape(state: NodeState): void {
  if (state.stage === null) return;
  const { records } = state.stage;
  if (state.slot !== NO_SLOT) state.node.$writeQuad(records, state.slot);
  choosePosePath(state, records);
  syncPose(state);
}

/** Call it after a change of z, global z or visibility. */
export function syncOrder(state: NodeState): void {
  const { stage } = state;
  if (stage === null) return;
  markOrderStale(state, stage.records);
  if (state.subscriptions !== null || state.firstChild !== null) stage.orderVersion++;
}

/** Gives the node a picture, another one, or none. Follow it with `syncShape`. */
export function setTexture(state: NodeState, texture: Texture | null): void {
  const old = state.texture;
  state.texture = texture;
  if (state.stage === null || texture === old) return;
  const { records } = state.stage;
  if (texture !== null && old !== null) {
    records.setTexture(state.slot, texture);
    return;
  }
  markOrderStale(state, records);
  if (texture === null) returnSlot(state, records);
  else takeSlot(state, texture, records);
}
