import { WHITE } from '../../math/color.js';
import type { Point, Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { Stage } from '../director/stage.js';
import { type NodeState, UNSEEN } from '../tree/node-state.js';
import type { DrawRecords, Shading } from './draw-records.js';
import type { Group } from './groups.js';
import { SHAPE_LINEAR, SHAPE_REGION_END, SHAPE_REGION_START, SHAPE_WORDS, type ShapeTable } from './quad-tables.js';
import { IN_LIST, MATERIAL_TEXTURE_SHIFT } from './styles.js';
import { relist } from './sync-order.js';
import type { Texture } from './texture.js';

const NOT_QUEUED = -1;

/**
 * The picture of a node that takes many quads. They are placed in the node's own space under one matrix, so moving or
 * fading the node rewrites none. They are written just before drawing, and so never in Node.js.
 */
export class QuadList {
  /** In drawing order. */
  readonly slots: number[] = [];
  /** Tests whether a point of the node's space is on the picture. With null, the node's rectangle is used. */
  contains: ((point: Point) => boolean) | null = null;
  /** Gives the node's bounds in its own space, for a node whose size and corners do not. */
  bounds: (() => Rect) | null = null;
  /** Gives the box round the picture, in the node's space. With null, the node's rectangle is used. */
  extent: (() => Rect) | null = null;
  /** Called before a render texture with that density draws the list through `matrix` into `target`. */
  show: ((matrix: Matrix, target: Rect, density: number) => void) | null = null;
  /** Called when the node has got its draw records. */
  attached: (() => void) | null = null;
  /** Called when the node has stopped running, for nodes that hold more of the records than their slots. */
  detached: ((records: DrawRecords) => void) | null = null;
  #shader: Shading | null = null;
  #group: Group | null = null;
  #written = 0;
  #placeInQueue = NOT_QUEUED;
  /**
   * How many leading slots hold plain rectangles of `#plainTexture` and `#plainStyle`. Repainting one of those writes
   * only its corners and its region.
   */
  #plainCount = 0;
  #plainTexture: Texture | null = null;
  #plainStyle = 0;
  readonly #owner: NodeState;
  readonly #paint: (quads: QuadList) => void;

  /** `paint` calls `add` for each quad. The node must not be running yet. */
  constructor(owner: NodeState, paint: (quads: QuadList) => void) {
    this.#owner = owner;
    this.#paint = paint;
    owner.quads = this;
  }

  /** The draw records of the node's director. It may be read only while the node is running. */
  get records(): DrawRecords {
    return (this.#owner.stage as Stage).records;
  }

  /** Whether any of its quads is left out for being far off the screen. */
  get isPartlyCulled(): boolean {
    return this.#group !== null && this.#group.culledCount > 0;
  }

  /** The game's own shader for all the quads. */
  get shader(): Shading | null {
    return this.#shader;
  }
  set shader(value: Shading | null) {
    this.#shader = value;
    for (const slot of this.slots) this.records.setShader(slot, value);
    this.invalidate();
  }

  invalidate(): void {
    if (this.#group !== null && this.#placeInQueue === NOT_QUEUED)
      this.#placeInQueue = this.records.staleQuadLists.push(this) - 1;
  }

  attach(): void {
    this.#group = this.records.groups.create(this.#owner, this.#owner.group as Group);
    this.attached?.();
    this.invalidate();
  }

  detach(): void {
    const { records } = this;
    this.#leaveQueue();
    this.#keepSlots(0);
    this.detached?.(records);
    records.groups.release(this.#group as Group);
    this.#group = this.#plainTexture = null;
  }

  write(): void {
    this.#leaveQueue();
    const { length } = this.slots;
    this.#written = 0;
    this.#paint(this);
    this.#keepSlots(this.#written);
    if (this.slots.length !== length) relist(this.#owner, this.records);
  }

  /** Adds a quad and returns its slot. The caller writes its corners and its linear part. */
  add(texture: Texture, region: Rect, style: number, color = WHITE, opacity = 1): number {
    const { records, slots } = this;
    if (this.#written === slots.length) slots.push(this.#takeSlot(texture));
    this.#plainCount = Math.min(this.#plainCount, this.#written);
    const slot = slots[this.#written++];
    const held = records.textures.byId[records.materials[slot] >>> MATERIAL_TEXTURE_SHIFT];
    if (held !== texture) records.setTexture(slot, texture);
    records.setPicture(slot, region, style | IN_LIST, this.#shader);
    records.shapes.setColor(slot, color, opacity);
    return slot;
  }

  /** Adds an upright rectangle, with its corners and an identity linear part, and returns its slot. */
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
    shapes.setLinear(slot, 1, 0, 0, 1);
    return slot;
  }

  /**
   * Adds a white quad with an identity linear part, and returns its slot. The caller writes its corners and its region
   * and nothing else. It costs next to nothing if the last painting had a plain quad of the same texture and style
   * here.
   */
  addPlain(texture: Texture, region: Rect, style: number): number {
    const index = this.#written;
    if (index >= this.#plainCount || texture !== this.#plainTexture || style !== this.#plainStyle) {
      return this.#makePlain(texture, region, style);
    }
    this.#written = index + 1;
    return this.slots[index];
  }

  /**
   * Keeps the unused quads of the last painting, with no area, if there are no more than `most` of them. The draw order
   * then stays as it is.
   */
  keepSpare(most: number): void {
    const { slots } = this;
    if (this.#written === 0 || slots.length - this.#written > most || this.#plainCount < slots.length) return;
    while (this.#written < slots.length) this.records.shapes.setRectangle(slots[this.#written++], 0, 0, 0, 0);
  }

  /** Keeps every quad of the last painting as it is. Call it instead of adding them again. */
  keepAll(): void {
    this.#written = this.slots.length;
  }

  #takeSlot(texture: Texture): number {
    const { records } = this;
    const owner = this.#owner;
    const slot = records.takeSlot(texture, this.#group as Group, (owner.flags & UNSEEN) !== 0);
    records.poses.setX(slot, 0);
    records.poses.setY(slot, 0);
    records.poses.setRotation(slot, 0);
    owner.flash?.write(records, slot);
    return slot;
  }

  #keepSlots(count: number): void {
    if (count === this.slots.length) return;
    this.#plainCount = Math.min(this.#plainCount, count);
    for (const slot of this.slots.splice(count).reverse()) this.records.returnSlot(slot);
  }

  #makePlain(texture: Texture, region: Rect, style: number): number {
    const index = this.#written;
    const slot = this.addRectangle(texture, region, style, 0, 0, 0, 0);
    if (index === 0) [this.#plainTexture, this.#plainStyle] = [texture, style];
    if (index === this.#plainCount && texture === this.#plainTexture && style === this.#plainStyle) this.#plainCount++;
    return slot;
  }

  #leaveQueue(): void {
    if (this.#placeInQueue === NOT_QUEUED) return;
    const queue = this.records.staleQuadLists;
    const last = queue.pop() as QuadList;
    if (last !== this) queue[this.#placeInQueue] = last;
    last.#placeInQueue = this.#placeInQueue;
    this.#placeInQueue = NOT_QUEUED;
  }
}

const CORNER_WORDS = 8;

/** Fills a quad's corners and linear part with twelve numbers, whose meaning is up to its shader extension. */
export function writeTwelve(shapes: ShapeTable, slot: number, numbers: readonly number[]): void {
  const word = slot * SHAPE_WORDS;
  for (let index = 0; index < numbers.length; index++) {
    shapes.floats[word + (index < CORNER_WORDS ? index : index - CORNER_WORDS + SHAPE_LINEAR)] = numbers[index];
  }
  shapes.markChanged(slot);
}

/** Writes the corners and the region of a quad from `addPlain`. Its size is the region's, times `scale`. */
export function placePlain(
  shapes: ShapeTable,
  slot: number,
  region: Rect,
  left: number,
  top: number,
  scale: number,
): void {
  const word = slot * SHAPE_WORDS;
  const { floats, words } = shapes;
  const { x, y, width, height } = region;
  floats[word] = floats[word + 6] = left;
  floats[word + 1] = floats[word + 3] = top - height * scale;
  floats[word + 2] = floats[word + 4] = left + width * scale;
  floats[word + 5] = floats[word + 7] = top;
  words[word + SHAPE_REGION_START] = x | (y << 16);
  words[word + SHAPE_REGION_END] = (x + width) | ((y + height) << 16);
  shapes.markChanged(slot);
}
