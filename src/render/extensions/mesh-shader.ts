// The GLSL that draws one or two triangles of a mesh in place of a quad. It extends `render/shaders.ts`.
import { POSE_TURNS, SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { MESHED, TILED } from '../../core/draw/styles.js';
import { LOOK_WORDS, POSITION_WORDS, VERTEX_COLORS, VertexTable } from '../../core/draw/vertex-table.js';

// Such a quad's record starts with the indices of its four vertices. Its linear part holds the part of the picture that
// trimming kept, as x, y, width and height from 0 to 1.
/** The first vertex of the mesh's block in the `VertexTable`. */
export const MESH_BLOCK = 4;
export const MESH_VERTEX_COUNT = 5;
/** The picture's size in points, for a game's shader. */
export const MESH_PICTURE_WIDTH = 6;
export const MESH_PICTURE_HEIGHT = 7;
/** In the pose, since a mesh's quads have no rotation: the 0xRRGGBB that the picture's black becomes. */
export const MESH_DARK_COLOR = POSE_TURNS;

const CORNER_COUNT = 4;

export function meshShader(): ShaderExtension {
  const corners = new Float32Array(2 * CORNER_COUNT);
  return {
    style: MESHED,
    varyings: `
VARYING vec2 inPicture;
VARYING vec4 vertexColor;
flat VARYING vec3 darkColor;`,

    declarations: `
uniform highp usampler2D vertices, vertexLooks;
vec2 fetchPair(highp usampler2D table, uint word) {
  vec4 texel = fetchFloats(table, word >> 2);
  return (word & 2u) == 0u ? texel.xy : texel.zw;
}`,

    vertex: `
  inPicture = vec2(0.5);
  vertexColor = vec4(1);
  darkColor = vec3(0);
  vec4 kept = vec4(0, 0, 1, 1);
  if ((style & ${MESHED}u) != 0u) {
    uint vertex = fetch(shapes, slot * 4u)[corner];
    uvec2 block = fetch(shapes, slot * 4u + 1u).xy;
    uint looks = block.x * ${LOOK_WORDS}u, colorWord = looks + block.y * ${VERTEX_COLORS}u + vertex;
    uint argb = fetch(vertexLooks, colorWord >> 2)[colorWord & 3u];
    kept = fetchFloats(shapes, slot * 4u + 3u);
    point = fetchPair(vertices, (block.x + vertex) * ${POSITION_WORDS}u);
    inPicture = (fetchPair(vertexLooks, looks + vertex * 2u) - kept.xy) / kept.zw;
    vertexColor = vec4(unpackRgb(argb), float(argb >> 24) / 255.0);
    darkColor = unpackRgb(pose.z);
    uv = toTexture(inPicture, style, region);
  }`,

    // What trimming took from a frame was transparent. Half a pixel of tolerance keeps multisampled edges whole.
    fragment: `
  bool isOutside = any(greaterThan(abs(inPicture - 0.5), 0.5001 + fwidth(inPicture) * 0.49));
  coverage *= vertexColor.a;`,
    finish: `
  color.rgb = color.rgb * vertexColor.rgb + (texel.a - texel.rgb) * darkColor * tint.rgb * coverage;
  if (isOutside) {
    color = vec4(0);
    coverage = 0.0;
  }`,

    enclose(records, slot, circle): void {
      const { words } = records.shapes;
      const { floats } = records.table(VertexTable);
      const word = slot * SHAPE_WORDS;
      for (let corner = 0; corner < CORNER_COUNT; corner++) {
        const position = (words[word + MESH_BLOCK] + words[word + corner]) * POSITION_WORDS;
        corners[2 * corner] = floats[position];
        corners[2 * corner + 1] = floats[position + 1];
      }
      circle.enclosePoints(corners, 0, CORNER_COUNT, 0);
    },
  };
}

/** Repeats a mesh's picture beyond 0 and 1. It wraps in the shader, so it also repeats one frame of an atlas. */
export function tilingShader(): ShaderExtension {
  return {
    style: TILED,
    // The period is that of the untrimmed picture, in sizes of the part that was kept. It is 0 for no tiling.
    varyings: `
flat VARYING vec2 tilePeriod;
flat VARYING vec4 tileAxes;`,

    vertex: `
  tilePeriod = (style & ${TILED}u) != 0u ? 1.0 / kept.zw : vec2(0);
  tileAxes = vec4(toTexture(vec2(1, 0), style, region), toTexture(vec2(0, 1), style, region));
  tileAxes -= toTexture(vec2(0), style, region).xyxy;`,

    fragment: `
  if (tilePeriod.x > 0.0) {
    vec2 inTile = mod(inPicture, tilePeriod);
    wrap = mat2(tileAxes) * (inTile - inPicture);
    isOutside = any(greaterThan(inTile, vec2(1.0001)));
  }`,
  };
}
