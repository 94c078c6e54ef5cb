// Copies a node's state into the draw records. Each `sync` function also tells those who follow the node's moves.
import { tanDegrees } from '../../math/trig.js';
import {
  AWAITS_LISTING,
  HIDDEN,
  IGNORES_ANCHOR,
  NO_SLOT,
  type NodeState,
  type PosePart,
  SORTED_BY_Y,
  setFlag,
  UNKNOWN_COUNT,
  UNSEEN,
} from '../tree/node-state.js';
import { sorterOf } from '../tree/sibling-order.js';
import { placeX, placeY } from '../tree/transform.js';
import { putFollowerInFront, tellWatchers } from '../tree/watch-node.js';
import type { DrawRecords } from './draw-records.js';
import type { Group } from './groups.js';
import { forgetListing } from './listing.js';
import { inheritsUnseen, relist, syncPlaceAmongSiblings } from './sync-order.js';
import type { Texture } from './texture.js';

const needsGroup = (state: NodeState): boolean => state.scope !== null || state.quads !== null;

/** The group in which a node is drawn. A parent gets its group when a child first needs it. */
function groupAround({ parent }: NodeState, records: DrawRecords): Group {
  if (parent === null) return records.groups.root;
  if (parent.group === null) {
    parent.group = records.groups.create(parent, groupAround(parent, records));
    // A leaf has no count of its own, but is part of its ancestors'.
    forgetListing(parent.parent);
    choosePosePath(parent, records);
  }
  return parent.group;
}

/** Lets the setters write the node's pose straight to the records, unless something else must hear of its moves. */
export function choosePosePath(state: NodeState, records: DrawRecords): void {
  const { pose, slot, group, parent } = state;
  const isHeard = state.onMove !== null || state.watchers !== null || (state.flags & IGNORES_ANCHOR) !== 0;
  pose.sorter = parent !== null && state.flags & SORTED_BY_Y ? sorterOf(parent) : null;
  if (isHeard || (slot === NO_SLOT && group === null)) {
    pose.writer = null;
  } else if (group === null) {
    pose.writer = groupAround(state, records).writer;
    pose.slot = slot;
  } else {
    pose.writer = records.groups.parentWriterOf(groupAround(state, records));
    pose.slot = group.index;
    records.groups.moves.ownSlots[group.index] = slot;
  }
  putFollowerInFront(state);
}

export function writePose(state: NodeState, records: DrawRecords): void {
  const { slot } = state;
  if (slot !== NO_SLOT) {
    const { writer } = groupAround(state, records);
    writer.setX(slot, placeX(state));
    writer.setY(slot, placeY(state));
    writer.setRotation(slot, state.pose.rotation);
  }
  if (state.group !== null) records.groups.markStale(state.group);
}

function writeScale(state: NodeState, records: DrawRecords): void {
  if (state.slot !== NO_SLOT) {
    const { scaleX, scaleY, skewX, skewY } = state;
    const shearX = skewX === 0 ? 0 : scaleX * tanDegrees(skewX);
    const shearY = skewY === 0 ? 0 : scaleY * tanDegrees(skewY);
    records.shapes.setLinear(state.slot, scaleX, shearY, shearX, scaleY);
  }
  if (state.group !== null) records.groups.markStale(state.group);
}

function writeShape(state: NodeState, records: DrawRecords): void {
  if (state.slot !== NO_SLOT) state.node.$writeQuad(records, state.slot);
  choosePosePath(state, records);
  writePose(state, records);
}

function takeSlot(state: NodeState, texture: Texture, records: DrawRecords): void {
  state.slot = records.takeSlot(texture, groupAround(state, records), (state.flags & UNSEEN) !== 0);
  writeShape(state, records);
  writeScale(state, records);
  syncColor(state);
  state.flash?.write(records, state.slot);
}

function returnSlot(state: NodeState, records: DrawRecords): void {
  records.returnSlot(state.slot);
  state.slot = NO_SLOT;
}

/** Gives a node its draw records, and calls none of the game's code. Call it on parents before their children. */
export function attachDrawing(state: NodeState, records: DrawRecords): void {
  const around = groupAround(state, records);
  const isUnseen = (state.flags & HIDDEN) !== 0 || inheritsUnseen(state);
  setFlag(state, UNSEEN, isUnseen);
  if (needsGroup(state)) state.group = records.groups.create(state, around);
  if (state.scope !== null) {
    state.scope.marker = records.takeMarker(state, isUnseen);
    around.scope.nested.add(state);
  }
  state.quads?.attach();
  if (state.texture !== null) takeSlot(state, state.texture, records);
  else choosePosePath(state, records);
  relist(state, records);
}

/** Frees a node's draw records. Call it on children before their parents. */
export function detachDrawing(state: NodeState, records: DrawRecords): void {
  const around = groupAround(state, records);
  const { scope } = state;
  if (state.slot !== NO_SLOT) returnSlot(state, records);
  state.quads?.detach();
  if (state.group !== null) records.groups.release(state.group);
  state.group = state.pose.writer = state.pose.sorter = null;
  state.flags &= ~AWAITS_LISTING;
  state.listedCount = UNKNOWN_COUNT;
  forgetListing(state.parent);
  if (scope === null) return;
  around.scope.nested.delete(state);
  records.returnSlot(scope.marker);
  scope.order.clear(records.pages);
  scope.window.open();
  scope.marker = NO_SLOT;
  scope.originX = scope.originY = 0;
}

/** A node that has lost its last child is a leaf again, and moves at a leaf's cost. */
export function dropEmptyGroup(state: NodeState): void {
  const { stage } = state;
  if (state.firstChild !== null || state.group === null || stage === null || needsGroup(state)) return;
  stage.records.groups.release(state.group);
  state.group = null;
  forgetListing(state);
  choosePosePath(state, stage.records);
}

/** Call it after a change of position or rotation, with the part that was set if only one was. */
export function syncPose(state: NodeState, part?: PosePart): void {
  if (state.flags & SORTED_BY_Y && (part === 'y' || part === undefined)) syncPlaceAmongSiblings(state);
  tellWatchers(state);
  const { stage } = state;
  if (stage === null) return;
  state.onMove?.(part);
  writePose(state, stage.records);
}

/** Call it after a change of scale or skew. */
export function syncScale(state: NodeState): void {
  tellWatchers(state);
  const { stage } = state;
  if (stage === null) return;
  state.onMove?.();
  writeScale(state, stage.records);
}

export function syncColor(state: NodeState): void {
  if (state.stage === null) return;
  const { records } = state.stage;
  if (state.slot !== NO_SLOT) records.shapes.setColor(state.slot, state.color, state.opacity);
  if (state.group !== null) records.groups.markStale(state.group);
}

/** Call it after a change of size, anchor, corners or picture. */
export function syncShape(state: NodeState): void {
  tellWatchers(state);
  const { stage } = state;
  if (stage === null) return;
  state.onMove?.();
  writeShape(state, stage.records);
}

/** Call it after a change of picture that leaves the node's size and anchor as they were. */
export function syncPicture(state: NodeState): void {
  const { stage, slot } = state;
  if (stage === null) return;
  state.onMove?.();
  if (slot !== NO_SLOT) state.node.$writeQuad(stage.records, slot);
}

/** Call it after a change of `sortByY`. */
export function syncSorting(parent: NodeState): void {
  const { stage, firstChild } = parent;
  if (stage === null || firstChild === null) return;
  for (let child: NodeState | null = firstChild; child !== null; child = child.next) {
    if (child.stage !== null) choosePosePath(child, stage.records);
  }
  syncPlaceAmongSiblings(firstChild);
  stage.orderVersion++;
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
  if (texture === null) returnSlot(state, records);
  else takeSlot(state, texture, records);
  choosePosePath(state, records);
  relist(state, records);
}
