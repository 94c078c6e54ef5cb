// The GLSL that shows a game's shader a quad list as one picture. It extends `render/shaders.ts`.
import type { OptionalTable } from '../../core/draw/draw-records.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import { RecordTable, TEXEL_WORDS } from '../../core/draw/record-table.js';
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { ADDITIVE, IN_LIST, MESHED, PARTICLE, SHADED } from '../../core/draw/styles.js';
import type { Rect } from '../../math/geometry.js';

/** A mesh and a particle each show a whole picture, across which a shader's `uv` runs. Other quads are pieces of one. */
const WHOLE_PICTURES = MESHED | PARTICLE;

/** For each slot that is a shaded piece: the x, y, width and height of its node's picture. */
class BoxTable extends RecordTable implements OptionalTable {
  readonly name = 'boxes';
}

/** A piece's own colour, such as a shape's fill, is part of the picture. Only the node's colour comes after the shader. */
function pieceShader(): ShaderExtension {
  return {
    style: SHADED,
    varyings: `
VARYING vec2 inBox;
flat VARYING vec2 boxSize;
flat VARYING vec4 pieceColor;`,
    declarations: `
uniform highp usampler2D boxes;`,
    vertex: `
  inBox = boxSize = vec2(0);
  pieceColor = vec4(1);
  if ((style & ${IN_LIST}u) != 0u) {
    pieceColor = vec4(quadColor.rgb, 1) * quadColor.a;
    opacity = uintBitsToFloat(group.z);
    tint = vec4(unpackRgb(group.w), (style & ${ADDITIVE}u) == 0u) * opacity;
  }
  if ((style & ${IN_LIST | WHOLE_PICTURES}u) == ${IN_LIST}u) {
    vec4 box = fetchFloats(boxes, slot);
    boxSize = max(box.zw, 1e-3);
    inBox = (point - box.xy) / boxSize;
  }`,
    fragment: '',
    // The mapping from the node's box to the texture is known only for this piece, so `picture` stops at its edge.
    shading: `
  pictureColor_ = pieceColor;
  mat2 atPerPixel = mat2(dFdx(at), dFdy(at)), boxPerPixel = mat2(dFdx(inBox), dFdy(inBox));
  if (boxSize.x > 0.0) {
    place = inBox;
    pictureSize = boxSize;
    pictureToTexture_ = determinant(boxPerPixel) == 0.0 ? mat2(0) : atPerPixel * inverse(boxPerPixel);
    pictureStart_ = at - pictureToTexture_ * place;
    edgeGrace_ = max(abs(place - 0.5) - 0.5, 0.0) + 1e-5;
  }`,
  };
}

/** Call it after painting a list that has a shader. `box` is the rectangle across which the shader's `uv` runs. */
export function prepareForShader({ records, slots }: QuadList, { x, y, width, height }: Rect): void {
  const table = records.table(BoxTable);
  records.use(pieceShader);
  if (slots.length === 0 || records.materials[slots[0]] & WHOLE_PICTURES) return;
  const box = [x, y, width, height];
  for (const slot of slots) {
    table.reserve((slot + 1) * TEXEL_WORDS);
    table.floats.set(box, slot * TEXEL_WORDS);
    table.markDirty(slot * TEXEL_WORDS);
  }
}
