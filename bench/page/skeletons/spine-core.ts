// The runtime's own work with no engine: posing, and placing the vertices of what shows. It draws nothing.
import {
  AnimationState,
  AnimationStateData,
  AtlasAttachmentLoader,
  MeshAttachment,
  Physics,
  RegionAttachment,
  Skeleton,
  SkeletonJson,
  TextureAtlas,
} from '@esotericsoftware/spine-core';
import { FRAME, type StartCrowd, walkers } from './crowd.js';

export const start: StartCrowd = async (_canvas, rig) => {
  const [json, atlas] = await Promise.all([rig.skeleton, rig.atlas].map(async (url) => (await fetch(url)).text()));
  const data = new SkeletonJson(new AtlasAttachmentLoader(new TextureAtlas(atlas))).readSkeletonData(json);
  const crowd = walkers().map(({ time }) => {
    const state = new AnimationState(new AnimationStateData(data));
    state.setAnimation(0, 'walk', true).trackTime = time;
    return { state, skeleton: new Skeleton(data) };
  });
  const positions = new Float32Array(4096);
  return () => {
    for (const { state, skeleton } of crowd) {
      state.update(FRAME);
      skeleton.update(FRAME);
      state.apply(skeleton);
      skeleton.updateWorldTransform(Physics.update);
      for (const slot of skeleton.drawOrder) {
        const { attachment } = slot;
        if (attachment === null || !slot.bone.active || slot.color.a === 0) continue;
        if (attachment instanceof RegionAttachment) attachment.computeWorldVertices(slot, positions, 0, 2);
        else if (attachment instanceof MeshAttachment)
          attachment.computeWorldVertices(slot, 0, attachment.worldVerticesLength, positions, 0, 2);
      }
    }
  };
};
