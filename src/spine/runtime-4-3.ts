import type * as Spine from 'spine-core-4.3';
import { type BonePose, CLIPPED_NUMBERS, type Runtime, type SlotPose } from './runtime.js';

type Picture = Spine.RegionAttachment | Spine.MeshAttachment;
type Numbers = Spine.NumberArrayLike;

// Runtime 4.2 does not export this enum, so importing its value would fail there.
const FROM_SETUP: Spine.MixFrom.setup = 1;

const frameOf = ({ sequence }: Picture, slot: Spine.Slot): number => sequence.resolveIndex(slot.appliedPose);

/** The clipper of 4.3 reads vertices that are as far apart as those it writes. */
function spaced(positions: Numbers): Float32Array {
  const numbers = new Float32Array((positions.length / 2) * CLIPPED_NUMBERS);
  for (let vertex = 0; 2 * vertex < positions.length; vertex++) {
    numbers[vertex * CLIPPED_NUMBERS] = positions[2 * vertex];
    numbers[vertex * CLIPPED_NUMBERS + 1] = positions[2 * vertex + 1];
  }
  return numbers;
}

/** This is checked against the types of 4.3. Its objects have the same roles as those of 4.2 that `Runtime` names. */
export const RUNTIME_4_3 = {
  version: '4.3',
  physicsOf: (skeleton: Spine.Skeleton): Spine.PhysicsConstraint[] => skeleton.physics,
  drawOrderOf: (skeleton: Spine.Skeleton): Spine.Slot[] => skeleton.drawOrder.appliedPose,
  slotPoseOf: (slot: Spine.Slot): Record<keyof SlotPose, unknown> => slot.appliedPose,
  bonePoseOf: (bone: Spine.Bone): BonePose => bone.appliedPose,
  placeRegion: (attachment: Spine.RegionAttachment, slot: Spine.Slot, out: Numbers, offset: number): void =>
    attachment.computeWorldVertices(slot, attachment.getOffsets(slot.appliedPose), out, offset, 2),
  placeVertices: (attachment: Spine.VertexAttachment, slot: Spine.Slot, out: Numbers, offset: number): void =>
    attachment.computeWorldVertices(slot.skeleton, slot, 0, attachment.worldVerticesLength, out, offset, 2),
  regionOf: (attachment: Picture, slot: Spine.Slot): Spine.TextureRegion | null =>
    attachment.sequence.regions[frameOf(attachment, slot)],
  uvsOf: (attachment: Picture, slot: Spine.Slot): Numbers => attachment.sequence.getUVs(frameOf(attachment, slot)),
  startClipping(clipper: Spine.SkeletonClipping, slot: Spine.Slot, attachment: Spine.ClippingAttachment): void {
    clipper.clipEnd(slot);
    clipper.clipStart(slot.skeleton, slot, attachment);
  },
  endClippingAt: (clipper: Spine.SkeletonClipping, slot: Spine.Slot): void => clipper.clipEnd(slot),
  clip: (
    clipper: Spine.SkeletonClipping,
    positions: Numbers,
    triangles: number[],
    uvs: Numbers,
    unused: Spine.Color,
  ): boolean =>
    clipper.clipTriangles(spaced(positions), triangles, triangles.length, uvs, unused, unused, false, CLIPPED_NUMBERS),
  resetSlots: (skeleton: Spine.Skeleton): void => skeleton.setupPoseSlots(),
  applyAlone: (animation: Spine.Animation, skeleton: Spine.Skeleton, time: number): void =>
    animation.apply(skeleton, time, time, false, null, 1, FROM_SETUP, false, false, false),
} satisfies Record<keyof Runtime, unknown> as unknown as Runtime;
