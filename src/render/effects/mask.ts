import type { Renderer } from '../renderer.js';
import { CLEAR, compositorOf } from './compositor.js';
import type { RenderTarget } from './render-target.js';

export interface MaskRule {
  readonly inverted: boolean;
  /** With 0, the mask's alpha is used as it is. */
  readonly alphaThreshold: number;
}

/** `first` is the mask, and `second` what was behind. Alpha is the share that is kept of what was drawn. */
const RESTORE = `
uniform sampler2D first, second;
uniform float threshold, inverted, restores;
void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float alpha = texelFetch(first, pixel, 0).a;
  float kept = abs(inverted - (threshold > 0.0 ? step(threshold, alpha) : alpha));
  color = restores > 0.0 ? texelFetch(second, pixel, 0) * (1.0 - kept) : vec4(kept);
}`;

/**
 * Draws, and then puts back what was there before wherever the mask is clear. Drawing in place, and not on a render
 * target, keeps blend modes and multisampling as they are without a mask. The mask's alpha makes its edges smooth.
 */
export function drawMasked(renderer: Renderer, rule: MaskRule, drawMask: () => void, draw: () => void): void {
  const { gl } = renderer;
  const compositor = compositorOf(renderer);
  const restore = (mask: RenderTarget, behind: RenderTarget): void => {
    const program = compositor.use(RESTORE);
    gl.uniform1f(program.locate('threshold'), rule.alphaThreshold);
    gl.uniform1f(program.locate('inverted'), Number(rule.inverted));
    gl.uniform1f(program.locate('restores'), 0);
    gl.blendFunc(gl.ZERO, gl.SRC_ALPHA);
    compositor.drawQuad(program, [mask, behind]);
    gl.uniform1f(program.locate('restores'), 1);
    gl.blendFunc(gl.ONE, gl.ONE);
    compositor.drawQuad(program, [mask, behind]);
  };
  compositor.withRenderTarget('copy', (behind) => {
    compositor.copyTo(behind.texture);
    draw();
    compositor.withRenderTarget('drawing', (mask) => {
      compositor.drawOn(mask.framebuffer, () => {
        compositor.fill(CLEAR);
        drawMask();
      });
      restore(mask, behind);
    });
  });
}
