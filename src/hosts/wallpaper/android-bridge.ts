import { checkBoolean, checkFinite, checkSize } from '../../base/checks.js';
import { checkInput } from '../../core/input/game-input.js';
import type { TouchPhase } from '../../core/input/touch-types.js';
import type { BrowserPage } from '../browser/browser-page.js';
import type { DragSlides } from './drag-slides.js';

/**
 * `window.cacao2dWallpaper`, which an Android shell calls through `evaluateJavascript`. Lengths are the surface's
 * physical pixels, from its top left. A call with a bad argument throws, and changes nothing.
 */
export interface WallpaperBridge {
  /** The version of this contract. */
  readonly version: 1;
  /** The arguments of `onOffsetsChanged`. */
  offsets(xOffset: number, yOffset: number, xStep: number, yStep: number, xPixels: number, yPixels: number): void;
  /** One pointer of an `onTouchEvent`. */
  touch(phase: TouchPhase, id: number, x: number, y: number): void;
  /** The argument of `onVisibilityChanged`. */
  visibility(visible: boolean): void;
  /** The size from `onSurfaceChanged`. */
  size(width: number, height: number): void;
}

/** @internal */
export function createAndroidBridge(
  page: BrowserPage,
  drag: DragSlides,
  setVisible: (visible: boolean) => void,
): WallpaperBridge {
  /** Some launchers report one offset for ever. Dragging makes the slides until a second, different offset comes. */
  let onlyOffset: number | null = null;
  let lastCall = '';
  let launcherScrolls = false;

  return {
    version: 1,
    offsets: (xOffset, yOffset, xStep, yStep, xPixels, yPixels) => {
      const slide = checkInput({ type: 'slide', xOffset, yOffset, xStep, yStep, xPixels, yPixels });
      const call = JSON.stringify(slide);
      if (!launcherScrolls && call === lastCall) return;
      lastCall = call;
      launcherScrolls ||= xOffset !== (onlyOffset ?? xOffset);
      onlyOffset = xOffset;
      if (launcherScrolls) drag.stop();
      else drag.jumpTo(xOffset);
      page.send(slide, performance.now());
    },
    touch: (phase, id, x, y) => {
      const client = {
        clientX: checkFinite('x', x) / devicePixelRatio,
        clientY: checkFinite('y', y) / devicePixelRatio,
      };
      page.send({ type: 'touch', phase, touches: [{ id, ...page.toDesign(client) }] }, performance.now());
    },
    visibility: (visible) => setVisible(checkBoolean('visible', visible)),
    size: (width, height) => {
      checkSize('size', { width, height });
      Object.assign(page.canvas.style, {
        width: `${width / devicePixelRatio}px`,
        height: `${height / devicePixelRatio}px`,
      });
    },
  };
}
