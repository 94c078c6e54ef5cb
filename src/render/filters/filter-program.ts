// Draws one pass of a filter, with the GLSL that every pass can use.
import type { Shading } from '../../core/draw/draw-records.js';
import type { Point, Rect, Size } from '../../math/geometry.js';
import { BATCH_TEXTURES } from '../batcher.js';
import { compositorOf } from '../effects/compositor.js';
import { PLAIN } from '../effects/draw-shaded.js';
import { EFFECT_HEADER, EFFECT_VERTEX, EffectProgram } from '../effects/effect-program.js';
import type { RenderTarget } from '../effects/render-target.js';
import type { Renderer } from '../renderer.js';
import { assemble, type ProgramSource, SHARED } from '../shading/shader-source.js';

/** The filtered area, at some resolution, in the bottom left corner of a render target. */
export interface FilterImage {
  readonly renderTarget: RenderTarget;
  readonly resolution: number;
}

/** How a filter's `uv` lies on the filtered area. */
export interface FilterFrame {
  /** In pixels. */
  readonly area: Size;
  /** The rectangle from `uv` (0, 0) to (1, 1), in the area's pixels. Its height is below 0 on a flipped surface. */
  readonly uvRect: Rect;
  /** That rectangle's size in points. */
  readonly pictureSize: Size;
  /** Points from `uv` (0, 0) to the filtered node's origin. */
  readonly pictureOrigin: Point;
}

/** A game's own textures take the units from 1 upwards. */
const ORIGINAL_UNIT = BATCH_TEXTURES - 1;

/** Each mapping is a scale and then an offset. Beyond the area, its edge repeats. */
function filterSource(gameFragment: string): ProgramSource {
  const engineFragment = `${EFFECT_HEADER}
precision highp int;
uniform mediump sampler2D first, originalPixels;
uniform vec4 placeToUv, uvToPicture, pictureBounds, uvToOriginal, originalBounds, frameSizeAndOrigin, tint;${SHARED}
vec2 pictureOrigin;
vec4 picture(vec2 uv) {
  return textureLod(first, clamp(uv * uvToPicture.xy + uvToPicture.zw, pictureBounds.xy, pictureBounds.zw), 0.0);
}
vec4 original(vec2 uv) {
  return textureLod(originalPixels, clamp(uv * uvToOriginal.xy + uvToOriginal.zw, originalBounds.xy, originalBounds.zw), 0.0);
}
void main() {
  pictureSize = frameSizeAndOrigin.xy;
  pictureOrigin = frameSizeAndOrigin.zw;
  color = shade(place * placeToUv.xy + placeToUv.zw) * tint;
}`;
  return assemble(EFFECT_VERTEX, engineFragment, gameFragment);
}

function useProgram(renderer: Renderer, shading: Shading): EffectProgram | null {
  const link = ({ fragment }: ProgramSource): EffectProgram => new EffectProgram(renderer.gl, fragment);
  return renderer.shadings.use(shading, 'filter', () => filterSource(shading.fragment), link);
}

export const sizeAt = ({ width, height }: Size, resolution: number): Size => ({
  width: Math.ceil(width * resolution),
  height: Math.ceil(height * resolution),
});

export interface PassInputs {
  readonly frame: FilterFrame;
  readonly picture: FilterImage;
  readonly original: FilterImage;
  /** That of what is being drawn on. */
  readonly resolution: number;
  readonly tint: readonly number[];
}

/** Draws at `corners`, in clip space, or else over the whole surface. A broken shader copies its picture. */
export function drawFilterPass(renderer: Renderer, shading: Shading, inputs: PassInputs, corners?: number[]): void {
  const { gl } = renderer;
  const compositor = compositorOf(renderer);
  const program = useProgram(renderer, shading) ?? useProgram(renderer, PLAIN);
  if (program === null) return;
  const { area, uvRect, pictureSize, pictureOrigin } = inputs.frame;
  const setVector = (name: string, ...numbers: number[]): void => gl.uniform4fv(program.locate(name), numbers);
  const setImage = (mapping: string, bounds: string, { renderTarget, resolution }: FilterImage): void => {
    const [texelX, texelY] = [1 / renderTarget.width, 1 / renderTarget.height];
    const [scaleX, scaleY] = [resolution * texelX, resolution * texelY];
    const { width, height } = sizeAt(area, resolution);
    setVector(mapping, uvRect.width * scaleX, uvRect.height * scaleY, uvRect.x * scaleX, uvRect.y * scaleY);
    setVector(bounds, 0.5 * texelX, 0.5 * texelY, (width - 0.5) * texelX, (height - 0.5) * texelY);
  };
  const drawn = sizeAt(area, inputs.resolution);
  setVector(
    'placeToUv',
    drawn.width / inputs.resolution / uvRect.width,
    drawn.height / inputs.resolution / uvRect.height,
    -uvRect.x / uvRect.width,
    -uvRect.y / uvRect.height,
  );
  setImage('uvToPicture', 'pictureBounds', inputs.picture);
  setImage('uvToOriginal', 'originalBounds', inputs.original);
  setVector('frameSizeAndOrigin', pictureSize.width, pictureSize.height, pictureOrigin.x, pictureOrigin.y);
  setVector('tint', ...inputs.tint);
  gl.uniform1i(program.locate('originalPixels'), ORIGINAL_UNIT);
  compositor.bind(inputs.original.renderTarget.texture, ORIGINAL_UNIT);
  compositor.drawQuad(program, [inputs.picture.renderTarget], corners);
  compositor.bind(null, ORIGINAL_UNIT);
}
