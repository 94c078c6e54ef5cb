import { Scope } from '../../core/draw/scope.js';
import { Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { drawFilteredSubtree } from '../../render/filters/draw-filtered.js';
import { PassEffect } from '../../render/pass-effect.js';
import { groupTintOf } from '../effects/group-tint.js';
import { checkFilters } from './check-filters.js';
import type { Filter } from './filter.js';

export interface FilterNodeOptions extends NodeOptions {
  readonly filters?: readonly Filter[];
}

/**
 * Draws its children as one picture, through filters. Nothing is cut off, wherever the children are. Its `opacity` and
 * `color` act on the result, so children that overlap fade as one.
 */
export class FilterNode extends Node2D {
  #filters: readonly Filter[];

  constructor(options: FilterNodeOptions = {}) {
    super(options);
    this.cascadeOpacity = options.cascadeOpacity ?? false;
    this.#filters = checkFilters(options.filters ?? []);
    const scope = new Scope();
    scope.isBoundless = true;
    scope.effect = new PassEffect((renderer, pass) => {
      const { width, height } = this;
      const rect = width > 0 && height > 0 ? { x: 0, y: 0, width, height } : null;
      drawFilteredSubtree(renderer, pass, this.#filters, rect, groupTintOf(this));
    });
    this.$state.scope = scope;
  }

  /** They are applied in order, and their lengths are in this node's points. To change the list, set another. */
  get filters(): readonly Filter[] {
    return this.#filters;
  }
  set filters(value: readonly Filter[]) {
    this.#filters = checkFilters(value);
  }
}
