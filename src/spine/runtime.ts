// What differs between the versions of Spine's runtime. The kit is compiled against 4.2, and runs with the game's own.
import type {
  Animation,
  Attachment,
  Bone,
  ClippingAttachment,
  Color,
  MeshAttachment,
  NumberArrayLike,
  RegionAttachment,
  Skeleton,
  SkeletonClipping,
  Slot,
  TextureRegion,
  VertexAttachment,
} from '@esotericsoftware/spine-core';

export type Picture = RegionAttachment | MeshAttachment;

export interface SlotPose {
  readonly attachment: Attachment | null;
  readonly color: Color;
  readonly darkColor: Color | null;
}

/** A bone's x axis is (a, c), and its y axis (b, d). */
export type BonePose = Readonly<Pick<Bone, 'a' | 'b' | 'c' | 'd' | 'worldX' | 'worldY'>>;

export interface Runtime {
  /** The editor whose files it reads. */
  readonly version: string;
  physicsOf(skeleton: Skeleton): readonly { readonly active: boolean }[];
  drawOrderOf(skeleton: Skeleton): readonly Slot[];
  slotPoseOf(slot: Slot): SlotPose;
  bonePoseOf(bone: Bone): BonePose;
  /** These two write x and y for each vertex, from `offset` on. */
  placeRegion(attachment: RegionAttachment, slot: Slot, out: NumberArrayLike, offset: number): void;
  placeVertices(attachment: VertexAttachment, slot: Slot, out: NumberArrayLike, offset: number): void;
  /** These two give the current frame of a sequence, once the attachment has been placed. */
  regionOf(attachment: Picture, slot: Slot): TextureRegion | null;
  uvsOf(attachment: Picture, slot: Slot): NumberArrayLike;
  startClipping(clipper: SkeletonClipping, slot: Slot, attachment: ClippingAttachment): void;
  endClippingAt(clipper: SkeletonClipping, slot: Slot): void;
  /** Leaves the result in the clipper, with `CLIPPED_NUMBERS` for each vertex. Returns false if nothing was cut. */
  clip(
    clipper: SkeletonClipping,
    positions: NumberArrayLike,
    triangles: number[],
    uvs: NumberArrayLike,
    unused: Color,
  ): boolean;
  resetSlots(skeleton: Skeleton): void;
  /** Sets all that the animation keys as it is at that time, whatever was there before. */
  applyAlone(animation: Animation, skeleton: Skeleton, time: number): void;
}

// A clipped vertex is x and y, four numbers of colour, and u and v.
export const CLIPPED_NUMBERS = 8;
export const CLIPPED_U = 6;

export const QUAD_TRIANGLES = [0, 1, 2, 2, 3, 0];
export const QUAD_NUMBERS = 8;
