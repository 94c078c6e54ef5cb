import type { Matrix } from '../math/matrix.js';
import { BATCH_TEXTURES } from './batcher.js';
import { linkProgram } from './gl.js';

/** The vertex shader's tables, on the texture units that follow the pictures'. */
export const TABLE_NAMES = ['order', 'poses', 'shapes', 'groups', 'flashes', 'vertices'] as const;

/** The shader that draws quads, with its uniforms. */
export class QuadProgram {
  readonly handle: WebGLProgram;
  readonly #view: WebGLUniformLocation | null;
  readonly #designToPixels: WebGLUniformLocation | null;
  readonly #canvasPixels: WebGLUniformLocation | null;
  readonly #textureScales: WebGLUniformLocation | null;
  readonly #matrix = new Float32Array(6);
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, vertexSource: string, fragmentSource: string) {
    this.#gl = gl;
    const program = linkProgram(gl, vertexSource, fragmentSource);
    const locate = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
    this.handle = program;
    this.#view = locate('view');
    this.#designToPixels = locate('designToPixels');
    this.#canvasPixels = locate('canvasPixels');
    this.#textureScales = locate('textureScales');
    gl.useProgram(program);
    gl.uniform1iv(
      locate('pictures'),
      Array.from({ length: BATCH_TEXTURES }, (_, unit) => unit),
    );
    for (const [index, name] of TABLE_NAMES.entries()) gl.uniform1i(locate(name), BATCH_TEXTURES + index);
  }

  use(view: Matrix, designToPixels: Matrix, canvasWidth: number, canvasHeight: number): void {
    this.#gl.useProgram(this.handle);
    this.#setMatrix(this.#view, view);
    this.#setMatrix(this.#designToPixels, designToPixels);
    this.#gl.uniform2f(this.#canvasPixels, canvasWidth, canvasHeight);
  }

  setTextureScales(scales: Float32Array): void {
    this.#gl.uniform4fv(this.#textureScales, scales);
  }

  dispose(): void {
    this.#gl.useProgram(null);
    this.#gl.deleteProgram(this.handle);
  }

  #setMatrix(location: WebGLUniformLocation | null, { a, b, c, d, tx, ty }: Matrix): void {
    const matrix = this.#matrix;
    matrix[0] = a;
    matrix[1] = b;
    matrix[2] = c;
    matrix[3] = d;
    matrix[4] = tx;
    matrix[5] = ty;
    this.#gl.uniformMatrix3x2fv(location, false, matrix);
  }
}
