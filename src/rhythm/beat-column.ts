import { checkFinite, checkInteger, wrongValue } from '../base/checks.js';
import { addPart } from '../core/tree/custom-nodes.js';
import { Node2D } from '../core/tree/node.js';
import type { NodeOptions } from '../core/tree/node-options.js';
import { BeatObject } from './beat-object.js';
import { type BeatSkin, createSkin } from './skin.js';

export interface BeatColumnOptions extends NodeOptions {
  /** The pictures to use. Any that are left out get the default picture. */
  readonly skin?: Partial<BeatSkin>;
}

/** One lane. Its position is the origin from which its objects run down its own y axis, to a target at −400. */
export class BeatColumn extends Node2D {
  #skin: BeatSkin;
  readonly #objects: BeatObject[] = [];
  readonly #holder = addPart(this, new Node2D());

  constructor(options: BeatColumnOptions = {}) {
    super(options);
    this.#skin = createSkin(options.skin);
  }

  override get rotation(): number {
    return super.rotation;
  }
  override set rotation(value: number) {
    super.rotation = value;
    for (const object of this.#objects) object.$counterRotate(value);
  }

  get skin(): BeatSkin {
    return this.#skin;
  }
  set skin(value: Partial<BeatSkin>) {
    this.#skin = createSkin(value);
    for (const object of this.#objects) object.$applySkin(this.#skin);
  }

  /** A copy of the list of objects, in the order in which they were added. */
  get objects(): readonly BeatObject[] {
    return [...this.#objects];
  }

  /** Adds the object to this column, and returns the object. */
  addObject(object: BeatObject): BeatObject {
    if (!(object instanceof BeatObject)) throw wrongValue('object', 'a BeatObject', object);
    if (object.$column !== null) throw new Error('The object is in a column already: remove it first');
    object.$column = this;
    object.$applySkin(this.#skin);
    object.$counterRotate(this.rotation);
    this.#objects.push(object);
    this.#holder.addChild(object.$node);
    return object;
  }

  /** Removes the object. Does nothing if the object is not in this column. */
  removeObject(object: BeatObject): void {
    if (object?.$column !== this) return;
    object.$column = null;
    object.$node.removeFromParent();
    this.#objects.splice(this.#objects.indexOf(object), 1);
  }

  clearObjects(): void {
    for (const object of this.#objects.toReversed()) this.removeObject(object);
  }

  /** Sets the `y` of the object at that index in `objects`, and its `length` if one is given. */
  placeObject(index: number, y: number, length?: number): void {
    const count = this.#objects.length;
    if (checkInteger('index', index, 0) >= count)
      throw wrongValue('index', `below ${count}, the number of objects`, index);
    const object = this.#objects[index];
    checkFinite('y', y);
    if (length !== undefined) object.length = length;
    object.y = y;
  }
}
