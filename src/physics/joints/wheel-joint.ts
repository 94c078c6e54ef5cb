import type { Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { toRadians } from '../units.js';
import type { JointBaseOptions } from './joint.js';
import { SpeedMotor } from './motor-drives.js';
import {
  checkLimits,
  checkSpeed,
  checkStrength,
  defineAnchored,
  type JointLimits,
  ownAxis,
  type SpringOptions,
  slideOf,
  toNewtonMeters,
  tuneSpring,
} from './parts.js';
import { SprungJoint } from './sprung-joint.js';

export interface WheelJointOptions extends JointBaseOptions, SpringOptions {
  readonly type: 'wheel';
  /** The axle. Default: the body's position. */
  readonly anchor?: Point;
  /** The direction of the suspension. It turns with the base. Default: up. */
  readonly axis?: Point;
  readonly limits?: JointLimits | null;
  readonly motorSpeed?: number | null;
  readonly maxTorque?: number;
}

const SUSPENSION_FREQUENCY = 4;

/** An axle on a suspension, whose default `frequency` is 4. The body is the wheel, and the base is the chassis. */
export class WheelJoint extends SprungJoint {
  readonly #axis: Point;
  readonly #motor = new SpeedMotor(this, 'Wheel');
  #limits: JointLimits | null = null;
  #motorSpeed: number | null = null;
  #maxTorque = 0;

  /** @internal */
  constructor(simulation: Simulation, options: WheelJointOptions) {
    super(simulation, options, SUSPENSION_FREQUENCY);
    this.$setAnchors(options.anchor ?? this.$bodyPlace);
    this.#axis = ownAxis(this, options.axis ?? { x: 0, y: 1 });
    this.limits = options.limits ?? null;
    this.motorSpeed = options.motorSpeed ?? null;
    this.maxTorque = options.maxTorque ?? Number.POSITIVE_INFINITY;
  }

  /** Points that the suspension has given along the axis. */
  get translation(): number {
    return slideOf(this, this.#axis);
  }

  /** The range of `translation`, or null for no limits. */
  get limits(): JointLimits | null {
    return this.#limits;
  }
  set limits(value: JointLimits | null) {
    this.#limits = this.$changing(checkLimits(value));
  }

  /**
   * Degrees a second clockwise, which drives to the right. With null, the default, the wheel rolls freely, and 0 is a
   * brake.
   */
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
    const { box2d } = this.$simulation;
    const definition = defineAnchored(this, 'Wheel');
    box2d.call.b2WheelJointDef_set_localAxisA_1(definition, box2d.vector(this.#axis, 1));
    return definition;
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { box2d, metersPerPoint } = this.$simulation;
    const { call } = box2d;
    const limits = this.#limits;
    call.b2WheelJoint_EnableLimit_1(joint, limits !== null);
    if (limits !== null) call.b2WheelJoint_SetLimits_2(joint, limits.min * metersPerPoint, limits.max * metersPerPoint);
    call.b2WheelJoint_EnableMotor_1(joint, this.#motorSpeed !== null);
    this.#motor.setSpeed(toRadians(this.#motorSpeed ?? 0));
    call.b2WheelJoint_SetMaxMotorTorque_1(joint, toNewtonMeters(this, this.#maxTorque));
    tuneSpring(this, 'Wheel', joint);
  }
}
