import { checkFinite, wrongValue } from '../../base/checks.js';
import { Texture } from '../../core/draw/texture.js';
import type { Renderer } from '../renderer.js';

/** A number or a boolean; a list of numbers for a vector, a matrix or an array; or a texture for a `sampler2D`. */
export type UniformValue = number | boolean | readonly number[] | Texture;

/** @internal Unit 0 has the picture, and WebGL2 guarantees 16. */
export const MOST_TEXTURES = 15;

/** @internal */
export const tooManyTextures = (): Error =>
  new RangeError(`A shader can have at most ${MOST_TEXTURES} textures among its uniforms`);

/** @internal */
export function checkUniform(name: string, value: unknown): UniformValue {
  const label = `uniforms.${name}`;
  if (typeof value === 'boolean' || value instanceof Texture) return value;
  if (typeof value === 'number') return checkFinite(label, value);
  if (!Array.isArray(value)) throw wrongValue(label, 'a number, a boolean, an array of numbers or a Texture', value);
  return Array.from(value, (each, index) => checkFinite(`${label}[${index}]`, each));
}

type Setter = (location: WebGLUniformLocation | null, numbers: number[]) => void;

/** For each GLSL type that a uniform may have: its name, how many numbers it takes, and its setter. */
function typesOf(gl: WebGL2RenderingContext): Map<GLenum, [string, number, Setter]> {
  const vectors = (
    scalar: string,
    prefix: string,
    types: GLenum[],
    kind: 'f' | 'i' | 'ui',
  ): [GLenum, [string, number, Setter]][] =>
    ([1, 2, 3, 4] as const).map((size) => [
      types[size - 1],
      [size === 1 ? scalar : `${prefix}vec${size}`, size, (at, numbers) => gl[`uniform${size}${kind}v`](at, numbers)],
    ]);
  const matrices = ([2, 3, 4] as const).map((size): [GLenum, [string, number, Setter]] => [
    gl[`FLOAT_MAT${size}`],
    [`mat${size}`, size * size, (at, numbers) => gl[`uniformMatrix${size}fv`](at, false, numbers)],
  ]);
  return new Map([
    ...vectors('float', '', [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4], 'f'),
    ...vectors('int', 'i', [gl.INT, gl.INT_VEC2, gl.INT_VEC3, gl.INT_VEC4], 'i'),
    ...vectors('uint', 'u', [gl.UNSIGNED_INT, gl.UNSIGNED_INT_VEC2, gl.UNSIGNED_INT_VEC3, gl.UNSIGNED_INT_VEC4], 'ui'),
    ...vectors('bool', 'b', [gl.BOOL, gl.BOOL_VEC2, gl.BOOL_VEC3, gl.BOOL_VEC4], 'i'),
    ...matrices,
    [gl.SAMPLER_2D, ['sampler2D', 1, (at, numbers) => gl.uniform1iv(at, numbers)]],
  ]);
}

/**
 * @internal Returns the function that gives a program, which must be in use, a shader's values. `ownName` gives the
 * game's name for a uniform, or null for one of the engine's.
 */
export function uniformSetter(
  { gl, pictures }: Renderer,
  program: WebGLProgram,
  ownName: (name: string) => string | null,
): (values: Readonly<Record<string, unknown>>) => void {
  const types = typesOf(gl);
  const count: number = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) ?? 0;
  const slots = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index)).flatMap((info) => {
    const name = info && ownName(info.name.replace(/\[0\]$/, ''));
    return info && name
      ? [{ name, type: types.get(info.type), size: info.size, at: gl.getUniformLocation(program, info.name) }]
      : [];
  });
  return (values) => {
    let unit = 1;
    for (const { name, type, size, at } of slots) {
      if (type === undefined) throw new TypeError(`The shader's uniform ${name} has a type that cannot be set`);
      const [typeName, length, set] = type;
      const given = Object.hasOwn(values, name) ? values[name] : undefined;
      if (given === undefined) throw new TypeError(`The shader's ${typeName} ${name} has no value in uniforms`);
      const value = checkUniform(name, given);
      const isTexture = value instanceof Texture;
      const numbers = isTexture ? [unit] : [value].flat().map(Number);
      // A driver may drop the unused end of an array.
      const fits =
        size === 1 && !Array.isArray(value)
          ? length === 1
          : numbers.length % length === 0 && numbers.length >= length * size;
      if (!fits || isTexture !== (typeName === 'sampler2D')) {
        throw wrongValue(`uniforms.${name}`, `right for a ${typeName}${size > 1 ? `[${size}]` : ''}`, value);
      }
      if (isTexture && unit > MOST_TEXTURES) throw tooManyTextures();
      if (isTexture) pictures.bind(value, unit++);
      set(at, numbers.slice(0, length * size));
    }
  };
}
