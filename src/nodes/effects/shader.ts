import { checkObject, checkString } from '../../base/checks.js';
import type { Shading } from '../../core/draw/draw-records.js';
import type { Batch } from '../../render/draw-list.js';
import { compositorOf } from '../../render/effects/compositor.js';
import { QuadProgram } from '../../render/quad-program.js';
import type { Renderer } from '../../render/renderer.js';
import { explainFailure, type ProgramSource, spriteSource } from '../../render/shading/shader-source.js';
import { guardUniforms, type UniformValue, uniformSetter } from '../../render/shading/uniforms.js';

export type Uniforms = Record<string, UniformValue>;

export interface ShaderOptions<U extends Uniforms> {
  /**
   * GLSL ES 3.00 that defines `vec4 shade(vec2 uv)`, with `uv` from (0, 0) at the bottom left to (1, 1). It may call
   * `picture(uv)` for the node's own colour there, and read `pictureSize`, in points. Colours are premultiplied.
   */
  readonly fragment: string;
  /** A value for each uniform that the source declares. */
  readonly uniforms?: U;
}

interface Program {
  readonly handle: WebGLProgram;
  dispose(): void;
}

interface Compiled<P> {
  readonly program: P;
  readonly setUniforms: (values: Uniforms) => void;
  dispose(): void;
}

/** `true` is widened, so that a flag can be switched. */
type Settable<U> = { -readonly [K in keyof U]: U[K] extends boolean ? boolean : U[K] };

/**
 * A fragment shader with its uniforms, for a `Sprite` or a `ShaderNode`. It is compiled when it is first drawn. If
 * that fails, the frame reports an error that names the line, and the nodes are drawn without it.
 */
export class Shader<U extends Uniforms = Uniforms> implements Shading {
  readonly fragment: string;
  /** Set its properties at any time. For other values on another node, make another shader: they share the program. */
  readonly uniforms: Settable<U>;
  #broken = false;
  /** What is wrong with its uniforms, so that it is reported once and not in every frame. */
  #complaint = '';

  constructor(options: ShaderOptions<U>) {
    this.fragment = checkString('fragment', checkObject('options', options).fragment);
    if (!/\bvec4\s+shade\s*\(/.test(this.fragment)) throw new Error('fragment must define vec4 shade(vec2 uv)');
    this.uniforms = guardUniforms(options.uniforms ?? {}, this.fragment) as Settable<U>;
  }

  /** @internal */
  $programFor(renderer: Renderer, batch: Batch): QuadProgram | null {
    return this.$use(
      renderer,
      `sprite ${batch.extended}`,
      () => spriteSource(renderer.variantOf(batch), this.fragment),
      ({ vertex, fragment }) => new QuadProgram(renderer.gl, vertex, fragment),
    );
  }

  /** @internal Returns the program, in use and with the uniforms set, or null if it or a value is wrong. */
  $use<P extends Program>(
    renderer: Renderer,
    variant: string,
    sourceOf: () => ProgramSource,
    link: (source: ProgramSource) => P,
  ): P | null {
    if (this.#broken) return null;
    const compile = (): Compiled<P> => {
      const source = sourceOf();
      try {
        const program = link(source);
        const setUniforms = uniformSetter(renderer, program.handle, source.ownName);
        return { program, setUniforms, dispose: () => program.dispose() };
      } catch (error) {
        this.#broken = true;
        throw explainFailure(error, this.fragment);
      }
    };
    try {
      const { program, setUniforms } = compositorOf(renderer).cache.get(
        `${variant} ${this.fragment}`,
        compile,
      ) as Compiled<P>;
      renderer.gl.useProgram(program.handle);
      setUniforms(this.uniforms as Uniforms);
      this.#complaint = '';
      return program;
    } catch (error) {
      if (String(error) !== this.#complaint) renderer.stage.errorBoundary.hold(error);
      this.#complaint = String(error);
      return null;
    }
  }
}
