import { multiplyColors, WHITE } from '../../math/color.js';
import { Matrix } from '../../math/matrix.js';
import { CASCADES_COLOR, CASCADES_OPACITY, type NodeState } from '../tree/node-state.js';
import { localMatrix } from '../tree/transform.js';
import { IndexPool, RecordTable } from './record-table.js';
import type { Scope } from './scope.js';

// A group's record. `render/shaders.ts` reads this layout.
const GROUP_WORDS = 8;
const GROUP_A = 0;
const GROUP_B = 1;
const GROUP_C = 2;
const GROUP_D = 3;
const GROUP_TX = 4;
const GROUP_TY = 5;
const GROUP_OPACITY = 6;
const GROUP_COLOR = 7;

/** The matrix, opacity and colour that a node passes to its children. Leaves have none: the GPU places them. */
export class Group {
  /** From the children's space to their scope's. */
  readonly matrix = new Matrix();
  opacity = 1;
  color = WHITE;
  /** Null for the root group and for one that is not in use. */
  owner: NodeState | null = null;
  parent: Group | null = null;
  readonly children: Group[] = [];
  placeInParent = 0;
  stale = false;
  queued = false;

  constructor(
    readonly index: number,
    /** Where the children are drawn. */
    public scope: Scope,
  ) {}
}

export class GroupTable extends RecordTable {
  readonly root: Group;
  /** By index. Groups are reused, so the queue stays bounded even if nothing ever draws. */
  readonly #groups: Group[] = [];
  readonly #indices = new IndexPool();
  readonly #queue: Group[] = [];
  #queueLength = 0;
  readonly #local = new Matrix();

  constructor(rootScope: Scope) {
    super();
    this.root = new Group(this.#indices.take(), rootScope);
    this.#groups.push(this.root);
    this.#write(this.root);
  }

  create(owner: NodeState, parent: Group): Group {
    const index = this.#indices.take();
    this.reserve((index + 1) * GROUP_WORDS);
    this.#groups[index] ??= new Group(index, parent.scope);
    const group = this.#groups[index];
    group.owner = owner;
    group.parent = parent;
    group.scope = owner.scope ?? parent.scope;
    group.placeInParent = parent.children.push(group) - 1;
    if (owner.scope !== null) group.matrix.set(1, 0, 0, 1, 0, 0);
    // No opacity is negative, so the first refresh sees a change and writes the record.
    group.opacity = -1;
    this.markStale(group);
    return group;
  }

  /** Frees a group for reuse. Its child groups must have been released first. */
  release(group: Group): void {
    const siblings = (group.parent as Group).children;
    const last = siblings.pop() as Group;
    if (last !== group) {
      siblings[group.placeInParent] = last;
      last.placeInParent = group.placeInParent;
    }
    group.owner = group.parent = null;
    group.scope = this.root.scope;
    group.stale = false;
    this.#indices.give(group.index);
  }

  markStale(group: Group): void {
    group.stale = true;
    if (group.queued) return;
    group.queued = true;
    this.#queue[this.#queueLength++] = group;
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
    // A quad list's group is a child of its node's own group. It takes the node's opacity and colour even if the node
    // does not cascade them to its children.
    const isQuadListGroup = group !== owner.group;
    const parent = (isQuadListGroup ? owner.group : group)?.parent as Group;
    const flags = isQuadListGroup ? CASCADES_OPACITY | CASCADES_COLOR : owner.flags;
    const opacity = flags & CASCADES_OPACITY ? parent.opacity * owner.opacity : 1;
    const color = flags & CASCADES_COLOR ? multiplyColors(parent.color, owner.color) : WHITE;
    group.stale = false;
    // Matrices start afresh inside a scope, so moving its owner recomputes nothing below.
    (scope === null ? group.matrix : scope.placement).setProduct(parent.matrix, localMatrix(owner, this.#local));
    if (scope !== null && opacity === group.opacity && color === group.color) return;
    group.opacity = opacity;
    group.color = color;
    this.#write(group);
    const { children } = group;
    for (let index = 0; index < children.length; index++) this.#recompute(children[index]);
  }

  #write({ index, matrix, opacity, color }: Group): void {
    const word = index * GROUP_WORDS;
    const { floats } = this;
    floats[word + GROUP_A] = matrix.a;
    floats[word + GROUP_B] = matrix.b;
    floats[word + GROUP_C] = matrix.c;
    floats[word + GROUP_D] = matrix.d;
    floats[word + GROUP_TX] = matrix.tx;
    floats[word + GROUP_TY] = matrix.ty;
    floats[word + GROUP_OPACITY] = opacity;
    this.words[word + GROUP_COLOR] = color;
    this.markDirty(word);
  }
}

function topmostStale(group: Group): Group {
  let topmost = group;
  for (let ancestor = group.parent; ancestor !== null; ancestor = ancestor.parent) {
    if (ancestor.stale) topmost = ancestor;
  }
  return topmost;
}
