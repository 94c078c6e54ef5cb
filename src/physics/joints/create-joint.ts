import { checkChoice, checkObject } from '../../base/checks.js';
import type { Simulation } from '../simulation.js';
import { checkOptions } from '../units.js';
import { DistanceJoint, type DistanceJointOptions } from './distance-joint.js';
import { DragJoint, type DragJointOptions } from './drag-joint.js';
import type { Joint } from './joint.js';
import { MotorJoint, type MotorJointOptions } from './motor-joint.js';
import { PrismaticJoint, type PrismaticJointOptions } from './prismatic-joint.js';
import { RevoluteJoint, type RevoluteJointOptions } from './revolute-joint.js';
import { WeldJoint, type WeldJointOptions } from './weld-joint.js';
import { WheelJoint, type WheelJointOptions } from './wheel-joint.js';

/** Points and directions are in the world's space, as the bodies stand when they are joined. */
export type JointOptions =
  | DistanceJointOptions
  | RevoluteJointOptions
  | PrismaticJointOptions
  | WeldJointOptions
  | WheelJointOptions
  | MotorJointOptions
  | DragJointOptions;

export interface JointsByType {
  distance: DistanceJoint;
  spring: DistanceJoint;
  revolute: RevoluteJoint;
  prismatic: PrismaticJoint;
  weld: WeldJoint;
  wheel: WheelJoint;
  motor: MotorJoint;
  drag: DragJoint;
}

type Kind = readonly [new (simulation: Simulation, options: never) => Joint, readonly string[]];

const PAIR = ['base', 'collide'];
const SPRING = ['frequency', 'dampingRatio'];
const DISTANCE: Kind = [DistanceJoint, [...PAIR, ...SPRING, 'anchor', 'baseAnchor', 'length', 'limits']];
const KINDS: Readonly<Record<keyof JointsByType, Kind>> = {
  distance: DISTANCE,
  spring: DISTANCE,
  revolute: [RevoluteJoint, [...PAIR, 'anchor', 'limits', 'motorSpeed', 'maxTorque']],
  prismatic: [PrismaticJoint, [...PAIR, 'axis', 'limits', 'motorSpeed', 'maxForce']],
  weld: [WeldJoint, [...PAIR, ...SPRING, 'anchor']],
  wheel: [WheelJoint, [...PAIR, ...SPRING, 'anchor', 'axis', 'limits', 'motorSpeed', 'maxTorque']],
  motor: [MotorJoint, [...PAIR, 'offset', 'rotation', 'maxForce', 'maxTorque']],
  drag: [DragJoint, [...SPRING, 'anchor', 'target', 'maxForce']],
};

/** @internal */
export function createJoint(simulation: Simulation, options: JointOptions): Joint {
  const type = checkChoice('type', checkObject('options', options).type, Object.keys(KINDS) as (keyof JointsByType)[]);
  const [kind, keys] = KINDS[type];
  const joint = new kind(simulation, checkOptions(`A ${type} joint`, options, ['type', 'body', ...keys]) as never);
  simulation.changedJoints.add(joint);
  simulation.flush();
  return joint;
}
