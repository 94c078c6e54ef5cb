import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import { Surface } from '../hosts/browser/surface.js';
import type { Point, Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { element, shadowHost } from './dom.js';
import { COVER_STYLES } from './styles.js';

/** CSS pixels. A smaller error in the cover's place is rounding. */
const CLOSE_ENOUGH = 0.1;

function surfaceOf(director: Director): Surface {
  const surface = hostPart(director, Surface);
  if (surface === null) throw new Error('This director draws nothing: start it with startGame');
  return surface;
}

/** Where a director's picture is in the window, inside any border of its canvas. */
function pictureRect(director: Director): Rect {
  const surface = surfaceOf(director);
  const [origin, unit] = [surface.shareAt(0, 0), surface.shareAt(1, 1)];
  const [width, height] = [1 / (unit.x - origin.x), 1 / (unit.y - origin.y)];
  return { x: -origin.x * width, y: -origin.y * height, width, height };
}

/** Lies over the game's canvas, and holds replays and the overlay. Pointers pass through it unless it takes them. */
export class Cover {
  readonly screen = element('div', { class: 'screen' });
  readonly overlay = element('canvas', { class: 'overlay' });
  readonly element = shadowHost('cover', COVER_STYLES, this.screen, this.overlay);
  #box: Rect = { x: 0, y: 0, width: 1, height: 1 };
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    surfaceOf(director).canvas.after(this.element);
    // Keys stay with the panel.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    this.#place(this.#box);
    this.align();
  }

  /** It goes by how far off it is, which is right whatever the page positions, scrolls or scales round it. */
  align(): void {
    const isShown = surfaceOf(this.#director).canvas.clientWidth > 0;
    this.element.hidden = !isShown;
    if (!isShown) return;
    const [box, own, wanted] = [this.#box, this.element.getBoundingClientRect(), pictureRect(this.#director)];
    const sides = ['x', 'y', 'width', 'height'] as const;
    if (own.width * own.height === 0 || sides.every((side) => Math.abs(own[side] - wanted[side]) < CLOSE_ENOUGH))
      return;
    const [scaleX, scaleY] = [own.width / box.width, own.height / box.height];
    this.#place({
      x: box.x + (wanted.x - own.x) / scaleX,
      y: box.y + (wanted.y - own.y) / scaleY,
      width: wanted.width / scaleX,
      height: wanted.height / scaleY,
    });
  }

  /** From the world space of the game, or of a replay, to CSS pixels of the overlay. */
  matrixFor(director: Director): Matrix {
    const { frameSize, rect, scaleX, scaleY } = director.viewport;
    const [own, picture] = [this.element.getBoundingClientRect(), pictureRect(director)];
    const [zoomX, zoomY] = [this.#box.width / own.width, this.#box.height / own.height];
    const toOverlay = new Matrix().set(
      (zoomX * picture.width) / frameSize.width,
      0,
      0,
      (zoomY * picture.height) / frameSize.height,
      zoomX * (picture.x - own.x),
      zoomY * (picture.y - own.y),
    );
    return toOverlay.setProduct(toOverlay, new Matrix().set(scaleX, 0, 0, -scaleY, rect.x, rect.y + rect.height));
  }

  toWorld(director: Director, client: Point): Point {
    const { viewport } = director;
    const share = surfaceOf(director).shareAt(client.x, client.y);
    return viewport.toDesign({ x: share.x * viewport.frameSize.width, y: share.y * viewport.frameSize.height });
  }

  #place(box: Rect): void {
    this.#box = box;
    this.element.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  }
}
