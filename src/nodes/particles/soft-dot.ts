import { wholeFrame } from '../../core/draw/sprite-frame.js';
import { textureFromPixels } from '../sprites/texture-from-pixels.js';

const SIDE = 32;

const data = Array.from({ length: SIDE * SIDE }, (_, index) => {
  const [x, y] = [index % SIDE, Math.floor(index / SIDE)].map((pixel) => (2 * pixel + 1) / SIDE - 1);
  const fade = Math.max(0, 1 - x * x - y * y);
  return [255, 255, 255, 255 * fade * fade];
}).flat();

/** The default picture of a particle. It is never changed and never handed out, so directors can share it. */
export const SOFT_DOT = wholeFrame(textureFromPixels({ width: SIDE, height: SIDE, data, filter: 'linear' }));
