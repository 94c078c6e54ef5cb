import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import { Renderer } from './renderer.js';

/** A canvas's GL context, and its renderer. The renderer is dropped when the context is lost, and made again after. */
export class GlContext {
  readonly maxTextureSize: number;
  #renderer: Renderer | null = null;
  #lost = false;
  readonly #background: number;

  constructor(
    readonly gl: WebGL2RenderingContext,
    background: number,
    signal: AbortSignal,
  ) {
    this.#background = background;
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    const onLost = (event: Event): void => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.#lost = true;
      this.#renderer = null;
    };
    const onRestored = (): void => {
      this.#lost = false;
    };
    gl.canvas.addEventListener('webglcontextlost', onLost, { signal });
    gl.canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  }

  get counts(): Renderer['counts'] | undefined {
    return this.#renderer?.counts;
  }

  /** Null while the context is lost. */
  rendererFor({ $stage }: Director): Renderer | null {
    // The event comes a moment after the loss, so the context is asked too.
    if (this.#lost || this.gl.isContextLost()) return null;
    this.#renderer ??= new Renderer(this.gl, $stage, this.#background, this.maxTextureSize);
    return this.#renderer;
  }

  dispose(): void {
    this.#renderer?.dispose();
    this.#renderer = null;
  }
}

/** Null in Node, after the game's end, and while the context is lost. */
export function rendererOf(director: Director): Renderer | null {
  return director.ended ? null : (hostPart(director, GlContext)?.rendererFor(director) ?? null);
}
