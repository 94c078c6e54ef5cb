import { checkFinite, checkObject, checkPositive } from '../../base/checks.js';
import { checkTexture, type Texture } from '../../core/draw/texture.js';
import { DISPLACE } from '../../render/filters/filter-shaders.js';
import { Filter, type FilterOptions, type FilterPass } from './filter.js';

export interface DisplacementFilterOptions extends FilterOptions {
  readonly map: Texture;
  readonly strength?: number;
  readonly offsetX?: number;
  readonly offsetY?: number;
  readonly scale?: number;
}

/** Moves each pixel by the colour of a repeating map, for water, heat or a shock wave. */
export class DisplacementFilter extends Filter {
  #map: Texture;
  #strength: number;
  #offsetX: number;
  #offsetY: number;
  #scale: number;

  constructor(options: DisplacementFilterOptions) {
    const { enabled } = checkObject('options', options);
    super({ enabled, passes: () => this.#passes(), padding: () => Math.abs(this.#strength) });
    this.#map = checkTexture('map', options.map);
    this.#strength = checkFinite('strength', options.strength ?? 10);
    this.#offsetX = checkFinite('offsetX', options.offsetX ?? 0);
    this.#offsetY = checkFinite('offsetY', options.offsetY ?? 0);
    this.#scale = checkPositive('scale', options.scale ?? 1);
  }

  /** Red above 128 moves the picture to the right, and green above 128 moves it up. Lower levels move it back. */
  get map(): Texture {
    return this.#map;
  }
  set map(value: Texture) {
    this.#map = checkTexture('map', value);
  }

  /** Points that the map's highest and lowest levels move a pixel. Default 10. */
  get strength(): number {
    return this.#strength;
  }
  set strength(value: number) {
    this.#strength = checkFinite('strength', value);
  }

  /** Points by which the map is moved to the right from the node's origin. Default 0. */
  get offsetX(): number {
    return this.#offsetX;
  }
  set offsetX(value: number) {
    this.#offsetX = checkFinite('offsetX', value);
  }

  /** Points by which the map is moved upwards. Default 0. */
  get offsetY(): number {
    return this.#offsetY;
  }
  set offsetY(value: number) {
    this.#offsetY = checkFinite('offsetY', value);
  }

  /** A factor for the map's size. Default 1. */
  get scale(): number {
    return this.#scale;
  }
  set scale(value: number) {
    this.#scale = checkPositive('scale', value);
  }

  #passes(): FilterPass[] {
    const { map, strength, offsetX, offsetY, scale } = this;
    const mapSize = [map.width, map.height].map((pixels) => (pixels / map.density) * scale);
    return strength === 0
      ? []
      : [{ fragment: DISPLACE, uniforms: { map, mapSize, strength, offset: [offsetX, offsetY] } }];
  }
}
