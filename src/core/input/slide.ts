import { clamp } from '../../math/geometry.js';

/** A home screen's position, as Android's launcher gives it. */
export interface SlideOffsets {
  /** 0 on the first page and 1 on the last. */
  readonly xOffset: number;
  readonly yOffset: number;
  /** The offset from one page to the next. It is 0 or −1 when the launcher does not say. */
  readonly xStep: number;
  readonly yStep: number;
  /** How far the launcher would shift an oversized picture, in its own pixels. */
  readonly xPixels: number;
  readonly yPixels: number;
}

export interface Slide extends SlideOffsets {
  /** The nearest page from left to right, counted from 0. */
  readonly page: number;
  /** The number of pages, or 1 when the launcher does not say. */
  readonly pageCount: number;
}

/** A smaller step is a launcher's way to say "unknown", and would give an absurd page count. */
const FINEST_STEP = 0.001;

/** @internal */
export function slideFrom(offsets: Partial<SlideOffsets>): Slide {
  const { xOffset = 0, yOffset = 0.5, xStep = 0, yStep = 0, xPixels = 0, yPixels = 0 } = offsets;
  const gaps = xStep >= FINEST_STEP ? Math.round(1 / xStep) : 0;
  const page = clamp(Math.round(xOffset * gaps), 0, gaps);
  return Object.freeze({ xOffset, yOffset, xStep, yStep, xPixels, yPixels, page, pageCount: gaps + 1 });
}
