import {
  checkBoolean,
  checkColor,
  checkFunction,
  checkObject,
  checkPositive,
  checkSize,
  wrongValue,
} from '../../base/checks.js';
import { DEFAULT_DESIGN_SIZE, Director, type DirectorOptions } from '../../core/director/director.js';
import { hostPart } from '../../core/director/host.js';
import { isHtmlElement, windowOf } from '../../devices/dom-tree.js';
import { GlContext } from '../../render/gl-context.js';
import { BrowserHost } from './browser-host.js';
import { BrowserPage } from './browser-page.js';
import { isSupportedBrowser, OLD_BROWSER, OLD_BROWSER_ID } from './browser-support.js';
import { whenFree } from './canvas-claim.js';
import { FrameLoop } from './frame-loop.js';
import { Surface } from './surface.js';

/** The options of `startGame`. With no `designSize`, the design area is the canvas's size at the start, in CSS pixels. */
export interface GameOptions extends Omit<DirectorOptions, 'frameSize' | 'seed' | 'pixelRatio'> {
  /** The element that a new canvas fills. With the body, which is the default, it fills the window. */
  readonly parent?: HTMLElement;
  /**
   * A canvas of your own, which keeps its place and its size in the page. If another game is using it, the start waits
   * up to 3 seconds for that game to end.
   */
  readonly canvas?: HTMLCanvasElement;
  /** 0xRRGGBB, behind the scene and in the bars beside it. Default black. */
  readonly background?: number;
  /** Canvas pixels for each CSS pixel. Default: the screen's, as it changes. */
  readonly pixelRatio?: number;
  /** Smooths the edges of turned quads, at some cost in speed. Default false. */
  readonly antialias?: boolean;
  /** The most frames a second. Default: as many as the screen shows. */
  readonly maxFps?: number;
  /** A whole number that fixes what `director.random` returns. Default: a new one for each start. */
  readonly seed?: number;
  /** Called with the first error of each frame; the game keeps running. Default `reportError`. */
  readonly onError?: (error: unknown) => void;
  /** With false, nothing happens until you call `director.step`, which also draws. Default true. */
  readonly autoStart?: boolean;
}

const NO_WEBGL2 =
  'This game needs WebGL2, which is missing or switched off here. ' +
  'Try an up-to-date browser, with hardware acceleration on.';

function checkOptions(options: GameOptions): void {
  if (typeof document === 'undefined')
    throw new Error("startGame needs a page. In Node, use startHeadless of 'cacao2d/node'");
  const { parent = document.body, canvas, background, pixelRatio, antialias } = checkObject('options', options);
  const { maxFps, onError, autoStart } = options;
  if (!isHtmlElement(parent)) throw wrongValue('parent', 'an element of the page', parent);
  if (canvas !== undefined && !(isHtmlElement(canvas) && canvas.localName === 'canvas'))
    throw wrongValue('canvas', 'a canvas', canvas);
  if (background !== undefined) checkColor('background', background);
  if (pixelRatio !== undefined) checkPositive('pixelRatio', pixelRatio);
  if (antialias !== undefined) checkBoolean('antialias', antialias);
  if (maxFps !== undefined) checkPositive('maxFps', maxFps);
  if (onError !== undefined) checkFunction('onError', onError);
  if (autoStart !== undefined) checkBoolean('autoStart', autoStart);
}

function createDirector(options: GameOptions, surface: Surface): Director {
  const { designSize, policy, seed, endOnBack, pixelArt, pixelRatio = surface.window.devicePixelRatio } = options;
  try {
    return new Director({
      designSize,
      policy,
      endOnBack,
      pixelArt,
      pixelRatio,
      frameSize: surface.size,
      seed: seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    });
  } catch (error) {
    surface.dispose();
    throw error;
  }
}

/** Shows the reason why no game can run where the game would have been, and returns it as an error. */
function refuse(text: string, parent: HTMLElement, canvas: HTMLCanvasElement | undefined): Error {
  const message = parent.ownerDocument.createElement('p');
  message.setAttribute('role', 'alert');
  message.style.cssText = 'margin:0;padding:2em;background:#222;color:#fff;font:16px/1.5 system-ui,sans-serif';
  message.textContent = text;
  if (canvas?.parentNode) canvas.before(message);
  else parent.append(message);
  return new Error(text);
}

/**
 * Starts a director that draws to a canvas and hears the input of the canvas's window. Without WebGL2, or in a browser
 * that is too old, it shows a message and rejects.
 */
export async function startGame(options: GameOptions = {}): Promise<Director> {
  checkOptions(options);
  return whenFree(options.canvas, () => createGame(options).director);
}

/** @internal Returns the new game's page, which holds its director. */
export function createGame(options: GameOptions): BrowserPage {
  checkOptions(options);
  const { canvas, background = 0, pixelRatio, antialias = false, autoStart = true } = options;
  const { parent = (canvas ? windowOf(canvas) : window).document.body } = options;
  if (!isSupportedBrowser()) {
    throw document.getElementById(OLD_BROWSER_ID) ? new Error(OLD_BROWSER) : refuse(OLD_BROWSER, parent, canvas);
  }
  const { maxFps = Number.POSITIVE_INFINITY, onError = (error: unknown) => reportError(error) } = options;
  const surface = new Surface(parent, canvas, checkSize('designSize', options.designSize ?? DEFAULT_DESIGN_SIZE));
  const director = createDirector(options, surface);
  const gl = surface.canvas.getContext('webgl2', { alpha: false, antialias, depth: false });
  if (gl?.isContextLost() ?? (!surface.owned && document.createElement('canvas').getContext('webgl2') !== null)) {
    surface.dispose();
    throw new Error('The canvas has another kind of context, or a lost one: use a new canvas');
  }
  if (gl === null) {
    surface.dispose();
    throw refuse(NO_WEBGL2, parent, canvas);
  }

  const lifetime = new AbortController();
  const { signal } = lifetime;
  const loop = autoStart ? new FrameLoop(director, surface.window, maxFps, onError, signal) : null;
  const page = new BrowserPage(director, surface, loop, signal);
  director.$host = new BrowserHost(
    { surface, page, context: new GlContext(gl, background, signal) },
    pixelRatio,
    lifetime,
  );
  return page;
}

/** The canvas that a director draws to, or null if it has none. */
export function canvasOf(director: Director): HTMLCanvasElement | null {
  return hostPart(director, Surface)?.canvas ?? null;
}
