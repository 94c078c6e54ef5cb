import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { Viewport } from '../core/director/viewport.js';
import type { GameInput } from '../core/input/game-input.js';
import { clamp, type Insets, type Rect } from '../math/geometry.js';
import { type Page, pageOf } from './page.js';

const PROBE_STYLE =
  'position:fixed;visibility:hidden;pointer-events:none;top:env(safe-area-inset-top,0px);right:env(safe-area-inset-right,0px);bottom:env(safe-area-inset-bottom,0px);left:env(safe-area-inset-left,0px)';
/** Insets change without an event of their own, as when a phone is turned end over end. */
const FRAMES_BETWEEN_MEASUREMENTS = 30;
const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** The direction in the window from each of its edges towards its middle. */
const INWARD = { top: { x: 0, y: 1 }, right: { x: -1, y: 0 }, bottom: { x: 0, y: -1 }, left: { x: 1, y: 0 } };

/** How far the screen's unsafe edges reach into the canvas. A canvas that is only scrolled out of view loses nothing. */
function measure(probe: HTMLElement, page: Page): Insets {
  const { window, canvas } = page;
  const style = window.getComputedStyle(probe);
  const box = canvas.getBoundingClientRect();
  const [right, bottom] = [window.innerWidth - box.right, window.innerHeight - box.bottom];
  const gaps = { top: box.top, right, bottom, left: box.left };
  const insets = { ...NO_INSETS };
  for (const edge of ['top', 'right', 'bottom', 'left'] as const) {
    const unsafe = Number.parseFloat(style[edge]) || 0;
    const depth = clamp(unsafe - gaps[edge], 0, unsafe);
    if (depth === 0) continue;
    // CSS may have turned the canvas, so the inset goes to the side whose axis leads away from this edge fastest.
    const [{ a, b, c, d }, { x, y }] = [page.screenToClient(), INWARD[edge]];
    const [alongX, alongY] = [a * x + b * y, c * x + d * y];
    const speed = Math.max(Math.abs(alongX), Math.abs(alongY));
    const side = speed === alongX ? 'left' : speed === -alongX ? 'right' : speed === alongY ? 'top' : 'bottom';
    if (speed > 0) insets[side] = Math.max(insets[side], Math.round(depth / speed));
  }
  return insets;
}

function watch(director: Director, page: Page): void {
  const probe = page.window.document.createElement('div');
  probe.style.cssText = PROBE_STYLE;
  page.addBesideCanvas(probe);
  let sent = JSON.stringify(NO_INSETS);
  let framesLeft = 0;
  page.window.addEventListener('resize', () => (framesLeft = 0), { signal: page.signal });
  page.polls.push(() => {
    if (framesLeft-- > 0 || director.ended) return;
    framesLeft = FRAMES_BETWEEN_MEASUREMENTS;
    const insets = measure(probe, page);
    if (JSON.stringify(insets) === sent) return;
    sent = JSON.stringify(insets);
    page.send({ type: 'safeArea', ...insets });
  });
}

function inset(viewport: Viewport, { top, right, bottom, left }: Insets): Rect {
  const { frameSize, visibleRect: seen } = viewport;
  const low = viewport.toDesign({ x: left, y: frameSize.height - bottom });
  const high = viewport.toDesign({ x: frameSize.width - right, y: top });
  const [x, endX] = [low.x, high.x].map((edge) => clamp(edge, seen.x, seen.x + seen.width));
  const [y, endY] = [low.y, high.y].map((edge) => clamp(edge, seen.y, seen.y + seen.height));
  return Object.freeze({ x, y, width: Math.max(0, endX - x), height: Math.max(0, endY - y) });
}

class SafeArea {
  #insets = NO_INSETS;
  /** A cache, because every pin asks in every frame. A resize outdates it by giving the viewport a new `visibleRect`. */
  #cached: { readonly seen: Rect; readonly safe: Rect } | null = null;

  constructor(director: Director) {
    director.input.$router.devices.push(this);
    const page = pageOf(director);
    if (page !== null) watch(director, page);
  }

  handle(event: GameInput): void {
    if (event.type !== 'safeArea') return;
    this.#insets = event;
    this.#cached = null;
  }

  rectIn(viewport: Viewport): Rect {
    const seen = viewport.visibleRect;
    if (this.#cached?.seen !== seen) this.#cached = { seen, safe: inset(viewport, this.#insets) };
    return this.#cached.safe;
  }
}

/**
 * The part of the visible rectangle that no notch, rounded corner or system bar covers, in design points. The page's
 * answer comes with the frame after the first call, so use `pin`, or ask again.
 */
export function safeRect(director: Director): Rect {
  return serviceOf(director, SafeArea).rectIn(director.viewport);
}
