import { multiplyColors, WHITE } from '../../math/color.js';
import { Matrix } from '../../math/matrix.js';
import { CASCADES_COLOR, CASCADES_OPACITY, type NodeState } from '../tree/node-state.js';
import { localMatrix, placeX, placeY } from '../tree/transform.js';
import { CullWindow } from './cull-window.js';
import { GroupMoves, ParentPoseWriter } from './group-moves.js';
import {
  GROUP_A,
  GROUP_B,
  GROUP_C,
  GROUP_COLOR,
  GROUP_D,
  GROUP_OPACITY,
  GROUP_TX,
  GROUP_TY,
  GROUP_WORDS,
  isCoarse,
} from './group-record.js';
import type { PoseWriter } from './pose-writer.js';
import { IndexPool, RecordTable } from './record-table.js';
import type { Scope } from './scope.js';

/** No opacity is negative, so with this one the next refresh sees a change and writes the record. */
const UNWRITTEN_OPACITY = -1;

/** The matrix, opacity and colour that a node passes to its children. Leaves have none: the GPU places them. */
export class Group {
  stale = false;
  queued = false;
  /** Null for the root group and for one that is not in use. */
  owner: NodeState | null = null;
  parent: Group | null = null;
  /** From the children's space to their scope's. It may lag: see `GroupMoves.catchUp`. */
  readonly matrix = new Matrix();
  opacity = 1;
  color = WHITE;
  readonly children: Group[] = [];
  placeInParent = 0;
  /** It holds the quads of its owner's `QuadList`, and is a child of the owner's own group. */
  isOfQuadList = false;
  /** The point of the children's space from which their poses are measured. */
  originX = 0;
  originY = 0;

  parentWriter: ParentPoseWriter | null = null;

  // For `Culling`.
  culledCount = 0;
  hasMoved = false;
  windowIsStale = true;
  /** The window is too far from the origin. */
  isFar = false;
  readonly window = new CullWindow();

  constructor(
    readonly index: number,
    /** Where the children are drawn. */
    public scope: Scope,
    public writer: PoseWriter,
  ) {}
}

export class GroupTable extends RecordTable {
  readonly root: Group;
  /** Groups are reused, so the queues stay bounded even if nothing ever draws. */
  readonly byIndex: Group[] = [];
  readonly indices = new IndexPool();
  /** The groups that have moved, and have culled quads or a coarse record. `Culling` empties the list. */
  readonly moved: Group[] = [];
  readonly moves = new GroupMoves();
  readonly #queue: Group[] = [];
  #queueLength = 0;
  readonly #local = new Matrix();
  readonly #isPixelArt: boolean;

  /** `writer` is for poses that are measured from the children's own origin. */
  constructor(rootScope: Scope, writer: PoseWriter, isPixelArt: boolean) {
    super();
    this.#isPixelArt = isPixelArt;
    this.root = new Group(this.indices.take(), rootScope, writer);
    this.byIndex.push(this.root);
    this.moves.reserve(1);
    this.#write(this.root);
  }

  create(owner: NodeState, parent: Group): Group {
    const index = this.indices.take();
    this.reserve((index + 1) * GROUP_WORDS);
    this.moves.reserve(index + 1);
    this.moves.slowDown(parent);
    this.byIndex[index] ??= new Group(index, parent.scope, this.root.writer);
    const group = this.byIndex[index];
    group.owner = owner;
    group.parent = parent;
    group.isOfQuadList = parent === owner.group;
    group.scope = owner.scope ?? parent.scope;
    group.placeInParent = parent.children.push(group) - 1;
    if (owner.scope !== null) group.matrix.set(1, 0, 0, 1, 0, 0);
    group.writer = this.root.writer;
    group.originX = group.originY = 0;
    group.windowIsStale = true;
    this.rewrite(group);
    return group;
  }

  /** Frees a group for reuse. Its child groups and its quads must have been released first. */
  release(group: Group): void {
    this.moves.slowDown(group);
    const siblings = (group.parent as Group).children;
    const last = siblings.pop() as Group;
    if (last !== group) {
      siblings[group.placeInParent] = last;
      last.placeInParent = group.placeInParent;
    }
    group.owner = group.parent = null;
    group.scope = this.root.scope;
    group.stale = false;
    this.indices.give(group.index);
  }

  /** The writer for the poses of the parents among the group's children. */
  parentWriterOf(around: Group): PoseWriter {
    around.parentWriter ??= new ParentPoseWriter(this, around, this.#isPixelArt);
    return around.parentWriter;
  }

  markStale(group: Group): void {
    group.stale = true;
    if (group.queued) return;
    group.queued = true;
    this.#queue[this.#queueLength++] = group;
  }

  /** Has the next refresh write the records of the group and of those below it, even if it is a scope's own. */
  rewrite(group: Group): void {
    group.opacity = UNWRITTEN_OPACITY;
    this.markStale(group);
  }

  /** Recomputes the stale groups and those below them, each once. */
  refresh(): void {
    for (let index = 0; index < this.#queueLength; index++) {
      const group = this.#queue[index];
      group.queued = false;
      while (group.stale) this.#recompute(topmostStale(group));
    }
    this.#queueLength = 0;
  }

  #recompute(group: Group): void {
    const owner = group.owner as NodeState;
    const { scope } = owner;
    // A quad list takes its node's opacity and colour even if the node does not cascade them to its children.
    const parent = (group.isOfQuadList ? owner.group : group)?.parent as Group;
    const flags = group.isOfQuadList ? CASCADES_OPACITY | CASCADES_COLOR : owner.flags;
    const opacity = flags & CASCADES_OPACITY ? parent.opacity * owner.opacity : 1;
    const color = flags & CASCADES_COLOR ? multiplyColors(parent.color, owner.color) : WHITE;
    const local = localMatrix(owner, this.#local);
    if (this.#isPixelArt) roundPlace(local, owner);
    group.stale = false;
    // Matrices start afresh inside a scope, so moving its owner recomputes nothing below.
    (scope === null ? group.matrix : scope.placement).setProduct(parent.matrix, local);
    if (scope === null && !group.isOfQuadList) {
      const { x, y } = owner.pose;
      const rounds = this.#isPixelArt;
      this.moves.restart(group, rounds ? Math.round(x) : x, rounds ? Math.round(y) : y, local.tx, local.ty);
    }
    if (scope !== null && opacity === group.opacity && color === group.color) return;
    group.opacity = opacity;
    group.color = color;
    this.#write(group);
    this.#noteMove(group);
    const { children } = group;
    for (let index = 0; index < children.length; index++) this.#recompute(children[index]);
  }

  #noteMove(group: Group): void {
    const word = group.index * GROUP_WORDS;
    if (group.culledCount === 0 && !isCoarse(this.floats[word + GROUP_TX], this.floats[word + GROUP_TY])) {
      group.windowIsStale = true;
    } else if (!group.hasMoved) {
      group.hasMoved = true;
      this.moved.push(group);
    }
  }

  #write({ index, matrix, opacity, color, originX, originY, scope }: Group): void {
    const word = index * GROUP_WORDS;
    const { floats } = this;
    const { a, b, c, d } = matrix;
    floats[word + GROUP_A] = a;
    floats[word + GROUP_B] = b;
    floats[word + GROUP_C] = c;
    floats[word + GROUP_D] = d;
    floats[word + GROUP_TX] = a * originX + c * originY + matrix.tx - scope.originX;
    floats[word + GROUP_TY] = b * originX + d * originY + matrix.ty - scope.originY;
    floats[word + GROUP_OPACITY] = opacity;
    this.words[word + GROUP_COLOR] = color;
    this.markDirty(word);
  }
}

/**
 * Rounds the node's position, and apart from that the way from there to its bottom left corner, as the quad shader does
 * for a sprite. So all that the node carries moves by the same whole points at the same moment.
 */
export function roundPlace(local: Matrix, owner: NodeState): void {
  const x = placeX(owner);
  const y = placeY(owner);
  const isUpright = (local.b === 0 && local.c === 0) || (local.a === 0 && local.d === 0);
  // Subtracting the position again leaves a rounding error, which must not decide which way a half goes.
  local.tx = Math.round(x) + (isUpright ? -Math.round(Math.fround(x - local.tx)) : local.tx - x);
  local.ty = Math.round(y) + (isUpright ? -Math.round(Math.fround(y - local.ty)) : local.ty - y);
}

function topmostStale(group: Group): Group {
  let topmost = group;
  for (let ancestor = group.parent; ancestor !== null; ancestor = ancestor.parent) {
    if (ancestor.stale) topmost = ancestor;
  }
  return topmost;
}
