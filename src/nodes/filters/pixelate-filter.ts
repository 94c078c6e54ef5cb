import { checkNonNegative, checkObject } from '../../base/checks.js';
import { PIXELATE } from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';

export interface PixelateFilterOptions extends FilterOptions {
  readonly size?: number;
}

/** Shows the picture in squares, whose grid starts at the node's origin. */
export class PixelateFilter extends Filter {
  #size: number;

  constructor(options: PixelateFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({ enabled, passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint), padding: () => this.#size });
    this.#size = checkNonNegative('size', options.size ?? 8);
  }

  /** The side of a square, in points. Default 8. */
  get size(): number {
    return this.#size;
  }
  set size(value: number) {
    this.#size = checkNonNegative('size', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    return this.#size * pixelsPerPoint <= 1 ? [] : [{ fragment: PIXELATE, uniforms: { size: this.#size } }];
  }
}
