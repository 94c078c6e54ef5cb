import { wrongValue } from '../../base/checks.js';
import { Director } from '../../core/director/director.js';
import { windowOf } from '../../devices/dom-tree.js';
import type { RenderTexture } from '../../nodes/effects/render-texture.js';
import { readTexture } from '../../render/effects/draw-on-texture.js';
import { rendererOf } from '../../render/gl-context.js';
import type { Renderer } from '../../render/renderer.js';
import { canvasOf } from './start-game.js';

const CHANNELS = 4;
const ALPHA = 3;

/** Waits until the director can draw. After a lost context, a frame must first run and redraw the render textures. */
async function whenDrawable(director: Director, window: Window): Promise<Renderer> {
  for (let lastLost = -1; ; ) {
    if (director.ended) throw new Error('The game ended before a screenshot could be taken');
    const renderer = rendererOf(director);
    if (renderer === null) lastLost = director.frameCount;
    else if (director.frameCount > lastLost) return renderer;
    await new Promise((resolve) => window.requestAnimationFrame(resolve));
  }
}

function canvasWith(renderer: Renderer, { $canvas: texture }: RenderTexture): HTMLCanvasElement {
  const { width, height } = texture;
  const bytes = new Uint8ClampedArray(readTexture(renderer, texture).buffer);
  for (let pixel = 0; pixel < bytes.length; pixel += CHANNELS) {
    for (let channel = 0; channel < ALPHA; channel++) bytes[pixel + channel] *= 255 / bytes[pixel + ALPHA];
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(bytes, width, height), 0, 0);
  return canvas;
}

/**
 * A PNG of the whole canvas, or of a render texture's picture. It shows the game as it is when the running frame, if
 * any, has ended. While the GL context is lost, it waits.
 */
export async function screenshot(source: Director | RenderTexture): Promise<Blob> {
  const director = source instanceof Director ? source : source?.$director;
  if (director === undefined) throw wrongValue('source', 'a Director or a RenderTexture', source);
  const screen = canvasOf(director);
  if (screen === null) throw new Error('This director draws nothing: start it with startGame');
  const renderer = await whenDrawable(director, windowOf(screen));
  // The browser empties the canvas once it has shown it, so the picture must be fresh.
  if (source === director) director.$stage.errorBoundary.run(() => director.$host.draw(director));
  const canvas = source instanceof Director ? screen : canvasWith(renderer, source);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (blob === null) throw new Error('The browser could not encode the screenshot');
  return blob;
}
