// Decides which pixels a subtree's or a camera's filters work on.
import { sharesOf } from '../../math/color.js';
import { cornersOf, enclose, grow, overlapOf, type Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import { CLEAR } from '../effects/compositor.js';
import { tintFor } from '../effects/draw-shaded.js';
import type { Pass } from '../passes.js';
import type { DrawSurface, Renderer } from '../renderer.js';
import { drawnBox } from './drawn-box.js';
import { drawFilterChain, type FilterStep } from './filter-chain.js';
import type { FilterFrame } from './filter-program.js';

/** What the renderer needs of a filter. */
export interface DrawnFilter {
  readonly enabled: boolean;
  readonly padding: number;
  $stepFor(renderer: Renderer, pass: Pass, pixelsPerPoint: number): FilterStep;
}

/** Pixels beyond the screen that are filtered at most. */
const LONGEST_OVERHANG = 512;
/** Pixels round a picture that its soft edge may touch, and one more so that the area's own edge is clear. */
const EDGE_PIXELS = 3;
/** An area's edges lie on multiples of this, so that passes at a lower resolution do not shimmer as the area changes. */
const GRID_PIXELS = 16;

const isEmpty = ({ width, height }: Rect): boolean => !(width > 0 && height > 0);
const boxUnder = (matrix: Matrix, rect: Rect): Rect => enclose(cornersOf(rect).map((corner) => matrix.apply(corner)));

function alignOutwards({ x, y, width, height }: Rect, grid: number): Rect {
  const [left, bottom] = [x, y].map((edge) => Math.floor(edge / grid) * grid);
  const [right, top] = [x + width, y + height].map((edge) => Math.ceil(edge / grid) * grid);
  return { x: left, y: bottom, width: right - left, height: top - bottom };
}

/** `uvBox` is in design space, where one of the filters' points is `zoom` long. */
function frameFor(
  { designToPixels }: DrawSurface,
  { space }: Pass,
  area: Rect,
  uvBox: Rect,
  zoom: number,
): FilterFrame {
  const corner = designToPixels.apply(uvBox);
  const [width, height] = [uvBox.width * designToPixels.a, uvBox.height * designToPixels.d];
  return {
    area,
    uvRect: { x: corner.x - area.x, y: corner.y - area.y, width, height },
    pictureSize: { width: uvBox.width / zoom, height: uvBox.height / zoom },
    pictureOrigin: { x: (space.tx - uvBox.x) / zoom, y: (space.ty - uvBox.y) / zoom },
  };
}

const pixelsPerPointOf = ({ designToPixels: { a, d } }: DrawSurface): number => Math.max(Math.abs(a), Math.abs(d));

interface PaddedStep extends FilterStep {
  readonly padding: number;
}

/**
 * The filters that change anything in this frame. One whose functions throw is reported and left out. None apply to the
 * normals that an override draws.
 */
function stepsOf(renderer: Renderer, pass: Pass, filters: readonly DrawnFilter[], zoom: number): PaddedStep[] {
  const steps: PaddedStep[] = [];
  if (renderer.override !== null) return steps;
  const pixelsPerPoint = pixelsPerPointOf(renderer.target) * zoom;
  const add = (filter: DrawnFilter): unknown =>
    filter.enabled && steps.push({ ...filter.$stepFor(renderer, pass, pixelsPerPoint), padding: filter.padding });
  for (const filter of filters) renderer.stage.errorBoundary.call(add, filter);
  return steps.filter(({ passes }) => passes.length > 0);
}

/** Draws a pass through filters whose points are the owner's. `rect` is the owner's rectangle, if it has a size. */
export function drawFilteredSubtree(
  renderer: Renderer,
  pass: Pass,
  filters: readonly DrawnFilter[],
  rect: Rect | null,
  groupTint: readonly number[],
): void {
  const { target, maxSize } = renderer;
  const tint = tintFor(renderer, groupTint);
  const zoom = Math.sqrt(Math.abs(pass.space.determinant));
  if (zoom === 0) return;
  const steps = stepsOf(renderer, pass, filters, zoom);
  const draw = (): void => renderer.drawView(pass);
  if (steps.length === 0 && tint.every((channel) => channel === 1)) {
    draw();
    return;
  }
  const pixelsPerPoint = pixelsPerPointOf(target);
  const padding = pixelsPerPoint * zoom * steps.reduce((sum, step) => sum + step.padding, 0);
  const room = (maxSize - Math.max(target.clip.width, target.clip.height)) / 2 - GRID_PIXELS;
  const overhang = Math.max(0, Math.min(padding, LONGEST_OVERHANG, room));
  const margin = overhang / pixelsPerPoint;
  renderer.widestMargin = Math.max(renderer.widestMargin, target.margin + margin);
  if (pass.commands.length === 0 && rect === null) return;

  const uvBox = rect === null ? target.shown : boxUnder(pass.space, rect);
  const ownCorners = rect === null ? [] : cornersOf(boxUnder(target.designToPixels, uvBox));
  const drawn = pass.commands.length === 0 ? enclose(ownCorners) : drawnBox(renderer, pass);
  const nearScreen = grow(target.clip, overhang);
  const reach =
    drawn === null ? nearScreen : grow(enclose([...cornersOf(drawn), ...ownCorners]), padding + EDGE_PIXELS);
  if (isEmpty(overlapOf(reach, target.clip))) return;
  const area = alignOutwards(overlapOf(reach, nearScreen), room > 0 ? GRID_PIXELS : 1);
  const frame = frameFor(target, pass, area, uvBox, zoom);
  drawFilterChain(renderer, { steps, area, frame, margin, backdrop: CLEAR, tint, draw });
}

/**
 * Draws what a camera sees in `window`, a rectangle of the owner's space, through filters. Fixed layers that are in front
 * of all that the camera moves are drawn afterwards, as they are.
 */
export function drawFilteredView(
  renderer: Renderer,
  pass: Pass,
  filters: readonly DrawnFilter[],
  window: Rect,
  isScene: boolean,
): void {
  const { target } = renderer;
  const { commands } = pass;
  const uvBox = boxUnder(pass.space, window);
  const area = overlapOf(alignOutwards(boxUnder(target.designToPixels, uvBox), 1), target.clip);
  const steps = stepsOf(renderer, pass, filters, 1);
  if (steps.length === 0 || isEmpty(area)) {
    renderer.drawCommands(pass);
    return;
  }
  const seenCount = commands.findLastIndex((command) => command.kind !== 'pass' || !command.fixed) + 1;
  drawFilterChain(renderer, {
    steps,
    area,
    frame: frameFor(target, pass, area, uvBox, 1),
    margin: 0,
    backdrop: isScene ? [...sharesOf(renderer.background), 1] : CLEAR,
    tint: [1, 1, 1, 1],
    draw: () => renderer.drawCommands(pass, commands.slice(0, seenCount)),
  });
  renderer.drawCommands(pass, commands.slice(seenCount));
}
