import { linkProgram } from '../gl.js';

/** `place` runs from (0, 0) to (1, 1) across the quad. Corners are in clip space, so a quad can have perspective. */
export const EFFECT_VERTEX = `#version 300 es
uniform vec4 corners[4];
out vec2 place;
void main() {
  place = vec2(gl_VertexID == 1 || gl_VertexID == 2, gl_VertexID >= 2);
  gl_Position = corners[gl_VertexID];
}`;

export const EFFECT_HEADER = `#version 300 es
precision highp float;
in vec2 place;
out vec4 color;
`;

const WHOLE_TARGET = [-1, -1, 0, 1, 1, -1, 0, 1, 1, 1, 0, 1, -1, 1, 0, 1];

/** Draws one quad with a fragment shader of its own. Samplers named `first` and `second` read units 0 and 1. */
export class EffectProgram {
  readonly handle: WebGLProgram;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();
  readonly #gl: WebGL2RenderingContext;

  constructor(gl: WebGL2RenderingContext, fragmentSource: string) {
    this.#gl = gl;
    this.handle = linkProgram(gl, EFFECT_VERTEX, fragmentSource);
    gl.useProgram(this.handle);
    gl.uniform1i(this.locate('second'), 1);
  }

  locate(name: string): WebGLUniformLocation | null {
    if (!this.#locations.has(name)) this.#locations.set(name, this.#gl.getUniformLocation(this.handle, name));
    return this.#locations.get(name) ?? null;
  }

  /** The program must be in use. `corners` has four numbers for each, anticlockwise from the bottom left. */
  draw(corners: number[] = WHOLE_TARGET): void {
    this.#gl.uniform4fv(this.locate('corners'), corners);
    this.#gl.drawArrays(this.#gl.TRIANGLE_FAN, 0, 4);
  }

  dispose(): void {
    this.#gl.useProgram(null);
    this.#gl.deleteProgram(this.handle);
  }
}
