// Draws which way each pixel of a pass faces, from the normal maps of its textures.
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { MULTIPLIED, ROTATED, SCREENED } from '../../core/draw/styles.js';
import { Texture } from '../../core/draw/texture.js';
import { CLEAR, compositorOf } from '../effects/compositor.js';
import { drawOnTexture } from '../effects/draw-on-texture.js';
import type { Batch, Pass } from '../passes.js';
import { QuadProgram } from '../quad-program.js';
import type { BatchOverride, Renderer } from '../renderer.js';
import { fragmentShader, vertexShader } from '../shaders.js';

/** A batch may use every texture unit, so each picture's alpha and its normals are first put into one texture. */
const COMBINE = `
uniform sampler2D first, second;
void main() {
  vec4 normal = texture(second, place);
  color = vec4(normal.rgb + vec3(0.5, 0.5, 1) * (1.0 - normal.a), 1) * texture(first, place).a;
}`;

/**
 * `mappedUnits` has a bit for each unit that holds normals, or is −1 for a batch that only shades what is behind it.
 * `normalAxes` are the picture's right and up in the texture. The texture's slope across the screen turns them further,
 * which follows any rotation, mirroring or bending.
 */
const NORMALS: ShaderExtension = {
  style: 0,
  varyings: `
flat VARYING vec4 normalAxes;
flat VARYING float normalCoverage;`,
  declarations: `
uniform int mappedUnits;`,
  vertex: `
  normalCoverage = float(mappedUnits >= 0);
  normalAxes = ((style & ${ROTATED}u) != 0u ? vec4(0, 1, 1, 0) : vec4(1, 0, 0, -1)) / scales.xyxy;
  if ((mappedUnits >> unit & 1) == 0) normalAxes = vec4(0);`,
  fragment: '',
  finish: `
  vec3 normal = texel.rgb / max(texel.a, 1e-3) * 2.0 - 1.0;
  vec2 turned = (mat2(normalAxes) * normal.xy) * mat2(perPixelX, perPixelY);
  normal = turned == vec2(0) ? vec3(0, 0, 1) : vec3(normalize(turned) * length(normal.xy), normal.z);
  color = vec4(normal * 0.5 + 0.5, 1) * color.a * normalCoverage;`,
};

/** Gives each texture a number, for the keys of the compositor's cache. */
class TextureNumbers {
  readonly #numbers = new WeakMap<Texture, number>();
  #next = 0;

  of(texture: Texture): number {
    if (!this.#numbers.has(texture)) this.#numbers.set(texture, this.#next++);
    return this.#numbers.get(texture) as number;
  }

  dispose(): void {}
}

function combine(renderer: Renderer, picture: Texture, normalMap: Texture, combined: Texture): void {
  const { gl, pictures } = renderer;
  const compositor = compositorOf(renderer);
  drawOnTexture(renderer, combined, () => {
    const program = compositor.use(COMBINE);
    pictures.bind(picture, 0);
    pictures.bind(normalMap, 1);
    gl.blendFunc(gl.ONE, gl.ZERO);
    compositor.drawQuad(program, []);
  });
}

/** Whether it is a video's texture or a render texture's. */
const mayChange = ({ source }: Texture): boolean =>
  source.kind === 'live' || (source.kind === 'pixels' && source.premultiplied === null);

/** A picture's alpha with its normals. */
class CombinedTexture {
  readonly #texture: Texture;
  #isCurrent = false;
  readonly #renderer: Renderer;

  constructor(renderer: Renderer, { width, height }: Texture) {
    this.#renderer = renderer;
    this.#texture = Texture.fromSource(width, height, { kind: 'pixels', premultiplied: null }, {});
    this.#texture.cached = true;
  }

  update(picture: Texture, normalMap: Texture): Texture {
    if (!this.#isCurrent) combine(this.#renderer, picture, normalMap, this.#texture);
    this.#isCurrent = !mayChange(picture) && !mayChange(normalMap);
    this.#texture.chosenFilter = picture.chosenFilter;
    return this.#texture;
  }

  dispose(): void {
    this.#texture.cached = false;
    this.#renderer.stage.records.textures.dropVersion++;
  }
}

const texturesOf = ({ commands }: Pass): Texture[] =>
  commands.flatMap((command) => (command.kind === 'pass' ? texturesOf(command) : command.textures));

/** For each of the pass's textures that has a normal map, the texture to draw in its place. */
export function normalTexturesOf(renderer: Renderer, pass: Pass): Map<Texture, Texture> {
  const { cache } = compositorOf(renderer);
  const numbers = cache.get('texture numbers', () => new TextureNumbers());
  const combined = new Map<Texture, Texture>();
  for (const picture of texturesOf(pass)) {
    const { normalMap } = picture;
    if (normalMap === null || combined.has(picture)) continue;
    const key = `normals ${numbers.of(picture)} ${numbers.of(normalMap)}`;
    combined.set(picture, cache.get(key, () => new CombinedTexture(renderer, picture)).update(picture, normalMap));
  }
  return combined;
}

function useNormalProgram(renderer: Renderer, batch: Batch, combined: Map<Texture, Texture>): QuadProgram {
  const { gl } = renderer;
  const plain = renderer.variantOf(batch);
  const compile = (): { program: QuadProgram; mappedUnits: WebGLUniformLocation | null; dispose(): void } => {
    const variant = { ...plain, extensions: [...plain.extensions, NORMALS] };
    const program = new QuadProgram(gl, vertexShader(variant), fragmentShader(variant));
    return {
      program,
      mappedUnits: gl.getUniformLocation(program.handle, 'mappedUnits'),
      dispose: () => program.dispose(),
    };
  };
  const key = `normal program ${batch.extended} ${plain.mipmaps} ${plain.hasOneTexture}`;
  const { program, mappedUnits } = compositorOf(renderer).cache.get(key, compile);
  const unitBits = batch.units.reduce(
    (bits, unit, index) => bits | (combined.has(batch.textures[index]) ? 1 << unit : 0),
    0,
  );
  gl.useProgram(program.handle);
  gl.uniform1i(mappedUnits, batch.mode & (MULTIPLIED | SCREENED) ? -1 : unitBits);
  return program;
}

/** Fills the surface with premultiplied normals, in the axes of its pixels. It is clear where the pass draws nothing. */
export function drawNormals(renderer: Renderer, draw: () => void, combined: Map<Texture, Texture>): void {
  const override: BatchOverride = {
    programFor: (batch) => useNormalProgram(renderer, batch, combined),
    textureFor: (texture) => combined.get(texture) ?? texture,
  };
  compositorOf(renderer).fill(CLEAR);
  renderer.override = override;
  try {
    draw();
  } finally {
    renderer.override = null;
  }
}
