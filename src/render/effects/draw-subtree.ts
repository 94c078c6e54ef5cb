// A render texture draws nodes at once, and they need not be in the scene.

import type { Stage } from '../../core/director/stage.js';
import { Scope } from '../../core/draw/scope.js';
import { attachDrawing } from '../../core/draw/sync.js';
import { detach, emitOn } from '../../core/tree/lifecycle.js';
import { FOLLOWS_HOST, type NodeState } from '../../core/tree/node-state.js';
import { subtreeOf } from '../../core/tree/siblings.js';
import { inverseOf, Matrix } from '../../math/matrix.js';
import type { Pass } from '../draw-list.js';
import type { Renderer } from '../renderer.js';

/** A typed array drops writes past its end, so listing nodes with this one leaves their places in the scene alone. */
const NO_PLACES = new Int32Array(0);

/** Gives a subtree that is not running its draw records for a moment. Of its events, only `beforeDraw` comes. */
export function withRecords(root: NodeState, stage: Stage, work: () => void): void {
  if (root.stage === stage) {
    work();
    return;
  }
  const { parent } = root;
  const states = subtreeOf(root);
  root.parent = null;
  try {
    for (const state of states) {
      state.stage = stage;
      attachDrawing(state, stage);
      if (state.flags & FOLLOWS_HOST) state.node.$fit();
    }
    const { errorBoundary } = stage;
    errorBoundary.run(() => {
      for (const state of states) emitOn(state, 'beforeDraw', 0, errorBoundary);
      work();
    });
  } finally {
    detach(root);
    root.parent = parent;
  }
}

/** Lists and uploads one subtree in place of the scene. Returns a pass that draws it in its parent's space. */
export function passFor(root: NodeState, renderer: Renderer): Pass {
  const { records } = renderer.stage;
  const { list } = renderer;
  const { next } = root;
  records.refresh();
  list.quadCount = 0;
  root.next = null;
  const pass = list.add(records, new Scope(), root, NO_PLACES, false);
  root.next = next;
  records.batchesStale = true;
  renderer.uploadTables();
  pass.view.setProduct(inverseOf(root.parent?.group?.matrix ?? new Matrix()), new Matrix());
  pass.space.setProduct(pass.view, new Matrix());
  return pass;
}
