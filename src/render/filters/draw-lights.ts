// Adds up the light that falls on each pixel. All the lights are one draw call, with a quad for each.
import { Matrix } from '../../math/matrix.js';
import { CLEAR, compositorOf } from '../effects/compositor.js';
import { linkProgram, setFilter } from '../gl.js';
import type { Pass } from '../passes.js';
import type { Renderer } from '../renderer.js';
import { drawNormals, normalTexturesOf } from './draw-normals.js';

export interface DrawnLight {
  /** From the light's own space, in which its radius is 1 and a cone points along x, to the space of the pass's owner. */
  readonly toOwner: Matrix;
  /** Red, green and blue, with 1 for full light. */
  readonly color: readonly number[];
  /** In radii. */
  readonly elevation: number;
  /** The cosines of the angles from a cone's axis at which it begins to fade, and has faded. */
  readonly innerCosine: number;
  readonly outerCosine: number;
}

/** The light map holds light divided by this, so that it can brighten a picture too. */
export const BRIGHTEST = 2;

const TEXELS_PER_LIGHT = 3;
const NUMBERS_PER_LIGHT = 4 * TEXELS_PER_LIGHT;
const VERTICES_PER_LIGHT = 6;

const VERTEX = `#version 300 es
uniform highp sampler2D lights;
uniform vec2 surfacePixels;
out vec2 local;
flat out vec3 lightPixel, lightColor;
flat out vec2 cone;
void main() {
  int light = gl_VertexID / ${VERTICES_PER_LIGHT}, corner = gl_VertexID % ${VERTICES_PER_LIGHT};
  mat2 axes = mat2(texelFetch(lights, ivec2(0, light), 0));
  vec4 placeAndInner = texelFetch(lights, ivec2(1, light), 0), colorAndOuter = texelFetch(lights, ivec2(2, light), 0);
  local = vec2(corner == 1 || corner == 2 || corner == 3, corner == 2 || corner == 3 || corner == 4) * 2.0 - 1.0;
  lightPixel = placeAndInner.xyz;
  lightColor = colorAndOuter.rgb;
  cone = vec2(colorAndOuter.w, placeAndInner.w);
  gl_Position = vec4((lightPixel.xy + axes * local) / surfacePixels * 2.0 - 1.0, 0, 1);
}`;

// A normal only adds to or takes from the light that a flat picture gets, so pictures with no normal map match those with one.
const FRAGMENT = `#version 300 es
precision highp float;
uniform mediump sampler2D normals;
uniform bool hasNormals;
in vec2 local;
flat in vec3 lightPixel, lightColor;
flat in vec2 cone;
out vec4 color;
void main() {
  float nearness = max(1.0 - dot(local, local), 0.0);
  float amount = nearness * nearness * smoothstep(cone.x, cone.y, local.x / max(length(local), 1e-6));
  if (hasNormals) {
    vec4 stored = texelFetch(normals, ivec2(gl_FragCoord.xy), 0);
    vec3 normal = stored.rgb * 2.0 - stored.a + vec3(0, 0, 1.0 - stored.a);
    vec3 toLight = normalize(lightPixel - vec3(gl_FragCoord.xy, -1e-3));
    amount *= max(1.0 + (dot(normal, toLight) - toLight.z) / max(toLight.z, 0.5), 0.0);
  }
  color = vec4(lightColor * amount / ${BRIGHTEST}.0, 0);
}`;

class LightProgram {
  readonly #handle: WebGLProgram;
  readonly #table: WebGLTexture;
  readonly #surfacePixels: WebGLUniformLocation | null;
  readonly #hasNormals: WebGLUniformLocation | null;
  readonly #renderer: Renderer;

  constructor(renderer: Renderer) {
    const { gl } = renderer;
    this.#renderer = renderer;
    this.#handle = linkProgram(gl, VERTEX, FRAGMENT);
    this.#table = gl.createTexture();
    this.#surfacePixels = gl.getUniformLocation(this.#handle, 'surfacePixels');
    this.#hasNormals = gl.getUniformLocation(this.#handle, 'hasNormals');
    gl.useProgram(this.#handle);
    gl.uniform1i(gl.getUniformLocation(this.#handle, 'lights'), 1);
  }

  draw(numbers: Float32Array, normals: WebGLTexture | null): void {
    const { gl, target, maxSize, counts } = this.#renderer;
    const compositor = compositorOf(this.#renderer);
    gl.useProgram(this.#handle);
    gl.uniform2f(this.#surfacePixels, target.width, target.height);
    gl.uniform1i(this.#hasNormals, Number(normals !== null));
    gl.blendFunc(gl.ONE, gl.ONE);
    compositor.bind(normals, 0);
    compositor.bind(this.#table, 1);
    setFilter(gl, 'nearest');
    // The table has a row for each light, so more lights than a texture has rows take another call.
    for (let first = 0; first < numbers.length; first += maxSize * NUMBERS_PER_LIGHT) {
      const count = Math.min(maxSize, (numbers.length - first) / NUMBERS_PER_LIGHT);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_PER_LIGHT, count, 0, gl.RGBA, gl.FLOAT, numbers, first);
      gl.drawArrays(gl.TRIANGLES, 0, count * VERTICES_PER_LIGHT);
      counts.drawCalls++;
    }
    for (const unit of [0, 1]) compositor.bind(null, unit);
  }

  dispose(): void {
    const { gl } = this.#renderer;
    gl.useProgram(null);
    gl.deleteProgram(this.#handle);
    gl.deleteTexture(this.#table);
  }
}

/** The numbers of the lights that reach the surface. */
function tableOf({ target }: Renderer, ownerToPixels: Matrix, lights: readonly DrawnLight[]): Float32Array {
  const rows = lights.flatMap(({ toOwner, color, elevation, innerCosine, outerCosine }) => {
    const { a, b, c, d, tx, ty, determinant } = new Matrix().setProduct(ownerToPixels, toOwner);
    const isNear =
      Math.abs(tx - target.width / 2) <= target.width / 2 + Math.hypot(a, c) &&
      Math.abs(ty - target.height / 2) <= target.height / 2 + Math.hypot(b, d);
    const height = elevation * Math.sqrt(Math.abs(determinant));
    return isNear ? [a, b, c, d, tx, ty, height, innerCosine, ...color, outerCosine] : [];
  });
  return new Float32Array(rows);
}

/** Fills the surface with the light map. `draw` draws the pass, and is called only if that has normal maps. */
export function drawLights(renderer: Renderer, pass: Pass, draw: () => void, lights: readonly DrawnLight[]): void {
  const compositor = compositorOf(renderer);
  const numbers = tableOf(renderer, compositor.toPixels(pass.space), lights);
  compositor.fill(CLEAR);
  if (numbers.length === 0) return;
  const program = compositor.cache.get('lights', () => new LightProgram(renderer));
  const normalTextures = normalTexturesOf(renderer, pass);
  if (normalTextures.size === 0) {
    program.draw(numbers, null);
    return;
  }
  compositor.withRenderTarget('drawing', (normals) => {
    compositor.drawOn(normals.framebuffer, () => drawNormals(renderer, draw, normalTextures));
    program.draw(numbers, normals.texture);
  });
}
