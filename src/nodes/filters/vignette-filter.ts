import { checkColor, checkObject, checkShare } from '../../base/checks.js';
import { sharesOf } from '../../math/color.js';
import { VIGNETTE } from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';

export interface VignetteFilterOptions extends FilterOptions {
  readonly color?: number;
  readonly strength?: number;
  readonly clearShare?: number;
}

/** Fades the picture to a colour towards the corners of the screen, or of a `FilterNode` that has a size. */
export class VignetteFilter extends Filter {
  #color: number;
  #strength: number;
  #clearShare: number;

  constructor(options: VignetteFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({ enabled, passes: () => this.#passes() });
    this.#color = checkColor('color', options.color ?? 0);
    this.#strength = checkShare('strength', options.strength ?? 0.7);
    this.#clearShare = checkShare('clearShare', options.clearShare ?? 0.4);
  }

  /** 0xRRGGBB. Default black. */
  get color(): number {
    return this.#color;
  }
  set color(value: number) {
    this.#color = checkColor('color', value);
  }

  /** How much of the colour the corners get, from 0 to 1. Default 0.7. */
  get strength(): number {
    return this.#strength;
  }
  set strength(value: number) {
    this.#strength = checkShare('strength', value);
  }

  /** The share of the way from the middle to a corner that stays clear. Default 0.4. */
  get clearShare(): number {
    return this.#clearShare;
  }
  set clearShare(value: number) {
    this.#clearShare = checkShare('clearShare', value);
  }

  #passes(): FilterPass[] {
    const { strength, clearShare, color } = this;
    return strength === 0 ? [] : [{ fragment: VIGNETTE, uniforms: { strength, clearShare, rgb: sharesOf(color) } }];
  }
}
