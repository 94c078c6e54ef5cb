import {
  checkArray,
  checkBoolean,
  checkNonNegative,
  checkObject,
  checkPositive,
  wrongValue,
} from '../../base/checks.js';
import { checkShading, type Shading } from '../../core/draw/draw-records.js';
import type { Rect } from '../../math/geometry.js';
import { drawFilteredView } from '../../render/filters/draw-filtered.js';
import type { FilterStep } from '../../render/filters/filter-chain.js';
import type { Pass } from '../../render/passes.js';
import type { Renderer } from '../../render/renderer.js';

/**
 * A `Shader`, or one with a `resolution` above 0 and up to 1 at which it draws. In its GLSL, `picture(uv)` is the result
 * of the pass before, and `original(uv)` is what the filter was given.
 */
export type FilterPass = Shading | { readonly shader: Shading; readonly resolution: number };

export interface FilterOptions {
  /** Default true. */
  readonly enabled?: boolean;
}

export interface CustomFilterOptions extends FilterOptions {
  /** A function is called each time that the filter is drawn, and so never in Node. It must not change the game. */
  readonly passes: readonly FilterPass[] | ((pixelsPerPoint: number) => readonly FilterPass[]);
  /** Points by which the filter spreads the picture, or a function that gives them. Default 0. */
  readonly padding?: number | (() => number);
}

function checkPasses(passes: readonly FilterPass[]): FilterStep['passes'] {
  return checkArray('passes', passes).map((pass, index) => {
    const name = `passes[${index}]`;
    if (!('shader' in checkObject(name, pass))) return { shader: checkShading(name, pass as Shading), resolution: 1 };
    const { shader, resolution } = pass as Exclude<FilterPass, Shading>;
    if (checkPositive(`${name}.resolution`, resolution) > 1)
      throw wrongValue(`${name}.resolution`, 'at most 1', resolution);
    return { shader: checkShading(`${name}.shader`, shader), resolution };
  });
}

/** Changes a whole picture with one or more shaders in turn. Give it to a `FilterNode` or a `Camera`, or to several. */
export class Filter {
  #enabled: boolean;
  readonly #passesFor: (pixelsPerPoint: number) => FilterStep['passes'];
  readonly #padding: number | (() => number);

  constructor(options: CustomFilterOptions) {
    const { passes, padding = 0, enabled = true } = checkObject('options', options);
    if (typeof passes === 'function') {
      this.#passesFor = (pixelsPerPoint) => checkPasses(passes(pixelsPerPoint));
    } else {
      const checked = checkPasses(passes);
      this.#passesFor = () => checked;
    }
    this.#padding = typeof padding === 'function' ? padding : checkNonNegative('padding', padding);
    this.#enabled = checkBoolean('enabled', enabled);
  }

  /** A filter that is not enabled costs nothing. */
  get enabled(): boolean {
    return this.#enabled;
  }
  set enabled(value: boolean) {
    this.#enabled = checkBoolean('enabled', value);
  }

  /** Points by which the filter spreads the picture. So much more is drawn round it. */
  get padding(): number {
    return typeof this.#padding === 'function' ? checkNonNegative('padding', this.#padding()) : this.#padding;
  }

  /** @internal */
  $stepFor(_renderer: Renderer, _pass: Pass, pixelsPerPoint: number): FilterStep {
    return { passes: this.#passesFor(pixelsPerPoint), paint: null };
  }

  /** @internal A camera draws its filters through one of them, so that a game with none carries none of this code. */
  $drawView(renderer: Renderer, pass: Pass, filters: readonly Filter[], window: Rect, isScene: boolean): void {
    drawFilteredView(renderer, pass, filters, window, isScene);
  }
}
