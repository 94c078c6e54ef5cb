// What several kinds of joint have in common.
import { checkObject, wrongValue } from '../../base/checks.js';
import { distance, type Point } from '../../math/geometry.js';
import type { Pointer } from '../box2d/instance.js';
import { checkAmount, checkMagnitude, checkVector, ORIGIN, rotated } from '../units.js';
import type { Joint } from './joint.js';

export interface JointLimits {
  readonly min: number;
  readonly max: number;
}

export interface SpringOptions {
  /** Swings a second. Keep it under 30, which is half of the steps in a second. */
  readonly frequency?: number;
  /** 0 swings for ever, and 1 comes to rest without swinging. Default 0.7. */
  readonly dampingRatio?: number;
}

/** @internal */
export const DAMPING_RATIO = 0.7;
/** Newtons, or newton metres. Box2D gets this in place of `Infinity`. */
const UNLIMITED_STRENGTH = 1e12;

/** @internal */
export function checkLimits(limits: JointLimits | null): JointLimits | null {
  if (limits === null) return null;
  const min = checkAmount('limits.min', checkObject('limits', limits).min);
  const max = checkAmount('limits.max', limits.max);
  if (max < min) throw wrongValue('limits.max', `at least limits.min (${min})`, max);
  return Object.freeze({ min, max });
}

/** @internal */
export const checkSpeed = (value: number | null): number | null =>
  value === null ? null : checkAmount('motorSpeed', value);

/** @internal */
export const checkStrength = (name: string, value: number): number =>
  value === Number.POSITIVE_INFINITY ? value : checkMagnitude(name, value);

/** @internal */
export const toNewtons = ({ $simulation }: Joint, force: number): number =>
  Math.min(UNLIMITED_STRENGTH, force * $simulation.metersPerPoint);

/** @internal */
export const toNewtonMeters = (joint: Joint, torque: number): number =>
  toNewtons(joint, torque * joint.$simulation.metersPerPoint);

/** @internal Converts an axis in the world's space to a unit vector in the base's space. */
export function ownAxis(joint: Joint, given: Point): Point {
  const axis = checkVector('axis', given);
  const length = distance(ORIGIN, axis);
  if (length === 0) throw new RangeError('axis must have a direction, but is (0, 0)');
  return rotated({ x: axis.x / length, y: axis.y / length }, -joint.$basePlace.rotation);
}

/** @internal Points by which the body has slid along an axis in the base's space. */
export function slideOf(joint: Joint, axis: Point): number {
  const { anchor, baseAnchor } = joint;
  const { x, y } = rotated(axis, joint.$basePlace.rotation);
  return (anchor.x - baseAnchor.x) * x + (anchor.y - baseAnchor.y) * y;
}

/** @internal A new definition of that kind, with the joint's anchors. */
export function defineAnchored(joint: Joint, kind: 'Distance' | 'Revolute' | 'Prismatic' | 'Weld' | 'Wheel'): Pointer {
  const { box2d, metersPerPoint } = joint.$simulation;
  const { call } = box2d;
  const definition = call[`b2${kind}JointDef_b2${kind}JointDef_0` as 'b2WeldJointDef_b2WeldJointDef_0']();
  call[`b2${kind}JointDef_set_localAnchorA_1`](definition, box2d.vector(joint.$ownBaseAnchor, metersPerPoint));
  call[`b2${kind}JointDef_set_localAnchorB_1`](definition, box2d.vector(joint.$ownAnchor, metersPerPoint));
  return definition;
}

/** @internal With m the reduced mass or inertia and ω = 2π × frequency: stiffness mω², and damping 2mζω. */
export function tuneSpring(
  joint: Joint & Required<SpringOptions>,
  kind: 'Distance' | 'Weld' | 'Wheel' | 'Mouse',
  pointer: Pointer,
): void {
  const { call } = joint.$simulation.box2d;
  const measure = kind === 'Weld' ? call.b2Body_GetInertia_0 : call.b2Body_GetMass_0;
  const [a, b] = [joint.body, joint.base].map((end) => (end === null ? 0 : measure(end.$state.pointer)));
  const mass = a > 0 && b > 0 ? (a * b) / (a + b) : a + b;
  const omega = 2 * Math.PI * joint.frequency;
  call[`b2${kind}Joint_SetStiffness_1`](pointer, mass * omega * omega);
  call[`b2${kind}Joint_SetDamping_1`](pointer, 2 * mass * joint.dampingRatio * omega);
}
