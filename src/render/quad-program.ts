import type { Matrix } from '../math/matrix.js';
import { BATCH_TEXTURES } from './batcher.js';
import { linkProgram } from './gl.js';

/** The vertex shader's tables, on the texture units that follow the pictures'. */
export const TABLE_NAMES = [
  'order',
  'poses',
  'shapes',
  'groups',
  'flashes',
  'vertices',
  'vertexLooks',
  'boxes',
] as const;

/** A uniform with the numbers that it was last given, because a call to WebGL costs more than comparing them. */
class Uniform {
  readonly numbers: Float32Array;

  constructor(
    readonly location: WebGLUniformLocation | null,
    length: number,
  ) {
    this.numbers = new Float32Array(length);
  }

  /** Returns whether they differ from the last ones. */
  take(numbers: Float32Array): boolean {
    let differs = false;
    for (let index = 0; index < this.numbers.length; index++) {
      differs ||= this.numbers[index] !== numbers[index];
      this.numbers[index] = numbers[index];
    }
    return differs;
  }
}

const MATRIX_NUMBERS = 6;

/** The shader that draws quads, with its uniforms. */
export class QuadProgram {
  readonly handle: WebGLProgram;
  readonly #view: Uniform;
  readonly #designToPixels: Uniform;
  readonly #canvasPixels: Uniform;
  readonly #textureScales: Uniform;
  readonly #numbers = new Float32Array(MATRIX_NUMBERS);
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, vertexSource: string, fragmentSource: string) {
    this.#gl = gl;
    const program = linkProgram(gl, vertexSource, fragmentSource);
    const locate = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
    this.handle = program;
    this.#view = new Uniform(locate('view'), MATRIX_NUMBERS);
    this.#designToPixels = new Uniform(locate('designToPixels'), MATRIX_NUMBERS);
    this.#canvasPixels = new Uniform(locate('canvasPixels'), 2);
    this.#textureScales = new Uniform(locate('textureScales'), 4 * BATCH_TEXTURES);
    gl.useProgram(program);
    gl.uniform1iv(
      locate('pictures'),
      Array.from({ length: BATCH_TEXTURES }, (_, unit) => unit),
    );
    for (const [index, name] of TABLE_NAMES.entries()) gl.uniform1i(locate(name), BATCH_TEXTURES + index);
  }

  use(view: Matrix, designToPixels: Matrix, canvasWidth: number, canvasHeight: number): void {
    const numbers = this.#numbers;
    this.#gl.useProgram(this.handle);
    this.#setMatrix(this.#view, view);
    this.#setMatrix(this.#designToPixels, designToPixels);
    numbers[0] = canvasWidth;
    numbers[1] = canvasHeight;
    if (this.#canvasPixels.take(numbers)) this.#gl.uniform2f(this.#canvasPixels.location, canvasWidth, canvasHeight);
  }

  setTextureScales(scales: Float32Array): void {
    if (this.#textureScales.take(scales)) this.#gl.uniform4fv(this.#textureScales.location, scales);
  }

  dispose(): void {
    this.#gl.useProgram(null);
    this.#gl.deleteProgram(this.handle);
  }

  #setMatrix(uniform: Uniform, { a, b, c, d, tx, ty }: Matrix): void {
    const numbers = this.#numbers;
    numbers[0] = a;
    numbers[1] = b;
    numbers[2] = c;
    numbers[3] = d;
    numbers[4] = tx;
    numbers[5] = ty;
    if (uniform.take(numbers)) this.#gl.uniformMatrix3x2fv(uniform.location, false, numbers);
  }
}
