// The GLSL that draws a textured triangle in place of a quad. It extends `render/shaders.ts`.

import type { ShaderExtension } from '../../core/draw/draw-records.js';
import { type QuadList, writeTwelve } from '../../core/draw/quad-list.js';
import { MESHED, ROTATED } from '../../core/draw/quad-tables.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import type { Point } from '../../math/geometry.js';

/** The quad's corners and linear part hold three points, and then their three places in the picture. */
function meshShader(): ShaderExtension {
  return {
    style: MESHED,
    varyings: `
VARYING vec2 inPicture;`,

    vertex: `
  inPicture = vec2(0.5);
  if ((style & ${MESHED}u) != 0u) {
    vec4 first = fetchFloats(shapes, slot * 4u), second = fetchFloats(shapes, slot * 4u + 1u);
    vec4 third = fetchFloats(shapes, slot * 4u + 3u);
    vec4 both = corner == 0u ? vec4(first.xy, second.zw) : corner == 1u ? vec4(first.zw, third.xy) : vec4(second.xy, third.zw);
    inPicture = both.zw;
    uv = toTexture(inPicture, style, region);
    gl_Position = vec4(designToPixels * vec3(origin + mat2(view) * groupLinear * both.xy, 1.0) / canvasPixels * 2.0 - 1.0, 0, 1);
  }`,

    // What trimming took from a frame was transparent. Half a pixel of tolerance keeps multisampled edges whole.
    fragment: `
  if (any(greaterThan(abs(inPicture - 0.5), 0.5001 + fwidth(inPicture) * 0.49))) coverage = 0.0;`,
  };
}

/** `places` are shares of the untrimmed picture, from its bottom left. */
export function addTriangle(
  quads: QuadList,
  frame: SpriteFrame,
  points: readonly Point[],
  places: readonly Point[],
  style: number,
): void {
  const { extensions, shapes } = quads.records;
  const kept = keptPart(frame);
  extensions.add(meshShader);
  writeTwelve(shapes, quads.add(frame.texture, frame.region, MESHED | style | (frame.rotated ? ROTATED : 0)), [
    ...points.flatMap(({ x, y }) => [x, y]),
    ...places.flatMap(({ x, y }) => [(x - kept.x) / kept.width, (y - kept.y) / kept.height]),
  ]);
}
