import type { Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { checkAmount, checkVector, toBodySpace, toRadians } from '../units.js';
import { Joint, type JointBaseOptions } from './joint.js';
import { TargetMotor } from './motor-drives.js';
import { checkStrength, toNewtonMeters, toNewtons } from './parts.js';

export interface MotorJointOptions extends JointBaseOptions {
  readonly type: 'motor';
  readonly offset?: Point;
  readonly rotation?: number;
  readonly maxForce?: number;
  readonly maxTorque?: number;
}

/**
 * Drives the body to a position and a rotation. Unlike a body that is simply moved, it pushes, carries and can be
 * blocked.
 */
export class MotorJoint extends Joint {
  readonly #motor = new TargetMotor(this);
  #rotation = 0;
  #maxForce = 0;
  #maxTorque = 0;

  /** @internal */
  constructor(simulation: Simulation, options: MotorJointOptions) {
    super(simulation, options);
    this.offset = options.offset ?? toBodySpace(this.$basePlace, this.$bodyPlace);
    this.rotation = options.rotation ?? this.$restRotation;
    this.maxForce = options.maxForce ?? Number.POSITIVE_INFINITY;
    this.maxTorque = options.maxTorque ?? Number.POSITIVE_INFINITY;
  }

  /** Where the body should be: from the base's position, and turning with it. Default: where it was at first. */
  get offset(): Point {
    return this.$ownBaseAnchor;
  }
  set offset(value: Point) {
    this.$ownBaseAnchor = this.$changing(checkVector('offset', value));
  }

  /** Degrees clockwise that the body should be turned against the base. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(value: number) {
    this.#rotation = this.$changing(checkAmount('rotation', value));
  }

  /** Kg·points/s². Default `Infinity`. */
  get maxForce(): number {
    return this.#maxForce;
  }
  set maxForce(value: number) {
    this.#maxForce = this.$changing(checkStrength('maxForce', value));
  }

  /** Kg·points²/s². Default `Infinity`. */
  get maxTorque(): number {
    return this.#maxTorque;
  }
  set maxTorque(value: number) {
    this.#maxTorque = this.$changing(checkStrength('maxTorque', value));
  }

  /** @internal */
  $define(): Pointer {
    return this.$simulation.box2d.call.b2MotorJointDef_b2MotorJointDef_0();
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { box2d, metersPerPoint } = this.$simulation;
    const { call } = box2d;
    call.b2MotorJoint_SetLinearOffset_1(joint, box2d.vector(this.offset, metersPerPoint));
    call.b2MotorJoint_SetAngularOffset_1(joint, toRadians(this.#rotation));
    call.b2MotorJoint_SetMaxForce_1(joint, toNewtons(this, this.#maxForce));
    call.b2MotorJoint_SetMaxTorque_1(joint, toNewtonMeters(this, this.#maxTorque));
    this.#motor.start(toNewtons(this, this.#maxForce), this.#rotation);
  }
}
