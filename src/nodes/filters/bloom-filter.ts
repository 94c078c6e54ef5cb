import { checkNonNegative, checkObject, checkShare } from '../../base/checks.js';
import { ADD_LIGHT, BRIGHT_PARTS } from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';
import { blurPasses, RESAMPLING_SPREAD } from './passes.js';

export interface BloomFilterOptions extends FilterOptions {
  readonly threshold?: number;
  readonly radius?: number;
  readonly strength?: number;
}

/** Makes the bright parts of a picture shine onto what is round them. */
export class BloomFilter extends Filter {
  #threshold: number;
  #radius: number;
  #strength: number;

  constructor(options: BloomFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({
      enabled,
      passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint),
      padding: () => this.#radius * RESAMPLING_SPREAD,
    });
    this.#threshold = checkShare('threshold', options.threshold ?? 0.6);
    this.#radius = checkNonNegative('radius', options.radius ?? 32);
    this.#strength = checkNonNegative('strength', options.strength ?? 1);
  }

  /** How bright a colour's strongest channel must be to shine, from 0 to 1. Default 0.6. */
  get threshold(): number {
    return this.#threshold;
  }
  set threshold(value: number) {
    this.#threshold = checkShare('threshold', value);
  }

  /** Points that the shine reaches. Default 32. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNonNegative('radius', value);
  }

  /** A factor for the shine. Default 1. */
  get strength(): number {
    return this.#strength;
  }
  set strength(value: number) {
    this.#strength = checkNonNegative('strength', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    if (this.#strength === 0) return [];
    return [
      { fragment: BRIGHT_PARTS, uniforms: { threshold: this.#threshold } },
      ...blurPasses(this.#radius, pixelsPerPoint),
      { fragment: ADD_LIGHT, uniforms: { strength: this.#strength } },
    ];
  }
}
