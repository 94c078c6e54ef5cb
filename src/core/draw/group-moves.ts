// Most parents that move are characters: they carry a few sprites and no other parent. A change of such a parent's
// position is written straight to its group's record, from typed arrays alone, so it costs little more than a sprite's.
import { NO_SLOT } from '../tree/node-state.js';
import { GROUP_TX, GROUP_TY, GROUP_WORDS, isCoarse } from './group-record.js';
import type { Group, GroupTable } from './groups.js';
import type { PoseWriter } from './pose-writer.js';
import { lengthened } from './record-table.js';

// A group's numbers in `GroupMoves.numbers`.
const MOVE_NUMBERS = 4;
/** The origin of the children's space, in the space of the owner's parent. */
const LOCAL_X = 0;
const LOCAL_Y = 1;
/** From the owner's position to that origin. */
const ARM_X = 2;
const ARM_Y = 3;

// A group's state in `GroupMoves.states`.
/** A move has to go through `GroupTable.refresh`, because more than the group's own record depends on it. */
const SLOW = 0;
const QUICK = 1;
/** It has moved the quick way, so its `matrix` and its window are behind its record. */
const AHEAD = 2;

/** What the quick way needs to know of each group, by the group's index. */
export class GroupMoves {
  numbers = new Float64Array(0);
  states = new Uint8Array(0);
  /** The slot of the owner's own picture, or `NO_SLOT`. */
  ownSlots = new Int32Array(0);

  reserve(groupCount: number): void {
    if (groupCount <= this.states.length) return;
    this.numbers = lengthened(this.numbers, 2 * groupCount * MOVE_NUMBERS);
    this.states = lengthened(this.states, 2 * groupCount);
    this.ownSlots = lengthened(this.ownSlots, 2 * groupCount);
  }

  /** Call it when a group has been worked out afresh, with its owner's position and the origin of its children's space. */
  restart(group: Group, x: number, y: number, localX: number, localY: number): void {
    const { index } = group;
    const isAlone =
      group.children.length === 0 && group.culledCount === 0 && group.originX === 0 && group.originY === 0;
    this.states[index] = isAlone ? QUICK : SLOW;
    const at = index * MOVE_NUMBERS;
    this.numbers[at + LOCAL_X] = localX;
    this.numbers[at + LOCAL_Y] = localY;
    this.numbers[at + ARM_X] = localX - x;
    this.numbers[at + ARM_Y] = localY - y;
  }

  /** Call it before reading the group's matrix or its window. */
  catchUp(group: Group): void {
    const { index, matrix } = group;
    if (this.states[index] !== AHEAD) return;
    this.states[index] = QUICK;
    const { a, b, c, d, tx, ty } = (group.parent as Group).matrix;
    const x = this.numbers[index * MOVE_NUMBERS + LOCAL_X];
    const y = this.numbers[index * MOVE_NUMBERS + LOCAL_Y];
    matrix.tx = a * x + c * y + tx;
    matrix.ty = b * x + d * y + ty;
    group.windowIsStale = true;
  }

  /** Call it when something has come to depend on the group's matrix, and before the group is released. */
  slowDown(group: Group): void {
    this.catchUp(group);
    this.states[group.index] = SLOW;
  }
}

/** Writes the poses of those of a group's children that are parents themselves. It takes their groups' indices as slots. */
export class ParentPoseWriter implements PoseWriter {
  readonly #table: GroupTable;
  readonly #moves: GroupMoves;
  readonly #around: Group;
  readonly #rounds: boolean;

  constructor(table: GroupTable, around: Group, rounds: boolean) {
    this.#table = table;
    this.#moves = table.moves;
    this.#around = around;
    this.#rounds = rounds;
  }

  setX(index: number, x: number): void {
    const { numbers, ownSlots } = this.#moves;
    if (ownSlots[index] !== NO_SLOT) this.#around.writer.setX(ownSlots[index], x);
    const at = index * MOVE_NUMBERS;
    numbers[at + LOCAL_X] = (this.#rounds ? Math.round(x) : x) + numbers[at + ARM_X];
    this.#place(index);
  }

  setY(index: number, y: number): void {
    const { numbers, ownSlots } = this.#moves;
    if (ownSlots[index] !== NO_SLOT) this.#around.writer.setY(ownSlots[index], y);
    const at = index * MOVE_NUMBERS;
    numbers[at + LOCAL_Y] = (this.#rounds ? Math.round(y) : y) + numbers[at + ARM_Y];
    this.#place(index);
  }

  setRotation(index: number, degrees: number): void {
    const slot = this.#moves.ownSlots[index];
    if (slot !== NO_SLOT) this.#around.writer.setRotation(slot, degrees);
    this.#table.markStale(this.#table.byIndex[index]);
  }

  /** If the group or an ancestor is stale, what this writes is wrong, but the next refresh writes over it. */
  #place(index: number): void {
    const table = this.#table;
    const { numbers, states } = this.#moves;
    const { matrix, scope } = this.#around;
    const x = numbers[index * MOVE_NUMBERS + LOCAL_X];
    const y = numbers[index * MOVE_NUMBERS + LOCAL_Y];
    const tx = matrix.a * x + matrix.c * y + matrix.tx - scope.originX;
    const ty = matrix.b * x + matrix.d * y + matrix.ty - scope.originY;
    if (states[index] === SLOW || isCoarse(tx, ty)) {
      table.markStale(table.byIndex[index]);
      return;
    }
    states[index] = AHEAD;
    const word = index * GROUP_WORDS;
    table.floats[word + GROUP_TX] = tx;
    table.floats[word + GROUP_TY] = ty;
    table.markDirty(word);
  }
}
