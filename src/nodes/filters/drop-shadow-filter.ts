import { checkColor, checkFinite, checkNonNegative, checkObject, checkShare } from '../../base/checks.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';
import { blurPasses, RESAMPLING_SPREAD, underlayPass } from './passes.js';

export interface DropShadowFilterOptions extends FilterOptions {
  readonly color?: number;
  readonly opacity?: number;
  readonly offsetX?: number;
  readonly offsetY?: number;
  readonly radius?: number;
}

/** A shadow behind the picture. It falls the same way on the screen however the node is turned. */
export class DropShadowFilter extends Filter {
  #color: number;
  #opacity: number;
  #offsetX: number;
  #offsetY: number;
  #radius: number;

  constructor(options: DropShadowFilterOptions = {}) {
    const { enabled } = checkObject('options', options);
    super({
      enabled,
      passes: (pixelsPerPoint) => this.#passes(pixelsPerPoint),
      padding: () => this.#radius * RESAMPLING_SPREAD + Math.max(Math.abs(this.#offsetX), Math.abs(this.#offsetY)),
    });
    this.#color = checkColor('color', options.color ?? 0);
    this.#opacity = checkShare('opacity', options.opacity ?? 0.5);
    this.#offsetX = checkFinite('offsetX', options.offsetX ?? 4);
    this.#offsetY = checkFinite('offsetY', options.offsetY ?? -4);
    this.#radius = checkNonNegative('radius', options.radius ?? 6);
  }

  /** 0xRRGGBB. Default black. */
  get color(): number {
    return this.#color;
  }
  set color(value: number) {
    this.#color = checkColor('color', value);
  }

  /** 0 to 1. Default 0.5. */
  get opacity(): number {
    return this.#opacity;
  }
  set opacity(value: number) {
    this.#opacity = checkShare('opacity', value);
  }

  /** Points to the right. Default 4. */
  get offsetX(): number {
    return this.#offsetX;
  }
  set offsetX(value: number) {
    this.#offsetX = checkFinite('offsetX', value);
  }

  /** Points upwards. Default −4. */
  get offsetY(): number {
    return this.#offsetY;
  }
  set offsetY(value: number) {
    this.#offsetY = checkFinite('offsetY', value);
  }

  /** Points that the shadow's blur reaches. Default 6. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNonNegative('radius', value);
  }

  #passes(pixelsPerPoint: number): FilterPass[] {
    if (this.#opacity === 0) return [];
    const offset = { x: this.#offsetX, y: this.#offsetY };
    return [...blurPasses(this.#radius, pixelsPerPoint), underlayPass(this.#color, this.#opacity, 1, offset)];
  }
}
