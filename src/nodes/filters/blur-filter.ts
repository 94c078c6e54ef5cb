import { checkNonNegative, checkObject } from '../../base/checks.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';
import { blurPasses, RESAMPLING_SPREAD } from './passes.js';

export interface BlurFilterOptions extends FilterOptions {
  readonly radius?: number;
}

/** A smooth blur. A long radius costs about as much as a short one. */
export class BlurFilter extends Filter {
  #radius: number;

  constructor(options: BlurFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({
      enabled,
      passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint),
      padding: () => this.#radius * RESAMPLING_SPREAD,
    });
    this.#radius = checkNonNegative('radius', options.radius ?? 8);
  }

  /** Points that the blur reaches. Default 8. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNonNegative('radius', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    return blurPasses(this.#radius, pixelsPerPoint);
  }
}
