// Draws a picture off the screen, and takes it through the passes of some filters.
import type { Shading } from '../../core/draw/draw-records.js';
import type { Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { compositorOf } from '../effects/compositor.js';
import { PLAIN } from '../effects/draw-shaded.js';
import type { RenderTarget } from '../effects/render-target.js';
import type { DrawSurface, Renderer } from '../renderer.js';
import { drawFilterPass, type FilterFrame, type FilterImage, sizeAt } from './filter-program.js';

/** One filter, as it is in this frame. */
export interface FilterStep {
  readonly passes: readonly { readonly shader: Shading; readonly resolution: number }[];
  /** Draws the picture for the first pass, which is otherwise the filter's input. It is given the chain's `draw`. */
  readonly paint: ((draw: () => void) => void) | null;
}

export interface FilterChain {
  readonly steps: readonly FilterStep[];
  /** Whole pixels of the current surface. */
  readonly area: Rect;
  readonly frame: FilterFrame;
  /** Points by which the filters may spread the picture. */
  readonly margin: number;
  /** Premultiplied colours: what lies under the picture, and what the result is multiplied by. */
  readonly backdrop: number[];
  readonly tint: readonly number[];
  /** Draws the unfiltered picture. */
  readonly draw: () => void;
}

const UNTINTED = [1, 1, 1, 1];
/** A pass reads its filter's input and the pass before, and draws on a third. */
const RENDER_TARGETS = 3;

function surfaceFor(outer: DrawSurface, { area, margin }: FilterChain, resolution: number): DrawSurface {
  const size = sizeAt(area, resolution);
  const shift = new Matrix().set(resolution, 0, 0, resolution, -area.x * resolution, -area.y * resolution);
  const designToPixels = shift.setProduct(shift, outer.designToPixels);
  return { ...size, designToPixels, clip: { x: 0, y: 0, ...size }, shown: outer.shown, margin: outer.margin + margin };
}

function runSteps(renderer: Renderer, chain: FilterChain, renderTargets: readonly RenderTarget[]): void {
  const { gl, target: outer } = renderer;
  const compositor = compositorOf(renderer);
  const { steps, frame, tint } = chain;
  let picture: FilterImage = { renderTarget: renderTargets[0], resolution: 1 };
  let original = picture;
  const drawNext = (resolution: number, draw: () => void): void => {
    const isFree = (each: RenderTarget): boolean => each !== picture.renderTarget && each !== original.renderTarget;
    const renderTarget = renderTargets.find(isFree) as RenderTarget;
    compositor.drawOn(renderTarget.framebuffer, draw, surfaceFor(outer, chain, resolution));
    picture = { renderTarget, resolution };
  };
  const show = (shader: Shading): void => {
    const corners = compositor.cornersFor(chain.area, new Matrix());
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    drawFilterPass(renderer, shader, { frame, picture, original, resolution: 1, tint }, corners);
  };
  let passesLeft = steps.reduce((count, { passes }) => count + passes.length, 0);
  for (const { passes, paint } of steps) {
    original = picture;
    if (paint !== null) drawNext(1, () => paint(chain.draw));
    for (const { shader, resolution } of passes) {
      if (--passesLeft === 0 && resolution === 1) {
        show(shader);
        return;
      }
      gl.blendFunc(gl.ONE, gl.ZERO);
      drawNext(resolution, () =>
        drawFilterPass(renderer, shader, { frame, picture, original, resolution, tint: UNTINTED }),
      );
    }
  }
  show(PLAIN);
}

export function drawFilterChain(renderer: Renderer, chain: FilterChain): void {
  const compositor = compositorOf(renderer);
  const drawInput = (): void => {
    compositor.fill(chain.backdrop);
    chain.draw();
  };
  // The other render targets are taken after the input is drawn, so that effects inside it can use them meanwhile.
  const takeMore = (taken: readonly RenderTarget[]): void => {
    if (taken.length === 1) compositor.drawOn(taken[0].framebuffer, drawInput, surfaceFor(renderer.target, chain, 1));
    if (taken.length === RENDER_TARGETS) runSteps(renderer, chain, taken);
    else compositor.withRenderTarget('drawing', (renderTarget) => takeMore([...taken, renderTarget]), chain.area);
  };
  takeMore([]);
}
