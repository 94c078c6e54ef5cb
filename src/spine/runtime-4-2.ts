import type { MixBlend, MixDirection } from '@esotericsoftware/spine-core';
import type { Runtime } from './runtime.js';

// Runtime 4.3 does not export these enums, so importing their values would fail there.
const FROM_SETUP: MixBlend.setup = 0;
const MIXING_IN: MixDirection.mixIn = 0;

export const RUNTIME_4_2: Runtime = {
  version: '4.2',
  physicsOf: (skeleton) => skeleton.physicsConstraints,
  drawOrderOf: (skeleton) => skeleton.drawOrder,
  slotPoseOf: (slot) => slot,
  bonePoseOf: (bone) => bone,
  placeRegion: (attachment, slot, out, offset) => attachment.computeWorldVertices(slot, out, offset, 2),
  placeVertices: (attachment, slot, out, offset) =>
    attachment.computeWorldVertices(slot, 0, attachment.worldVerticesLength, out, offset, 2),
  regionOf: (attachment) => attachment.region,
  uvsOf: (attachment) => attachment.uvs,
  startClipping: (clipper, slot, attachment) => clipper.clipStart(slot, attachment),
  endClippingAt: (clipper, slot) => clipper.clipEndWithSlot(slot),
  clip(clipper, positions, triangles, uvs, unused): boolean {
    clipper.clipTriangles(positions, triangles, triangles.length, uvs, unused, unused, false);
    return true;
  },
  resetSlots: (skeleton) => skeleton.setSlotsToSetupPose(),
  applyAlone: (animation, skeleton, time) => animation.apply(skeleton, time, time, false, [], 1, FROM_SETUP, MIXING_IN),
};
