// The GL side of a render texture.

import type { Texture } from '../../core/draw/texture.js';
import { Matrix } from '../../math/matrix.js';
import type { DrawSurface, Renderer } from '../renderer.js';
import { compositorOf } from './compositor.js';

/** Runs the work with the texture as the target. Drawing is flipped in y, since a picture's first row is its top. */
export function drawOnTexture(renderer: Renderer, texture: Texture, work: (handle: WebGLTexture) => void): void {
  const { gl, pictures } = renderer;
  const { width, height, density } = texture;
  const compositor = compositorOf(renderer);
  pictures.bind(texture, 0);
  const entry = pictures.uploaded.get(texture);
  if (entry === undefined || Math.max(width, height) > renderer.maxSize) return;
  for (const [unit, bound] of pictures.bound.entries()) if (bound === entry) compositor.bind(null, unit);
  const create = (): { framebuffer: WebGLFramebuffer; dispose(): void } => {
    const framebuffer = gl.createFramebuffer();
    return { framebuffer, dispose: () => gl.deleteFramebuffer(framebuffer) };
  };
  const { framebuffer } = compositor.cache.get('render texture', create);
  const attach = (handle: WebGLTexture | null): void =>
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0);
  const designToPixels = new Matrix().set(density, 0, 0, -density, 0, height);
  const shown = { x: 0, y: 0, width: width / density, height: height / density };
  const target: DrawSurface = { width, height, designToPixels, clip: { x: 0, y: 0, width, height }, shown, margin: 0 };
  const attachedWork = (): void => {
    attach(entry.handle);
    work(entry.handle);
    attach(null);
  };
  compositor.drawOn(framebuffer, attachedWork, target);
  // The next use makes its mipmaps afresh.
  entry.filter = null;
}

/** For drawing that reads the very texture that it draws on, which WebGL forbids. */
export function drawThroughCopy(renderer: Renderer, handle: WebGLTexture, work: () => void): void {
  const compositor = compositorOf(renderer);
  compositor.withRenderTarget('copy', (renderTarget) => {
    compositor.copyTo(renderTarget.texture);
    compositor.drawOn(renderTarget.framebuffer, () => {
      work();
      compositor.copyTo(handle);
    });
  });
}

/** Red, green, blue and alpha in rows from the top, premultiplied. */
export function readTexture(renderer: Renderer, texture: Texture): Uint8Array<ArrayBuffer> {
  const { gl } = renderer;
  const { width, height } = texture;
  const bytes = new Uint8Array(width * height * 4);
  drawOnTexture(renderer, texture, () => gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes));
  return bytes;
}
