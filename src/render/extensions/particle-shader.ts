// The GLSL that draws a particle from a record of its whole life. It extends `render/shaders.ts`.
import type { ShaderExtension } from '../../core/draw/draw-records.js';
import { ADDITIVE, PARTICLE } from '../../core/draw/quad-tables.js';

/** The age at which a particle is gone. It is just short of 1, so that rounding never keeps one for an extra frame. */
export const DEAD = 0.99999;

/** The pose holds the particle's age in place of a rotation. The first two words of the linear part hold its colours. */
export function particleShader(): ShaderExtension {
  return {
    style: PARTICLE,
    varyings: '',
    vertex: `
  if ((style & ${PARTICLE}u) != 0u) {
    float age = min(uintBitsToFloat(pose.z), 1.0);
    vec4 look = fetchFloats(shapes, slot * 4u), edges = fetchFloats(shapes, slot * 4u + 1u);
    uvec2 colors = fetch(shapes, slot * 4u + 3u).xy;
    vec2 edge = vec2(corner == 1u || corner == 2u ? edges.z : edges.x, corner >= 2u ? edges.w : edges.y);
    vec2 arm = clockwise(fract(mix(look.z, look.w, age))) * edge * mix(look.x, look.y, age);
    pixel = designToPixels * vec3(origin + mat2(view) * groupLinear * arm, 1.0);
    gl_Position = age < ${DEAD} ? vec4(pixel / canvasPixels * 2.0 - 1.0, 0, 1) : vec4(2, 2, 0, 1);
    opacity = mix(float(colors.x >> 24), float(colors.y >> 24), age) / 255.0 * uintBitsToFloat(group.z);
    tint = vec4(mix(unpackRgb(colors.x), unpackRgb(colors.y), age) * unpackRgb(group.w), (style & ${ADDITIVE}u) == 0u) * opacity;
  }`,
    fragment: '',
  };
}
