import type { Director } from '../../core/director/director.js';
import { type DrawCounts, Renderer } from '../../render/renderer.js';
import type { Surface } from './surface.js';

export interface DisplayOptions {
  readonly background: number;
  readonly pixelRatio: number | undefined;
}

/** Draws frames to the canvas. While the GL context is lost the game runs on unseen, and then a new renderer starts. */
export class Display {
  readonly maxTextureSize: number;
  #renderer: Renderer | null = null;
  #lost = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #options: DisplayOptions;

  constructor(
    gl: WebGL2RenderingContext,
    readonly surface: Surface,
    options: DisplayOptions,
    signal: AbortSignal,
  ) {
    this.#gl = gl;
    this.#options = options;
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
    surface.canvas.addEventListener('webglcontextlost', onLost, { signal });
    surface.canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  }

  get counts(): DrawCounts | undefined {
    return this.#renderer?.counts;
  }

  /** Null while the context is lost. */
  rendererFor({ $stage }: Director): Renderer | null {
    // The event comes a moment after the loss.
    if (this.#lost || this.#gl.isContextLost()) return null;
    this.#renderer ??= new Renderer(this.#gl, $stage, this.#options.background, this.maxTextureSize);
    return this.#renderer;
  }

  draw(director: Director): void {
    // Read each frame, because moving to another screen changes it with no event of its own.
    this.surface.fitPixels(this.#options.pixelRatio ?? devicePixelRatio);
    this.rendererFor(director)?.draw(director.viewport);
  }

  dispose(): void {
    this.#renderer?.dispose();
    this.#renderer = null;
    // A page may hold only a few contexts. One on the game's own canvas stays usable for the next game.
    if (this.surface.owned) this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.surface.dispose();
  }
}
