import type { Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { toRadians } from '../units.js';
import { Joint, type JointBaseOptions } from './joint.js';
import { SpeedMotor } from './motor-drives.js';
import {
  checkLimits,
  checkSpeed,
  checkStrength,
  defineAnchored,
  type JointLimits,
  ownAxis,
  slideOf,
  toNewtons,
} from './parts.js';

export interface PrismaticJointOptions extends JointBaseOptions {
  readonly type: 'prismatic';
  /** The direction in which the body slides. The axis turns with the base. */
  readonly axis: Point;
  readonly limits?: JointLimits | null;
  readonly motorSpeed?: number | null;
  readonly maxForce?: number;
}

/** A rail, as for a piston or a lift. The body does not turn against the base. */
export class PrismaticJoint extends Joint {
  readonly #axis: Point;
  readonly #motor = new SpeedMotor(this, 'Prismatic');
  #limits: JointLimits | null = null;
  #motorSpeed: number | null = null;
  #maxForce = 0;

  /** @internal */
  constructor(simulation: Simulation, options: PrismaticJointOptions) {
    super(simulation, options);
    this.$setAnchors(this.$bodyPlace);
    this.#axis = ownAxis(this, options.axis);
    this.limits = options.limits ?? null;
    this.motorSpeed = options.motorSpeed ?? null;
    this.maxForce = options.maxForce ?? Number.POSITIVE_INFINITY;
  }

  /** Points that the body has slid along the axis since they were joined. */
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

  /** Points a second. With null, the default, the body slides freely, and 0 is a brake. */
  get motorSpeed(): number | null {
    return this.#motorSpeed;
  }
  set motorSpeed(value: number | null) {
    this.#motorSpeed = this.$changing(checkSpeed(value));
  }

  /** Kg·points/s² that the motor can give. Default `Infinity`. */
  get maxForce(): number {
    return this.#maxForce;
  }
  set maxForce(value: number) {
    this.#maxForce = this.$changing(checkStrength('maxForce', value));
  }

  /** @internal */
  $define(): Pointer {
    const { box2d } = this.$simulation;
    const definition = defineAnchored(this, 'Prismatic');
    box2d.call.b2PrismaticJointDef_set_localAxisA_1(definition, box2d.vector(this.#axis, 1));
    box2d.call.b2PrismaticJointDef_set_referenceAngle_1(definition, toRadians(this.$restRotation));
    return definition;
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { box2d, metersPerPoint } = this.$simulation;
    const { call } = box2d;
    const limits = this.#limits;
    call.b2PrismaticJoint_EnableLimit_1(joint, limits !== null);
    if (limits !== null)
      call.b2PrismaticJoint_SetLimits_2(joint, limits.min * metersPerPoint, limits.max * metersPerPoint);
    call.b2PrismaticJoint_EnableMotor_1(joint, this.#motorSpeed !== null);
    this.#motor.setSpeed((this.#motorSpeed ?? 0) * metersPerPoint);
    call.b2PrismaticJoint_SetMaxMotorForce_1(joint, toNewtons(this, this.#maxForce));
  }
}
