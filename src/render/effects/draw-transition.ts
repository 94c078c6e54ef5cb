import type { Scope } from '../../core/draw/scope.js';
import type { ScenePlacement, TransitionFrame } from '../../core/draw/transition-frame.js';
import { blue, green, red } from '../../math/color.js';
import { cornersOf, type Rect } from '../../math/geometry.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { Pass } from '../draw-list.js';
import type { DrawSurface, Renderer } from '../renderer.js';
import { compositorOf } from './compositor.js';
import type { RenderTarget } from './render-target.js';

const SHOW = `
uniform sampler2D first;
uniform vec4 area;
uniform float opacity;
void main() {
  vec2 pixel = clamp(area.xy + area.zw * place, area.xy + 0.5, area.xy + area.zw - 0.5);
  color = vec4(texture(first, pixel / vec2(textureSize(first, 0))).rgb, 1) * opacity;
}`;
/** In screens. It sets how strong a flip's perspective is. */
const EYE_DISTANCE = 2.5;
const ABOUT_MIDDLE: Rect = { x: -0.5, y: -0.5, width: 1, height: 1 };

function cornersFor(showing: ScenePlacement, area: Rect, { width, height }: DrawSurface): number[] {
  const { x = 0, y = 0, scale = 1, turnX = 0, turnY = 0 } = showing;
  // Whole pixels keep a sliding picture sharp, and leave no seam between two.
  const middleX = area.x + area.width / 2 + Math.round(x * area.width);
  const middleY = area.y + area.height / 2 + Math.round(y * area.height);
  return cornersOf(ABOUT_MIDDLE).flatMap((corner) => {
    const depth = 1 + (scale * (corner.x * sinDegrees(turnX) + corner.y * sinDegrees(turnY))) / EYE_DISTANCE;
    const pixelX = middleX + (corner.x * scale * cosDegrees(turnX) * area.width) / depth;
    const pixelY = middleY + (corner.y * scale * cosDegrees(turnY) * area.height) / depth;
    return [((2 * pixelX) / width - 1) * depth, ((2 * pixelY) / height - 1) * depth, 0, depth];
  });
}

/**
 * Draws each scene just as it would be drawn alone, takes a copy, and then arranges the copies. So no node is touched,
 * and a scene is opaque even if it has no backdrop of its own.
 */
export function drawTransition(
  renderer: Renderer,
  screen: Pass,
  scopes: Record<ScenePlacement['scene'], Scope | null>,
  moment: TransitionFrame,
): void {
  const { gl, target } = renderer;
  const compositor = compositorOf(renderer);
  const { scenes, backdrop } = moment;
  const area = target.clip;

  const arrange = (renderTargets: readonly RenderTarget[]): void => {
    if (backdrop !== undefined)
      compositor.fill([red(backdrop), green(backdrop), blue(backdrop), 255].map((channel) => channel / 255));
    const program = compositor.use(SHOW);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.uniform4f(program.locate('area'), area.x, area.y, area.width, area.height);
    for (const [index, showing] of scenes.entries()) {
      gl.uniform1f(program.locate('opacity'), showing.opacity ?? 1);
      compositor.drawQuad(program, [renderTargets[index]], cornersFor(showing, area, target));
    }
  };
  const photograph = (taken: readonly RenderTarget[]): void => {
    if (taken.length === scenes.length) {
      arrange(taken);
      return;
    }
    const scope = scopes[scenes[taken.length].scene];
    const pass = screen.commands.find((command): command is Pass => command.kind === 'pass' && command.scope === scope);
    if (pass !== undefined) renderer.drawPass(pass, screen);
    compositor.withRenderTarget('copy', (renderTarget) => {
      compositor.copyTo(renderTarget.texture);
      gl.clear(gl.COLOR_BUFFER_BIT);
      photograph([...taken, renderTarget]);
    });
  };
  photograph([]);
}
