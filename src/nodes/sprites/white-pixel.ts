import type { Rect } from '../../math/geometry.js';
import { textureFromPixels } from './texture-from-pixels.js';

/** For plain colour. It is never changed and never handed out, so directors can share it. */
export const WHITE_PIXEL = /* @__PURE__ */ textureFromPixels({ width: 1, height: 1, data: [255, 255, 255, 255] });
export const ONE_PIXEL: Rect = { x: 0, y: 0, width: 1, height: 1 };
