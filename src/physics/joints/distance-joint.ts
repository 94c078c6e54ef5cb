import { distance, type Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { checkMagnitude } from '../units.js';
import type { JointBaseOptions } from './joint.js';
import { checkLimits, defineAnchored, type JointLimits, type SpringOptions, tuneSpring } from './parts.js';
import { SprungJoint } from './sprung-joint.js';

export interface DistanceJointOptions extends JointBaseOptions, SpringOptions {
  /** The two types differ only in their default `frequency`: none for `distance`, and 2 for `spring`. */
  readonly type: 'distance' | 'spring';
  /** Default: the body's position. */
  readonly anchor?: Point;
  /** Default: the base's position. With no base it must be given. */
  readonly baseAnchor?: Point;
  readonly length?: number;
  readonly limits?: JointLimits | null;
}

const SPRING_FREQUENCY = 2;
/** Metres. */
const ENDLESS = 1e9;
/** The offset of `m_minLength` in a `b2DistanceJoint`, in bytes. */
const MIN_LENGTH_OFFSET = 84;

/** A rod between two points. With a `frequency` it is a spring, and with only `limits` a rope. */
export class DistanceJoint extends SprungJoint {
  #length = 0;
  #limits: JointLimits | null = null;

  /** @internal */
  constructor(simulation: Simulation, options: DistanceJointOptions) {
    super(simulation, options, options.type === 'spring' ? SPRING_FREQUENCY : 0);
    const { anchor = this.$bodyPlace, baseAnchor = this.base?.position } = options;
    if (baseAnchor === undefined) throw new TypeError(`A ${options.type} joint needs a base or a baseAnchor`);
    this.$setAnchors(anchor, baseAnchor);
    this.length = options.length ?? distance(anchor, baseAnchor);
    this.limits = options.limits ?? null;
  }

  /** Points that a rod keeps, or to which a spring returns. Default: the distance at first. */
  get length(): number {
    return this.#length;
  }
  set length(value: number) {
    this.#length = this.$changing(checkMagnitude('length', value));
  }

  /** The least and the most points between the anchors, or null. */
  get limits(): JointLimits | null {
    return this.#limits;
  }
  set limits(value: JointLimits | null) {
    this.#limits = this.$changing(checkLimits(value));
  }

  /** @internal */
  $define(): Pointer {
    return defineAnchored(this, 'Distance');
  }

  /** @internal */
  $tune(joint: Pointer): void {
    const { box2d, metersPerPoint, pointsPerMeter } = this.$simulation;
    const { call } = box2d;
    const length = this.#length;
    const { min, max } =
      this.#limits ?? (this.frequency > 0 ? { min: 0, max: ENDLESS * pointsPerMeter } : { min: length, max: length });
    // Box2D clamps each limit by the other, and goes by the length alone when they are equal.
    call.b2DistanceJoint_SetMaxLength_1(joint, ENDLESS);
    call.b2DistanceJoint_SetMinLength_1(joint, min * metersPerPoint);
    call.b2DistanceJoint_SetMaxLength_1(joint, max * metersPerPoint);
    call.b2DistanceJoint_SetLength_1(joint, (min === max ? min : length) * metersPerPoint);
    // Box2D's setter keeps the minimum above 0, which would stop a body on a slack rope as it passes the other anchor.
    if (min <= 0 && max > 0) box2d.setFloat(joint + MIN_LENGTH_OFFSET, -ENDLESS);
    tuneSpring(this, 'Distance', joint);
  }
}
