// The GLSL that draws vector shapes with edges one pixel soft at any scale. It extends `render/shaders.ts`. A figure is
// one quad whose corners and linear part hold twelve numbers instead: `first`, `second` and `third`. The comment on
// each kind of figure lists its numbers.
import { SHAPE_LINEAR, SHAPE_STYLE, SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { FIGURE, STYLE_BITS } from '../../core/draw/styles.js';

/** Centre, half size; corner radius, and stroke width or 0 to fill. */
export const BOX = 0;
/** Two ends; a mitre at each, or (0, 0) for a round cap; half the width. */
export const SEGMENT = 1;
/** Three corners, and an outward mitre for each. It stops half a pixel short of the outline. */
export const TRIANGLE = 2;
/** The ends of an edge and their outward mitres: the pixel across which a polygon fades out. */
export const FRINGE = 3;

// Offsets in a box's numbers.
const BOX_HALF_WIDTH = 2;
const BOX_HALF_HEIGHT = 3;
const BOX_STROKE = 5;

/** The longest mitre, in widths of the line. At a sharper turn a mitre would be a long spike. */
export const LONGEST_MITRE = 4;

export const figureStyle = (kind: number): number => FIGURE | (kind << STYLE_BITS);

export function figureShader(): ShaderExtension {
  return {
    style: FIGURE,
    // A box or segment has (half width, half height, radius, stroke). A fringe has a radius of −1, and all else −2.
    varyings: `
VARYING vec2 inFigure;
flat VARYING vec4 figure;`,

    vertex: `
  inFigure = vec2(0);
  figure = vec4(-2);
  if ((style & ${FIGURE}u) != 0u) {
    vec4 first = fetchFloats(shapes, slot * 4u), second = fetchFloats(shapes, slot * 4u + 1u);
    vec4 third = fetchFloats(shapes, slot * 4u + 3u);
    mat2 toPixels = mat2(designToPixels) * mat2(view) * groupLinear;
    float area = max(abs(determinant(toPixels)), 1e-20);
    float halfPixel = 0.5 * inversesqrt(area), margin = max(length(toPixels[0]), length(toPixels[1])) / area;
    vec2 side = vec2(corner == 1u || corner == 2u, corner >= 2u) * 2.0 - 1.0;
    vec2 end = side.x < 0.0 ? first.xy : first.zw, mitre = side.x < 0.0 ? second.xy : second.zw;
    uint kind = style >> ${STYLE_BITS};
    if (kind == ${BOX}u) {
      inFigure = side * (first.zw + second.y / 2.0 + margin);
      point = first.xy + inFigure;
      figure = vec4(first.zw, second.xy);
    } else if (kind == ${SEGMENT}u) {
      vec2 along = normalize(first.zw - first.xy);
      mat2 axes = mat2(along, -along.y, along.x);
      point = end + (mitre == vec2(0) ? axes * side : mitre * side.y) * (third.x + margin);
      inFigure = (point - (first.xy + first.zw) / 2.0) * axes;
      figure = vec4(distance(first.xy, first.zw) / 2.0 + third.x, third.xx, 0);
    } else if (kind == ${TRIANGLE}u) {
      vec4 both = corner == 0u ? vec4(first.xy, second.zw) : corner == 1u ? vec4(first.zw, third.xy) : vec4(second.xy, third.zw);
      point = both.xy - both.zw * halfPixel;
    } else {
      point = end + mitre * side.y * halfPixel;
      inFigure.x = 0.5 - side.y / 2.0;
      figure.z = -1.0;
    }
    uv = uvBounds.xy;
  }`,

    // `outside` is the distance beyond the outer edge. Taking away what lies beyond the far edge keeps thin lines faint.
    fragment: `
  mat2 perPixel = mat2(dFdx(inFigure), dFdy(inFigure));
  if (figure.z >= 0.0) {
    vec2 beyond = abs(inFigure) - figure.xy + figure.z;
    bool atCorner = figure.z > 0.0 && min(beyond.x, beyond.y) > 0.0;
    vec2 normal = atCorner ? normalize(beyond) : beyond.x > beyond.y ? vec2(1, 0) : vec2(0, 1);
    float outside = dot(beyond, normal) - figure.z - figure.w / 2.0;
    float thickness = figure.w > 0.0 ? figure.w : 2.0 * min(figure.x, figure.y);
    float pixel = length((normal * (step(0.0, inFigure) * 2.0 - 1.0)) * perPixel);
    coverage = clamp(0.5 - outside / pixel, 0.0, 1.0) - clamp(0.5 - (outside + thickness) / pixel, 0.0, 1.0);
  } else if (figure.z == -1.0) {
    coverage = clamp(inFigure.x, 0.0, 1.0);
  }`,

    enclose({ shapes: { floats, words } }, slot, circle): void {
      const word = slot * SHAPE_WORDS;
      const kind = words[word + SHAPE_STYLE] >>> STYLE_BITS;
      if (kind === BOX) {
        const reachX = floats[word + BOX_HALF_WIDTH];
        const reachY = floats[word + BOX_HALF_HEIGHT];
        const [x, y] = [floats[word], floats[word + 1]];
        circle.encloseBox(x - reachX, y - reachY, x + reachX, y + reachY, floats[word + BOX_STROKE]);
      } else {
        const reach = kind === SEGMENT ? floats[word + SHAPE_LINEAR] * LONGEST_MITRE : 0;
        circle.enclosePoints(floats, word, kind === TRIANGLE ? 3 : 2, reach);
      }
    },
  };
}
