import type { Shading } from '../../core/draw/draw-records.js';
import { AgingCache } from '../aging-cache.js';
import type { Renderer } from '../renderer.js';
import { explainFailure, type ProgramSource } from './shader-source.js';
import { uniformSetter } from './uniforms.js';

interface Program {
  readonly handle: WebGLProgram;
  dispose(): void;
}

interface Compiled<P> {
  readonly program: P;
  readonly setUniforms: (values: Shading['uniforms']) => void;
  dispose(): void;
}

/** The programs that one renderer has made from a game's own GLSL. Shaders with the same GLSL share a program. */
export class ShadingPrograms {
  readonly cache = new AgingCache<Compiled<Program>>();
  /** The GLSL with which a shader failed to compile. It is not tried again. */
  readonly #brokenSources = new WeakMap<Shading, string>();
  /** The error that was last reported for a shader, so that it is not reported in every frame. */
  readonly #reportedErrors = new WeakMap<Shading, string>();
  readonly #renderer: Renderer;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  /**
   * Returns the program, in use and with its uniforms set. If the GLSL or a value is wrong, it reports that to the frame
   * and returns null. `variant` tells apart the programs that are made from the same GLSL.
   */
  use<P extends Program>(
    shading: Shading,
    variant: string,
    sourceOf: () => ProgramSource,
    link: (source: ProgramSource) => P,
  ): P | null {
    const renderer = this.#renderer;
    const { fragment } = shading;
    if (this.#brokenSources.get(shading) === fragment) return null;
    const compile = (): Compiled<P> => {
      const source = sourceOf();
      try {
        const program = link(source);
        const setUniforms = uniformSetter(renderer, program.handle, source.ownName);
        return { program, setUniforms, dispose: () => program.dispose() };
      } catch (error) {
        this.#brokenSources.set(shading, fragment);
        throw explainFailure(error, fragment);
      }
    };
    try {
      const { program, setUniforms } = this.cache.get(`${variant} ${fragment}`, compile);
      renderer.gl.useProgram(program.handle);
      setUniforms(shading.uniforms);
      this.#reportedErrors.delete(shading);
      return program;
    } catch (error) {
      if (String(error) !== this.#reportedErrors.get(shading)) renderer.stage.errorBoundary.hold(error);
      this.#reportedErrors.set(shading, String(error));
      return null;
    }
  }
}
