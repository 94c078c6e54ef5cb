import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import { contentSize, contentToClient, coverCanvas, OVERLAY_STYLE } from '../devices/css-geometry.js';
import { Surface } from '../hosts/browser/surface.js';
import type { Point, Size } from '../math/geometry.js';
import { inverseOf, Matrix } from '../math/matrix.js';
import { element, shadowHost } from './dom.js';
import { COVER_STYLES } from './styles.js';

function surfaceOf(director: Director): Surface {
  const surface = hostPart(director, Surface);
  if (surface === null) throw new Error('This director draws nothing: start it with startGame');
  return surface;
}

/** From a director's screen points to the window's CSS pixels. */
const screenToClient = (director: Director): Matrix => surfaceOf(director).frameToClient(director.viewport.frameSize);

/** Lies over the game's canvas, and holds replays and the overlay. Pointers pass through it unless it takes them. */
export class Cover {
  readonly screen = element('div', { class: 'screen' });
  readonly overlay = element('canvas', { class: 'overlay' });
  readonly element = shadowHost('cover', '', this.screen, this.overlay);
  #size: Size = { width: 1, height: 1 };
  readonly #canvas: HTMLCanvasElement;

  constructor(director: Director) {
    const { canvas, window } = surfaceOf(director);
    this.#canvas = canvas;
    this.element.slot = canvas.slot;
    this.element.style.cssText = OVERLAY_STYLE;
    canvas.after(this.element);
    // An element that moves to an iframe or a popup loses the style sheets that were made in another window.
    const sheet = new window.CSSStyleSheet();
    sheet.replaceSync(COVER_STYLES);
    (this.element.shadowRoot as ShadowRoot).adoptedStyleSheets = [sheet];
    // A click on the cover must not take the keyboard focus from the panel.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.align();
  }

  /** Gives the cover the size, place and transform of the canvas's picture. */
  align(): void {
    this.element.hidden = contentSize(this.#canvas) === null;
    this.#size = coverCanvas(this.element, this.#canvas) ?? this.#size;
  }

  /** From the world space of the game, or of a replay, to CSS pixels of the overlay. */
  matrixFor(director: Director): Matrix {
    const { rect, scaleX, scaleY } = director.viewport;
    const matrix = inverseOf(contentToClient(this.element, this.#size));
    matrix.setProduct(matrix, screenToClient(director));
    return matrix.setProduct(matrix, new Matrix().set(scaleX, 0, 0, -scaleY, rect.x, rect.y + rect.height));
  }

  toWorld(director: Director, client: Point): Point {
    return director.viewport.toDesign(screenToClient(director).applyInverse(client));
  }
}
