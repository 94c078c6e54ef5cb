// Spine's readers let some damage through, which would then show as a wrong pose or a crash in the middle of a game.
import { type SkeletonData, VertexAttachment } from '@esotericsoftware/spine-core';

/** Spine's reader makes a bone with an unknown parent a root. */
export function checkParents(bones: readonly { readonly name?: unknown; readonly parent?: unknown }[]): void {
  const known = new Set<unknown>([undefined, null]);
  for (const { name, parent } of bones) {
    if (!known.has(parent))
      throw new Error(`the bone ${JSON.stringify(name)} has no parent ${JSON.stringify(parent)} before it`);
    known.add(name);
  }
}

/** A weighted attachment lists, for each vertex, a count of bones and then those bones. */
export function checkWeights({ skins, bones: allBones }: SkeletonData): void {
  for (const { attachment } of skins.flatMap((skin) => skin.getAttachments())) {
    if (!(attachment instanceof VertexAttachment) || attachment.bones === null) continue;
    const { bones, name, worldVerticesLength } = attachment;
    const isBone = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < allBones.length;
    let at = 0;
    for (let vertex = 0; 2 * vertex < worldVerticesLength; vertex++) {
      const count = bones[at++];
      const own = bones.slice(at, at + count);
      if (own.length !== count || !own.every(isBone))
        throw new Error(`the attachment ${JSON.stringify(name)} has wrong weights`);
      at += count;
    }
  }
}
