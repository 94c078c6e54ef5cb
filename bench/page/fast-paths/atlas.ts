// The peers' fast paths take one texture, so they get the eight pictures in an atlas.
import { paintTextures, SPRITE_SIZE, TEXTURE_COUNT } from '../engine.js';

/** Each picture has a border that repeats its edge, so that it is filtered as a texture of its own would be. */
const CELL = SPRITE_SIZE + 2;

export const frameLeft = (texture: number): number => texture * CELL + 1;
export const FRAME_TOP = 1;

export function paintAtlas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: CELL * TEXTURE_COUNT, height: CELL });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  for (const [texture, picture] of paintTextures().entries()) {
    context.drawImage(picture, texture * CELL, 0, CELL, CELL);
    context.drawImage(picture, frameLeft(texture), FRAME_TOP);
  }
  return canvas;
}

export function cannotDraw(): never {
  throw new Error('This fast path cannot draw the scene');
}
