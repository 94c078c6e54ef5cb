// The bare page, with the Spine kit and with Spine's own renderer to compare it with.
import * as spine from '@esotericsoftware/spine-webgl';
import * as kit from 'cacao2d/spine';
import { start } from '../page/main.js';

const IS_4_3 = 'setupPose' in spine.Skeleton.prototype;
const BACKGROUND = 0x506070;

/** Gives a function that draws a skeleton with spine-webgl, and the data that its own loader read. */
async function openReference(files, skeletonName, atlasName, scale) {
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  const context = new spine.ManagedWebGLRenderingContext(canvas, { alpha: false, antialias: false });
  const bytesOf = (name) => files.find((file) => file.name === name).bytes;
  const textOf = (name) => new TextDecoder().decode(bytesOf(name));
  const atlas = new spine.TextureAtlas(textOf(atlasName));
  for (const page of atlas.pages) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytesOf(page.name)])) });
    await image.decode();
    // Runtime 4.2 takes one kind of alpha for a whole skeleton, so straight pages are premultiplied here, as 4.3 does.
    const premultiplyAlpha = page.pma ? 'none' : 'premultiply';
    const source = IS_4_3 ? image : await createImageBitmap(image, { premultiplyAlpha });
    page.setTexture(IS_4_3 ? new spine.GLTexture(context, source, page.pma) : new spine.GLTexture(context, source));
  }
  const isBinary = skeletonName.endsWith('.skel');
  const reader = new (isBinary ? spine.SkeletonBinary : spine.SkeletonJson)(new spine.AtlasAttachmentLoader(atlas));
  const data = Object.assign(reader, { scale }).readSkeletonData(
    isBinary ? bytesOf(skeletonName) : textOf(skeletonName),
  );
  const renderer = new spine.SceneRenderer(canvas, context, true);
  const { gl } = context;
  const drawReference = (skeleton, { x, y }) => {
    gl.clearColor(0x50 / 255, 0x60 / 255, 0x70 / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    renderer.camera.position.set(canvas.width / 2 - x, canvas.height / 2 - y, 0);
    renderer.begin();
    if (IS_4_3) renderer.drawSkeleton(skeleton);
    else renderer.drawSkeleton(skeleton, true);
    renderer.end();
    return pixelsOf(gl);
  };
  return { data, drawReference };
}

function pixelsOf(gl) {
  const bytes = new Uint8Array(4 * innerWidth * innerHeight);
  gl.readPixels(0, 0, innerWidth, innerHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes;
}

/** Counts the pixels that the reference covers, and those of ours that are visibly unlike it. */
function compare(ours, theirs) {
  const counts = { covered: 0, unlike: 0 };
  for (let at = 0; at < ours.length; at += 4) {
    if (((theirs[at] << 16) | (theirs[at + 1] << 8) | theirs[at + 2]) !== BACKGROUND) counts.covered++;
    if ([0, 1, 2].some((channel) => Math.abs(ours[at + channel] - theirs[at + channel]) > 6)) counts.unlike++;
  }
  return counts;
}

/** Plays each of `poses` in both renderers, in steps of 1/60 s. */
async function compareWithSpine({ files: encoded, skeleton: skeletonName, atlas, scale = 1, place, poses }) {
  const files = filesFrom(encoded);
  await start({ background: BACKGROUND });
  const { urlOf } = mountFiles(director, files);
  const data = await kit.loadSpine(director, urlOf(skeletonName), { atlasUrl: urlOf(atlas), scale });
  const reference = await openReference(files, skeletonName, atlas, scale);
  const results = [];
  for (const { animation, frames, skin = null, sharesPoses = false, losesContext = false } of poses) {
    const node = scene.addChild(new kit.SpineNode({ data, skin, animation, sharesPoses, ...place }));
    const skeleton = new spine.Skeleton(reference.data);
    const state = new spine.AnimationState(new spine.AnimationStateData(reference.data));
    if (skin !== null) skeleton.setSkin(reference.data.findSkin(skin));
    skeleton[IS_4_3 ? 'setupPoseSlots' : 'setSlotsToSetupPose']();
    state.setAnimation(0, animation, true);
    for (let frame = 0; frame < frames; frame++) {
      state.update(1 / 60);
      skeleton.update(1 / 60);
      state.apply(skeleton);
      skeleton.updateWorldTransform(spine.Physics.update);
      // Drawing now and then makes the last picture a change to an earlier one.
      if (frame % 16 === 0 || frame === frames - 1) director.step(1 / 60);
      else node.advance(1 / 60);
    }
    node.pause();
    if (losesContext) await loseContext();
    director.step(0);
    const ours = pixelsOf(canvasOf(director).getContext('webgl2'));
    results.push({
      animation,
      drawCalls: frameStats(director).drawCalls,
      ...compare(ours, reference.drawReference(skeleton, place)),
    });
    node.removeFromParent();
  }
  director.end();
  return results;
}

const filesFrom = (encoded) =>
  encoded.map(({ name, base64 }) => ({ name, bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) }));

Object.assign(window, kit, { compareWithSpine, filesFrom });
