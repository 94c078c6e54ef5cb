import { checkBoolean, wrongValue } from '../../base/checks.js';
import { TICKS_PER_SECOND } from '../../base/ticks.js';
import type { Point } from '../../math/geometry.js';
import { RigidBody } from '../body.js';
import type { BodyState } from '../body-state.js';
import { NULL, type Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { checkVector, fromBodySpace, ORIGIN, type Placement, toBodySpace } from '../units.js';

export interface JointBaseOptions {
  readonly body: RigidBody;
  /** What the body is joined to. Default: the world. */
  readonly base?: RigidBody | null;
  /** Whether the two bodies still collide with each other. Default false. */
  readonly collide?: boolean;
}

const WORLD_PLACE: Placement = { x: 0, y: 0, rotation: 0 };

function checkBody(name: string, body: RigidBody, simulation: Simulation): BodyState {
  if (!(body instanceof RigidBody)) throw wrongValue(name, 'a RigidBody (a node has one in bodyOf(node))', body);
  if (body.$state.simulation !== simulation) throw new Error(`${name} is in another world`);
  return body.$state.ready();
}

/** Holds a body to a base. It acts while both are in the world, and ends when either is destroyed. */
export abstract class Joint {
  readonly body: RigidBody;
  /** Null for the world. */
  readonly base: RigidBody | null;
  /** @internal */
  $pointer: Pointer = NULL;
  /** @internal */
  readonly $simulation: Simulation;
  /** @internal In the body's space. */
  $ownAnchor = ORIGIN;
  /** @internal In the base's space. */
  $ownBaseAnchor = ORIGIN;
  /** @internal Degrees by which the body was turned against the base at first. */
  readonly $restRotation: number;
  readonly #collide: boolean;
  readonly #ends: readonly BodyState[];
  #ended = false;

  /** @internal */
  constructor(simulation: Simulation, { body, base = null, collide = false }: JointBaseOptions) {
    this.#ends = [checkBody('body', body, simulation), ...(base === null ? [] : [checkBody('base', base, simulation)])];
    if (body === base) throw new Error('A body cannot be joined to itself');
    this.body = body;
    this.base = base;
    this.$simulation = simulation;
    this.$restRotation = this.$bodyPlace.rotation - this.$basePlace.rotation;
    this.#collide = checkBoolean('collide', collide);
  }

  get destroyed(): boolean {
    return this.#ended || this.#ends.some(({ destroyed }) => destroyed);
  }

  /** Where the joint holds the body now. */
  get anchor(): Point {
    return fromBodySpace(this.$bodyPlace, this.$ownAnchor);
  }

  /** Where the joint holds the base now. */
  get baseAnchor(): Point {
    return fromBodySpace(this.$basePlace, this.$ownBaseAnchor);
  }

  /**
   * Kg·points/s² that the joint put on the body in the last step. For a joint that breaks, destroy it when this is
   * large.
   */
  get force(): Point {
    const { box2d, pointsPerMeter } = this.$ready().$simulation;
    if (this.$pointer === NULL) return ORIGIN;
    const { x, y } = box2d.pointAt(
      box2d.call.b2Joint_GetReactionForce_1(this.$pointer, TICKS_PER_SECOND),
      pointsPerMeter,
    );
    // Until the joint has been solved, Box2D multiplies an impulse of 0 by a direction that is not set.
    return { x: x || 0, y: y || 0 };
  }

  /** Removes the joint. A second call does nothing. */
  destroy(): void {
    if (this.destroyed) return;
    this.#ended = true;
    this.$simulation.changedJoints.add(this);
    this.$simulation.flush();
  }

  /** @internal */
  get $bodyPlace(): Placement {
    return this.$ready().body.$state.placement();
  }

  /** @internal */
  get $basePlace(): Placement {
    return this.$ready().base?.$state.placement() ?? WORLD_PLACE;
  }

  /** @internal Whether the joint stops the given body from colliding with the joint's other body. */
  $keepsApart(body: BodyState): boolean {
    return !this.#collide && this.$pointer !== NULL && this.#ends.includes(body);
  }

  /** @internal Returns a `b2JointDef` that holds the fixed settings of this kind of joint. */
  abstract $define(): Pointer;

  /** @internal Writes the settings that can change into Box2D's joint. */
  abstract $tune(joint: Pointer): void;

  /** @internal */
  $ready(): this {
    if (this.destroyed) throw new Error('Cannot use the joint: it was destroyed, or one of its bodies was');
    for (const end of this.#ends) end.ready();
    return this;
  }

  /** @internal Both anchors are in the world's space. */
  $setAnchors(anchor: Point, baseAnchor: Point = anchor): void {
    this.$ownAnchor = toBodySpace(this.$bodyPlace, checkVector('anchor', anchor));
    this.$ownBaseAnchor = toBodySpace(this.$basePlace, checkVector('baseAnchor', baseAnchor));
  }

  /** @internal Returns a setter's value, and queues the joint to be written to Box2D before the next step. */
  $changing<T>(value: T): T {
    if (this.$ready().$pointer !== NULL) this.$simulation.changedJoints.add(this);
    return value;
  }

  /** @internal Makes Box2D's joint exist just while both of its bodies do. */
  $reconcile(): void {
    const { box2d, joints, pointer: world } = this.$simulation;
    const { call } = box2d;
    const absent = this.#ends.filter(({ pointer }) => pointer === NULL);
    const holders = this.destroyed ? [] : absent.length > 0 ? absent : this.#ends;
    for (const end of this.#ends) {
      end.joints ??= new Set();
      end.joints[holders.includes(end) ? 'add' : 'delete'](this);
    }
    if (holders !== this.#ends) {
      if (joints.delete(this)) call.b2World_DestroyJoint_1(world, this.$pointer);
      this.$pointer = NULL;
      return;
    }
    if (this.$pointer === NULL) this.#create();
    this.$tune(this.$pointer);
    for (const { pointer } of this.#ends) call.b2Body_SetAwake_1(pointer, true);
  }

  #create(): void {
    const simulation = this.$simulation;
    const { call } = simulation.box2d;
    const definition = this.$define();
    call.b2JointDef_set_bodyA_1(definition, this.base?.$state.pointer ?? simulation.ground);
    call.b2JointDef_set_bodyB_1(definition, this.body.$state.pointer);
    call.b2JointDef_set_collideConnected_1(definition, this.#collide);
    this.$pointer = call.b2World_CreateJoint_1(simulation.pointer, definition);
    call.b2JointDef___destroy___0(definition);
    simulation.joints.add(this);
  }
}
