import { checkColor, checkNonNegative, checkObject, checkShare } from '../../base/checks.js';
import { WHITE } from '../../math/color.js';
import {
  LEAST_OUTLINED_ALPHA,
  NEAREST_IN_ROW,
  OUTLINED_PARTS,
  WITHIN_REACH,
} from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';
import { planReach, RESAMPLING_SPREAD, underlayPass } from './passes.js';

export interface OutlineFilterOptions extends FilterOptions {
  readonly color?: number;
  readonly thickness?: number;
  readonly opacity?: number;
}

/** An alpha below this is a rounding error, or a neighbour that a sample has only just touched. */
const FAINTEST_ALPHA = 0.005;

/** A line round all that is more than a quarter opaque. Its corners are round. */
export class OutlineFilter extends Filter {
  #color: number;
  #thickness: number;
  #opacity: number;

  constructor(options: OutlineFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({
      enabled,
      passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint),
      padding: () => this.#thickness * RESAMPLING_SPREAD,
    });
    this.#color = checkColor('color', options.color ?? WHITE);
    this.#thickness = checkNonNegative('thickness', options.thickness ?? 3);
    this.#opacity = checkShare('opacity', options.opacity ?? 1);
  }

  /** 0xRRGGBB. Default white. */
  get color(): number {
    return this.#color;
  }
  set color(value: number) {
    this.#color = checkColor('color', value);
  }

  /** Points. Default 3. */
  get thickness(): number {
    return this.#thickness;
  }
  set thickness(value: number) {
    this.#thickness = checkNonNegative('thickness', value);
  }

  /** 0 to 1. Default 1. */
  get opacity(): number {
    return this.#opacity;
  }
  set opacity(value: number) {
    this.#opacity = checkShare('opacity', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    if (this.#thickness === 0 || this.#opacity === 0) return [];
    const { shrinking, resolution, stride, taps } = planReach(this.#thickness, pixelsPerPoint);
    const isShrunk = shrinking.length > 0;
    const leastAlpha = isShrunk ? FAINTEST_ALPHA : LEAST_OUTLINED_ALPHA;
    return [
      ...(isShrunk ? [{ fragment: OUTLINED_PARTS, uniforms: {} }, ...shrinking] : []),
      { shader: { fragment: NEAREST_IN_ROW, uniforms: { stride, taps, leastAlpha } }, resolution },
      { shader: { fragment: WITHIN_REACH, uniforms: { stride, taps } }, resolution },
      underlayPass(this.#color, this.#opacity),
    ];
  }
}
