import type { Director } from 'cacao2d';
import { type GameOptions, startGame } from 'cacao2d/browser';
import { startWallpaper } from 'cacao2d/wallpaper';
import type { Subject } from '../examples.js';

export const stage = document.querySelector('#stage') as HTMLElement;

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Starts a director for the example, but not its game. */
export function startFor({ options, isWallpaper }: Subject, more: GameOptions): Promise<Director> {
  return (isWallpaper ? startWallpaper : startGame)({ ...options, parent: stage, ...more });
}

export const contextOf = (canvas: HTMLCanvasElement | null): WebGL2RenderingContext =>
  canvas?.getContext('webgl2') as WebGL2RenderingContext;
