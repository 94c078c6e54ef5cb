import { CANVAS_SIZE } from '../engine.js';
import { seeded } from '../scenes.js';

/** The files of a rig that has an animation named "walk". */
export interface RigUrls {
  readonly skeleton: string;
  readonly atlas: string;
}

/** Builds the crowd, and returns the function that runs one frame. */
export type StartCrowd = (canvas: HTMLCanvasElement, rig: RigUrls, variant: string) => Promise<() => void>;

export const FRAME = 1 / 60;
export const SCALE = 0.1;
const WALKERS = 200;

/** Each walker's place from the top left, and the time at which it starts. */
export function walkers(): { x: number; y: number; time: number }[] {
  const random = seeded();
  return Array.from({ length: WALKERS }, () => ({
    x: 30 + random() * (CANVAS_SIZE - 60),
    y: 80 + random() * (CANVAS_SIZE - 90),
    time: Math.floor(random() * 60) * FRAME,
  }));
}
