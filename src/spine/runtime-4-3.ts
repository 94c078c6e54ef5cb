import type * as Spine from 'spine-core-4.3';
import type { BonePose, Runtime, SlotPose } from './runtime.js';

type Picture = Spine.RegionAttachment | Spine.MeshAttachment;
type Numbers = Spine.NumberArrayLike;

// Runtime 4.2 does not export this enum, so importing its value would fail there.
const FROM_SETUP: Spine.MixFrom.setup = 1;

const frameOf = ({ sequence }: Picture, slot: Spine.Slot): number => sequence.resolveIndex(slot.appliedPose);

/** This is checked against the types of 4.3. Its objects have the same roles as those of 4.2 that `Runtime` names. */
export const RUNTIME_4_3 = {
  version: '4.3',
  hasPhysics: (data: Spine.SkeletonData): boolean => data.constraints.some((each) => 'step' in each),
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
  ): boolean => clipper.clipTriangles(positions, triangles, triangles.length, uvs, unused, unused, false, 2),
  resetSlots: (skeleton: Spine.Skeleton): void => skeleton.setupPoseSlots(),
  applyAlone: (animation: Spine.Animation, skeleton: Spine.Skeleton, time: number): void =>
    animation.apply(skeleton, time, time, false, null, 1, FROM_SETUP, false, false, false),
} satisfies Record<keyof Runtime, unknown> as unknown as Runtime;
