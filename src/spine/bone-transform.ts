import type { Bone } from '@esotericsoftware/spine-core';
import { type Point, portableMath } from '../index.js';
import type { Rig } from './spine-data.js';

/** Where a bone is in its node's space, as the properties that would put a child of the node there. */
export interface BoneTransform extends Point {
  readonly rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly skewX: number;
}

/** The axes are rounded this many times more finely than the place. */
const AXIS_FINENESS = 64;
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** @internal */
export function transformOf(bone: Bone, rig: Rig): BoneTransform {
  const pose = rig.runtime.bonePoseOf(bone);
  const [a, b, c, d] = [pose.a, pose.b, pose.c, pose.d].map((part) => rig.round(part * AXIS_FINENESS) / AXIS_FINENESS);
  const place = { x: rig.round(pose.worldX), y: rig.round(pose.worldY) };
  const squaredLength = a * a + c * c;
  if (squaredLength === 0) return { ...place, rotation: 0, scaleX: 0, scaleY: Math.sqrt(b * b + d * d), skewX: 0 };
  // The y axis is split into its parts along the x axis, which is the skew, and across it.
  const scaleX = Math.sqrt(squaredLength);
  return {
    ...place,
    rotation: 0 - portableMath.atan2(c, a) * DEGREES_PER_RADIAN,
    scaleX,
    scaleY: (a * d - b * c) / scaleX,
    skewX: portableMath.atan((a * b + c * d) / squaredLength) * DEGREES_PER_RADIAN,
  };
}
