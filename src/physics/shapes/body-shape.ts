import { checkBoolean, checkString, wrongValue } from '../../base/checks.js';
import type { Point } from '../../math/geometry.js';
import type { RigidBody } from '../body.js';
import { type BodyState, DENSITIES, FILTERS, MATERIALS } from '../body-state.js';
import type { Pointer } from '../box2d/instance.js';
import { checkMagnitude, checkVector, rotated } from '../units.js';
import type { Outline } from './outline.js';
import type { BoxOptions, ShapeBaseOptions, ShapeMaterial, ShapeOptions } from './shape-options.js';

function checkWithin(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw wrongValue(name, `a whole number from ${min} to ${max}`, value);
}

/** @internal A shape whose geometry has been worked out already. */
export interface ShapeWithOutline {
  readonly options: ShapeBaseOptions & Pick<ShapeOptions, 'type'> & Pick<BoxOptions, 'rotation'>;
  readonly outline: Outline;
}

export const UP: Point = { x: 0, y: 1 };

export function checkOneWay(value: boolean | Point): boolean | Point {
  if (typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null) throw wrongValue('oneWay', 'true, false or a direction', value);
  const direction = checkVector('oneWay', value);
  if (direction.x === 0 && direction.y === 0) throw new RangeError('oneWay must have a direction, but is (0, 0)');
  return direction;
}

/** One shape of a body. Its material can be changed at any time, and its contacts go on. */
export class BodyShape {
  readonly type: ShapeOptions['type'];
  readonly name: string;
  /** @internal */
  readonly $owner: BodyState;
  /** @internal The outline as the game gave it. */
  readonly $outline: Outline;
  /** @internal The outline with the scale of the node and its parents. */
  $scaled: Outline;
  /** @internal Empty while the body is out of the world. */
  $fixtures: Pointer[] = [];
  /** @internal The number of Box2D contacts with each shape that this one touches. Kept only if there is a listener. */
  $overlaps: Map<BodyShape, number> | null = null;
  #density = 1;
  #friction = 0.3;
  #restitution = 0;
  #sensor = false;
  #category = 1;
  #mask = 0xffff;
  #group = 0;
  #oneWay: boolean | Point = false;
  /** Degrees by which a box is turned in its node. */
  readonly #rotation: number;

  /** @internal */
  constructor(
    owner: BodyState,
    options: ShapeWithOutline['options'],
    defaults: ShapeMaterial,
    outline: Outline,
    scaled: Outline,
  ) {
    this.type = options.type;
    this.name = checkString('name', options.name ?? '');
    this.$owner = owner;
    this.$outline = outline;
    this.$scaled = scaled;
    this.density = options.density ?? defaults.density ?? this.#density;
    this.friction = options.friction ?? defaults.friction ?? this.#friction;
    this.restitution = options.restitution ?? defaults.restitution ?? this.#restitution;
    this.sensor = options.sensor ?? defaults.sensor ?? this.#sensor;
    this.category = options.category ?? defaults.category ?? this.#category;
    this.mask = options.mask ?? defaults.mask ?? this.#mask;
    this.group = options.group ?? defaults.group ?? this.#group;
    this.#rotation = options.rotation ?? 0;
    this.oneWay = options.oneWay ?? defaults.oneWay ?? this.#oneWay;
  }

  get body(): RigidBody {
    return this.$owner.handle;
  }

  /** Kg/m². */
  get density(): number {
    return this.#density;
  }
  set density(value: number) {
    this.#density = this.#changing(DENSITIES, checkMagnitude('density', value));
  }

  get friction(): number {
    return this.#friction;
  }
  set friction(value: number) {
    this.#friction = this.#changing(MATERIALS, checkMagnitude('friction', value));
  }

  get restitution(): number {
    return this.#restitution;
  }
  set restitution(value: number) {
    this.#restitution = this.#changing(MATERIALS, checkMagnitude('restitution', value));
  }

  get sensor(): boolean {
    return this.#sensor;
  }
  set sensor(value: boolean) {
    this.#sensor = this.#changing(FILTERS, checkBoolean('sensor', value));
  }

  get category(): number {
    return this.#category;
  }
  set category(value: number) {
    this.#category = this.#changing(FILTERS, checkWithin('category', value, 0, 0xffff));
  }

  get mask(): number {
    return this.#mask;
  }
  set mask(value: number) {
    this.#mask = this.#changing(FILTERS, checkWithin('mask', value, 0, 0xffff));
  }

  get group(): number {
    return this.#group;
  }
  set group(value: number) {
    this.#group = this.#changing(FILTERS, checkWithin('group', value, -0x8000, 0x7fff));
  }

  /** True stops only what lands on the shape's top. A direction in the node's space names another side. */
  get oneWay(): boolean | Point {
    return this.#oneWay;
  }
  set oneWay(value: boolean | Point) {
    this.#oneWay = this.#changing(FILTERS, checkOneWay(value));
  }

  /** @internal The direction that the solid side faces before the node's scale, or null if every side is solid. */
  get $solidSide(): Point | null {
    return this.#oneWay === true ? rotated(UP, this.#rotation) : this.#oneWay || null;
  }

  /**
   * The bodies that this shape touches now. Their sensors do not count. A sensor under a hero's feet finds the ground.
   */
  get touching(): RigidBody[] {
    return this.$owner.ready().touching(this);
  }

  #changing<T>(change: number, value: T): T {
    this.$owner.checkAlive();
    if (this.$fixtures.length > 0) this.$owner.mark(change);
    return value;
  }
}
