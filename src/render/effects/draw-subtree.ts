// A render texture draws nodes at once, and they need not be in the scene.

import type { Stage } from '../../core/director/stage.js';
import type { Scope } from '../../core/draw/scope.js';
import { attachDrawing } from '../../core/draw/sync.js';
import { detach, emitOn } from '../../core/tree/lifecycle.js';
import { FIXED, FOLLOWS_HOST, type NodeState } from '../../core/tree/node-state.js';
import { subtreeOf } from '../../core/tree/siblings.js';
import { inverseOf, Matrix } from '../../math/matrix.js';
import { Pass } from '../passes.js';
import type { Renderer } from '../renderer.js';
import { listSubtrees, membersOf } from './list-subtree.js';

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
      attachDrawing(state, stage.records);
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
  const { mirror } = renderer;
  const { records, list } = mirror;
  const passOf = (scope: Scope, fixed: boolean, members: readonly NodeState[]): Pass => {
    const commands = list.batcher.commandsOf(() => {
      for (const slot of listSubtrees(members)) {
        records.culling.send(slot);
        list.batcher.addSlot(slot, passAt);
      }
    });
    return new Pass(scope, fixed, commands);
  };
  const passAt = (marker: number): Pass => {
    const owner = records.scopeOwners.get(marker) as NodeState;
    return passOf(owner.scope as Scope, (owner.flags & FIXED) !== 0, membersOf(owner));
  };
  records.refresh();
  list.batcher.restart();
  const around = root.parent?.group ?? records.groups.root;
  records.groups.moves.catchUp(around);
  const pass = passOf(around.scope, false, [root]);
  records.pages.stale = true;
  mirror.upload();
  pass.view.setProduct(inverseOf(around.matrix), new Matrix());
  pass.space.setProduct(pass.view, new Matrix());
  return pass;
}
