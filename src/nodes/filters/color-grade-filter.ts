import { checkColor, checkFinite, checkNonNegative, checkObject } from '../../base/checks.js';
import { sharesOf, WHITE } from '../../math/color.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { COLOR_GRADE } from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';

export interface ColorGradeFilterOptions extends FilterOptions {
  readonly hue?: number;
  readonly saturation?: number;
  readonly brightness?: number;
  readonly contrast?: number;
  readonly color?: number;
}

/** Changes a picture's hue, saturation, brightness, contrast and colour, in that order. The defaults change nothing. */
export class ColorGradeFilter extends Filter {
  #hue: number;
  #saturation: number;
  #brightness: number;
  #contrast: number;
  #color: number;

  constructor(options: ColorGradeFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({ enabled, passes: () => this.#passes() });
    this.#hue = checkFinite('hue', options.hue ?? 0);
    this.#saturation = checkNonNegative('saturation', options.saturation ?? 1);
    this.#brightness = checkNonNegative('brightness', options.brightness ?? 1);
    this.#contrast = checkNonNegative('contrast', options.contrast ?? 1);
    this.#color = checkColor('color', options.color ?? WHITE);
  }

  /** Degrees round the colour wheel: 120 turns red into green. Default 0. */
  get hue(): number {
    return this.#hue;
  }
  set hue(value: number) {
    this.#hue = checkFinite('hue', value);
  }

  /** 0 is grey. Default 1. */
  get saturation(): number {
    return this.#saturation;
  }
  set saturation(value: number) {
    this.#saturation = checkNonNegative('saturation', value);
  }

  /** 0 is black. Default 1. */
  get brightness(): number {
    return this.#brightness;
  }
  set brightness(value: number) {
    this.#brightness = checkNonNegative('brightness', value);
  }

  /** 0 is an even grey. Default 1. */
  get contrast(): number {
    return this.#contrast;
  }
  set contrast(value: number) {
    this.#contrast = checkNonNegative('contrast', value);
  }

  /** 0xRRGGBB, multiplied with the result. Default white. */
  get color(): number {
    return this.#color;
  }
  set color(value: number) {
    this.#color = checkColor('color', value);
  }

  #passes(): FilterPass[] {
    const { hue, saturation, brightness, contrast, color } = this;
    if (hue === 0 && saturation === 1 && brightness === 1 && contrast === 1 && color === WHITE) return [];
    const hueTurn = [cosDegrees(hue), sinDegrees(hue)];
    return [{ fragment: COLOR_GRADE, uniforms: { hueTurn, saturation, brightness, contrast, rgb: sharesOf(color) } }];
  }
}
