import { cornersOf, enclose, type Point, type Rect, type Size } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { AgingCache } from '../aging-cache.js';
import type { DrawSurface, Renderer, RendererAddition } from '../renderer.js';
import { EFFECT_HEADER, EffectProgram } from './effect-program.js';
import { RenderTarget } from './render-target.js';

export const CLEAR = [0, 0, 0, 0];

export const compositorOf = (renderer: Renderer): Compositor => {
  renderer.addition ??= new Compositor(renderer);
  return renderer.addition as Compositor;
};

/** What clips, shaders, render textures and transitions share: render targets, programs, and the scissor box. */
export class Compositor implements RendererAddition {
  /** Programs by their source, and render targets by their depth of nesting. */
  readonly cache = new AgingCache<{ dispose(): void }>();
  /** The framebuffer being drawn to, or null for the canvas. */
  #framebuffer: WebGLFramebuffer | null = null;
  #renderTargetsInUse = 0;
  readonly #renderer: Renderer;
  readonly #gl: WebGL2RenderingContext;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#gl = renderer.gl;
  }

  /** Turns a matrix that maps to design space into one that maps to the target's pixels. */
  toPixels(space: Matrix): Matrix {
    return new Matrix().setProduct(this.#renderer.target.designToPixels, space);
  }

  /** Draws only within the box round those pixels, and not at all if none of it shows. */
  clippedTo(pixels: readonly Point[], work: () => void): void {
    const renderer = this.#renderer;
    const outer = renderer.target.clip;
    const box = enclose(pixels);
    const x = Math.max(outer.x, Math.round(box.x));
    const y = Math.max(outer.y, Math.round(box.y));
    const width = Math.min(outer.x + outer.width, Math.round(box.x + box.width)) - x;
    const height = Math.min(outer.y + outer.height, Math.round(box.y + box.height)) - y;
    if (!(width > 0 && height > 0)) return;
    renderer.setClip({ x, y, width, height });
    try {
      work();
    } finally {
      renderer.setClip(outer);
    }
  }

  /**
   * Runs the work with a render target of at least that size. The default is the current surface's, so that the two have
   * their pixels in the same places.
   */
  withRenderTarget(
    purpose: 'drawing' | 'copy',
    work: (renderTarget: RenderTarget) => void,
    size: Size = this.#renderer.target,
  ): void {
    const gl = this.#gl;
    const opaque = purpose === 'copy' && this.#framebuffer === null;
    const renderTarget = this.cache.get(
      `target ${this.#renderTargetsInUse} ${opaque}`,
      () => new RenderTarget(gl, opaque),
    );
    this.bind(null, 0);
    renderTarget.reserve(size);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    this.#renderTargetsInUse++;
    try {
      work(renderTarget);
    } finally {
      this.#renderTargetsInUse--;
    }
  }

  /** Copies what the scissor box holds. */
  copyTo(texture: WebGLTexture): void {
    const { x, y, width, height } = this.#renderer.target.clip;
    this.bind(texture, 0);
    this.#gl.copyTexSubImage2D(this.#gl.TEXTURE_2D, 0, x, y, x, y, width, height);
    this.bind(null, 0);
  }

  /**
   * Sends drawing to another framebuffer, which has the current surface's size and mapping unless `target` is given.
   */
  drawOn(framebuffer: WebGLFramebuffer, work: () => void, target: DrawSurface = this.#renderer.target): void {
    const outer = { framebuffer: this.#framebuffer, target: this.#renderer.target };
    this.#bindTarget(framebuffer, target);
    try {
      work();
    } finally {
      this.#bindTarget(outer.framebuffer, outer.target);
    }
  }

  /** Fills the scissor box with a premultiplied colour. */
  fill(color: number[]): void {
    this.#gl.clearBufferfv(this.#gl.COLOR, 0, color);
  }

  /** `body` is GLSL that sets `color` from `place`. Returns the program, in use. */
  use(body: string): EffectProgram {
    const program = this.cache.get(body, () => new EffectProgram(this.#gl, EFFECT_HEADER + body));
    this.#gl.useProgram(program.handle);
    return program;
  }

  /**
   * Draws a quad that samples those render targets. They are then unbound, since WebGL will not draw to a bound one.
   */
  drawQuad(program: EffectProgram, renderTargets: readonly RenderTarget[], corners?: number[]): void {
    for (const [unit, renderTarget] of renderTargets.entries()) this.bind(renderTarget.texture, unit);
    program.draw(corners);
    for (const unit of renderTargets.keys()) this.bind(null, unit);
    this.#renderer.counts.drawCalls++;
  }

  /** The corners that `drawQuad` takes, for a rectangle under a matrix that leads to pixels. */
  cornersFor(rect: Rect, toPixels: Matrix): number[] {
    const { width, height } = this.#renderer.target;
    const pixels = cornersOf(rect).map((corner) => toPixels.apply(corner));
    return pixels.flatMap(({ x, y }) => [(2 * x) / width - 1, (2 * y) / height - 1, 0, 1]);
  }

  bind(texture: WebGLTexture | null, unit: number): void {
    this.#renderer.pictures.bound[unit] = null;
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, texture);
  }

  endFrame(): void {
    this.cache.endFrame();
  }

  dispose(): void {
    this.cache.dispose();
  }

  #bindTarget(framebuffer: WebGLFramebuffer | null, target: DrawSurface): void {
    const gl = this.#gl;
    this.#framebuffer = framebuffer;
    this.#renderer.target = target;
    this.#renderer.setClip(target.clip);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, target.width, target.height);
    gl.enable(gl.SCISSOR_TEST);
  }
}
