// The GLSL that draws a particle from a record of its whole life. It extends `render/shaders.ts`.
import { SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { ADDITIVE, PARTICLE } from '../../core/draw/styles.js';

/** The age at which a particle is gone. It is just short of 1, so that rounding never keeps one for an extra frame. */
export const DEAD = 0.99999;

/**
 * A particle's first four corner words hold its size at birth and at death, and then its turns at both. The next four
 * hold the picture's left, bottom, right and top at size 1.
 */
export const SIZES_AND_TURNS = 4;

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
    if (age < ${DEAD}) point += arm;
    quadColor = vec4(mix(unpackRgb(colors.x), unpackRgb(colors.y), age), mix(float(colors.x >> 24), float(colors.y >> 24), age) / 255.0);
    opacity = quadColor.a * uintBitsToFloat(group.z);
    tint = vec4(quadColor.rgb * unpackRgb(group.w), (style & ${ADDITIVE}u) == 0u) * opacity;
  }`,
    fragment: '',

    enclose({ shapes: { floats } }, slot, circle): void {
      const word = slot * SHAPE_WORDS;
      const edges = word + SIZES_AND_TURNS;
      const reachX = Math.max(Math.abs(floats[edges]), Math.abs(floats[edges + 2]));
      const reachY = Math.max(Math.abs(floats[edges + 1]), Math.abs(floats[edges + 3]));
      const size = Math.max(Math.abs(floats[word]), Math.abs(floats[word + 1]));
      circle.x = circle.y = 0;
      circle.radius = size * Math.sqrt(reachX * reachX + reachY * reachY);
    },
  };
}
