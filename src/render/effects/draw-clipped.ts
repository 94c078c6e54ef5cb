import type { NodeState } from '../../core/tree/node-state.js';
import { subtreeOf } from '../../core/tree/siblings.js';
import { cornersOf, enclose, grow, type Rect, type Size } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { Pass } from '../passes.js';
import type { Renderer } from '../renderer.js';
import { compositorOf } from './compositor.js';
import { drawnCorners } from './drawn-corners.js';
import { drawMasked, type MaskRule } from './mask.js';

/** A turned rectangle as a mask. `place` runs across a quad that is a little larger, to leave room for a soft edge. */
const RECTANGLE = `
uniform vec2 inner;
void main() {
  vec2 inside = (inner - abs(place - 0.5)) / vec2(length(vec2(dFdx(place.x), dFdy(place.x))), length(vec2(dFdx(place.y), dFdy(place.y))));
  inside = clamp(inside + 0.5, 0.0, 1.0);
  color = vec4(inside.x * inside.y);
}`;
/** Pixels round a mask that its soft edge may touch. */
const EDGE_PIXELS = 2;

const isUpright = ({ a, b, c, d }: Matrix): boolean => (b === 0 && c === 0) || (a === 0 && d === 0);

/** Filters may spread a stencil's picture beyond its corners, as a blur does for a soft edge. */
const hasFilterNode = (stencil: NodeState): boolean => subtreeOf(stencil).some(({ scope }) => scope?.isBoundless);

function drawRectangle(renderer: Renderer, rect: Rect, toPixels: Matrix): void {
  if (toPixels.determinant === 0 || rect.width === 0 || rect.height === 0) return;
  const { gl } = renderer;
  const compositor = compositorOf(renderer);
  const quad = grow(rect, EDGE_PIXELS / Math.sqrt(Math.abs(toPixels.determinant)));
  const program = compositor.use(RECTANGLE);
  gl.uniform2f(program.locate('inner'), rect.width / quad.width / 2, rect.height / quad.height / 2);
  gl.blendFunc(gl.ONE, gl.ZERO);
  compositor.drawQuad(program, [], compositor.cornersFor(quad, toPixels));
}

/**
 * Draws a pass inside its owner's rectangle, or else where a stencil would draw. The stencil is the only child of a
 * node whose scope is nested in the pass.
 */
export function drawClipped(renderer: Renderer, pass: Pass, clip: MaskRule & Size, stencil: NodeState | null): void {
  const compositor = compositorOf(renderer);
  const toPixels = compositor.toPixels(pass.space);
  const rect = { x: 0, y: 0, width: clip.width, height: clip.height };
  const draw = (): void => renderer.drawView(pass);
  const corners =
    stencil === null
      ? cornersOf(rect).map((corner) => toPixels.apply(corner))
      : drawnCorners(stencil, toPixels, renderer.stage.records);
  // The mask is drawn after the children, and drawing the children has placed the stencil's pass.
  const isStencilPass = (command: Pass['commands'][number]): command is Pass =>
    command.kind === 'pass' && command.scope === stencil?.parent?.scope;
  const stencilPass = pass.commands.find(isStencilPass);
  const drawMask = (): void =>
    stencilPass === undefined ? drawRectangle(renderer, rect, toPixels) : renderer.drawCommands(stencilPass);
  if (clip.inverted || (stencil !== null && hasFilterNode(stencil))) drawMasked(renderer, clip, drawMask, draw);
  else if (stencil === null && isUpright(toPixels)) compositor.clippedTo(corners, draw);
  else if (corners.length > 0) {
    const area = cornersOf(grow(enclose(corners), EDGE_PIXELS));
    compositor.clippedTo(area, () => drawMasked(renderer, clip, drawMask, draw));
  }
}
