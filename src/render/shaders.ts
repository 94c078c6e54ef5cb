// These read the records laid out in `core/draw/quad-tables.ts` and `core/draw/group-record.ts`.

import { ROW_TEXELS } from '../core/draw/record-table.js';
import type { ShaderExtension } from '../core/draw/shader-extension.js';
import {
  ADDITIVE,
  CORNERLESS,
  FLIP_X,
  FLIP_Y,
  IN_LIST,
  OTHER_DIAGONAL,
  PIXEL_CENTRES,
  ROTATED,
  SNAPPED,
} from '../core/draw/styles.js';
import { BATCH_TEXTURES, ORDER_FLASH_BIT, ORDER_SLOT_MASK, ORDER_UNIT_SHIFT } from './batcher.js';

/** What a batch needs beyond plain sprites. Each costs time, so it is compiled in only where it is used. */
export interface ShaderVariant {
  readonly extensions: readonly ShaderExtension[];
  readonly mipmaps: boolean;
  readonly hasOneTexture: boolean;
  readonly isPixelArt: boolean;
}

type Part = 'varyings' | 'declarations' | 'vertex' | 'fragment' | 'shading' | 'finish';

export const spliced = ({ extensions }: ShaderVariant, part: Part): string =>
  extensions.map((extension) => extension[part] ?? '').join('');

/**
 * Pixel art moves an upright sprite so that its first corner is on a whole point. A half is rounded down here and up in
 * positions, so the two cancel for a node that ignores its anchor. `roundPlace` in `groups.ts` does the same for parents.
 */
const ROUND_CORNER = `
    if ((style & ${IN_LIST}u) == 0u && isUpright(own)) {
      vec2 arm = own * fetchFloats(shapes, slot * 4u).xy;
      place -= floor(0.501 - arm) + arm;
    }`;
/** Whole pixels keep each upright quad's size, and the gaps between quads, as the camera moves. */
const ROUND_VERTEX = ` else if (hasCorners && isUpright(linear)) pixel = floor(pixel + 0.51);`;

export function preamble(direction: 'in' | 'out', variant: ShaderVariant): string {
  return `#version 300 es
#define VARYING ${direction}
precision highp float;
precision highp int;
VARYING vec2 uv;
flat VARYING vec4 uvBounds, tint;
${variant.hasOneTexture ? '' : 'flat VARYING uint unit;'}
${spliced(variant, 'varyings')}`;
}

/** There are no attributes: vertex n is corner n % 4 of the quad at place n / 4 in the drawing order. */
export function vertexShader(variant: ShaderVariant): string {
  return `${preamble('out', variant)}
uniform highp usampler2D order, poses, shapes, groups;
uniform mat3x2 view, designToPixels;
uniform vec2 canvasPixels;
uniform vec4 textureScales[${BATCH_TEXTURES}];

uvec4 fetch(highp usampler2D table, uint texel) {
  return texelFetch(table, ivec2(texel & ${ROW_TEXELS - 1}u, texel >> ${Math.log2(ROW_TEXELS)}), 0);
}
vec4 fetchFloats(highp usampler2D table, uint texel) { return uintBitsToFloat(fetch(table, texel)); }
vec3 unpackRgb(uint color) { return vec3(uvec3(color >> 16, color >> 8, color) & 255u) / 255.0; }
bool isUpright(mat2 m) { return m[0].y == 0.0 && m[1].x == 0.0 || m[0].x == 0.0 && m[1].y == 0.0; }

// A GPU's own sin may be off by 2^-11, which is a pixel on a long sprite. This is exact at right angles.
mat2 clockwise(float turns) {
  float quarters = floor(turns * 4.0 + 0.5);
  float x = (turns * 4.0 - quarters) * 1.5707963, s = x * x;
  vec2 cosSin = vec2(
    1.0 + s * (-0.5 + s * (1.0 / 24.0 + s * (-1.0 / 720.0 + s / 40320.0))),
    x + x * s * (-1.0 / 6.0 + s * (1.0 / 120.0 - s / 5040.0)));
  int quadrant = int(quarters);
  if ((quadrant & 1) != 0) cosSin = vec2(-cosSin.y, cosSin.x);
  if ((quadrant & 2) != 0) cosSin = -cosSin;
  return mat2(cosSin.x, -cosSin.y, cosSin.y, cosSin.x);
}

// From a place in the picture (0 to 1, y up) to the texture.
vec2 toTexture(vec2 place, uint style, vec4 region) {
  if ((style & ${FLIP_X}u) != 0u) place.x = 1.0 - place.x;
  if ((style & ${FLIP_Y}u) != 0u) place.y = 1.0 - place.y;
  return mix(region.xy, region.zw, (style & ${ROTATED}u) != 0u ? place.yx : vec2(place.x, 1.0 - place.y));
}
${spliced(variant, 'declarations')}
void main() {
  uint quad = uint(gl_VertexID) >> 2;
  uint entry = fetch(order, quad >> 2)[quad & 3u];
  uint slot = entry & ${ORDER_SLOT_MASK}u;
  bool isFlashing = (entry & ${ORDER_FLASH_BIT}u) != 0u;
  ${variant.hasOneTexture ? 'const uint unit = 0u' : `unit = entry >> ${ORDER_UNIT_SHIFT}`};

  uvec4 pose = fetch(poses, slot);
  uvec4 picture = fetch(shapes, slot * 4u + 2u);
  uint style = picture.w;
  uint corner = (uint(gl_VertexID) + uint((style & ${OTHER_DIAGONAL}u) != 0u)) & 3u;
  uvec4 group = fetch(groups, pose.w * 2u + 1u);
  mat2 groupLinear = mat2(fetchFloats(groups, pose.w * 2u));

  vec2 place = uintBitsToFloat(pose.xy), local = vec2(0);
  mat2 own = mat2(1);
  bool hasCorners = ${variant.extensions.some(({ style }) => style & CORNERLESS) ? `(style & ${CORNERLESS}u) == 0u` : 'true'};
  if (hasCorners) {
    vec4 cornerPair = fetchFloats(shapes, slot * 4u + (corner >> 1));
    local = (corner & 1u) == 0u ? cornerPair.xy : cornerPair.zw;
    own = clockwise(uintBitsToFloat(pose.z)) * mat2(fetchFloats(shapes, slot * 4u + 3u));${variant.isPixelArt ? ROUND_CORNER : ''}
  }
  // Siblings that share a corner get the same point here, and so the same pixel: no crack opens between them.
  vec2 point = place + own * local;

  vec4 quadColor = vec4(unpackRgb(picture.z), float(picture.z >> 24) / 255.0);
  float opacity = quadColor.a * uintBitsToFloat(group.z);
  tint = vec4(quadColor.rgb * unpackRgb(group.w), (style & ${ADDITIVE}u) == 0u) * opacity;

  // Sampling stays half a pixel inside the region, so neighbours in an atlas never bleed in.
  vec4 scales = textureScales[unit];
  vec4 region = vec4(picture.x & 65535u, picture.x >> 16, picture.y & 65535u, picture.y >> 16) * scales.xyxy;
  uvBounds = region + vec4(scales.zw, -scales.zw);
  if ((style & ${PIXEL_CENTRES}u) != 0u) region = uvBounds;
  uv = toTexture(vec2(corner == 1u || corner == 2u, corner >= 2u), style, region);
  ${spliced(variant, 'vertex')}

  vec2 pixel = designToPixels * vec3(view * vec3(groupLinear * point + uintBitsToFloat(group.xy), 1), 1);
  mat2 linear = mat2(view) * groupLinear * own;
  if ((style & ${SNAPPED}u) != 0u && isUpright(linear)) {
    point = place + own * fetchFloats(shapes, slot * 4u + 1u).zw;
    vec2 topLeft = designToPixels * vec3(view * vec3(groupLinear * point + uintBitsToFloat(group.xy), 1), 1);
    pixel += floor(topLeft + 0.51) - topLeft;
  }${variant.isPixelArt ? ROUND_VERTEX : ''}
  gl_Position = vec4(pixel / canvasPixels * 2.0 - 1.0, 0, 1);
}`;
}

export function fragmentShader(variant: ShaderVariant): string {
  const sample = (unit: number): string =>
    variant.mipmaps
      ? `textureGrad(pictures[${unit}], at, perPixelX, perPixelY)`
      : `textureLod(pictures[${unit}], at, 0.0)`;
  // GLSL ES cannot index samplers by a variable. Of a chain, a tree and a switch, software rendering likes a chain best.
  const lastUnit = variant.hasOneTexture ? 0 : BATCH_TEXTURES - 1;
  const chain = Array.from({ length: lastUnit }, (_, unit) => `if (unit == ${unit}u) texel = ${sample(unit)}; else`);
  return `${preamble('in', variant)}
uniform mediump sampler2D pictures[${lastUnit + 1}];
out vec4 color;

void main() {
  vec2 at = uv, wrap = vec2(0);
  float coverage = 1.0;
  ${spliced(variant, 'fragment')}
  vec2 perPixelX = dFdx(at), perPixelY = dFdy(at);
  at = min(max(at + wrap, uvBounds.xy), uvBounds.zw);
  vec4 texel;
  ${chain.join('\n')} texel = ${sample(lastUnit)};
  color = texel * tint * coverage;${spliced(variant, 'finish')}
}`;
}
