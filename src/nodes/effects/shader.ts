import { checkObject, checkString, wrongValue } from '../../base/checks.js';
import { checkShading, type Shading } from '../../core/draw/draw-records.js';
import { Texture } from '../../core/draw/texture.js';
import { checkUniform, MOST_TEXTURES, tooManyTextures, type UniformValue } from '../../render/shading/uniforms.js';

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

/** Returns an object with just those properties, each of which checks the value that it is given. */
function guardUniforms<U extends object>(given: U, source: string): U {
  const words = new Set(source.match(/\w+/g));
  const entries: [string, UniformValue][] = Object.entries(checkObject('uniforms', given));
  if (entries.filter(([, value]) => value instanceof Texture).length > MOST_TEXTURES) throw tooManyTextures();
  const guarded = {};
  for (const [name, initial] of entries) {
    if (!words.has(name))
      throw new Error(`The shader does not mention uniforms.${name}: declare it, as in "uniform float ${name};"`);
    let value = checkUniform(name, initial);
    const set = (next: UniformValue): void => {
      if (next instanceof Texture !== value instanceof Texture)
        throw wrongValue(`uniforms.${name}`, 'of the kind that it began as', next);
      value = checkUniform(name, next);
    };
    Object.defineProperty(guarded, name, { enumerable: true, get: () => value, set });
  }
  return Object.preventExtensions(guarded) as U;
}

/** A shader's uniforms as they can be set. The type `true` becomes `boolean`, so that a flag can be switched. */
export type SettableUniforms<U> = { -readonly [K in keyof U]: U[K] extends boolean ? boolean : U[K] };

/**
 * A fragment shader with its uniforms, for a `Sprite` or a `ShaderNode`. It is compiled when it is first drawn. If
 * that fails, the frame reports an error that names the line, and the nodes are drawn without it.
 */
export class Shader<U extends Uniforms = Uniforms> implements Shading {
  readonly fragment: string;
  /**
   * The uniforms' values, which can be set at any time. For other values on another node, make another `Shader` with
   * the same source: both use one GL program.
   */
  readonly uniforms: SettableUniforms<U>;

  constructor(options: ShaderOptions<U>) {
    const { fragment, uniforms = {} } = checkObject('options', options);
    this.fragment = checkString('fragment', fragment);
    checkShading('options', { fragment, uniforms: {} });
    this.uniforms = guardUniforms(uniforms ?? {}, fragment) as SettableUniforms<U>;
  }
}
