import type { Point } from '../../math/geometry.js';
import type { RigidBody } from '../body.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { checkVector, fromBodySpace } from '../units.js';
import { TargetMotor } from './motor-drives.js';
import { checkStrength, type SpringOptions, toNewtons, tuneSpring } from './parts.js';
import { SprungJoint } from './sprung-joint.js';

export interface DragJointOptions extends SpringOptions {
  readonly type: 'drag';
  readonly body: RigidBody;
  /** Where the body is held. Default: its position. */
  readonly anchor?: Point;
  readonly target?: Point;
  readonly maxForce?: number;
}

const DRAG_FREQUENCY = 5;
/** M/s² that the joint can give the body by default. */
const DRAG_ACCELERATION = 1000;

/** Pulls a point of the body towards a target, as a finger does. Its default `frequency` is 5. */
export class DragJoint extends SprungJoint {
  readonly #motor = new TargetMotor(this);
  #maxForce = 0;

  /** @internal */
  constructor(simulation: Simulation, options: DragJointOptions) {
    super(simulation, options, DRAG_FREQUENCY);
    this.$setAnchors(options.anchor ?? this.$bodyPlace);
    this.target = options.target ?? this.target;
    this.maxForce = options.maxForce ?? this.body.mass * DRAG_ACCELERATION * simulation.pointsPerMeter;
  }

  /** The point that the body is pulled towards. Default: the anchor. */
  get target(): Point {
    return this.$ownBaseAnchor;
  }
  set target(value: Point) {
    this.$ownBaseAnchor = this.$changing(checkVector('target', value));
  }

  /** Kg·points/s². Default: a hundred times the body's weight under the default gravity. */
  get maxForce(): number {
    return this.#maxForce;
  }
  set maxForce(value: number) {
    this.#maxForce = this.$changing(checkStrength('maxForce', value));
  }

  /** @internal Box2D takes the definition's target as the point at which the body is held. */
  $define(): Pointer {
    const { box2d, metersPerPoint } = this.$simulation;
    const definition = box2d.call.b2MouseJointDef_b2MouseJointDef_0();
    const anchor = fromBodySpace(this.body.$state, this.$ownAnchor);
    box2d.call.b2MouseJointDef_set_target_1(definition, box2d.vector(anchor, metersPerPoint));
    return definition;
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { box2d, metersPerPoint } = this.$simulation;
    box2d.call.b2MouseJoint_SetTarget_1(joint, box2d.vector(this.target, metersPerPoint));
    box2d.call.b2MouseJoint_SetMaxForce_1(joint, toNewtons(this, this.#maxForce));
    tuneSpring(this, 'Mouse', joint);
    this.#motor.start(toNewtons(this, this.#maxForce), null);
  }
}
