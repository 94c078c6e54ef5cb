// Draws a picture from a render target through a game's shader.
import type { Shading } from '../../core/draw/draw-records.js';
import { cornersOf, enclose, grow, type Size } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { Pass } from '../passes.js';
import type { Renderer } from '../renderer.js';
import { assemble, type ProgramSource, SHARED, WITHIN_PICTURE } from '../shading/shader-source.js';
import { CLEAR, compositorOf } from './compositor.js';
import { EFFECT_HEADER, EFFECT_VERTEX, EffectProgram } from './effect-program.js';
import type { RenderTarget } from './render-target.js';

/** A rectangular picture in a render target, and how it is shown. Its size is in points. */
export interface ShadedPicture extends Size {
  readonly shader: Shading | null;
  /** Red, green, blue and alpha, from 0 to 1 and premultiplied. */
  readonly tint: readonly number[];
}

/** The shader that is used for a picture with no shader, or with a broken one. */
export const PLAIN: Shading = { fragment: 'vec4 shade(vec2 uv) { return picture(uv); }', uniforms: {} };

/** The normals that an override draws fade with their picture, but take no colour. */
export const tintFor = ({ override }: Renderer, tint: readonly number[]): readonly number[] =>
  override === null ? tint : tint.map(() => tint[3]);

/** `toRenderTarget` maps picture coordinates to the render target, of which only `drawnArea` is valid. */
function subtreeSource(gameFragment: string): ProgramSource {
  const engineFragment = `${EFFECT_HEADER}
precision highp int;
uniform mediump sampler2D first, second;
uniform mat3x2 toRenderTarget;
uniform vec4 drawnArea, tint;
uniform vec2 nodeSize;${SHARED}
vec4 picture(vec2 uv) {
  vec2 grace = vec2(1e-5);
  return texture(first, clamp(toRenderTarget * vec3(uv, 1), drawnArea.xy, drawnArea.zw)) * ${WITHIN_PICTURE};
}
void main() {
  pictureSize = nodeSize;
  color = shade(clamp(place, 0.0, 1.0)) * tint;
}`;
  return assemble(EFFECT_VERTEX, engineFragment, gameFragment);
}

function useProgram(renderer: Renderer, shading: Shading): EffectProgram | null {
  const link = ({ fragment }: ProgramSource): EffectProgram => new EffectProgram(renderer.gl, fragment);
  return renderer.shadings.use(shading, 'subtree', () => subtreeSource(shading.fragment), link);
}

/**
 * Draws the picture at `corners`, in clip space. The matrix maps the picture's points to the render target's pixels.
 */
export function drawShadedPicture(
  renderer: Renderer,
  renderTarget: RenderTarget,
  { shader, tint, width, height }: ShadedPicture,
  { a, b, c, d, tx, ty }: Matrix,
  corners: number[],
): void {
  const { gl, target } = renderer;
  const program = useProgram(renderer, shader ?? PLAIN) ?? useProgram(renderer, PLAIN);
  if (program === null) return;
  const toTextureSpace = (pixels: number[]): number[] =>
    pixels.map((value, index) => value / (index % 2 === 0 ? renderTarget.width : renderTarget.height));
  const toRenderTarget = toTextureSpace([a * width, b * width, c * height, d * height, tx, ty]);
  const drawn = grow(target.clip, -0.5);
  gl.uniformMatrix3x2fv(program.locate('toRenderTarget'), false, toRenderTarget);
  gl.uniform4fv(
    program.locate('drawnArea'),
    toTextureSpace([drawn.x, drawn.y, drawn.x + drawn.width, drawn.y + drawn.height]),
  );
  gl.uniform4fv(program.locate('tint'), [...tint]);
  gl.uniform2f(program.locate('nodeSize'), width, height);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  compositorOf(renderer).drawQuad(program, [renderTarget], corners);
}

/**
 * Draws a pass on a render target, and then shows the part of it that is in the picture's rectangle. `space` maps that
 * rectangle to design space.
 */
export function drawShadedPass(renderer: Renderer, pass: Pass, picture: ShadedPicture, space: Matrix): void {
  const compositor = compositorOf(renderer);
  const toPixels = compositor.toPixels(space);
  const rect = { x: 0, y: 0, width: picture.width, height: picture.height };
  const drawThrough = (renderTarget: RenderTarget): void => {
    compositor.drawOn(renderTarget.framebuffer, () => {
      compositor.fill(CLEAR);
      renderer.drawView(pass);
    });
    // A shader is for colours, and not for the normals that an override draws.
    const shown =
      renderer.override === null ? picture : { ...picture, shader: null, tint: tintFor(renderer, picture.tint) };
    drawShadedPicture(renderer, renderTarget, shown, toPixels, compositor.cornersFor(rect, toPixels));
  };
  const box = enclose(cornersOf(rect).map((corner) => toPixels.apply(corner)));
  compositor.clippedTo(cornersOf(grow(box, 1)), () => compositor.withRenderTarget('drawing', drawThrough));
}
