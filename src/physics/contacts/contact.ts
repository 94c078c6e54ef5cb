import { checkBoolean } from '../../base/checks.js';
import type { Point } from '../../math/geometry.js';
import type { RigidBody } from '../body.js';
import { type Functions, NULL, type Pointer } from '../box2d/instance.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { checkAmount, checkMagnitude } from '../units.js';
import type { TrackedContact } from './contact-router.js';
import { EVENT_BITS } from './listeners.js';
import { closingSpeed, type Manifold, NO_MANIFOLD, readManifold } from './manifold.js';

/**
 * Two shapes that touch, as one of their bodies sees it. The bodies and shapes can be read at any time.
 * Everything else is there only while the listener runs, and throws afterwards.
 */
export class Contact {
  /** @internal */
  $expired = false;
  readonly #pair: TrackedContact;
  /** The receiver is Box2D's second body. */
  readonly #flipped: boolean;
  readonly #event: number;
  /** In `preSolve` the old manifold, and in `postSolve` the impulses. */
  readonly #detail: Pointer;

  /** @internal */
  constructor(pair: TrackedContact, flipped: boolean, event: number, detail: Pointer) {
    this.#pair = pair;
    this.#flipped = flipped;
    this.#event = event;
    this.#detail = detail;
  }

  /** The body whose listener is called. For a world's listener, either of the two. */
  get body(): RigidBody {
    return this.shape.body;
  }

  /** The other body. Its own listener may have just destroyed it, but its `node` can still be read. */
  get other(): RigidBody {
    return this.otherShape.body;
  }

  get shape(): BodyShape {
    return this.#flipped ? this.#pair.shapeB : this.#pair.shapeA;
  }

  get otherShape(): BodyShape {
    return this.#flipped ? this.#pair.shapeA : this.#pair.shapeB;
  }

  /** Where the shapes touch: one point or two. There are none for a sensor, and none in `endContact`. */
  get points(): readonly Point[] {
    return this.#manifold('points').points;
  }

  /** A unit vector from `body` towards `other`: for a ball on a floor, down. With no `points` it is (0, 0). */
  get normal(): Point {
    const { x, y } = this.#manifold('normal').normal;
    return this.#flipped ? { x: 0 - x, y: 0 - y } : { x, y };
  }

  /**
   * Points a second at which the shapes close along the normal. Before `postSolve`, that is the speed of the impact.
   */
  get approachSpeed(): number {
    return closingSpeed(this.#pair, this.#manifold('approachSpeed'));
  }

  /**
   * In `preSolve`: the `points` that the contact had a step ago, carried along with the bodies. None for a new contact.
   */
  get previousPoints(): readonly Point[] {
    this.#during('previousPoints', 'preSolve');
    return readManifold(this.#pair, this.#detail).points;
  }

  /** Setting it false in `preSolve` lets the shapes pass through each other, for that step only. */
  get enabled(): boolean {
    const call = this.#during('enabled');
    return this.#isCrossing || call.b2Contact_IsEnabled_0(this.#pair.pointer) !== 0;
  }
  set enabled(value: boolean) {
    this.#during('enabled', 'preSolve').b2Contact_SetEnabled_1(this.#pair.pointer, checkBoolean('enabled', value));
  }

  /** Can be set in `preSolve`, and then holds until the shapes part. */
  get friction(): number {
    const call = this.#during('friction');
    if (this.#isCrossing) return Math.sqrt(this.shape.friction * this.otherShape.friction);
    return call.b2Contact_GetFriction_0(this.#pair.pointer);
  }
  set friction(value: number) {
    const call = this.#during('friction', 'preSolve');
    call.b2Contact_SetFriction_1(this.#pair.pointer, checkMagnitude('friction', value));
  }

  /** Can be set in `preSolve`, and then holds until the shapes part. */
  get restitution(): number {
    const call = this.#during('restitution');
    if (this.#isCrossing) return Math.max(this.shape.restitution, this.otherShape.restitution);
    return call.b2Contact_GetRestitution_0(this.#pair.pointer);
  }
  set restitution(value: number) {
    const call = this.#during('restitution', 'preSolve');
    call.b2Contact_SetRestitution_1(this.#pair.pointer, checkMagnitude('restitution', value));
  }

  /** Points a second at which the surface runs clockwise round `body`: on top of a conveyor, to the right. */
  get surfaceSpeed(): number {
    const call = this.#during('surfaceSpeed');
    if (this.#isCrossing) return 0;
    return call.b2Contact_GetTangentSpeed_0(this.#pair.pointer) * this.#simulation.pointsPerMeter;
  }
  set surfaceSpeed(value: number) {
    const speed = checkAmount('surfaceSpeed', value) * this.#simulation.metersPerPoint;
    this.#during('surfaceSpeed', 'preSolve').b2Contact_SetTangentSpeed_1(this.#pair.pointer, speed);
    this.#simulation.contacts.noteSurfaceSpeed(this.#pair, speed);
  }

  /** In `postSolve`: kg·points/s with which the bodies pushed each other apart, over all points. */
  get normalImpulse(): number {
    const call = this.#during('normalImpulse', 'postSolve');
    return this.#sumOfImpulses(call, call.b2ContactImpulse_get_normalImpulses_1);
  }

  /**
   * In `postSolve`: kg·points/s of friction, over all points. It is positive when it drags `other` clockwise round
   * `body`.
   */
  get tangentImpulse(): number {
    const call = this.#during('tangentImpulse', 'postSolve');
    return this.#sumOfImpulses(call, call.b2ContactImpulse_get_tangentImpulses_1);
  }

  /** A sensor was crossed within one step, so Box2D has no contact to read from. */
  get #isCrossing(): boolean {
    return this.#pair.pointer === NULL;
  }

  get #simulation(): Simulation {
    return this.#pair.bodyA.simulation;
  }

  #during(name: string, only?: 'preSolve' | 'postSolve'): Functions {
    if (this.$expired)
      throw new Error(`Cannot use contact.${name} after its listener has returned: copy what you need`);
    if (only !== undefined && this.#event !== EVENT_BITS[only]) throw new Error(`Use contact.${name} in ${only}`);
    // Box2D may have freed the contact by then.
    if (this.#event === EVENT_BITS.endContact) throw new Error(`There is no contact.${name} in endContact`);
    return this.#simulation.box2d.call;
  }

  #manifold(name: string): Manifold {
    if (this.#event === EVENT_BITS.endContact && !this.$expired) return NO_MANIFOLD;
    const call = this.#during(name);
    if (this.#isCrossing) return NO_MANIFOLD;
    return readManifold(this.#pair, call.b2Contact_GetManifold_0(this.#pair.pointer));
  }

  #sumOfImpulses(call: Functions, impulseAt: (impulses: Pointer, index: number) => number): number {
    let sum = 0;
    for (let index = call.b2ContactImpulse_get_count_0(this.#detail) - 1; index >= 0; index--) {
      sum += impulseAt(this.#detail, index);
    }
    return sum * this.#simulation.pointsPerMeter;
  }
}
