import { WHITE } from '../../math/color.js';
import type { Point, Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { NodeState } from '../node-state.js';
import type { Stage } from '../stage.js';
import type { DrawRecords } from './draw-records.js';
import type { Group } from './groups.js';
import { SHAPE_STRETCH, SHAPE_WORDS, type ShapeTable } from './quad-tables.js';
import type { Texture } from './texture.js';

/**
 * The picture of a node that takes many quads. They are placed in the node's own space under one matrix, so moving or
 * fading the node rewrites none. They are written just before drawing, and so never in Node.
 */
export class QuadRun {
  /** In drawing order. */
  readonly slots: number[] = [];
  /** Whether a point of the node's space is on the picture, where the node's rectangle does not tell. */
  contains: ((point: Point) => boolean) | null = null;
  /** The box round what it draws, in the node's space, where the node's rectangle does not tell. */
  extent: (() => Rect) | null = null;
  /** For a run that has quads only where it is seen: it is about to be drawn, through that matrix, into that rectangle. */
  show: ((matrix: Matrix, target: Rect) => void) | null = null;
  #group: Group | null = null;
  #written = 0;
  readonly #owner: NodeState;
  readonly #paint: (run: QuadRun) => void;

  /** `paint` calls `add` for each quad. The node must not be running yet. */
  constructor(owner: NodeState, paint: (run: QuadRun) => void) {
    this.#owner = owner;
    this.#paint = paint;
    owner.run = this;
  }

  /** Only while the node is running. */
  get records(): DrawRecords {
    return (this.#owner.stage as Stage).records;
  }

  invalidate(): void {
    if (this.#group !== null) this.records.staleRuns.add(this);
  }

  attach(): void {
    this.#group = this.records.groups.create(this.#owner, this.#owner.group as Group);
    this.invalidate();
  }

  detach(): void {
    const { records } = this;
    records.staleRuns.delete(this);
    this.#keepSlots(0);
    records.groups.release(this.#group as Group);
    this.#group = null;
  }

  write(): void {
    this.records.staleRuns.delete(this);
    this.#written = 0;
    this.#paint(this);
    this.#keepSlots(this.#written);
  }

  /** Returns the slot of the next quad. The caller writes its corners and its stretch. */
  add(texture: Texture, region: Rect, style: number, color = WHITE, opacity = 1): number {
    const { records, slots } = this;
    if (this.#written === slots.length) slots.push(this.#takeSlot(texture));
    const slot = slots[this.#written++];
    if (records.textureOf(slot) !== texture) records.setTexture(slot, texture);
    records.setPicture(slot, region, style);
    records.shapes.setColor(slot, color, opacity);
    return slot;
  }

  /** The same for an upright rectangle, which it writes too. */
  addRectangle(
    texture: Texture,
    region: Rect,
    style: number,
    left: number,
    bottom: number,
    right: number,
    top: number,
  ): number {
    const slot = this.add(texture, region, style);
    const { shapes } = this.records;
    shapes.setRectangle(slot, left, bottom, right, top);
    shapes.setStretch(slot, 1, 0, 0, 1);
    return slot;
  }

  /** In place of adding them again: the quads of the last painting stay as they are. */
  keepAll(): void {
    this.#written = this.slots.length;
  }

  #takeSlot(texture: Texture): number {
    const { records } = this;
    const slot = records.takeSlot(texture);
    records.poses.setX(slot, 0);
    records.poses.setY(slot, 0);
    records.poses.setRotation(slot, 0);
    records.poses.setGroup(slot, (this.#group as Group).index);
    this.#reorder();
    return slot;
  }

  #keepSlots(count: number): void {
    if (count === this.slots.length) return;
    for (const slot of this.slots.splice(count).reverse()) this.records.returnSlot(slot);
    this.#reorder();
  }

  #reorder(): void {
    (this.#group as Group).scope.stale = true;
    this.records.batchesStale = true;
  }
}

const CORNER_WORDS = 8;

/** For a quad whose shader extension reads its corners and its stretch as twelve numbers of its own. */
export function writeTwelve(shapes: ShapeTable, slot: number, numbers: readonly number[]): void {
  const word = slot * SHAPE_WORDS;
  for (let index = 0; index < numbers.length; index++) {
    shapes.floats[word + (index < CORNER_WORDS ? index : index - CORNER_WORDS + SHAPE_STRETCH)] = numbers[index];
  }
  shapes.markDirty(word);
}
