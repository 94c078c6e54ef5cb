import { wrongValue } from '../../base/checks.js';
import { Scope } from '../../core/draw/scope.js';
import { Layer } from '../../core/tree/layer.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { blue, green, red } from '../../math/color.js';
import { cornersOf, enclose, grow } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { Pass } from '../../render/draw-list.js';
import { CLEAR, compositorOf } from '../../render/effects/compositor.js';
import { EffectProgram } from '../../render/effects/effect-program.js';
import type { RenderTarget } from '../../render/effects/render-target.js';
import type { Renderer } from '../../render/renderer.js';
import { type ProgramSource, subtreeSource } from '../../render/shading/shader-source.js';
import { Shader } from './shader.js';

export interface ShaderNodeOptions extends NodeOptions {
  readonly shader?: Shader | null;
}

/** For a node with no shader, or a broken one. */
const PLAIN = /* @__PURE__ */ new Shader({ fragment: 'vec4 shade(vec2 uv) { return picture(uv); }' });

/**
 * A layer whose children are drawn as one picture, which then goes through a shader. Only what lies in its rectangle
 * is shown. Its `opacity` and `color` act on that picture, so children that overlap fade as one.
 */
export class ShaderNode extends Layer {
  #shader: Shader | null = null;

  constructor(options: ShaderNodeOptions = {}) {
    super(options);
    this.cascadeOpacity = options.cascadeOpacity ?? false;
    this.shader = options.shader ?? null;
    this.$state.scope = new Scope();
    this.$state.scope.effect = {
      draw: (renderer: Renderer, pass: Pass) => this.#draw(renderer, pass),
      hides: (point) => !this.contains(point),
    };
  }

  /** With null, the picture is shown as it is. */
  get shader(): Shader | null {
    return this.#shader;
  }
  set shader(value: Shader | null) {
    if (value !== null && !(value instanceof Shader)) throw wrongValue('shader', 'a Shader', value);
    this.#shader = value;
  }

  #draw(renderer: Renderer, pass: Pass): void {
    const compositor = compositorOf(renderer);
    const toPixels = compositor.toPixels(pass.space);
    const rect = { x: 0, y: 0, width: this.width, height: this.height };
    const drawOn = (renderTarget: RenderTarget): void => {
      compositor.drawOn(renderTarget.framebuffer, () => {
        compositor.fill(CLEAR);
        renderer.drawCommands(pass);
      });
      const program = this.#use(renderer, this.#shader ?? PLAIN) ?? (this.#use(renderer, PLAIN) as EffectProgram);
      this.#setUniforms(renderer, program, renderTarget, toPixels);
      renderer.gl.blendFunc(renderer.gl.ONE, renderer.gl.ONE_MINUS_SRC_ALPHA);
      compositor.drawQuad(program, [renderTarget], compositor.cornersFor(rect, toPixels));
    };
    const box = enclose(cornersOf(rect).map((corner) => toPixels.apply(corner)));
    compositor.clippedTo(cornersOf(grow(box, 1)), () => compositor.withRenderTarget('drawing', drawOn));
  }

  #use(renderer: Renderer, shader: Shader): EffectProgram | null {
    const sourceOf = (): ProgramSource => subtreeSource(shader.fragment);
    return shader.$use(renderer, 'subtree', sourceOf, ({ fragment }) => new EffectProgram(renderer.gl, fragment));
  }

  #setUniforms(
    { gl, target }: Renderer,
    program: EffectProgram,
    renderTarget: RenderTarget,
    { a, b, c, d, tx, ty }: Matrix,
  ): void {
    const { width, height } = this;
    const toTextureSpace = (pixels: number[]): number[] =>
      pixels.map((value, index) => value / (index % 2 === 0 ? renderTarget.width : renderTarget.height));
    const drawn = grow(target.clip, -0.5);
    const opacity = this.cascadeOpacity ? 1 : this.displayedOpacity;
    const tint = [red, green, blue].map((channel) => (this.cascadeColor ? 1 : channel(this.displayedColor) / 255));
    gl.uniformMatrix3x2fv(
      program.locate('toRenderTarget'),
      false,
      toTextureSpace([a * width, b * width, c * height, d * height, tx, ty]),
    );
    gl.uniform4fv(
      program.locate('drawnArea'),
      toTextureSpace([drawn.x, drawn.y, drawn.x + drawn.width, drawn.y + drawn.height]),
    );
    gl.uniform4fv(
      program.locate('tint'),
      [...tint, 1].map((channel) => channel * opacity),
    );
    gl.uniform2f(program.locate('nodeSize'), width, height);
  }
}
