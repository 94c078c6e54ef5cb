import type { Size } from '../../math/geometry.js';
import { setFilter } from '../gl.js';

/** An off-screen texture and its framebuffer, on which an effect works. Growing it uses the active texture unit. */
export class RenderTarget {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  width = 0;
  height = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #format: GLenum;

  /** The canvas has no alpha, and can be copied only to an opaque render target. */
  constructor(gl: WebGL2RenderingContext, opaque: boolean) {
    this.#gl = gl;
    this.#format = opaque ? gl.RGB : gl.RGBA;
    this.texture = gl.createTexture();
    this.framebuffer = gl.createFramebuffer();
  }

  /**
   * Grows to at least that size, and never shrinks, so that surfaces of several sizes can share it. Growing leaves its
   * framebuffer bound.
   */
  reserve({ width, height }: Size): void {
    if (width <= this.width && height <= this.height) return;
    const gl = this.#gl;
    this.width = Math.max(width, this.width);
    this.height = Math.max(height, this.height);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, this.#format, this.width, this.height, 0, this.#format, gl.UNSIGNED_BYTE, null);
    setFilter(gl, 'linear');
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }

  dispose(): void {
    this.#gl.deleteFramebuffer(this.framebuffer);
    this.#gl.deleteTexture(this.texture);
  }
}
