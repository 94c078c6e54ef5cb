import type { Scope } from '../../core/draw/scope.js';
import type { ScenePlacement, TransitionFrame } from '../../core/draw/transition-frame.js';
import { sharesOf } from '../../math/color.js';
import { cornersOf, type Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { Pass } from '../passes.js';
import type { DrawSurface, Renderer } from '../renderer.js';
import { compositorOf } from './compositor.js';
import { drawShadedPicture } from './draw-shaded.js';
import type { RenderTarget } from './render-target.js';

/** The eye's distance from the screen, in screens. It sets how strong a flip's perspective is. */
const EYE_DISTANCE = 2.5;
const WHOLE_PICTURE: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** Gives the four corners of the shown part in clip space. `area` is the screen, in the surface's pixels. */
function cornersFor(placement: ScenePlacement, area: Rect, { width, height }: DrawSurface): number[] {
  const { x = 0, y = 0, scale = 1, rotation = 0, turnX = 0, turnY = 0, crop = WHOLE_PICTURE } = placement;
  // Whole pixels keep a sliding picture sharp, and leave no seam between two.
  const middleX = area.x + area.width / 2 + Math.round(x * area.width);
  const middleY = area.y + area.height / 2 + Math.round(y * area.height);
  const [cos, sin] = [cosDegrees(rotation), sinDegrees(rotation)];
  return cornersOf({ ...crop, x: crop.x - 0.5, y: crop.y - 0.5 }).flatMap((corner) => {
    const depth = 1 + (scale * (corner.x * sinDegrees(turnX) + corner.y * sinDegrees(turnY))) / EYE_DISTANCE;
    const armX = (corner.x * scale * cosDegrees(turnX) * area.width) / depth;
    const armY = (corner.y * scale * cosDegrees(turnY) * area.height) / depth;
    const pixelX = middleX + armX * cos + armY * sin;
    const pixelY = middleY + armY * cos - armX * sin;
    return [((2 * pixelX) / width - 1) * depth, ((2 * pixelY) / height - 1) * depth, 0, depth];
  });
}

function show(renderer: Renderer, copy: RenderTarget, placement: ScenePlacement): void {
  const { target } = renderer;
  const area = target.clip;
  const { opacity = 1, crop = WHOLE_PICTURE, shader = null } = placement;
  const { a: pixelsPerPointX, d: pixelsPerPointY } = target.designToPixels;
  const picture = {
    shader,
    tint: [opacity, opacity, opacity, opacity],
    width: (crop.width * area.width) / pixelsPerPointX,
    height: (crop.height * area.height) / pixelsPerPointY,
  };
  const [left, bottom] = [area.x + crop.x * area.width, area.y + crop.y * area.height];
  const toPixels = new Matrix().set(pixelsPerPointX, 0, 0, pixelsPerPointY, left, bottom);
  drawShadedPicture(renderer, copy, picture, toPixels, cornersFor(placement, area, target));
}

/**
 * Draws each scene just as it would be drawn alone, takes a copy, and then arranges the copies. So no node is touched,
 * and a scene is opaque even if it has no backdrop of its own.
 */
export function drawTransition(
  renderer: Renderer,
  screen: Pass,
  scopes: Record<ScenePlacement['scene'], Scope | null>,
  { scenes, backdrop }: TransitionFrame,
): void {
  const { gl } = renderer;
  const compositor = compositorOf(renderer);
  const shown = [...new Set(scenes.map(({ scene }) => scene))];

  const arrange = (copies: readonly RenderTarget[]): void => {
    if (backdrop !== undefined) compositor.fill([...sharesOf(backdrop), 1]);
    for (const placement of scenes) show(renderer, copies[shown.indexOf(placement.scene)], placement);
  };
  const copyRest = (copies: readonly RenderTarget[]): void => {
    if (copies.length === shown.length) {
      arrange(copies);
      return;
    }
    const scope = scopes[shown[copies.length]];
    const pass = screen.commands.find((command): command is Pass => command.kind === 'pass' && command.scope === scope);
    if (pass !== undefined) renderer.drawPass(pass, screen);
    compositor.withRenderTarget('copy', (copy) => {
      compositor.copyTo(copy.texture);
      gl.clear(gl.COLOR_BUFFER_BIT);
      copyRest([...copies, copy]);
    });
  };
  copyRest([]);
}
