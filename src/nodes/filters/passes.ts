// The passes that several filters share.
import { sharesOf } from '../../math/color.js';
import type { Point } from '../../math/geometry.js';
import { PLAIN } from '../../render/effects/draw-shaded.js';
import { BLUR, UNDERLAY } from '../../render/filters/filter-shaders.js';
import type { FilterPass } from './filter.js';

/** A pass reads at most so many pixels to each side. For a longer reach, the picture is first made smaller. */
const MOST_TAPS = 12;
const LOWEST_RESOLUTION = 1 / 256;
/** Shrinking and enlarging spread a picture by up to this share of the reach more. */
export const RESAMPLING_SPREAD = 1.25;

export interface Reach {
  /** Passes that halve the picture until the reach is short enough. */
  readonly shrinking: FilterPass[];
  readonly resolution: number;
  /** Points from one pixel to the next at that resolution, and the reach in those pixels. */
  readonly stride: number;
  readonly taps: number;
}

export function planReach(points: number, pixelsPerPoint: number): Reach {
  const shrinking: FilterPass[] = [];
  let resolution = 1;
  while (points * pixelsPerPoint * resolution > MOST_TAPS && resolution > LOWEST_RESOLUTION) {
    resolution /= 2;
    shrinking.push({ shader: PLAIN, resolution });
  }
  const stride = 1 / (pixelsPerPoint * resolution);
  return { shrinking, resolution, stride, taps: Math.min(points / stride, MOST_TAPS) };
}

export function blurPasses(radius: number, pixelsPerPoint: number): FilterPass[] {
  const { shrinking, resolution, stride, taps } = planReach(radius, pixelsPerPoint);
  const along = (x: number, y: number): FilterPass => ({
    shader: { fragment: BLUR, uniforms: { stride: [x, y], taps } },
    resolution,
  });
  return taps <= 1 ? [] : [...shrinking, along(stride, 0), along(0, stride)];
}

export function underlayPass(color: number, opacity: number, strength = 1, offset: Point = { x: 0, y: 0 }): FilterPass {
  return { fragment: UNDERLAY, uniforms: { rgb: sharesOf(color), opacity, strength, offset: [offset.x, offset.y] } };
}
