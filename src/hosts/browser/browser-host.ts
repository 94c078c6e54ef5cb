import type { Director } from '../../core/director/director.js';
import { type DecodedImage, type Host, ScreenPixels, type TextStore } from '../../core/director/host.js';
import type { GameInput } from '../../core/input/game-input.js';
import type { GlContext } from '../../render/gl-context.js';
import { listenToBackButton } from './back-button.js';
import type { BrowserPage } from './browser-page.js';
import { decodeImage } from './decode-image.js';
import { createFetcher } from './fetch-bytes.js';
import { watchFonts } from './fonts.js';
import { listenToKeys } from './keys.js';
import { listenToMotion } from './motion.js';
import { listenToPointers } from './pointers.js';
import type { Surface } from './surface.js';
import { TextWidths } from './text-widths.js';

const isFontChange = ({ type }: GameInput): boolean => type === 'fontsChanged';

export interface BrowserHostParts {
  readonly surface: Surface;
  readonly context: GlContext;
  readonly page: BrowserPage;
}

export class BrowserHost implements Host {
  readonly parts: readonly object[];
  readonly #widths = new TextWidths();
  readonly measureText = this.#widths.measure;
  readonly measureSound = null;
  readonly interceptor = null;
  readonly read = createFetcher();
  readonly #own: BrowserHostParts;
  readonly #pixelRatio: number | undefined;
  readonly #lifetime: AbortController;

  constructor(parts: BrowserHostParts, pixelRatio: number | undefined, lifetime: AbortController) {
    const { surface, page } = parts;
    const { signal } = page;
    this.parts = [...Object.values(parts), new ScreenPixels(() => this.#currentRatio())];
    this.#own = parts;
    this.#pixelRatio = pixelRatio;
    this.#lifetime = lifetime;
    listenToKeys(page);
    listenToPointers(page);
    listenToBackButton(page);
    listenToMotion(page);
    watchFonts(page);
    const onRestored = ({ timeStamp }: Event): void => page.send({ type: 'contextRestored' }, timeStamp);
    surface.canvas.addEventListener('webglcontextrestored', onRestored, { signal });
    surface.onResize = (size) => page.send({ type: 'resize', ...size });
    // A game in an iframe or a popup outlives that window, and would keep its sound and its memory.
    const onPageHide = ({ persisted }: PageTransitionEvent): unknown => persisted || page.director.end();
    if (page.window !== window) page.window.addEventListener('pagehide', onPageHide, { signal });
  }

  decodeImage(bytes: Uint8Array, file: string, isPremultiplied?: boolean): Promise<DecodedImage> {
    return decodeImage(bytes, file, this.#own.context.maxTextureSize, isPremultiplied);
  }

  store(): TextStore {
    return localStorage;
  }

  poll(): void {
    const { page, surface } = this.#own;
    for (const poll of page.polls) poll();
    if (!page.director.pixelArt) return;
    const pixelRatio = this.#currentRatio();
    if (pixelRatio !== page.director.$viewport.pixelRatio) page.send({ type: 'resize', ...surface.size, pixelRatio });
  }

  takeInput(queued: GameInput[]): GameInput[] {
    if (queued.some(isFontChange)) this.#widths.forget();
    return queued;
  }

  draw(director: Director): void {
    const { surface, context } = this.#own;
    surface.fitPixels(this.#currentRatio());
    context.rendererFor(director)?.draw(director.viewport);
  }

  standBy(): void {
    const { page } = this.#own;
    page.loop?.setRunning(false);
    // A replay must not take over the browser's back button or start the motion sensor.
    page.hidden = true;
  }

  end(): void {
    const { surface, context } = this.#own;
    this.#lifetime.abort();
    context.dispose();
    // A page may hold only a few contexts. The context of a canvas that the game supplied stays usable for its next game.
    if (surface.owned) context.gl.getExtension('WEBGL_lose_context')?.loseContext();
    surface.dispose();
  }

  /** The ratio is read in each frame, because moving to another screen changes it with no event of its own. */
  #currentRatio(): number {
    return this.#pixelRatio ?? this.#own.surface.window.devicePixelRatio;
  }
}
