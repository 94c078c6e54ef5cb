// The GLSL that maps a picture bilinearly onto a free quad. It extends `render/shaders.ts`, and lives here so that
// only games with a `VertexSprite` carry it.
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { WARPED } from '../../core/draw/styles.js';

export function warpShader(): ShaderExtension {
  return {
    style: WARPED,
    varyings: `
VARYING vec2 fromCorner;
flat VARYING vec4 edges;
flat VARYING vec3 twistAndWinding;
flat VARYING vec4 uvEdges;
flat VARYING vec2 uvCorner;
float cross2(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }`,

    vertex: `
  vec4 bottom = fetchFloats(shapes, slot * 4u), top = fetchFloats(shapes, slot * 4u + 1u);
  edges = vec4(bottom.zw, top.zw) - bottom.xyxy;
  fromCorner = local - bottom.xy;
  float winding = sign(cross2(top.xy - bottom.xy, top.zw - bottom.zw));
  twistAndWinding = vec3(top.xy - top.zw - edges.xy, (style & ${WARPED}u) != 0u ? winding : 0.0);
  uvCorner = toTexture(vec2(0), style, region);
  uvEdges = vec4(toTexture(vec2(1, 0), style, region), toTexture(vec2(0, 1), style, region)) - uvCorner.xyxy;`,

    // Solves fromCorner = u·across + v·up + u·v·twist. Eliminating u leaves a·v² + b·v + c = 0, whose slope at the
    // wanted root has the sign of the winding. Of the two ways to write that root, each is used where it is stable.
    fragment: `
  float winding = twistAndWinding.z;
  if (winding != 0.0) {
    vec2 across = edges.xy, up = edges.zw, twist = twistAndWinding.xy;
    float a = cross2(twist, up), b = cross2(across, up) + cross2(fromCorner, twist), c = cross2(fromCorner, across);
    float slope = winding * sqrt(max(b * b - 4.0 * a * c, 0.0));
    float v = b * winding > 0.0 ? -2.0 * c / (b + slope) : a == 0.0 ? 0.0 : (slope - b) / (2.0 * a);
    vec2 row = across + twist * v;
    at = uvCorner + mat2(uvEdges) * vec2(dot(fromCorner - up * v, row) / max(dot(row, row), 1e-20), v);
  }`,
  };
}
