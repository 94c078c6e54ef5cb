import type { Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { toRadians } from '../units.js';
import { Joint, type JointBaseOptions } from './joint.js';
import { SpeedMotor } from './motor-drives.js';
import { checkLimits, checkSpeed, checkStrength, defineAnchored, type JointLimits, toNewtonMeters } from './parts.js';

export interface RevoluteJointOptions extends JointBaseOptions {
  readonly type: 'revolute';
  /** Default: the body's position. */
  readonly anchor?: Point;
  readonly limits?: JointLimits | null;
  readonly motorSpeed?: number | null;
  readonly maxTorque?: number;
}

/** A hinge. */
export class RevoluteJoint extends Joint {
  readonly #motor = new SpeedMotor(this, 'Revolute');
  #limits: JointLimits | null = null;
  #motorSpeed: number | null = null;
  #maxTorque = 0;

  /** @internal */
  constructor(simulation: Simulation, options: RevoluteJointOptions) {
    super(simulation, options);
    this.$setAnchors(options.anchor ?? this.$bodyPlace);
    this.limits = options.limits ?? null;
    this.motorSpeed = options.motorSpeed ?? null;
    this.maxTorque = options.maxTorque ?? Number.POSITIVE_INFINITY;
  }

  /** Degrees clockwise that the body has turned against the base since they were joined. */
  get angle(): number {
    return this.$bodyPlace.rotation - this.$basePlace.rotation - this.$restRotation;
  }

  /** The range of `angle`, or null for no limits. */
  get limits(): JointLimits | null {
    return this.#limits;
  }
  set limits(value: JointLimits | null) {
    this.#limits = this.$changing(checkLimits(value));
  }

  /** Degrees a second. With null, the default, the body turns freely, and 0 is a brake. */
  get motorSpeed(): number | null {
    return this.#motorSpeed;
  }
  set motorSpeed(value: number | null) {
    this.#motorSpeed = this.$changing(checkSpeed(value));
  }

  /** Kg·points²/s² that the motor can give. Default `Infinity`. */
  get maxTorque(): number {
    return this.#maxTorque;
  }
  set maxTorque(value: number) {
    this.#maxTorque = this.$changing(checkStrength('maxTorque', value));
  }

  /** @internal */
  $define(): Pointer {
    const definition = defineAnchored(this, 'Revolute');
    this.$simulation.box2d.call.b2RevoluteJointDef_set_referenceAngle_1(definition, toRadians(this.$restRotation));
    return definition;
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { call } = this.$simulation.box2d;
    const limits = this.#limits;
    call.b2RevoluteJoint_EnableLimit_1(joint, limits !== null);
    if (limits !== null) call.b2RevoluteJoint_SetLimits_2(joint, toRadians(limits.max), toRadians(limits.min));
    call.b2RevoluteJoint_EnableMotor_1(joint, this.#motorSpeed !== null);
    this.#motor.setSpeed(toRadians(this.#motorSpeed ?? 0));
    call.b2RevoluteJoint_SetMaxMotorTorque_1(joint, toNewtonMeters(this, this.#maxTorque));
  }
}
