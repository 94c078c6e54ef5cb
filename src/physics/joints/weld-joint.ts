import type { Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import type { Simulation } from '../simulation.js';
import { toRadians } from '../units.js';
import type { JointBaseOptions } from './joint.js';
import { defineAnchored, type SpringOptions, tuneSpring } from './parts.js';
import { SprungJoint } from './sprung-joint.js';

export interface WeldJointOptions extends JointBaseOptions, SpringOptions {
  readonly type: 'weld';
  /** Default: the body's position. */
  readonly anchor?: Point;
}

/** Glue. With a `frequency` it bends about its anchor, and springs back. */
export class WeldJoint extends SprungJoint {
  /** @internal */
  constructor(simulation: Simulation, options: WeldJointOptions) {
    super(simulation, options, 0);
    this.$setAnchors(options.anchor ?? this.$bodyPlace);
  }

  /** @internal */
  $define(): Pointer {
    const definition = defineAnchored(this, 'Weld');
    this.$simulation.box2d.call.b2WeldJointDef_set_referenceAngle_1(definition, toRadians(this.$restRotation));
    return definition;
  }

  /** @internal */
  $tune(joint: Pointer): void {
    tuneSpring(this, 'Weld', joint);
  }
}
