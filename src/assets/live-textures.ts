// Textures whose picture comes from a canvas or a video. The simulation learns only their size, which is recorded.

import { checkInteger, checkObject, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { askOutside } from '../core/director/outside.js';
import { checkTextureOptions, Texture, type TextureOptions } from '../core/draw/texture.js';
import { CanvasImage, type CanvasSource } from '../devices/canvas-image.js';
import { VideoImage, type VideoSource } from '../devices/video-image.js';
import type { Size } from '../math/geometry.js';

export interface LiveTextureOptions extends TextureOptions {
  /**
   * The texture's size in pixels, to which the picture is stretched. Default: the size of the canvas or video. It is
   * needed where there is neither that nor a recording.
   */
  readonly size?: Size;
}

function checkPixelSize(name: string, size: Size): Size {
  const { width, height } = checkObject(name, size);
  return { width: checkInteger(`${name}.width`, width, 1), height: checkInteger(`${name}.height`, height, 1) };
}

const givenSize = ({ size }: LiveTextureOptions): Size | undefined =>
  size === undefined ? undefined : checkPixelSize('size', size);

function noSize(source: string): never {
  throw wrongValue('size', `given when ${source} is null`, undefined);
}

/**
 * Makes a texture from a copy of what a canvas shows now. Call `updateTexture` after drawing on the canvas again. In Node,
 * pass null for the canvas: the texture then has a size and no pixels.
 */
export function textureFromCanvas(
  director: Director,
  canvas: CanvasSource | null,
  options: LiveTextureOptions = {},
): Texture {
  const textureOptions = checkTextureOptions(options, director);
  const size = givenSize(options);
  if (canvas !== null && typeof canvas?.getContext !== 'function')
    throw wrongValue('canvas', 'a canvas or null', canvas);
  const source = new CanvasImage(canvas);
  const { width, height } = askOutside(director, 'size', () => {
    const answer = size ?? checkPixelSize('canvas', canvas ?? noSize('canvas'));
    source.update();
    return answer;
  });
  // A replay in a browser skips the question, but still shows the picture.
  if (source.image === null) source.update();
  return Texture.fromSource(width, height, source, textureOptions);
}

/**
 * Makes a texture that always shows a video's current picture, and resolves once the video's size is known. The game
 * plays and pauses the video itself. In Node, pass null for the video: the texture then has a size and no pixels.
 */
export async function textureFromVideo(
  director: Director,
  video: VideoSource | null,
  options: LiveTextureOptions = {},
): Promise<Texture> {
  const textureOptions = checkTextureOptions(options, director);
  const size = givenSize(options);
  if (video !== null && typeof video?.videoWidth !== 'number')
    throw wrongValue('video', 'a video element or null', video);
  const source = new VideoImage(video, director);
  const { width, height } = await askOutside(director, 'size', async () => {
    const measured = await source.measure();
    return size ?? measured ?? noSize('video');
  });
  return Texture.fromSource(width, height, source, textureOptions);
}

/** Shows what the canvas of a texture from `textureFromCanvas` holds now. The texture keeps its size. */
export function updateTexture(texture: Texture): void {
  if (!(texture?.source instanceof CanvasImage)) throw wrongValue('texture', 'one from textureFromCanvas', texture);
  texture.source.update();
}
