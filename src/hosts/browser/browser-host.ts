import type { Director } from '../../core/director/director.js';
import type { DecodedImage, Host, TextStore } from '../../core/director/host.js';
import { onGrid } from '../../devices/page.js';
import { listenToBackButton } from './back-button.js';
import type { BrowserPage } from './browser-page.js';
import { decodeImage } from './decode-image.js';
import type { Display } from './display.js';
import { createFetcher } from './fetch-bytes.js';
import { listenToKeys } from './keys.js';
import { listenToMotion } from './motion.js';
import { listenToPointers } from './pointers.js';

/** Widths are rounded to this many parts of a point. */
const WIDTH_GRID = 64;

function createTextMeasurer(): Host['measureText'] {
  let context: CanvasRenderingContext2D | undefined;
  return (text, font) => {
    context ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    context.font = font;
    return onGrid(context.measureText(text).width, WIDTH_GRID);
  };
}

export class BrowserHost implements Host {
  readonly measureText = createTextMeasurer();
  read: Host['read'] = createFetcher();
  readonly #lifetime: AbortController;

  constructor(
    readonly display: Display,
    readonly page: BrowserPage,
    lifetime: AbortController,
  ) {
    this.#lifetime = lifetime;
    listenToKeys(page);
    listenToPointers(page);
    listenToBackButton(page);
    listenToMotion(page);
    const onFonts = ({ timeStamp }: Event): void => page.send({ type: 'fontsChanged' }, timeStamp);
    document.fonts.addEventListener('loadingdone', onFonts, { signal: page.signal });
    display.surface.onResize = (size) => page.send({ type: 'resize', ...size }, performance.now());
  }

  decodeImage(bytes: Uint8Array, file: string): Promise<DecodedImage> {
    return decodeImage(bytes, file, this.display.maxTextureSize);
  }

  store(): TextStore {
    return localStorage;
  }

  poll(): void {
    for (const poll of this.page.polls) poll();
  }

  draw(director: Director): void {
    this.display.draw(director);
  }

  end(): void {
    this.#lifetime.abort();
    this.display.dispose();
  }
}
