import { checkColor, checkNonNegative, checkObject } from '../../base/checks.js';
import { WHITE } from '../../math/color.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';
import { blurPasses, RESAMPLING_SPREAD, underlayPass } from './passes.js';

export interface GlowFilterOptions extends FilterOptions {
  readonly color?: number;
  readonly radius?: number;
  readonly strength?: number;
}

/** A soft halo of one colour behind the picture. */
export class GlowFilter extends Filter {
  #color: number;
  #radius: number;
  #strength: number;

  constructor(options: GlowFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({
      enabled,
      passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint),
      padding: () => this.#radius * RESAMPLING_SPREAD,
    });
    this.#color = checkColor('color', options.color ?? WHITE);
    this.#radius = checkNonNegative('radius', options.radius ?? 16);
    this.#strength = checkNonNegative('strength', options.strength ?? 2);
  }

  /** 0xRRGGBB. Default white. */
  get color(): number {
    return this.#color;
  }
  set color(value: number) {
    this.#color = checkColor('color', value);
  }

  /** Points that the halo reaches. Default 16. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNonNegative('radius', value);
  }

  /** A factor for the halo's opacity. At 2, the default, the halo is solid at a straight edge. */
  get strength(): number {
    return this.#strength;
  }
  set strength(value: number) {
    this.#strength = checkNonNegative('strength', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    if (this.#strength === 0) return [];
    return [...blurPasses(this.#radius, pixelsPerPoint), underlayPass(this.#color, 1, this.#strength)];
  }
}
